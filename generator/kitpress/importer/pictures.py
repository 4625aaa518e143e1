"""Finds the pictures that a column names, near the table or where the user says."""

from __future__ import annotations

import os
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from kitpress.content.folder import leads_out

SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif", ".tif", ".tiff", ".bmp")

_DEPTH = 3
_MAX_FOLDERS = 2_000


class Pictures(NamedTuple):
    """How a cell becomes a path: `prefix`, the cell or its last part, then `suffix`."""

    prefix: str
    suffix: str
    by_last_part: bool
    files: dict[str, Path]
    """By their paths in the game."""
    named: int


def looks_like_files(values: Sequence[str]) -> bool:
    return sum(value.lower().endswith(SUFFIXES) for value in values) * 2 > len(values)


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


class ImageIndex:
    """The picture files at and below a folder. A table cannot name any outside it."""

    def __init__(self, root: Path, *, beside_table: bool) -> None:
        self._root, self._beside_table = root.resolve(), beside_table

    def match(self, values: Sequence[str]) -> Pictures:
        """The one folder and ending under which most of the cells name a file."""
        names = sorted({value.replace("\\", "/") for value in values})
        if not any(map(leads_out, names)) and (found := self._match(names, False)).files:
            return found
        found = self._match(sorted({name.rpartition("/")[2] for name in names}), True)
        has_folders = any("/" in name for name in names)
        if found.files or any(map(leads_out, names)):
            return found._replace(by_last_part=has_folders)
        return found._replace(prefix="" if has_folders else found.prefix, by_last_part=False)

    def _match(self, names: Sequence[str], by_last_part: bool) -> Pictures:
        hits = [(way, name, path) for name in names for way, path in self._candidates(name)]
        ways = Counter(way for way, _, _ in hits)
        unfound = ("art/", "" if looks_like_files(names) else ".png")
        best = max(ways, key=lambda way: (ways[way], -len(way[0])), default=unfound)
        prefix, suffix = best
        if not prefix and not self._beside_table:
            prefix = "art/"
        files = {f"{prefix}{name}{suffix}": path for way, name, path in hits if way == best}
        return Pictures(prefix, suffix, by_last_part, files, len(names))

    def _candidates(self, name: str) -> Iterator[tuple[tuple[str, str], Path]]:
        """Letter case is let pass, as Windows lets it: the copy takes the table's spelling."""
        wanted = PurePosixPath(_key(name))
        for relative in self._by_name.get(wanted.name, ()):
            suffix = "" if _key(relative.name) == wanted.name else relative.suffix
            folders = len(relative.parts) - len(wanted.parts)
            tail = "/".join(relative.parts[max(folders, 0) :])
            if _key(tail) == _key(f"{wanted}{suffix}"):
                prefix = "".join(f"{part}/" for part in relative.parts[:folders])
                yield (prefix, suffix), self._root / relative

    @cached_property
    def _by_name(self) -> dict[str, list[PurePosixPath]]:
        """Under each file's name, with its ending and without."""
        found: dict[str, list[PurePosixPath]] = {}
        for relative in self._walk():
            for name in (relative.name, relative.stem):
                found.setdefault(_key(name), []).append(relative)
        return found

    def _walk(self) -> Iterator[PurePosixPath]:
        pending = [PurePosixPath()]
        for folder in pending:
            try:
                entries = sorted(os.scandir(self._root / folder), key=lambda entry: entry.name)
            except OSError:
                continue
            for entry in entries:
                if entry.is_file(follow_symlinks=False) and entry.name.lower().endswith(SUFFIXES):
                    yield folder / entry.name
                elif entry.is_dir(follow_symlinks=False) and not entry.name.startswith("."):
                    has_room = len(folder.parts) < _DEPTH and len(pending) < _MAX_FOLDERS
                    pending += [folder / entry.name] if has_room else []
