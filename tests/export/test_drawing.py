"""PDF, PNG and SVG show the same thing."""

import io
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from export.rendering import by_pdfium, by_resvg, difference, halves, near, saved, typesetter
from kitpress.export import Encoder
from kitpress.export.cache import BoundedCache
from kitpress.export.notation import numbers
from kitpress.export.png import to_png
from kitpress.export.svg import to_svg
from kitpress.scene import (
    Box,
    Color,
    Gradient,
    Group,
    Matrix,
    Picture,
    Shape,
    Shared,
    Stroke,
    paths,
)  # fmt: skip
from kitpress.text import Style

BOX = Box(0, 0, 40, 40)
RED, BLUE = Color(1, 0, 0), Color(0, 0, 1)
SQUARE = paths.rectangle(Box(5, 5, 30, 30))
DOT = Shared(Shape(paths.circle((0, 0), 9), RED, Stroke(BLUE, 3)))
TWO_DOTS = tuple(Group((DOT,), Matrix.move(x, 20)) for x in (15, 25))
ZIGZAG = paths.polyline([(5, 30), (12, 12), (16, 30), (35, 20)])
GROUND = Shape(paths.rectangle(Box(0, 15, 40, 10)), Color(0, 0.6, 0))


def words(text, language="en", **style):
    return Group(tuple(typesetter(language).set(text, Style(size=20, **style), 36).nodes(2, 2)))


def slanted():
    return Group(tuple(run._replace(slant=0.4) for run in words("Hill").children))


def picture(mode, left, right, kind="PNG"):
    data = saved(halves(mode, left, right, (400, 200)), kind)
    return Group((GROUND, Picture(data, Box(5, 5, 30, 30))))


SCENES = {
    "holes": lambda: Shape(SQUARE + paths.circle((20, 20), 8), RED, Stroke(BLUE, 1), True),
    "dashes": lambda: Shape(ZIGZAG, stroke=Stroke(BLUE, 2, "round", "bevel", (3, 4), 2)),
    "miters": lambda: Shape(ZIGZAG, stroke=Stroke(BLUE, 3, "square", miter_limit=10)),
    "no line": lambda: Shape(SQUARE, RED, Stroke(BLUE, 0)),
    "alpha": lambda: Shape(SQUARE, Color(1, 0, 0, 0.5), Stroke(Color(0, 0, 1, 0.5), 6)),
    "opacity": lambda: Group((GROUND, Group(TWO_DOTS, opacity=0.5))),
    "clip": lambda: Group(TWO_DOTS, Matrix.turn(30, (20, 20)), paths.circle((20, 20), 10)),
    "empty clip": lambda: Group((GROUND, Group(TWO_DOTS, clip=()), Group(()))),
    "linear": lambda: Shape(
        SQUARE,
        Gradient(((0.2, RED), (0.5, BLUE), (0.5, Color(0, 0.2, 1)), (1, RED)), (5, 5), (35, 20)),
    ),
    "radial": lambda: Shape(
        SQUARE, Gradient(((0, RED), (1, BLUE)), (8, 18), (10, 20), (0, 12), Matrix(a=2))
    ),
    "fading": lambda: Group(
        (
            GROUND,
            Shared(Shape(SQUARE, Gradient(((0, RED), (1, Color(0, 0, 1, 0))), (5, 0), (35, 0)))),
        )
    ),
    "jpeg": lambda: picture("RGB", "red", "blue", "JPEG"),
    "png": lambda: picture("RGB", "red", "blue"),
    "grey png": lambda: picture("L", 40, 200),
    "clear png": lambda: picture("RGBA", "red", (0, 0, 255, 60)),
    "clear grey png": lambda: picture("LA", (90, 255), (0, 0)),
    "latin": lambda: words("AVATAR (office) Łódź", bold=True, color=BLUE),
    "halo": lambda: words("Old Town", font="display", halo=Stroke(Color(1, 0, 0, 0.6), 1.5)),
    "faint text": lambda: words("Mist", color=Color(0, 0, 0, 0.4)),
    "slant": slanted,
    "arabic": lambda: words("يُسحَب 12 بطاقة", "ar"),
    "devanagari": lambda: words("क्षत्रिय हिन्दी", "hi"),
    "japanese": lambda: words("列車を32個取る。", "ja"),
}


@pytest.mark.parametrize("name", SCENES)
def test_pdf_and_svg_look_alike(name):
    node = SCENES[name]()
    printed = by_pdfium(node, BOX, (600, 600))
    assert printed.convert("L").getextrema()[0] < 200
    assert difference(printed, by_resvg(to_svg(node, BOX), 600), cell=20) < 24


@pytest.mark.parametrize("name", ["opacity", "fading", "jpeg", "clear png", "halo"])
def test_grey_leaves_no_colour(name):
    node = SCENES[name]()
    printed = by_pdfium(node, BOX, (300, 300), grey=True)
    drawn = by_resvg(to_svg(node, BOX, grey=True), 300)
    for image in (printed, drawn):
        assert difference(image, image.convert("L").convert("RGB"), cell=1) == 0
    assert difference(printed, drawn, cell=20) < 24


def test_opacity_fades_a_group_as_one():
    image = by_pdfium(Group(TWO_DOTS, opacity=0.5), BOX, (40, 40))
    assert near(image.getpixel((20, 20)), (255, 128, 128))


@pytest.mark.parametrize(
    ("box", "pixels"),
    [(Box(-3.175, -3.175, 69.85, 95.25), (825, 1125)), (Box(0, 0, 63, 88), (744, 1039))],
)
def test_png_has_the_exact_size_and_its_resolution(box, pixels):
    png = Image.open(io.BytesIO(to_png(Shape(paths.rectangle(box), RED), box, pixels, Encoder())))
    assert (png.size, png.mode) == (pixels, "RGB")
    assert png.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert png.getcolors() == [(pixels[0] * pixels[1], (255, 0, 0))]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.integers(1, 20_000), st.integers(1, 9))
def test_no_pixel_size_is_rounded(width, height):
    assert by_pdfium(GROUND, BOX, (width, height)).size == (width, height)


def test_png_can_be_transparent():
    png = to_png(Shape(SQUARE, RED), BOX, (40, 40), Encoder(), transparent=True)
    image = Image.open(io.BytesIO(png))
    assert (image.getpixel((1, 1))[3], image.getpixel((20, 20))) == (0, (255, 0, 0, 255))


def test_svg_is_at_true_size_and_its_title_stays_text():
    title = 'R&D <defs /> "x"'
    root = ElementTree.fromstring(to_svg(DOT, Box(0, 0, 63.5, 88.9), title=title + "\x07"))
    assert (root.get("width"), root.get("height")) == ("63.5mm", "88.9mm")
    assert root.get("viewBox") == "0 0 63.5 88.9"
    assert root.findtext("{*}title") == title
    assert root.find("{*}defs/{*}g/{*}path") is not None


def test_svg_defines_each_glyph_and_shared_node_once():
    svg = to_svg(Group((words("banana nab ban"), *TWO_DOTS)), BOX)
    assert svg.count("<path") == len("ban") + 1
    assert "<text" not in svg


def test_svg_ids_stand_for_the_same_content_in_every_file():
    defined = {}
    for name in ("clip", "linear", "radial", "latin", "halo", "png"):
        svg = to_svg(SCENES[name](), BOX)
        elements = ElementTree.fromstring(svg).find("{*}defs")
        ids = [element.get("id") for element in elements]
        assert sorted(ids) == sorted(set(re.findall(r"#(k\w{12})", svg)))
        for element in elements:
            markup = ElementTree.tostring(element)
            assert defined.setdefault(element.get("id"), markup) == markup


def test_numbers_have_no_exponent_and_no_negative_zero():
    assert numbers(b"%g %g %g ", (1e-7, -0.0, 2e6)) == b"0.000000100 0 2000000.000000000 "


def test_a_memo_stays_bounded():
    cache = BoundedCache(str, 10)
    assert [cache[number] for number in range(95)] == [str(number) for number in range(95)]
    assert len(cache) <= 10


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_picture_is_not_held_to_pillow_s_limit(monkeypatch, kind):
    node = picture("RGB", "red", "blue", kind)
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 10_000)
    assert near(by_pdfium(node, BOX, (40, 40)).getpixel((10, 10)), (255, 0, 0))
    assert "base64" in to_svg(node, BOX, grey=True)
