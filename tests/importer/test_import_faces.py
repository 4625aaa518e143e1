"""Importing finished faces: sizes, bleeds, backs and counts."""

import csv
import io

import pypdfium2
import pytest
import yaml
from PIL import Image
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from kitpress.importer.faces.names import read_name
from kitpress.importer.faces.pictures import Measures
from kitpress.importer.faces.sizes import guess_size
from kitpress.scene import Size


def png(size=(750, 1050), color="white", **options):
    file = io.BytesIO()
    Image.new("RGB", size, color).convert("P").save(file, "PNG", **options)
    return file.getvalue()


def pdf(colors, size=(69.5, 94.9)):
    file = io.BytesIO()
    canvas = Canvas(file, (size[0] * mm, size[1] * mm))
    for color in colors:
        canvas.setFillColor(color)
        canvas.rect(0, 0, 999, 999, 0, 1)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


CARD = png()


@pytest.fixture
def faces(run, tmp_path):
    """Writes files into `mine`, and imports the named ones, or else the folder."""

    def invoke(files, *arguments, named=("",)):
        for name, data in files.items():
            path = tmp_path / "mine" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data if isinstance(data, bytes) else data.encode())
        paths = [tmp_path / "mine" / name for name in named]
        return run("import", *paths, "-o", tmp_path / "made", *arguments)

    return invoke


def components(tmp_path):
    return yaml.safe_load((tmp_path / "made/game.yaml").read_text(encoding="utf-8"))["components"]


def cards(tmp_path):
    """Returns each card as `front>back*count`, without folders and endings that all share."""
    found = []
    for component in components(tmp_path).values():
        text = (tmp_path / "made" / component["rows"]).read_text(encoding="utf-8-sig")
        for row in csv.DictReader(io.StringIO(text)):
            line = f"{row['front']}>{row.get('back', '')}*{row['count']}"
            found.append(line.replace("faces/", "").replace(".png", "").removesuffix("*1"))
    return found


@pytest.mark.parametrize(
    ("pixels", "dpi", "size", "bleed"),
    [
        ((750, 1050), 72, "poker", 0),
        ((1500, 2100), None, "poker", 0),
        ((822, 1122), None, "poker", 3.048),
        ((825, 1125), 300, "poker", 3.175),
        ((1125, 825), None, "poker landscape", 3.175),
        ((744, 1039), 96, "euro-poker", 0),
        ((815, 1110), None, "euro-poker", 3),
        ((900, 1500), None, "tarot", 3.175),
        ((600, 825), None, "1.75 x 2.5in", 3.175),
        ((375, 525), 150, "poker", 0),
        ((500, 700), None, "poker", 0),
        ((1100, 1500), None, "poker", 3.175),
        ((472, 945), 300, "40 x 80", 0),
        ((400, 1000), 72, "35.6 x 88.9", 0),
    ],
)
def test_the_size_and_bleed_of_a_picture(pixels, dpi, size, bleed):
    assert guess_size(Measures(Size(*pixels), dpi))[:2] == (size, bleed)


@pytest.mark.parametrize(
    ("stem", "title", "count"),
    [
        *((stem, "orc", 3) for stem in ("orc x3", "orc_X3", "orc-3x", "3x orc", "x3_orc", "orc×3")),
        *((stem, "orc", 3) for stem in ("orc[3]", "orc[face,3]", "orc (3 copies)", "orc (x3)")),
        ("orc_qty12", "orc", 12),
        ("card_07_x2", "card_07", 2),
        *((stem, stem, None) for stem in ("box3", "orc 750x1050", "tile 2 x 3", "orc (3)", "3")),
        *((stem, stem, None) for stem in ("orc@2x", "tile_2x3", "10_of_clubs", "orc 750 x 1050")),
    ],
)
def test_a_count_in_a_name(stem, title, count):
    assert read_name(stem)[:2] == (title, count)


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("c10,c2 x3,Card Back", ["c2 x3>Card Back*3", "c10>Card Back"]),
        ("elf,orc_front,orc_back,back", ["elf>back", "orc_front>orc_back"]),
        ("orc[face],orc[back]", ["orc[face]>orc[back]"]),
        ("front01,front02,back1,back2", ["front01>back1", "front02>back2"]),
        ("Fronts/a,Fronts/b,Backs/a,Backs/b", ["Fronts/a>Backs/a", "Fronts/b>Backs/b"]),
        ("fronts/a,fronts/b,backs/blue", ["fronts/a>backs/blue", "fronts/b>backs/blue"]),
        ("1a,1b,2a,2b", ["1a>1b", "2a>2b"]),
        ("1a,1b,1c", ["1a>", "1b>", "1c>"]),
        ("event-1,event-back,item-1,Rückseite", ["event-1>event-back", "item-1>Rückseite"]),
        ("a/x,b/y,b/back,verso", ["a/x>verso", "b/y>b/back"]),
        ("Backpack,._orc", ["Backpack>"]),
        ("={{ 1 }}", ["={{ 1 }}>"]),
    ],
)
def test_backs_are_found_by_name(faces, tmp_path, names, expected):
    result = faces({f"{name}.png": CARD for name in names.split(",")})
    assert "no findings" in result.output
    assert cards(tmp_path) == expected


@pytest.mark.parametrize(
    ("names", "expected", "warning"),
    [
        ("orc,Strike Back", ["orc>", "Strike Back>"], "taken as a front"),
        ("orc,dungeon_back", ["orc>dungeon_back"], "back of every card"),
        ("orc,back1,back2", ["orc>back1"], "no card takes this back"),
        ("orc (3)", ["orc (3)>"], "not taken as a count"),
    ],
)
def test_a_doubtful_name_is_reported(faces, tmp_path, names, expected, warning):
    assert warning in faces({f"{name}.png": CARD for name in names.split(",")}).output
    assert cards(tmp_path) == expected


def test_each_size_is_a_deck_and_each_picture_has_its_own_bleed(faces, tmp_path):
    files = {"a.png": CARD, "b.png": png((822, 1122)), "c.png": png((900, 1500)), "notes.txt": "x"}
    output = faces(files).output
    assert "no findings" in output
    assert "notes.txt: not pictures" in output
    assert [each["size"] for each in components(tmp_path).values()] == ["poker", "tarot"]
    assert "b,1,faces/b.png,3.048" in (tmp_path / "made/cards.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("flags", "size", "bleed"),
    [(("--size", "44 x 84"), "44 x 84", 3), (("--src-bleed", "5"), "40 x 80", 5)],
)
def test_flags_correct_the_size_and_bleed(faces, tmp_path, flags, size, bleed):
    faces({"a.png": png((591, 1063), dpi=(300, 300))}, *flags, named=["a.png"])
    (made,) = components(tmp_path).values()
    assert (made["size"], made["front"][0]["src_bleed"]) == (size, bleed)


def test_a_table_prints_each_front_with_its_own_back(faces, run, tmp_path):
    colors = {"a": "#ff0000", "b": "#00ff00", "c": "#0000ff", "d": "#000000"}
    files = {f"art/{name}.png": png(color=color) for name, color in colors.items()}
    table = "Recto;Verso;Quantité\nA.PNG;c.png;2\nC:\\mine\\art\\b.png;d.png;\n"
    assert "no findings" in faces({**files, "t.csv": table}, named=["t.csv"]).output
    assert cards(tmp_path) == ["art/a>art/c*2", "art/b>art/d"]
    run("build", tmp_path / "made", "-o", tmp_path / "out", "--layout", "pages", "--format", "pdf")
    with pypdfium2.PdfDocument(next((tmp_path / "out").rglob("*.pdf")).read_bytes()) as printed:
        pictures = [page.render(scale=0.2).to_pil().convert("RGB") for page in printed]
    shown = ["#" + bytes(p.getpixel((p.width // 2, p.height // 2))).hex() for p in pictures]
    assert shown == [colors[name] for name in "acacbd"]


@pytest.mark.parametrize(
    "table", ["Name,Image\nOrc,a.png\n", "Name,Text,Image,Back\nOrc,Hits hard.,a.png,a.png\n"]
)
def test_a_table_with_words_and_artwork_stays_a_deck(faces, tmp_path, table):
    faces({"a.png": CARD, "t.csv": table}, named=["t.csv"])
    assert "fit: face" not in (tmp_path / "made/game.yaml").read_text(encoding="utf-8")


def test_a_drawing_is_known_by_its_shape(faces, tmp_path):
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350"><text y="20">A</text></svg>'
    )
    assert "no findings" in faces({"a.svg": svg}).output
    assert components(tmp_path)["cards"]["size"] == "poker"


def test_the_pages_of_a_pdf(faces, tmp_path):
    files = {"d.pdf": pdf(["red", "navy", "green", "navy"])}
    assert "no findings" in faces(files, "--as", "faces", named=["d.pdf"]).output
    assert cards(tmp_path) == ["d.pdf#1>d.pdf#2", "d.pdf#3>d.pdf#4"]
    (made,) = components(tmp_path).values()
    assert (made["size"], made["front"][0]["src_bleed"]) == ("poker", 3)


@pytest.mark.parametrize(
    ("files", "named", "message"),
    [
        ({"a.png": CARD[:40]}, "", "a.png is a damaged"),
        ({"a.txt": "x"}, "", "no pictures"),
        ({}, "a.png", "does not exist"),
        ({"a.png": CARD, "t.csv": "front,qty\na.png,1\n../b.png,1\n"}, "t.csv", "t.csv:3"),
        ({"a.png": CARD, "t.csv": "front,qty\na.png,-1\n"}, "t.csv", "not a number of copies"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(faces, tmp_path, files, named, message):
    result = faces(files, named=[named])
    assert result.exit_code in (1, 2)
    assert message in result.output
    assert not (tmp_path / "made").exists()
