"""Makes file names that every system allows, and that differ even if letter case is ignored."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from kitpress.scene import Node, Stack

_WINDOWS_DEVICE_NAMES = re.compile(r"(con|prn|aux|nul|(com|lpt)\d)$", re.IGNORECASE)
_MAX_BYTES = 80
"""The limit on a name, in bytes. File systems count bytes, and Windows limits paths."""


def file_names(ids: Iterable[str]) -> list[str]:
    """Returns a file name, without extension, for each id. Repeated names get a number."""
    stems = [_legal(text) for text in ids]
    wanted = {_caseless(stem) for stem in stems}
    repeats: dict[str, int] = {}
    names = []
    for stem in stems:
        key = _caseless(stem)
        number = repeats.get(key, 0) + 1
        while number > 1 and f"{key}-{number}" in wanted:
            number += 1
        repeats[key] = number
        names.append(f"{stem}-{number}" if number > 1 else stem)
    return names


class FaceFiles(NamedTuple):
    """The file names of a component's faces."""

    faces: dict[str, Node]
    """Each distinct face, by file name."""
    fronts: list[str]
    """The name of each piece's front."""
    backs: list[str]
    """The name of each piece's back, or blank."""


def face_files(stack: Stack) -> FaceFiles:
    """Names a stack's faces. A common back is `back`; others are named for their first piece."""
    backs: dict[int, tuple[str, Node]] = {}
    for piece in stack.pieces:
        if piece.back is not None:
            backs.setdefault(id(piece.back), (f"{piece.id}-back", piece.back))
    if len(backs) == 1:
        backs = {key: ("back", node) for key, (_, node) in backs.items()}
    faces = [*((piece.id, piece.front) for piece in stack.pieces), *backs.values()]
    names = file_names(name for name, _ in faces)
    back_names = dict(zip(backs, names[len(stack.pieces) :], strict=True))
    return FaceFiles(
        {name: node for name, (_, node) in zip(names, faces, strict=True)},
        names[: len(stack.pieces)],
        [back_names.get(id(piece.back), "") for piece in stack.pieces],
    )


def _legal(text: str) -> str:
    # Vowel signs and accents are Unicode marks, not letters, but must be kept too.
    kept = "".join(
        letter if letter == "_" or unicodedata.category(letter)[0] in "LMN" else " "
        for letter in unicodedata.normalize("NFC", text[: 4 * _MAX_BYTES])
    )
    stem = "-".join(kept.split()).encode()[:_MAX_BYTES].decode(errors="ignore").rstrip("-")
    return f"{stem}_" if _WINDOWS_DEVICE_NAMES.match(stem) else stem or "piece"


def _caseless(stem: str) -> str:
    return stem.upper().casefold()
