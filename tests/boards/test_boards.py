"""Grids, tracks, tables and roads, read back from the PDF."""

import itertools
import math
import random

import pypdfium2
import pytest
from PIL import ImageChops

import kitpress

MM = 72 / 25.4
MARK = "[{type: rect, box: [50%, 50%, 1, 1], fill: red}]"


@pytest.fixture
def build(game, tmp_path):
    """Builds one piece with no bleed. Its layout is on line 6. Returns its page and findings."""
    opened = []

    def build_(front, size="200 x 150", more="", files=None, **options):
        head = f"format: 1\ncomponents:\n  board:\n    size: {size}\n    board: true\n"
        folder = game(f"{head}    front: {front}\n{more}", files)
        settings = {"format": "pdf", "layout": "pages", "bleed": 0, "marks": "none"}
        report = kitpress.build(folder, tmp_path / "out", **settings, **options)
        pdfs = [file for file in report.files if file.stem in ("kit", "board")]
        opened.extend(map(pypdfium2.PdfDocument, [file.read_bytes() for file in pdfs[:1]]))
        return opened[-1][0] if pdfs else None, report.findings

    yield build_
    for pdf in opened:
        pdf.close()


def marks(page):
    """The top left of each 1 mm square, in millimetres from the trim's, in the order drawn."""
    left, _, _, top = page.get_trimbox()
    found = []
    for path in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH]):
        bounds, form = path.get_bounds(), path.container
        while form is not None:
            bounds, form = form.get_matrix().on_rect(*bounds), form.container
        if abs(bounds[2] - bounds[0] - MM) < 0.01 > abs(bounds[3] - bounds[1] - MM):
            found.append(((bounds[0] - left) / MM, (top - bounds[3]) / MM))
    return found


def words(page):
    return page.get_textpage().get_text_range().split()


def summary(findings):
    return [(finding.code, finding.file, finding.line) for finding in findings]


@pytest.mark.parametrize("seed", range(9))
def test_cells_are_regular_as_large_as_the_box_allows_and_centred(build, seed):
    chance, shape = random.Random(seed), ("square", "hex", "hex-flat")[seed % 3]
    across, down = chance.randint(2, 9), chance.randint(2, 9)
    grid = f"type: grid, box: [10, 20, 170, 120], shape: {shape}, across: {across}, down: {down}"
    page, findings = build(f"[{{{grid}, cell: {MARK}}}]")
    step, cells = math.sqrt(3) / 2, [(x, y) for y in range(down) for x in range(across)]
    centers, (width, height) = {
        "square": (cells, (across, down)),
        "hex": ([(x + y % 2 / 2, y * step) for x, y in cells], (across + 0.5, (down + 1 / 3) * step)),
        "hex-flat": ([(x * step, y + x % 2 / 2) for x, y in cells], ((across + 1 / 3) * step, down + 0.5)),
    }[shape]  # fmt: skip
    scale, (xs, ys) = min(170 / width, 120 / height), zip(*centers, strict=True)
    expected = [
        (95 + (x - max(xs) / 2) * scale, 80 + (y - max(ys) / 2) * scale) for x, y in centers
    ]
    assert max(itertools.starmap(math.dist, zip(marks(page), expected, strict=True))) < 0.1
    assert findings == ()


@pytest.mark.parametrize("along", ["spiral", "serpentine", "edge", "ring", "M0 0 C90 0 90 60 0 60"])
@pytest.mark.parametrize(("spaces", "size"), [(23, (200, 150)), (48, (150, 260))])
def test_spaces_are_even_in_order_and_inside_the_box(build, along, spaces, size):
    track = f"[{{type: track, spaces: {spaces}, along: {along}, cell: {MARK}}}]"
    page, findings = build(track, "{} x {}".format(*size))
    centers = marks(page)
    steps = [math.dist(*pair) for pair in itertools.pairwise(centers)]
    assert (len(centers), findings) == (spaces, ())
    # Round a bend, the straight way between two spaces is shorter than the track.
    assert min(steps) > 0.8 * max(steps)
    assert min(math.dist(*pair) for pair in itertools.combinations(centers, 2)) > 0.8 * min(steps)
    assert all(min(x, y, size[0] - x, size[1] - y) > min(steps) / 4 for x, y in centers)


def test_odd_rows_can_be_the_shifted_ones(build):
    page, _ = build(f"{{type: grid, shape: hex, shift: odd, across: 1, down: 2, cell: {MARK}}}")
    (first, _), (second, _) = marks(page)
    assert first - second == pytest.approx(150 / 1.75 * math.sqrt(3) / 4, abs=0.1)


def test_a_straight_track_is_exact(build):
    page, _ = build(f"[{{type: track, spaces: 8, along: M0 0 L1 0, width: 20, cell: {MARK}}}]")
    assert marks(page) == [pytest.approx((21.25 + 22.5 * n, 75), abs=0.1) for n in range(8)]


NAMES = '[{type: text, text: "{{ cell.name }}/{{ cell.column }}{{ cell.row }}{{ note }}"}]'


def test_a_map_a_table_and_any_spelling_of_a_name_meet_in_one_cell(build):
    grid = '{type: grid, map: "-F\\n.F\\nF", key: {F: {note: f}}, cells: cells.csv, cell: %s}'
    page, findings = build(grid % NAMES, files={"cells.csv": "at,note\n b2 ,x\n102,y\nA3,\n"})
    assert (words(page), findings) == (["B1/21f", "A2/12y", "B2/22x", "A3/13f"], ())


def test_a_map_takes_cells_whose_columns_have_other_headers(build):
    cells = "{file: cells.csv, columns: {at: Feld, note: Notiz}}"
    grid = f"{{type: grid, map: F, key: {{F: {{note: f}}}}, cells: {cells}, cell: {NAMES}}}"
    page, findings = build(grid, files={"cells.csv": "Feld,Notiz\nA1,x\n"})
    assert (words(page), findings) == (["A1/11x"], ())


def test_a_grid_of_a_hundred_columns_omits_the_cell_that_is_named(build):
    cell = '[{type: text, text: "{{ cell.name }}", size: 6}]'
    grid = f"{{type: grid, across: 100, down: 1, names: numbers, omit: '005001', cell: {cell}}}"
    page, _ = build(grid, size="1200 x 20")
    assert words(page) == [f"{column:03}001" for column in range(1, 101) if column != 5]


def test_a_cell_sees_the_row_of_its_piece_and_its_words_are_translated(build):
    cell = '[{type: text, text: "{{ side }} {{ label }}"}]'
    po = 'msgctxt "card label"\nmsgid "Mill"\nmsgstr "Moulin"\n'
    grid = f"{{type: grid, across: 1, down: 1, cells: [{{at: A1, label: Mill}}], cell: {cell}}}"
    page, _ = build(grid, more="    rows: [{side: 7}]", files={"locales/fr.po": po}, lang="fr")
    assert words(page) == ["7", "Moulin"]


GRID = "type: grid, across: 3, down: 3"
CSV = {"c.csv": "at,from,to,side\nA1,A1,B1,n\nD1,A1,B9,n\na1,B1,B2,up-left\n"}


@pytest.mark.parametrize(
    ("front", "expected"),
    [
        (f"{GRID}, cells: c.csv", [("unknown-reference", "c.csv", 3), ("duplicate-key", "c.csv", 4)]),
        (f"{GRID}, cells: [{{at: '001'}}]", [("unknown-reference", "game.yaml", 6)]),
        ("type: track, box: [0, 0, 80, 80], spaces: 5, along: spiral, width: 80", [("bad-value", "game.yaml", 6)]),
        (f"{GRID}, links: c.csv", [("unknown-reference", "c.csv", 3)]),
        (f"{GRID}, edges: c.csv", [("unknown-reference", "c.csv", 3), ("bad-value", "c.csv", 4)]),
        (f"{GRID}, omit: [B2], cells: [{{at: B2}}]", [("unknown-reference", "game.yaml", 6)]),
        (f"{GRID}, omit: [Z9]", [("unknown-reference", "game.yaml", 6)]),
        (f"{GRID}, cells: [{{name: x}}]", [("bad-value", "game.yaml", 6)]),
        (f"{GRID}, map: '..'", [("bad-value", "game.yaml", 6)]),
        ("type: grid, map: .X", [("unknown-reference", "game.yaml", 6)]),
        ("type: grid", [("bad-value", "game.yaml", 6)]),
        ("type: grid, across: 9999999, down: 9999999", [("limit", "game.yaml", 6)]),
        ("type: grid, across: 70, down: 50, coordinates: cells", [("text-overflow", "game.yaml", 6)]),
        (f"{GRID}, shape: hex, cell: [{{type: text, text: Corner}}]", [("text-overflow", "game.yaml", 6)]),
        ("type: track, spaces: 9, cells: [{at: 10}]", [("unknown-reference", "game.yaml", 6)]),
        ("type: track, spaces: 9, along: snake", [("bad-value", "game.yaml", 6)]),
        ("type: track, spaces: 9, along: M1 1", [("bad-value", "game.yaml", 6)]),
        ("type: track, spaces: 9, width: 900", [("bad-value", "game.yaml", 6)]),
        ("type: track, spaces: 9999999", [("limit", "game.yaml", 6)]),
        ("type: table, rows: [{a: b}], widths: [300]", [("bad-value", "game.yaml", 6)]),
        ("type: table, box: [0, 0, 30, 9], rows: [{a: '[] x500'}]", [("text-overflow", "game.yaml", 6)]),
        ("type: table, rows: [{a: b}], blank_rows: 999, blank_columns: 99", [("limit", "game.yaml", 6)]),
        ("type: road, sides: ne", [("bad-value", "game.yaml", 6)]),
    ],
)  # fmt: skip
def test_faults(build, front, expected):
    assert summary(build(f"[{{{front}}}]", files=CSV)[1]) == expected


def test_one_finding_stands_for_many_cells_that_are_too_small(build):
    cell = "[{type: text, box: [25%, 25%, 50%, 50%], text: Forest of Doom, size: 20}]"
    (finding,) = build(f"{{type: grid, across: 20, down: 10, cell: {cell}}}")[1]
    assert 'on "cell A1"' in finding.message
    assert finding.message.endswith("(and in 199 more cells)")


def test_a_table_of_one_cell_needs_no_headings(build):
    page, findings = build("{type: table, rows: [{Item: Wood}], headings: false}")
    assert (words(page), findings) == (["Wood"], ())


def test_a_table_adds_up_its_figures_and_is_mirrored_for_arabic(build):
    table = "{type: table, rows: [{Item: Wood, Cost: 2}, {Item: Ore, Cost: 3.5}], total: Sum}"
    page, findings = build(table)
    assert (" ".join(words(page)), findings) == ("Item Cost Wood 2 Ore 3.5 Sum 5.5", ())
    text = build(table, more="language: ar")[0].get_textpage()
    item, cost = (
        text.get_charbox(text.get_text_range().index(word))[0] for word in ("Item", "Cost")
    )
    assert item > cost


@pytest.mark.parametrize(("size", "sides", "turn"), [("40 x 40", "n e s w", 90), ("46.188 x 40", "n ne se s sw nw", 60)])  # fmt: skip
def test_a_road_meets_every_side_alike_however_the_tile_is_turned(build, size, sides, turn):
    """Each side, turned to the top, is compared along the cut with the top of a straight tile."""
    names = sides.split()

    def top_edge(joined, side):
        road = (
            f"{{type: group, rotate: {-turn * side}, children: [{{type: road, sides: {joined}}}]}}"
        )
        picture = build(road, size)[0].render(scale=10 / MM).to_pil().convert("L")
        return picture.crop((picture.width // 2 - 90, 1, picture.width // 2 + 90, 3))

    straight = top_edge("n s", 0)
    assert straight.getextrema()[0] < 150
    for side, name in enumerate(names):
        others = " ".join(names[side - step] for step in ((1,), (2,), (1, 2))[side % 3])
        difference = ImageChops.difference(top_edge(f"{name} {others}", side), straight)
        assert difference.getextrema()[1] < 60


def test_a_figure_shows_a_part_of_a_board(game, tmp_path):
    text = """
        format: 1
        components:
          map: {size: 90 x 90, front: {type: grid, across: 3, down: 3, cells: [{at: C3, color: "#ff0000"}, {at: A1, color: "#0000ff"}]}}
        rules: [{title: Play, body: [{components: false}, {figure: map, cells: [%s]}]}]
    """
    assert kitpress.build(game(text % "c2, C3"), tmp_path, format="pdf").findings == ()
    with pypdfium2.PdfDocument(tmp_path / "game1/en/rules.pdf") as pdf:
        colors = {color for _, color in pdf[0].render().to_pil().convert("RGB").getcolors(1 << 20)}
    assert ((255, 0, 0) in colors, (0, 0, 255) in colors) == (True, False)
    assert [each.code for each in kitpress.check(game(text % "D1")).findings] == [
        "unknown-reference"
    ]


def test_a_loop_game_can_draw_a_plain_grid_too(run, tmp_path):
    run("new", tmp_path, "--from", "loop")
    with (tmp_path / "game.yaml").open("a", encoding="utf-8") as file:
        file.write("components: {mat: {size: a6, front: {type: grid, across: 2, down: 2}}}\n")
    assert kitpress.check(tmp_path).findings == ()


@pytest.mark.parametrize(("color", "stroke"), [("white", "white"), ("black", "black")])
def test_coordinates_read_on_cells_of_the_colour_of_the_lines(build, color, stroke):
    keys = f"map: A, key: {{A: {color}}}, stroke: {stroke}, coordinates: cells"
    page, _ = build(f"[{{type: grid, {keys}}}]", size="40 x 40")
    darkest, lightest = page.render(scale=4, crop=(9, 9, 9, 3)).to_pil().convert("L").getextrema()
    assert lightest - darkest > 150


def test_two_grids_share_a_cell_layout_over_tables_with_other_columns(build):
    grid = "{type: grid, box: [%d, 5, 60, 60], across: 1, down: 1, cells: %s, cell: spot}"
    layouts = 'layouts: {spot: [{type: text, text: "{{ label }}", valign: middle}]}'
    files = {"a.csv": "at,label,note\nA1,Oak,no\n", "b.csv": "at,note,label\nA1,wrong,Elm\n"}
    page, findings = build(
        f"[{grid % (5, 'a.csv')}, {grid % (80, 'b.csv')}]", more=layouts, files=files
    )
    assert not findings
    assert [word for word in words(page) if word in ("Oak", "Elm", "wrong")] == ["Oak", "Elm"]
