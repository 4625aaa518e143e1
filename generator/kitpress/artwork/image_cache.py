"""Reads, scales and caches the pictures of one game."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from kitpress.artwork.bitmaps import Bitmap, is_bitmap
from kitpress.artwork.isolated import bounded_pixels
from kitpress.artwork.omission import Omission
from kitpress.artwork.pdf_page import PdfPage, is_pdf, split_page
from kitpress.artwork.vector_cache import Vectors, cached_vectors
from kitpress.content import Folder
from kitpress.content.encoding import normal_path
from kitpress.findings import Origin, Problem
from kitpress.scene import (
    INCH,
    Box,
    Color,
    Drawing,
    Group,
    Matrix,
    Node,
    PdfPicture,
    Picture,
    Point,
    Shared,
    Size,
    paths,
)
from kitpress.text import Typesetter

if TYPE_CHECKING:
    from kitpress.artwork.pdf.file import PdfFile
    from kitpress.artwork.svg.file import SvgFile

Fit = Literal["contain", "cover", "stretch", "face"]

PRINT_DPI = 300

_DEFAULT_BOX = Box(0, 0, 100, 100)
"""The box that sets a bitmap's resolution when its printed size is not yet known."""
_NO_ORIGIN = Origin("")


class Placed(NamedTuple):
    """A picture positioned in a box."""

    node: Node
    dpi: float | None
    """The resolution of the file at this size; None for SVG and PDF."""
    drawing: Drawing = Drawing(Group(()), Size(1, 1))
    """The whole picture, at its natural proportions."""
    bleed: float | None = None
    """For a face: how much bleed `drawing` has, if its file says so."""


class _Prepared(NamedTuple):
    """A picture made ready for one size of print."""

    drawing: Drawing
    pixels: Size | None
    bleed: float | None = None


class ImageCache:
    """Reads each picture once, and scales it down to `dpi`. Its methods raise `Problem`."""

    def __init__(
        self,
        folder: Folder,
        typesetter: Typesetter,
        dpi: float = PRINT_DPI,
        reword: Callable[[str, Origin], str] = lambda words, at: words,
        replacements: Mapping[str, str] | None = None,
    ) -> None:
        """`reword` translates an SVG file's words. `replacements` names files to use for others."""
        self._folder, self._typesetter, self._dpi = folder, typesetter, dpi
        self._reword = reword
        self._replacements = {normal_path(old): new for old, new in (replacements or {}).items()}
        self._words: dict[str, dict[tuple[str, Origin], None]] = {}
        self._svg_data: dict[str, bytes] = {}
        self._vectors: dict[tuple[str, Color | None], Vectors | None] = {}
        self._svg_files: dict[str, SvgFile] = {}
        self._pdf_pages: dict[str, PdfPage] = {}
        self._pdf_files: dict[str, PdfFile] = {}
        self._warnings: dict[str, list[Omission]] = {}
        self._linked: dict[str, set[str]] = {}
        self._embedded: dict[str, bytes] = {}
        self._problems: dict[str, Problem] = {}
        # Bounded, since each card of a large deck may have a photograph of its own.
        self._prepared = lru_cache(maxsize=256)(self._prepare)

    def place(
        self, name: str, at: Origin, box: Box, fit: Fit = "contain", tint: Color | None = None
    ) -> Placed:
        """Returns a picture fitted to a box. `tint` replaces every colour, keeping opacity."""
        if box.width <= 0 or box.height <= 0:
            return Placed(Group(()), None)
        drawing, pixels, bleed = self._prepare_or_raise(name, at, box.size, fit, tint)
        target = _target(box, drawing.size, fit)
        node = Group((drawing.node,), Matrix.between(drawing.size.box, target))
        if not box.contains(target):
            node = Group((node,), clip=paths.rectangle(box))
        dpi = pixels and INCH * min(pixels.width / target.width, pixels.height / target.height)
        return Placed(node, dpi or None, drawing, bleed)

    def drawing(self, name: str, at: Origin, tint: Color | None = None) -> Drawing:
        """Returns a picture at its natural proportions."""
        return self._prepare_or_raise(name, at, _DEFAULT_BOX.size, "contain", tint).drawing

    def embed(self, name: str, data: bytes) -> None:
        """Gives a name to a picture that is written within a text, and has no file."""
        self._embedded[name] = data

    def files(self, name: str) -> set[str]:
        """Returns the files that were read to draw a picture: its own, and those it links to."""
        name = self._chosen(name)
        return {split_page(name)[0], *self._linked.get(name, ())}.difference(self._embedded)

    def words(self, name: str) -> Iterable[tuple[str, Origin]]:
        """Returns the words to translate, of a picture that has been placed, with their lines."""
        return self._words.get(self._chosen(name), ())

    def warnings(self, name: str) -> list[Omission]:
        """Returns what could not be drawn of a picture that has been placed."""
        name = self._chosen(name)
        if name in self._svg_files:
            return self._svg_files[name].warnings
        return self._warnings.get(name, [])

    def pdf_page(self, name: str) -> PdfPage | None:
        """Returns the page that a name such as `art.pdf#3` means, or None for another picture."""
        if name not in self._pdf_pages:
            file, page = split_page(name)
            if not is_pdf(self._read(file)):
                return None
            self._pdf_pages[name] = PdfPage(file, self._folder.path(file, _NO_ORIGIN), page)
        return self._pdf_pages[name]

    def _chosen(self, name: str) -> str:
        """Returns the picture to print for this one. A replaced PDF file keeps the page."""
        if not self._replacements:
            return name
        file = split_page(name)[0]
        other = self._replacements.get(normal_path(file))
        return self._replacements.get(normal_path(name)) or (
            other + name[len(file) :] if other else name
        )

    def _reworded(self, picture: str, words: str, file: str, line: int) -> str:
        if picture in self._replacements.values():
            return words  # It is the language's own.
        self._words.setdefault(picture, {})[words, Origin(file, line)] = None
        return self._reword(words, Origin(file, line))

    def pdf_picture(
        self, name: str, at: Origin, removed: tuple[tuple[Point, ...], ...] = ()
    ) -> PdfPicture:
        """Returns a whole PDF page as vectors, without the words in the `removed` areas."""
        from kitpress.artwork.pdf.file import PdfFile

        file = split_page(name)[0]
        try:
            if (page := self.pdf_page(name)) is None:
                raise Problem("bad-value", f"{file} is not a PDF file", "draw it with `image`")
            if file not in self._pdf_files:
                self._pdf_files[file] = PdfFile(file, self._read(file), page.repaired_file)
            return self._pdf_files[file].picture(page.number, removed)
        except Problem as problem:
            raise Problem(problem.code, problem.message, problem.hint, at) from None

    def _prepare_or_raise(
        self, name: str, at: Origin, room: Size, fit: Fit, tint: Color | None
    ) -> _Prepared:
        name = self._chosen(name)
        # A damaged file that a thousand rows name is read only once.
        if name not in self._problems:
            try:
                return self._prepared(name, room, fit, tint)
            except Problem as problem:
                self._problems[name] = Problem(problem.code, problem.message, problem.hint)
        fault = self._problems[name]
        raise Problem(fault.code, fault.message, fault.hint, at)

    def _prepare(self, name: str, room: Size, fit: Fit, tint: Color | None) -> _Prepared:
        if name not in self._svg_data:
            data = self._read(source := split_page(name)[0])
            if is_bitmap(data):
                digest = "" if source in self._embedded else self._folder.hash_read(source, data)
                return self._prepare_bitmap(name, Bitmap(name, data, digest), room, fit, tint)
            if is_pdf(data) and (page := self.pdf_page(name)):
                return self._prepare_page(name, page, room, fit, tint)
            _expect_xml(name, data)
            self._svg_data[name] = data
        if (name, tint) not in self._vectors:
            draw = partial(self._as_vectors, name, tint)
            self._vectors[name, tint] = cached_vectors(name, self._svg_data[name], tint, draw)
        if vectors := self._vectors[name, tint]:
            self._warnings[name] = vectors.warnings
            return _Prepared(vectors.drawing, None)
        return _Prepared(self._drawn_svg(name, room, fit, tint), None)

    def _as_vectors(self, name: str, tint: Color | None) -> Vectors | None:
        """Returns an SVG file, unless it has words or pictures, or must be drawn as pixels."""
        file = self._svg_file(name)
        drawing = file.plain_vectors(tint)
        return drawing and Vectors(drawing, file.warnings)

    def _drawn_svg(self, name: str, room: Size, fit: Fit, tint: Color | None) -> Drawing:
        file = self._svg_file(name)
        needed = self._needed(room, file.size, fit)
        resolution = max(needed.width / file.size.width, needed.height / file.size.height)
        return file.drawn(resolution, tint)

    def _svg_file(self, name: str) -> SvgFile:
        if name not in self._svg_files:
            from kitpress.artwork.svg.file import SvgFile

            read, reword = partial(self._read_linked, name), partial(self._reworded, name)
            data = self._svg_data[name]
            self._svg_files[name] = SvgFile(name, data, read, self._typesetter, reword)
        return self._svg_files[name]

    def _prepare_bitmap(
        self, name: str, bitmap: Bitmap, room: Size, fit: Fit, tint: Color | None
    ) -> _Prepared:
        if bitmap.has_more_frames:
            message = f"{name} holds several pictures, and only the first is printed"
            hint = "save the one that you want as a file of its own"
            self._warnings[name] = [Omission(message, hint)]
        size = Size(*(side * INCH / PRINT_DPI for side in bitmap.pixels))
        picture = Picture(bitmap.prepared(self._needed(room, bitmap.pixels, fit), tint), size.box)
        return _Prepared(Drawing(Shared(picture), size), bitmap.pixels)

    def _prepare_page(
        self, name: str, page: PdfPage, room: Size, fit: Fit, tint: Color | None
    ) -> _Prepared:
        _, trim, count, bleed = page.sizes
        area = trim.grown(bleed) if bleed and fit == "face" else trim
        if count > 1 and not split_page(name)[1]:
            message = f"{name} has {count} pages, and only the first is printed"
            self._warnings[name] = [Omission(message, f"name a page: {name}#1")]
        png = page.rendered(area, bounded_pixels(self._needed(room, area.size, fit)))
        if tint:
            bitmap = Bitmap(name, png)
            png = bitmap.prepared(bitmap.pixels, tint)
        return _Prepared(Drawing(Shared(Picture(png, area.size.box)), area.size), None, bleed)

    def _needed(self, room: Size, natural: Size, fit: Fit) -> Size:
        """Returns the size in pixels that a picture needs to fill `room`."""
        target = _target(room.box, natural, fit)
        return Size(target.width * self._dpi / INCH, target.height * self._dpi / INCH)

    def _read_linked(self, picture: str, name: str) -> bytes:
        self._linked.setdefault(picture, set()).add(name)
        return self._read(name)

    def _read(self, name: str) -> bytes:
        if name in self._embedded:
            return self._embedded[name]
        return self._folder.read(name, _NO_ORIGIN)


def _target(box: Box, natural: Size, fit: Fit) -> Box:
    return box if fit == "stretch" else box.fitted(natural, cover=fit != "contain")


def _expect_xml(name: str, data: bytes) -> None:
    """Raises `Problem` unless the data begins as an XML file does."""
    if data[:1000].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        return
    if data.startswith(b"version https://git-lfs"):
        raise Problem("bad-value", f"{name} is only a Git LFS pointer", "run `git lfs pull`")
    fault = "is not a picture in a format that kitpress reads" if data else "is empty"
    raise Problem("bad-value", f"{name} {fault}", "export it as PNG, JPEG, PDF or plain SVG")
