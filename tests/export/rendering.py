"""Renders scenes with PDFium and with resvg, and measures how the pictures differ."""

import io

import resvg_py
from PIL import Image, ImageChops

from kitpress.export import Encoder
from kitpress.text import Typesetter


def typesetter(language="en"):
    return Typesetter(language, {}, lambda name, color: None)


def by_pdfium(node, box, pixels, **options):
    return Encoder(**options).rasterise(node, box, pixels)


def by_resvg(svg, width):
    png = resvg_py.svg_to_bytes(
        svg, width=width, dpi=96, background="white", skip_system_fonts=True
    )
    return Image.open(io.BytesIO(png)).convert("RGB")


def difference(first, second, cell=10):
    """The most that any channel differs, from 0 to 255, averaged over squares of pixels."""
    assert first.size == second.size
    apart = ImageChops.difference(first.reduce(cell), second.reduce(cell))
    return max(high for _, high in apart.getextrema())


def near(color, expected, tolerance=6):
    return all(abs(a - b) <= tolerance for a, b in zip(color, expected, strict=True))


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def halves(mode, left, right, size=(40, 20)):
    image = Image.new(mode, size, left)
    image.paste(Image.new(mode, size, right), (size[0] // 2, 0))
    return image
