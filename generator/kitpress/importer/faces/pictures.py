"""Finds the files of finished faces, and measures them."""

from __future__ import annotations

import io
import os
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from kitpress.artwork import ImageCache
from kitpress.artwork.bitmaps import Bitmap, is_bitmap
from kitpress.artwork.pdf_page import PdfPage, is_pdf
from kitpress.content import GAME_FILE, Folder
from kitpress.findings import Findings, Origin, UsageError
from kitpress.import_base.request import UnreadableError
from kitpress.scene import INCH, Size
from kitpress.text import Typesetter

MAX_FACES = 10_000
_MAX_ENTRIES = 50_000
_MAX_DEPTH = 3
_SYSTEM_FILES = ("__macosx", "thumbs.db", "desktop.ini")


class Measures(NamedTuple):
    """What a file says of its size."""

    size: Size
    """In pixels, or for a PDF page in millimetres."""
    dpi: float | None = None
    bleed: float | None = None
    """Set if a PDF page marks its trim. `size` is then the trim's."""

    @property
    def is_page(self) -> bool:
        return self.dpi == INCH


class FacePicture(NamedTuple):
    """One picture, or one page of a PDF."""

    file: Path
    name: PurePosixPath
    """Its path from the folder that the user named."""
    measures: Measures
    page: int = 0
    """From 1; 0 for a file that holds only one face."""

    @property
    def label(self) -> str:
        return f"{self.name}#{self.page}" if self.page else str(self.name)


def natural_order(name: object) -> list[tuple[int, str]]:
    """Returns a key that sorts `card2` before `card10`."""
    parts = re.findall(r"([0-9]{1,18})|([^0-9])", str(name).casefold())
    return [(int(digits), "") if digits else (10**18, letter) for digits, letter in parts]


def files_in(root: Path) -> list[PurePosixPath]:
    """Returns the files at and below a folder, except hidden ones, links and those of games."""
    found: list[PurePosixPath] = []
    for count, relative in enumerate(_walk(root, PurePosixPath())):
        if count >= _MAX_ENTRIES:
            raise UsageError(f"{root} holds over {_MAX_ENTRIES:,} files; name the cards' folder")
        found.append(relative)
    return sorted(found, key=lambda path: (natural_order(path.with_suffix("")), str(path)))


def _walk(root: Path, folder: PurePosixPath) -> Iterator[PurePosixPath]:
    with suppress(OSError), os.scandir(root / folder) as entries:
        for entry in entries:
            if entry.name.startswith(".") or entry.name.lower() in _SYSTEM_FILES:
                continue
            if entry.is_file(follow_symlinks=False):
                yield folder / entry.name
            elif entry.is_dir(follow_symlinks=False) and len(folder.parts) < _MAX_DEPTH:
                is_game = Path(entry.path, GAME_FILE).exists()
                yield from () if is_game else _walk(root, folder / entry.name)


def read_faces(file: Path, name: PurePosixPath) -> list[FacePicture]:
    """Returns the faces in a file: one, or one for each page. Raises `UnreadableError`."""
    file = file.resolve()
    folder, at, findings = Folder(file.parent), Origin(file.name), Findings()
    with findings.catching(at):
        data = folder.read(file.name, at)
        if is_bitmap(data):
            return [FacePicture(file, name, Measures(Bitmap(file.name, data).pixels, _dpi(data)))]
        if is_pdf(data):
            return list(_pages(file, name))
        size = (
            ImageCache(folder, Typesetter("en", {}, lambda name, color: None))
            .drawing(file.name, at)
            .size
        )
        return [FacePicture(file, name, Measures(size))]
    raise UnreadableError(list(findings), folder)


def _pages(file: Path, name: PurePosixPath) -> Iterator[FacePicture]:
    pages = PdfPage(file.name, file, "1").sizes_from_here(MAX_FACES + 1)
    for number, page in enumerate(pages, 1):
        size = Size(*(round(side, 2) for side in page.trim.size))
        yield FacePicture(file, name, Measures(size, INCH, page.bleed), number * (len(pages) > 1))


def _dpi(data: bytes) -> float | None:
    from PIL import Image

    errors = OSError, ValueError, KeyError, TypeError, ArithmeticError, Image.DecompressionBombError
    with suppress(*errors), warnings.catch_warnings(action="ignore"):
        return round(float(Image.open(io.BytesIO(data)).info["dpi"][0])) or None
    return None


def look_alike(first: FacePicture, second: FacePicture) -> bool:
    """Returns whether two pages of a PDF show the same."""
    return first.measures == second.measures and _thumbnail(first) == _thumbnail(second)


def _thumbnail(face: FacePicture) -> bytes:
    page = PdfPage(face.file.name, face.file, str(face.page))
    return page.rendered(face.measures.size.box, (300, 300))
