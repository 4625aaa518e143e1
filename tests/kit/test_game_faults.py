"""Games that would print wrong get a finding, and those near them get none."""

import pikepdf
import pypdfium2
import pytest
from PIL import Image

import kitpress
from content.reading import xlsx


def found(game, component, files=None, more=""):
    return kitpress.check(game(f"components:\n  a: {{{component}}}\n{more}", files)).findings


def built(game, tmp_path, yaml, **options):
    report = kitpress.build(game(yaml), tmp_path / "out", **{"format": "pdf", **options})
    assert report.ok, report.findings
    return {file.name: file for file in report.files}


def pictures(file, scale=1):
    with pypdfium2.PdfDocument(file) as pdf:
        return [page.render(scale=scale).to_pil().convert("L") for page in pdf]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Pay :wod:", [":wood:"]),
        ("2:Coin::sheild:", [":coin:", ":shield:"]),
        ("At 12:30:45, see Type:Sword:Rare, :wood: and :xyzzy:", []),
        (r"As typed \:wod:", []),
    ],
)
def test_a_misspelt_icon(game, text, meant):
    files = {"a.csv": f'name,text\nOrc,"{text}"'}
    findings = found(game, "size: poker, rows: a.csv, front: card", files)
    assert [(f.code, f.file, f.line) for f in findings] == [("unknown-icon", "a.csv", 2)] * len(
        meant
    )
    assert all(icon in finding.hint for icon, finding in zip(meant, findings, strict=True))


def test_a_misspelt_icon_in_the_rules(game):
    rules = "rules: [{title: Play, body: ['Take a :coim:.']}]"
    (finding,) = found(game, "size: 20, front: [{type: rect}]", more=rules)
    assert (finding.code, finding.line) == ("unknown-icon", 3)


@pytest.mark.parametrize(
    ("size", "regular"),
    [("50", "43.3 x 50"), ("60 x 40", "60 x 52"), ("38 x 44", ""), ("30 x 26", "")],
)
def test_an_irregular_hex(game, size, regular):
    findings = found(game, f"size: {size}, shape: hex, front: [{{type: rect}}]")
    assert [(f.code, regular in f.hint) for f in findings] == [("irregular-hex", True)] * bool(
        regular
    )


@pytest.mark.parametrize(
    ("shape", "marks"), [("hex", "crosses"), ("circle", "crosses"), ("card", "lines")]
)
def test_cut_lines_show_on_black(game, tmp_path, shape, marks):
    front = "[{type: rect, fill: black, bleed: true}]"
    yaml = f"components: {{a: {{size: 38 x 44, shape: {shape}, front: {front}}}}}"
    (page,) = pictures(built(game, tmp_path, yaml, marks=marks)["kit.pdf"], 8)
    middle = page.resize((page.width // 8, page.height // 8)).point(lambda grey: 255 * (grey < 9))
    left, top, _, bottom = (8 * edge for edge in middle.getbbox())
    across = [page.getpixel((x, (top + bottom) // 2)) for x in range(left + 8, left + 120)]
    assert max(across) > 150


def test_too_many_pieces_in_all(game, tmp_path):
    many = "size: poker, count: 200000, front: [{type: rect}]"
    assert found(game, many) == ()
    (finding,) = found(game, many, more="".join(f"  {name}: {{{many}}}\n" for name in "bcd"))
    assert (finding.code, finding.line) == ("limit", 4)
    report = kitpress.build(
        game(f"components: {{a: {{{many}}}}}"), tmp_path / "o", format="tabletop"
    )
    assert ([finding.code for finding in report.findings], report.files) == (["limit"], ())


@pytest.mark.parametrize(
    ("size", "pixels"),
    [("3.5in", (1125, 1125)), ("square", (900, 900)), ("1.75 x 2.5in", (600, 825))],
)
def test_the_game_crafters_sizes(game, tmp_path, size, pixels):
    yaml = f"components: {{a: {{size: {size}, front: [{{type: rect}}]}}}}"
    with Image.open(
        built(game, tmp_path, yaml, preset="thegamecrafter", format="png")["a.png"]
    ) as png:
        assert png.size == pixels


def test_a_tabletop_die_has_one_and_six_upside_down(game, tmp_path):
    top = "[{type: rect, fill: black, box: [0, 0, 100%, 40%]}]"
    yaml = f"components: {{a: {{size: 20, fold: die, rows: {[{'n': 1}] * 6}, front: {top}}}}}"
    files = built(game, tmp_path, yaml, format="tabletop", dpi=50)
    with Image.open(next(file for file in files.values() if file.suffix == ".png")) as png:
        cells = png.convert("L").resize((3, 12))
    upright = [[cells.getpixel((x, y)) < 128 for x in range(3)] for y in (4, 8)]
    assert upright == [[True, True, True], [False, True, False]]


@pytest.mark.parametrize("front", ["card", "[{type: use, layout: card}]"])
def test_a_blank_face_names_the_columns_that_were_meant(game, front):
    files = {"a.csv": "Hero,Level,Kind,Power,Copies\nAnn,3,Elf,Shoots twice a turn,2"}
    (finding,) = found(game, f"size: poker, rows: a.csv, front: {front}", files)
    assert finding.code == "blank-face"
    columns = finding.hint.partition("with ")[2]
    assert columns == "columns: {name: Hero, text: Power, count: Copies}"
    assert (
        found(game, f"size: poker, rows: {{file: a.csv, {columns}}}, front: {front}", files) == ()
    )


def test_a_blank_face_names_the_sheet_that_was_meant(game):
    book = xlsx(About=[["Notes"], ["Version 2"]], Sums=[["a"], [1]], Heroes=[["name"], ["Ann"]])
    (finding,) = found(game, "size: poker, rows: a.xlsx, front: card", {"a.xlsx": book})
    assert (finding.code, finding.hint.split()[-1]) == ("blank-face", "a.xlsx#Heroes")


@pytest.mark.parametrize(
    "component",
    [
        "rows: [{id: spare, count: 3, color: red}], front: card",
        "rows: [{name: '', note: Write your own}, {name: Orc}], front: card",
        "rows: [{icon: leaf, note: Forest}], front: card",
        "rows: [{note: Plain}], front: [{type: rect, fill: red}]",
    ],
)
def test_a_face_may_be_blank_on_purpose(game, component):
    assert found(game, f"size: poker, {component}") == ()


@pytest.mark.parametrize(
    ("size", "left", "pages"), [("a4", 10, 2), ("a4 landscape", 10, 2), ("a4", 2, 4)]
)
def test_a_sheet_of_the_papers_size_is_tiled_only_if_its_ink_needs_it(
    game, tmp_path, size, left, pages
):
    front = f"[{{type: rect, fill: white}}, {{type: rect, fill: black, box: [{left}, 10, 50, 50]}}]"
    yaml = f"components: {{a: {{size: {size}, shape: rectangle, count: 2, front: {front}}}}}"
    printed = pictures(built(game, tmp_path, yaml)["kit.pdf"], 25.4 / 72)
    assert len(printed) == 2 if pages == 2 else len(printed) >= pages
    if pages == 2:
        x = 10 if size == "a4" else 150
        ink = printed[0].point(lambda grey: 255 * (grey < 128)).getbbox()
        assert ink == pytest.approx((x, 10, x + 50, 60), abs=1)


TWO_DECKS = """
components:
  heroes: {size: poker, rows: [{name: Ann, count: 2}, {name: Bob}], front: card, back: card-back}
  traps: {size: poker, rows: [{name: Pit}, {name: Net}], front: card}
rules: [{title: Play, body: [Draw.]}]
"""


def test_reprints_from_two_decks_share_a_sheet(game, tmp_path):
    files = built(game, tmp_path, TWO_DECKS, only="heroes:Ann,traps:Net")
    assert set(files) == {"heroes.pdf", "traps.pdf", "reprints.pdf"}
    with pypdfium2.PdfDocument(files["reprints.pdf"]) as pdf:
        words = pdf[0].get_textpage().get_text_range().split()
        assert (len(pdf), *map(words.count, ("Ann", "Net", "Bob"))) == (2, 2, 1, 0)


@pytest.mark.parametrize(
    ("options", "duplex"),
    [
        ({}, None),
        ({"layout": "duplex"}, "/DuplexFlipLongEdge"),
        ({"layout": "duplex", "flip": "short"}, "/DuplexFlipShortEdge"),
    ],
)
def test_a_duplex_pdf_names_its_flip_edge(game, tmp_path, options, duplex):
    asked = {}
    for name, file in built(game, tmp_path, TWO_DECKS, **options).items():
        with pikepdf.open(file) as pdf:
            assert pdf.pdf_version == "1.7"
            asked[name] = pdf.Root.ViewerPreferences.get("/Duplex")
    assert asked == {"kit.pdf": duplex, "heroes.pdf": duplex, "traps.pdf": None, "rules.pdf": None}
