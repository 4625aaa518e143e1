"""Reads the pages of a PDF: their letters, their pictures, and how they look without letters."""

from __future__ import annotations

import base64
import io
import json
import math
import statistics
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image, ImageChops

from kitpress.artwork.isolated import run_isolated
from kitpress.artwork.pdf_page import PdfPage
from kitpress.findings import Problem
from kitpress.scene import Box, Matrix, Size

MAX_PAGES, MAX_LETTERS = 200, 50_000
_BATCH = 5
_WORKER = str(Path(__file__).with_name("worker.py"))
_EXPORT_AGAIN = "export or download it again"
_USUAL_ADVANCE = 0.5


class LetterStyle(NamedTuple):
    """How the PDF draws some letters."""

    font: str
    flags: int
    em: float
    angle: float
    """Clockwise, in degrees."""
    slanted: bool
    color: str
    outline: str
    outline_width: float
    hollow: bool


class Letter(NamedTuple):
    """One letter, in the page's coordinates turned so that it stands upright."""

    text: str
    left: float
    right: float
    baseline: float
    style: LetterStyle
    picture: Box | None = None
    """Where it is drawn, if it is a symbol or a picture that no font of ours has."""
    symbol: str = ""
    """The code of such a symbol in its font."""

    @property
    def box(self) -> Box:
        em = self.style.em
        return self.picture or Box(self.left, self.baseline - 0.75 * em, self.right - self.left, em)


@dataclass
class SourcePage:
    """One page, in millimetres from its top left corner as it is shown."""

    number: int
    size: Size
    letters: list[Letter]
    pictures: list[Box]
    scale: float
    """The pixels to a millimetre of its two images."""
    whole: Image.Image
    artwork: Image.Image
    """The page without any letters."""

    @cached_property
    def ink(self) -> Image.Image:
        """How much the letters change each pixel."""
        return brightest(ImageChops.difference(self.whole, self.artwork))

    def cut(self, image: Image.Image, box: Box, angle: float, fill: Any = 0) -> Image.Image:
        """Returns a part of one of the page's images, turned upright."""
        size = max(1, round(box.width * self.scale)), max(1, round(box.height * self.scale))
        x, y = round(box.x * self.scale), round(box.y * self.scale)
        if not angle and min(x, y, image.width - x - size[0], image.height - y - size[1]) >= 0:
            return image.crop((x, y, x + size[0], y + size[1]))
        m = Matrix.move(box.x * self.scale, box.y * self.scale).then(Matrix.turn(angle))
        affine = m.a, m.c, m.e, m.b, m.d, m.f
        return image.transform(size, Image.Transform.AFFINE, affine, fillcolor=fill)


def brightest(image: Image.Image) -> Image.Image:
    """Returns the largest of each pixel's three channels."""
    red, green, blue = image.split()
    return ImageChops.lighter(red, ImageChops.lighter(green, blue))


def turned(box: Box, angle: float) -> Box:
    """Returns the bounds of a box after it is turned about the page's corner."""
    return Box.around(map(Matrix.turn(angle).apply, box.corners)) if angle else box


def read_pages(path: Path) -> Iterator[SourcePage]:
    """Yields every page. Raises `Problem` for a locked, damaged or overlong file."""
    try:
        count = PdfPage(path.name, path, "1").sizes.page_count
    except Problem as problem:
        problem.hint = _EXPORT_AGAIN if problem.code == "syntax" else problem.hint
        raise
    if count > MAX_PAGES:
        message = f"{path.name} has {count:,} pages, and the limit is {MAX_PAGES}"
        raise Problem("limit", message, "split it, and import each part as a game of its own")
    batches = [range(n, min(n + _BATCH, count + 1)) for n in range(1, count + 1, _BATCH)]
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(1) as pool:
        request = {"max_letters": MAX_LETTERS, "folder": folder}
        coming = pool.submit(_run_worker, path, {**request, "pages": [*batches[0]]})
        for numbers, following in zip_longest(batches, batches[1:]):
            answer = coming.result()
            if following:  # They are read while the caller works on these.
                coming = pool.submit(_run_worker, path, {**request, "pages": [*following]})
            for number, page in zip(numbers, answer["pages"], strict=True):
                _raise_fault(page.get("fault"), f"page {number} of {path.name}")
                yield _page(number, page, Path(folder))


def _raise_fault(fault: str | None, page: str) -> None:
    if fault == "letters":
        message = f"{page} has over {MAX_LETTERS:,} letters"
        raise Problem("limit", message, "import the PDF without that page")
    if fault:
        raise Problem("syntax", f"{page} is damaged", _EXPORT_AGAIN)


def _take_image(path: Path) -> Image.Image:
    image = Image.open(io.BytesIO(path.read_bytes()))
    path.unlink()
    return image


def cut_icons(path: Path, areas: Mapping[int, Sequence[Box]]) -> dict[int, list[bytes]]:
    """Returns, for each page's areas, PNG pictures of the symbols that they hold."""
    answer = _run_worker(path, {"icons": areas}) if areas else {}
    return {int(number): list(map(base64.b64decode, pngs)) for number, pngs in answer.items()}


def _run_worker(path: Path, request: Mapping[str, object]) -> Any:
    output = run_isolated([_WORKER], {**request, "path": str(path)}, path.name, _EXPORT_AGAIN)
    answer = json.loads(output)
    if answer.get("fault") == "restricted":
        message = f"{path.name} is locked against copying its text"
        raise Problem("bad-value", message, "ask its publisher for a copy that is not locked")
    return answer


def _page(number: int, read: Mapping[str, Any], folder: Path) -> SourcePage:
    styles = [LetterStyle(**style) for style in read["styles"]]
    letters = []
    for code, x, y, middle_x, middle_y, index in read["letters"]:
        style = styles[index]
        cos, sin = math.cos(math.radians(style.angle)), math.sin(math.radians(style.angle))
        left, middle = x * cos + y * sin, middle_x * cos + middle_y * sin
        text = chr(code) if code < 0x110000 else "\ufffd"
        letters.append(Letter(text, left, max(left, 2 * middle - left), y * cos - x * sin, style))
    whole, artwork = (_take_image(folder / f"{number}-{key}.ppm") for key in ("whole", "artwork"))
    pictures = [Box.around([edges[:2], edges[2:]]) for edges in read["pictures"]]
    letters = _with_true_sizes([letter for letter in letters if letter.style.em > 0])
    return SourcePage(number, Size(*read["size"]), letters, pictures, read["scale"], whole, artwork)


def _with_true_sizes(letters: list[Letter]) -> list[Letter]:
    """Corrects the sizes of Type 3 fonts, whose stated size may be in any unit."""
    advances: dict[LetterStyle, list[float]] = {}
    for letter in letters:
        if letter.text.isalpha():
            advances.setdefault(letter.style, []).append(letter.right - letter.left)
    true = {}
    for style, widths in advances.items():
        if (usual := statistics.median(widths)) and not 0.12 < usual / style.em < 2:
            true[style] = style._replace(em=round(usual / _USUAL_ADVANCE, 3))
    return [
        each._replace(style=true[each.style]) if each.style in true else each for each in letters
    ]
