"""Writes a `PdfPicture` as bytes for the cache, and reads it back: a line of JSON, then streams."""

from __future__ import annotations

import io
import json
from typing import Any

from kitpress.scene import Box, Matrix, PdfObject, PdfPicture


def pack(picture: PdfPicture) -> bytes:
    """Returns the picture as bytes. Each object is listed once, after those that it refers to."""
    numbers: dict[PdfObject, int] = {}
    objects: list[tuple[Any, int | None]] = []

    def plain(value: Any) -> Any:
        # PDF's own numbers are text here, so a whole number can stand for an object.
        if isinstance(value, PdfObject):
            if value not in numbers:
                entries = plain(value.entries)
                numbers[value] = len(objects)
                objects.append((entries, None if value.data is None else len(value.data)))
            return numbers[value]
        if isinstance(value, dict):
            return {key: plain(item) for key, item in value.items()}
        return list(map(plain, value)) if isinstance(value, list) else str(value)

    forms = [(plain(form), matrix) for form, matrix in picture.forms]
    head = json.dumps([objects, forms, picture.box, picture.removed]).encode()
    return b"".join([head, b"\n", *(each.data or b"" for each in numbers)])


def unpack(data: bytes) -> PdfPicture:
    """Returns the picture that `pack` wrote."""
    file = io.BytesIO(data)
    listed, forms, box, removed = json.loads(file.readline())
    objects: list[PdfObject] = []

    def linked(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: linked(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(linked, value))
        return objects[value] if isinstance(value, int) else value

    for entries, length in listed:
        objects.append(PdfObject(linked(entries), None if length is None else file.read(length)))
    drawn = tuple((objects[number], Matrix(*matrix)) for number, matrix in forms)
    return PdfPicture(drawn, Box(*box), tuple(removed))
