"""Colours, gradients, shadows, clips and framing, read back from what is printed."""

import io
import random
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
import resvg_py
from PIL import Image, ImageChops, ImageStat

import kitpress
from kitpress.findings import Problem
from kitpress.layout.gradients import read_gradient
from kitpress.scene import Box, Color, Gradient

CMYK = next(iter(sorted(Path("/usr/share/scribus/profiles").glob("ISOcoated*"))), None)
PALETTE = "palette: {sea: '#0000ff', deep red: '#800000', sky: 'linear-gradient(sea, white)'}\n"


def near(printed, expected, within=8):
    pairs = zip(bytes.fromhex(printed[1:]), bytes.fromhex(expected[1:]), strict=True)
    return all(abs(a - b) <= within for a, b in pairs)


def png(image):
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def quarters():
    """Red, lime, blue and yellow, in reading order."""
    image = Image.new("RGB", (2, 2))
    image.putdata([(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)])
    return png(image.resize((400, 400), Image.Resampling.NEAREST))


def ring():
    image = Image.new("RGBA", (300, 300), "red")
    image.paste((0, 0, 0, 0), (50, 50, 250, 250))
    return png(image)


@pytest.mark.parametrize(
    ("fill", "expected"),
    [
        ("rgb(255, 128, 0)", "#ff8000"),
        ("RGB(100% 0% 0% / 50%)", "#ff8080"),
        ("hsl(120, 100%, 25%)", "#008000"),
        ("hsla(240deg, 100%, 50%, 0.5)", "#8080ff"),
        ("#00000080", "#7f7f7f"),
        ("#f008", "#ff7777"),
        ("{{ sea|lighten(50) }}", "#8080ff"),
        ("{{ 'sea'|lighten(0.5) }}", "#8080ff"),
        ("{{ tone|darken('50%') }}", "#000080"),
        ("{{ 'deep red'|mix(sea, 25) }}", "#600040"),
        ("{{ 'red'|mix('transparent') }}", "#ff8080"),
        ("{{ sea|contrast('black', 'yellow') }}", "#ffff00"),
        ("{{ '#00d000'|contrast }}", "#000000"),
        ("{{ '#00000010'|contrast }}", "#000000"),
    ],
)
def test_a_colour(draw, fill, expected):
    printed = draw(f'- {{type: rect, fill: "{fill}"}}', "tone\nsea\n", PALETTE)
    assert printed.codes == []
    assert near(printed.color(30, 40), expected, 2)


@pytest.mark.parametrize(
    ("fill", "colors"),
    [
        ("linear-gradient(red, sea)", {(30, 1): "#fc0003", (5, 40): "#800080"}),
        ("linear-gradient(to left, red, sea)", {(59, 9): "#fb0004", (15, 70): "#4000bf"}),
        (
            "linear-gradient(0.25turn, deep red 50%, sea 50%)",
            {(28, 9): "#800000", (32, 9): "#0000ff"},
        ),
        ("linear-gradient(to top right, red, lime, sea)", {(3, 4): "#00ff00", (57, 76): "#00ff00"}),
        ("linear-gradient(red, transparent)", {(30, 40): "#ff8080"}),
        ("linear-gradient(#f00, #0000ff40)", {(30, 40): "#df6080"}),
        ("linear-gradient(black -100%, white)", {(30, 1): "#818181"}),
        ("linear-gradient(red 0 10mm, sea 10mm)", {(30, 9): "#ff0000", (30, 11): "#0000ff"}),
        ("radial-gradient(closest-side, black, white)", {(45, 40): "#808080", (30, 60): "#808080"}),
        (
            "radial-gradient(circle at top left, #000, #fff)",
            {(30, 40): "#808080", (50, 1): "#808080"},
        ),
        ("sky", {(30, 40): "#8080ff"}),
    ],
)
def test_a_gradient(draw, fill, colors):
    printed = draw(f'- {{type: rect, fill: "{fill}", bleed: true}}', more=PALETTE)
    assert printed.codes == []
    for point, expected in colors.items():
        assert near(printed.color(*point), expected), point


def test_any_gradient_is_read_or_refused():
    chance = random.Random(1)
    parts = "to left top at circle 45deg 0 -20% 150% 3mm red #00f8 rgb() hsl(1,2%,3%) , , , ( )"

    def color(text):
        if found := Color.parse(text):
            return found
        raise Problem("bad-value", "", "")

    read = 0
    for _ in range(1500):
        words = " ".join(chance.choices(parts.split(), k=chance.randint(1, 4)))
        text = f"{chance.choice(['linear', 'radial'])}-gradient({words}, red 30%, blue)"
        try:
            paint = read_gradient(text, color).within(Box(1, 2, chance.choice([0, 9]), 7))
        except Problem:
            continue
        read += 1
        offsets = [at for at, _ in paint.stops] if isinstance(paint, Gradient) else []
        assert offsets == sorted(offsets), text
        assert all(0 <= at <= 1 + 1e-9 for at in offsets), text
    assert read > 50


def test_a_shadow_follows_what_is_opaque(draw):
    image = "- {type: image, src: r.png, box: [10, 10, 30, 30], shadow: 2}"
    printed = draw(image, files={"r.png": ring()})
    assert printed.color(12, 25) == "#ff0000"
    assert printed.color(27, 27) == printed.color(6, 25) == "#ffffff"
    levels = [int(printed.color(x, 27)[1:3], 16) for x in (40.3, 42, 43.5, 47)]
    assert levels == sorted(set(levels))
    assert abs(levels[1] - 191) < 8


def test_what_leaves_a_panel_adds_to_its_shadow(draw):
    printed = draw("""
        - type: group
          box: [10, 10, 20, 20]
          shadow: {y: 30, blur: 0.2, color: blue}
          children: [{type: ellipse, fill: red}, {type: rect, box: [0, 0, 4, 4], fill: red}]
    """)
    assert [printed.color(x, 41) for x in (11, 20, 29)] == ["#0000ff", "#0000ff", "#ffffff"]


def test_a_shadow_falls_down_and_right_of_a_turned_element(draw):
    printed = draw("""
        - type: group
          rotate: 90
          children:
            - {type: rect, box: [20, 30, 20, 20], fill: red, rotate: 90,
               shadow: {x: 4, y: 2, blur: 0, color: blue}}
    """)
    assert [printed.color(*at) for at in ((43, 40), (30, 51), (30, 53), (19, 40))] == [
        "#0000ff", "#0000ff", "#ffffff", "#ffffff",
    ]  # fmt: skip


@pytest.mark.parametrize("shadow", ["1", "{x: 1, blur: 0}"])
def test_a_search_finds_shadowed_text_once(draw, shadow):
    printed = draw(f"- {{type: text, box: [5, 5, 50, 20], text: Orc, shadow: {shadow}}}")
    assert printed.texts == ["Orc"]
    assert printed.picture() != draw("- {type: text, box: [5, 5, 50, 20], text: Orc}").picture()


def test_low_ink_drops_shadows_and_uses_its_palette(draw):
    front = """
        - {type: rect, box: [10, 10, 20, 20], fill: "linear-gradient(sea, sea)", shadow: 3}
        - {type: rect, box: [10, 50, 20, 20], fill: "{{ sea|darken(50) }}"}
    """
    printed = draw(front, more=PALETTE + "palette_low: {sea: '#ccccff'}", low_ink=True)
    assert [printed.color(*at) for at in ((20, 20), (31, 25), (20, 60))] == [
        "#ccccff", "#ffffff", "#666680",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("clip", "inside", "outside"),
    [
        ("ellipse", (13, 30), (14, 14)),
        ("hex", (11, 22), (13, 16)),
        ("M0 0 H40 L0 40 Z", (12, 12), (40, 40)),
    ],
)
def test_a_clip(draw, clip, inside, outside):
    children = "[{type: rect, fill: red}]"
    printed = draw(f"- {{type: group, box: [10, 10, 40, 40], clip: {clip}, children: {children}}}")
    assert (printed.color(*inside), printed.color(*outside)) == ("#ff0000", "#ffffff")


@pytest.mark.parametrize(
    ("keys", "corners"),
    [
        ("flip: horizontal", "lime red yellow blue"),
        ("flip: vertical", "blue yellow red lime"),
        ("zoom: 2, focus: [100%, 0%]", "lime lime lime lime"),
        ("zoom: 200%, focus: bottom left", "blue blue blue blue"),
        ("zoom: 4, focus: 25% 50%", "red red blue blue"),
        ("zoom: 2, focus: top left, flip: both", "red red red red"),
        ("zoom: 0.5, focus: top left", "red white white white"),
    ],
)
def test_the_part_of_a_picture_that_shows(draw, keys, corners):
    front = f"- {{type: image, src: q.png, box: [10, 10, 20, 20], {keys}}}"
    printed = draw(front, files={"q.png": quarters()}, dpi=50)
    shown = [printed.color(x, y) for y in (12, 28) for x in (12, 28)]
    assert shown == [Color.parse(name).hex for name in corners.split()]
    assert printed.color(32, 20) == "#ffffff"


EVERYTHING = """
components:
  cards:
    size: 50.8 x 50.8
    shape: rectangle
    rows: [{id: a, tone: red}, {id: b, tone: blue}]
    front:
      - {type: rect, fill: "linear-gradient(30deg, cyan, gold 60%, #f008)", bleed: true}
      - {type: text, box: [4, 43, 20, 5], text: Small print}
      - {type: ellipse, box: [4, 4, 24, 14], fill: "radial-gradient(navy, transparent)"}
      - {type: rect, box: [32, 4, 14, 14], radius: 3, fill: "{{ tone|lighten }}", shadow: 1.5}
      - {type: text, box: [4, 20, 22, 12], text: Orc, size: 24, shadow: {y: 1, color: red}}
      - type: group
        box: [30, 22, 16, 16]
        clip: hex
        shadow: 1
        children: [{type: image, src: q.png, zoom: 1.5, focus: 40% 40%, flip: both}]
"""


def built(game, tmp_path, name, **options):
    folder = game(EVERYTHING, {"q.png": quarters()})
    report = kitpress.build(
        folder, tmp_path / name, layout="pages", marks="none", bleed=0, **options
    )
    assert list(report.findings) == []
    return {path.suffix: path for path in sorted(report.files, reverse=True)}


def page(pdf):
    with pypdfium2.PdfDocument(pdf.read_bytes()) as document:
        return document[0].render(scale=599.9 / 144).to_pil().convert("RGB")


def worst_difference(first, second):
    """Compares blocks of 8 × 8 pixels, since renderers smooth edges in their own ways."""
    small = (
        image.convert("RGB").resize((75, 75), Image.Resampling.BOX) for image in (first, second)
    )
    difference = ImageChops.difference(*small)
    return max(high for _, high in difference.getextrema()), max(ImageStat.Stat(difference).mean)


@pytest.mark.parametrize("ink", ["full", "grey", "low"])
def test_every_format_shows_the_same(game, tmp_path, ink):
    files = built(game, tmp_path, "out", format="pdf,svg,png", ink=ink)
    markup = files[".svg"].read_text(encoding="utf-8")
    assert "filter" not in markup
    svg = resvg_py.svg_to_bytes(svg_string=markup, dpi=300, background="white")
    pdf = page(files[".pdf"])
    for other in (
        Image.open(io.BytesIO(bytes(svg))),
        Image.open(io.BytesIO(files[".png"].read_bytes())),
    ):
        worst, mean = worst_difference(pdf, other)
        assert worst < 48
        assert mean < 1.5
    assert (pdf.convert("HSV").getchannel("S").getextrema()[1] == 0) == (ink == "grey")


def test_cards_of_other_colours_share_their_shadows(game, tmp_path):
    with pikepdf.open(built(game, tmp_path, "out", format="pdf")[".pdf"]) as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        assert len(pdf.pages) == 2
        assert sum("/SMask" in stream for stream in streams) == 3


@pytest.mark.skipif(CMYK is None, reason="needs a CMYK profile")
def test_a_press_pdf_has_no_transparency(game, tmp_path):
    press = built(game, tmp_path, "press", format="pdf", icc=CMYK)[".pdf"]
    with pikepdf.open(press) as pdf:
        written = b"".join(
            o.unparse(resolved=True) for o in pdf.objects if isinstance(o, pikepdf.Dictionary)
        )
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        assert not any(key in written for key in (b"/SMask", b"/ca ", b"/DeviceRGB"))
        assert not any("/SMask" in s or s.get("/ColorSpace") == "/DeviceRGB" for s in streams)
    screen = page(built(game, tmp_path, "screen", format="pdf")[".pdf"])
    assert worst_difference(screen.convert("L"), page(press).convert("L"))[1] < 20
    with pypdfium2.PdfDocument(press.read_bytes()) as document:
        assert document[0].get_textpage().get_text_range().count("Small print") == 1


@pytest.mark.parametrize(
    ("element", "hint"),
    [
        ("{type: rect, gradient: red}", "linear-gradient("),
        ("{type: rect, box-shadow: 1}", '"shadow"'),
        ("{type: text, text: a, text_shadow: 1}", '"shadow"'),
        ("{type: rect, shadow: true}", "shadow: 1"),
        ("{type: rect, shadow: 1px 1px 2px black}", "blur: 2"),
        ("{type: rect, shadow: {dx: 1}}", '"x"'),
        ("{type: rect, shadow: {opacity: 0.5}}", "#00000080"),
        ("{type: rect, blur: 1}", "shadow:"),
        ("{type: rect, fill: 'linear-gradient(left, red, blue)'}", "to right"),
        ("{type: rect, fill: 'linear-gradient(rde, blue)'}", '"red"'),
        ("{type: rect, fill: 'gradient(red, blue)'}", "linear-gradient("),
        ("{type: rect, fill: 'lighten(red, 20%)'}", "|lighten(20)"),
        ("{type: rect, fill: \"{{ lighten('red', 20) }}\"}", "|lighten"),
        ("{type: rect, fill: \"{{ 'red'|lighten(200) }}\"}", "up to 100"),
        ("{type: rect, stroke: 'linear-gradient(red, blue)'}", "`fill`"),
        ("{type: group, clip: circle, children: []}", '"ellipse"'),
        ("{type: group, mask: hex, children: []}", '"clip"'),
        ("{type: image, src: q.png, clip: ellipse}", "group"),
        ("{type: image, src: q.png, scale: 2}", '"zoom"'),
        ("{type: image, src: q.png, mirror: true}", '"flip"'),
        ("{type: image, src: q.png, object-position: top}", '"focus"'),
        ("{type: image, src: q.png, focus: [0.5, 0.2]}", "[50%, 25%]"),
        ("{type: image, src: q.png, bleed: 3}", "src_bleed"),
        ("{type: image, src: q.png, box: [0, 0, 9, 9], src_bleed: 3}", "fit: face"),
    ],
)
def test_a_first_guess_gets_the_right_hint(draw, element, hint):
    findings = draw(f"- {element}", files={"q.png": quarters()}).findings
    findings = [finding for finding in findings if finding.code != "low-resolution"]
    assert findings
    assert hint in findings[0].hint
    assert findings[0].line == 7


def test_a_bad_colour_in_a_filter_points_at_its_cell(draw):
    (finding,) = draw(
        '- {type: rect, fill: "{{ tone|darken }}"}', "id,tone\na,red\nb,rde\n"
    ).findings
    assert (finding.file, finding.line) == ("cards.csv", 3)
