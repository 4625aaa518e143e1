"""Formats values as YAML and rows as CSV, for the files of a new game."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from kitpress.content.encoding import file_name

Files = dict[str, bytes | Path]
"""The files of a folder, by relative path: the bytes, or a file to copy."""

SCHEMA_FILE = "game.schema.json"
SCHEMA_LINE = f"# yaml-language-server: $schema={SCHEMA_FILE}"

_PLAIN = re.compile(r"[\w][\w .%/'()-]*(?<! )|-\d[\d.]*")
FORMULA = re.compile(r"[=+@]|-(?![\d.]+$)")
"""Matches the start of a cell that a spreadsheet program would run."""
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff\ud800-\udfff]")


def to_yaml(value: object) -> str:
    """Returns a value as one line of YAML, with quotes only where they are needed."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{to_yaml(k)}: {to_yaml(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(to_yaml, value)) + "]"
    if isinstance(value, bool):
        return str(value).lower()
    text = f"{value:g}" if isinstance(value, float) else file_name(str(value))
    if _PLAIN.fullmatch(text):
        return text
    return _UNPRINTABLE.sub("\ufffd", json.dumps(text, ensure_ascii=False))


def to_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """Returns rows as CSV. A cell that looks like a formula gets a space, which games ignore."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        [f" {cell}" if FORMULA.match(str(cell)) else cell for cell in row] for row in rows
    )
    # Without a byte-order mark, Excel garbles accents.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")
