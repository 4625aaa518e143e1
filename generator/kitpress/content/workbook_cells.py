"""Converts the typed cells of XLSX and ODS files to text, and describes their formula errors."""

from __future__ import annotations

import datetime
import unicodedata

from kitpress.content.scalars import quoted
from kitpress.findings import Problem


def cell_text(value: object) -> str:
    """Returns a cell's value as text, in the same form for XLSX and ODS."""
    match value:
        case str():
            lines = value.replace("\r\n", "\n").replace("\r", "\n")
            return unicodedata.normalize("NFC", lines).strip()
        case bool():
            return "TRUE" if value else "FALSE"
        case float():
            return f"{value + 0.0:.15g}"  # as spreadsheets do, so that 0.1 + 0.2 shows 0.3
        case datetime.datetime():
            return value.isoformat(" ", "seconds").removesuffix(":00").removesuffix(" 00:00")
        case datetime.time():
            return _time_text(value.hour * 3600 + value.minute * 60 + value.second)
        case datetime.timedelta():
            return _time_text(round(value.total_seconds()))
    return str(value)


def _time_text(seconds: int) -> str:
    return f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}".removesuffix(":00")


def number_text(number: float, pattern: str) -> str:
    """Formats a number with the zeros and percent sign of a pattern like `000` or `0.0%`.

    It never rounds: a pattern that hides digits must not change a position or a count.
    """
    sign = "%" if pattern.endswith("%") else ""
    text = cell_text(abs(number) * (100.0 if sign else 1.0))
    if "e" not in text:
        whole, _, decimals = text.partition(".")
        whole_zeros, _, decimal_zeros = pattern.rstrip("%").partition(".")
        text = f"{whole.zfill(len(whole_zeros))}.{decimals.ljust(len(decimal_zeros), '0')}"
    return ("-" if number < 0 else "") + text.rstrip(".") + sign


def never_calculated() -> Problem:
    hint = "open the file in a spreadsheet program and save it, so that it holds the results"
    return Problem("bad-value", "this cell's formula was never calculated", hint)


def failed_formula(shown: str) -> Problem:
    return Problem("bad-value", f"this cell shows the error {quoted(shown)}", "correct its formula")
