"""Tests how PNG and JPEG files are prepared for print."""

import io
import struct
import zlib

import pikepdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageCms

from export.profiles import cmyk_profile
from export.rendering import by_pdfium, halves, near, saved
from kitpress.artwork.bitmaps import Bitmap
from kitpress.export import Encoder
from kitpress.findings import Origin, Problem
from kitpress.scene import Box, Color, Group, Picture, Shape, Shared, Size, paths

AT = Origin("cards.csv", 3, 7)
BOX = Box(0, 0, 40, 40)
RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 255, 0)


def render(image_cache, data, fit="stretch", tint=None):
    """Renders the picture on a green background."""
    node = (
        image_cache({"my art/é (2).png": data}).place("my art/é (2).png", AT, BOX, fit, tint).node
    )
    return by_pdfium(Group((Shape(paths.rectangle(BOX), Color(0, 1, 0)), node)), BOX, (40, 40))


def stored(node):
    while not isinstance(node, Picture):
        node = node.node if isinstance(node, Shared) else node.children[0]
    return node.data


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
@pytest.mark.parametrize(
    ("orientation", "red_at"), [(1, (5, 20)), (3, (35, 20)), (6, (20, 5)), (8, (20, 35))]
)
def test_exif_orientation_is_applied(image_cache, kind, orientation, red_at):
    exif = Image.Exif()
    exif[0x0112] = orientation
    image = render(image_cache, saved(halves("RGB", RED, BLUE), kind, exif=exif), "contain")
    x, y = red_at
    assert near(image.getpixel(red_at), RED)
    assert near(image.getpixel((40 - x, 40 - y)), BLUE)
    assert image.getpixel((y, x)) == GREEN


def keyed():
    image = halves("P", 0, 1)
    image.putpalette([*RED, *BLUE])
    return saved(image, transparency=1)


def swapped_profile():
    """Returns an sRGB profile with red and blue swapped."""
    data = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    data = data.replace(b"rXYZ", b"____").replace(b"bXYZ", b"rXYZ").replace(b"____", b"bXYZ")
    return data.replace("sRGB".encode("utf-16-be"), "Swap".encode("utf-16-be"))


CMYK = halves("CMYK", (0, 255, 255, 0), (0, 0, 0, 0))
KINDS = {
    "cmyk": (lambda: saved(CMYK, "JPEG"), RED, (255, 255, 255)),
    "cmyk, profile": (lambda: saved(CMYK, "JPEG", icc_profile=cmyk_profile()), RED, (255,) * 3),
    "alpha": (lambda: saved(halves("RGBA", "red", (0, 0, 0, 0))), RED, GREEN),
    "palette": (keyed, RED, GREEN),
    "colour key": (lambda: saved(halves("RGB", RED, BLUE), transparency=BLUE), RED, GREEN),
    "16-bit": (lambda: saved(halves("I;16", 0x8080, 0x2020)), (128,) * 3, (32,) * 3),
    "16-bit key": (lambda: saved(halves("I;16", 0x8080, 9), transparency=9), (128,) * 3, GREEN),
    "1-bit": (lambda: saved(halves("1", 0, 1)), (0, 0, 0), (255, 255, 255)),
    "progressive": (lambda: saved(halves("RGB", RED, BLUE), "JPEG", progressive=True), RED, BLUE),
    "profile": (lambda: saved(halves("RGB", RED, BLUE), icc_profile=swapped_profile()), BLUE, RED),
    "bad profile": (lambda: saved(halves("RGB", RED, BLUE), icc_profile=b"junk"), RED, BLUE),
    "bad exif": (lambda: saved(halves("RGB", RED, BLUE), "JPEG", exif=b"Exif\0\0MM\0"), RED, BLUE),
}


@pytest.mark.parametrize("kind", KINDS)
def test_colours_come_out_right(image_cache, kind):
    make, left, right = KINDS[kind]
    image = render(image_cache, make())
    assert near(image.getpixel((5, 20)), left, 16)
    assert near(image.getpixel((35, 20)), right, 16)


def test_cover_is_clipped_to_its_box(image_cache):
    pictures = image_cache({"a.png": saved(halves("RGB", RED, BLUE))})
    placed = pictures.place("a.png", AT, Box(10, 10, 20, 20), "cover")
    image = by_pdfium(placed.node, BOX, (40, 40))
    assert [image.getpixel((x, 11)) for x in (8, 11, 28, 31)] == [(255,) * 3, RED, BLUE, (255,) * 3]
    assert placed.dpi == pytest.approx(25.4)


@pytest.mark.parametrize("image", [halves("RGBA", "red", (0, 0, 0, 0)), halves("L", 0, 255)])
def test_tint_colours_the_shape(image_cache, image):
    seen = render(image_cache, saved(image), tint=Color(0, 0, 1))
    assert (seen.getpixel((5, 20)), seen.getpixel((35, 20))) == (BLUE, GREEN)


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_fine_picture_on_90_cards_is_stored_once_at_300_dpi(image_cache, kind):
    pictures, encoder = (
        image_cache({"a": saved(halves("RGB", RED, BLUE, (1200, 600)), kind)}),
        Encoder(),
    )
    for card in range(90):
        placed = pictures.place("a", AT, Box(card, 0, 25.4, 25.4))
        encoder.encode(placed.node)
    image = Image.open(io.BytesIO(stored(placed.node)))
    assert (image.format, image.size, placed.dpi) == (kind, (300, 150), pytest.approx(1200))
    assert len(encoder.resources.objects) == 2  # The picture, and the form that places it.


def test_a_jpeg_that_is_not_too_fine_is_passed_through(image_cache):
    data = saved(halves("RGB", RED, BLUE, (320, 160)), "JPEG")
    assert (
        stored(image_cache({"a.jpg": data}).place("a.jpg", AT, Box(0, 0, 25.4, 25.4)).node) == data
    )


def with_declared_size(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    png = saved(Image.new("L", (1, 1)))
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


NOISE = Image.effect_mandelbrot((64, 64), (-2, -1, 1, 1), 50).convert("RGB")


@pytest.mark.parametrize(
    ("data", "code", "cause"),
    [
        (saved(NOISE, "JPEG")[:-200], "syntax", "incomplete JPEG"),
        (saved(NOISE)[:-200], "syntax", "incomplete PNG"),
        (saved(NOISE)[:20], "syntax", "incomplete PNG"),
        (with_declared_size(50_000, 50_000), "limit", "too many"),
        (saved(NOISE, "PPM"), "bad-value", "not a picture in a format"),
        (b"", "bad-value", "is empty"),
        (b"version https://git-lfs", "bad-value", "LFS"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_a_problem_wherever_it_is_named(image_cache, data, code, cause):
    pictures = image_cache({"a.png": data})
    for at in (AT, Origin("game.yaml", 9)):
        with pytest.raises(Problem) as raised:
            pictures.place("a.png", at, BOX)
        assert (raised.value.code, raised.value.at) == (code, at)
        assert cause in raised.value.message


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.sampled_from(["JPEG", "PNG"]), st.integers(8, 700), st.binary(max_size=4), st.booleans())
def test_a_damaged_file_prints_or_is_a_problem(kind, place, junk, shrink):
    data = saved(NOISE, kind)
    try:
        bitmap = Bitmap("a", data[:place] + junk + data[place + 2 :])
        prepared = bitmap.prepared(Size(9, 9) if shrink else Size(99, 99))
    except Problem as problem:
        assert problem.code in ("syntax", "limit")
    else:
        assert by_pdfium(Picture(prepared, BOX), BOX, (9, 9), grey=True).size == (9, 9)


@pytest.mark.parametrize(("dpi", "width"), [(100, 300), (600, 600)])
def test_a_build_keeps_the_pixels_that_its_dpi_needs(game, run, tmp_path, dpi, width):
    front = "[{type: image, src: a.png}]"
    text = f"format: 1\ntitle: T\ncomponents: {{a: {{size: 1in x 1in, front: {front}}}}}"
    folder = game(text, {"a.png": saved(Image.new("L", (1200, 1200)))})
    assert run("build", folder, "-o", tmp_path, "--dpi", dpi, "--format", "pdf").exit_code == 0
    with pikepdf.open(next(tmp_path.rglob("kit.pdf"))) as pdf:
        streams = (o for o in pdf.objects if isinstance(o, pikepdf.Stream))
        assert [stream.Width for stream in streams if "/Width" in stream] == [width]
