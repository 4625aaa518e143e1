"""Finds the pictures that a Markdown file names, and copies them into the game."""

from __future__ import annotations

import base64
import binascii
import os
import re
from html import unescape
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from kitpress.artwork.suffixes import PICTURE_SUFFIXES
from kitpress.content.serialize import Files
from kitpress.importer.pictures import ImageIndex

FOLDER = "pictures"

_DATA = re.compile(r"data:image/(png|jpe?g|gif|webp|svg)[\w+]*;base64,(.*)", re.DOTALL)
_FOLDERS_UP = 3


def add_picture(files: Files, name: str, source: bytes | Path) -> str:
    """Adds a picture under a plain name that no other has, and returns its path in the game."""
    stem = re.sub(r"[^\w-]+", "-", PurePosixPath(name).stem).strip("-").lower()[:80] or "picture"
    suffix, number = PurePosixPath(name).suffix.lower(), 1
    path = f"{FOLDER}/{stem}{suffix}"
    while files.setdefault(path, source) != source:
        number += 1
        path = f"{FOLDER}/{stem}-{number}{suffix}"
    return path


class LinkedPictures:
    """The pictures near a file: at most three folders up, and never from the home folder."""

    def __init__(self, folder: Path, files: Files) -> None:
        self._folder, self._files = folder.resolve(), files
        home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises if there is none)
        above = (up for up in self._folder.parents[:_FOLDERS_UP] if not home.is_relative_to(up))
        self._roots = [self._folder, *above]
        self._indexes = [
            ImageIndex(self._folder, beside_table=True),
            *(ImageIndex(up, beside_table=False) for up in self._roots[1:2]),
        ]

    def copy(self, address: str) -> str:
        """Returns the path of the picture's copy, or "" if it is not found."""
        if data := _DATA.fullmatch(address):
            try:
                content = base64.b64decode(unquote(data[2]))
            except (binascii.Error, ValueError):
                return ""
            return add_picture(self._files, f"picture-{len(self._files) + 1}.{data[1]}", content)
        file = self.find(address)
        return add_picture(self._files, file.name, file) if file else ""

    def find(self, address: str) -> Path | None:
        """Returns the file at an address, or else one nearby with the same name."""
        name = unquote(re.split("[?#]", unescape(address.strip()))[0]).replace("\\", "/")
        if not name.lower().endswith(PICTURE_SUFFIXES) or "\0" in name:
            return None
        for root in self._roots:
            file = Path(os.path.realpath(root / name.lstrip("/")))
            is_near = (
                file.is_relative_to(self._roots[-1]) and file.suffix.lower() in PICTURE_SUFFIXES
            )
            if is_near and os.path.isfile(file):  # noqa: PTH113 (it does not raise for a long name)
                return file
        found = (file for index in self._indexes for file in index.match([name]).files.values())
        return next((f for f in found if f.name.lower() == PurePosixPath(name).name.lower()), None)
