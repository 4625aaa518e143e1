"""Writes the sheet that measures a printer."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from kitpress.export import Encoder, write_pdf
from kitpress.findings import UsageError
from kitpress.press import calibration_pages, read_flags
from kitpress.text import Typesetter


def write_calibration(path: Path, flags: Mapping[str, str]) -> None:
    pages = calibration_pages(read_flags(flags), Typesetter("en", {}, lambda name, color: None))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_pdf(path, pages, Encoder(), title="Printer calibration", language="en")
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}; name another with -o") from None
