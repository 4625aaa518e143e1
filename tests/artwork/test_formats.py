"""Tests pictures other than PNG, JPEG and SVG, and how a bitmap's colours are understood."""

import io
import struct
import zlib

import pikepdf
import pytest
from PIL import Image, ImageCms, PngImagePlugin

from kitpress.export import Encoder
from kitpress.findings import Origin, Problem
from kitpress.scene import Box, Color

AT, BOX = Origin("game.yaml", 3), Box(0, 0, 20, 10)
FORMATS = ["WEBP", "GIF", "TIFF", "BMP", "AVIF"]
RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def flag(kind, left=RED, right=BLUE, mode="RGB", **options):
    image = Image.new(mode, (80, 40), right)
    image.paste(left, (0, 0, 40, 40))
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def sides(pictures, name, **options):
    """Returns the printed colours of a picture's left and right halves."""
    node = pictures.place(name, AT, BOX, "stretch", **options).node
    image = Encoder().rasterise(node, BOX, (40, 20))
    return [pytest.approx(image.getpixel((x, 10)), abs=4) for x in (2, 37)]


def pdf(rotate=0, **options):
    """Returns two pages. The second is red and blue within its TrimBox, and green outside."""
    document = pikepdf.new()
    document.add_blank_page(page_size=(72, 72))
    page = document.add_blank_page(page_size=(200, 100))
    page.Contents = document.make_stream(
        b"0 1 0 rg 0 0 200 100 re f 1 0 0 rg 18 9 72 72 re f 0 0 1 rg 90 9 72 72 re f"
    )
    page.TrimBox, page.Rotate = [18, 9, 162, 81], rotate
    document.save(file := io.BytesIO(), **options)
    return file.getvalue()


@pytest.mark.parametrize("kind", FORMATS)
def test_each_format_prints_and_a_cut_file_is_an_error(image_cache, kind):
    pictures = image_cache({"a": flag(kind), "cut": flag(kind)[:60]})
    assert sides(pictures, "a") == [RED, BLUE]
    assert pictures.warnings("a") == []
    with pytest.raises(Problem, match="cut is a damaged"):
        pictures.place("cut", AT, BOX)


@pytest.mark.parametrize("kind", ["WEBP", "GIF", "TIFF", "AVIF"])
def test_transparency_is_kept(image_cache, kind):
    data = flag(kind, (*RED, 255), (0, 0, 0, 0), "RGBA")
    assert sides(image_cache({"a": data}), "a") == [RED, WHITE]


@pytest.mark.parametrize("kind", ["WEBP", "TIFF", "AVIF"])
def test_a_picture_is_turned_upright(image_cache, kind):
    exif = Image.Exif()
    exif[0x0112] = 3
    assert sides(image_cache({"a": flag(kind, exif=exif)}), "a") == [BLUE, RED]


def test_an_animation_prints_its_first_frame_and_says_so(image_cache):
    later = [Image.new("RGB", (80, 40), "green")]
    pictures = image_cache({"a.gif": flag("GIF", save_all=True, append_images=later)})
    assert sides(pictures, "a.gif") == [RED, BLUE]
    assert "only the first" in pictures.warnings("a.gif")[0].message


@pytest.mark.parametrize(("rotate", "colors"), [(0, [RED, BLUE]), (180, [BLUE, RED])])
def test_a_pdf_page_is_drawn_to_its_trim_box(image_cache, rotate, colors):
    pictures = image_cache({"art.pdf": pdf(rotate)})
    assert sides(pictures, "art.pdf#2") == colors
    assert pictures.pdf_page("art.pdf#2").sizes.trim.size == pytest.approx((50.8, 25.4), abs=0.01)
    assert (pictures.files("art.pdf#2"), pictures.warnings("art.pdf#2")) == ({"art.pdf"}, [])


def test_a_pdf_with_no_page_named_prints_its_first_and_says_so(image_cache):
    pictures = image_cache({"art.pdf": pdf()})
    assert sides(pictures, "art.pdf", tint=Color(1, 0, 0)) == [WHITE, WHITE]
    assert "has 2 pages" in pictures.warnings("art.pdf")[0].message


@pytest.mark.parametrize(
    ("page", "data", "words"),
    [
        ("3", pdf(), "has no page 3"),
        ("0", pdf(), "has no page 0"),
        ("last", pdf(), '"last" is not a page'),
        ("1", pdf()[:100], "damaged"),
        ("1", pdf(encryption=pikepdf.Encryption(user="a", owner="b")), "locked"),
    ],
    ids=["past", "zero", "word", "cut", "locked"],
)
def test_a_page_that_cannot_be_read_is_an_error(image_cache, page, data, words):
    with pytest.raises(Problem, match=words) as caught:
        image_cache({"art.pdf": data}).place(f"art.pdf#{page}", AT, BOX)
    assert caught.value.at == AT


def test_a_profile_is_judged_by_its_content(image_cache):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    pictures = image_cache({"a": flag("PNG", icc_profile=swapped)})
    assert sides(pictures, "a") == [BLUE, RED]


@pytest.mark.parametrize(("gamma", "level"), [(100_000, 188), (45_455, 128)])
def test_a_png_gamma_is_obeyed(image_cache, gamma, level):
    info = PngImagePlugin.PngInfo()
    info.add(b"gAMA", struct.pack(">I", gamma))
    pictures = image_cache({"a": flag("PNG", (128, 128, 128), pnginfo=info)})
    assert sides(pictures, "a") == [(level, level, level), BLUE]


def test_a_colour_key_of_four_bits_is_obeyed(image_cache):
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", 16, 1, 4, 0, 0, 0, 0),
        b"tRNS\0\5",
        b"IDAT" + zlib.compress(b"\0" + b"\x55" * 4 + b"\0" * 4),
        b"IEND",
    ]
    body = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    pictures = image_cache({"a": b"\x89PNG\r\n\x1a\n" + b"".join(body)})
    assert sides(pictures, "a") == [WHITE, (0, 0, 0)]
