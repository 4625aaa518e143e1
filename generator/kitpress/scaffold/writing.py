"""Formats and writes the files of a new game. It never overwrites a file."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from kitpress import files as safe_files
from kitpress.content import GAME_FILE
from kitpress.content.encoding import file_name
from kitpress.findings import UsageError

Files = dict[str, bytes | Path]
"""The files of a folder, by relative path: the bytes, or a file to copy."""

SCHEMA_FILE = "game.schema.json"
SCHEMA_LINE = f"# yaml-language-server: $schema={SCHEMA_FILE}"

_PLAIN = re.compile(r"[\w][\w .%/'()-]*(?<! )|-\d[\d.]*")
_FORMULA = re.compile(r"[=+@]|-(?![\d.]+$)")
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
        [f" {cell}" if _FORMULA.match(str(cell)) else cell for cell in row] for row in rows
    )
    # Without a byte-order mark, Excel garbles accents.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")


def title_from(folder: Path) -> str:
    """Returns a game's title, made from its folder's name."""
    words = re.sub(r"[-_\s]+", " ", folder.resolve().name).strip() or "My game"
    return words.title() if words.islower() and "'" not in words else words


def check_no_game(folder: Path) -> None:
    """Raises `UsageError` if the folder already holds a game."""
    if (folder / GAME_FILE).exists():
        raise UsageError(
            f"{folder} already holds a game, which is left as it is. Name a new folder."
        )


def write_files(folder: Path, files: Files) -> None:
    """Writes all of the files or none, and overwrites nothing. Skips a copy onto itself."""
    advice = "Name a new folder."
    with safe_files.report_system_errors(f"cannot write {folder}", advice):
        pending = {folder / n: s for n, s in files.items() if not _is_same(folder / n, s)}
    safe_files.write_files(pending, advice, overwrite=False)


def _is_same(path: Path, source: bytes | Path) -> bool:
    return isinstance(source, Path) and path.exists() and path.samefile(source)
