"""Adds a number to an expression, so that a drag or a step changes it without replacing it."""

from __future__ import annotations

import re

_EXPRESSION = re.compile(r"\{\{\s*((?:(?!\{\{|\}\}).)*?)\s*\}\}(%?)", re.DOTALL)
_WITH_OFFSET = re.compile(r"\((.*)\) ([+-]) (\d+(?:\.\d+)?)", re.DOTALL)


def offset_of(text: str) -> float | None:
    """Returns what has been added to an expression, or None if the text is not one expression."""
    return _split(found[1])[1] if (found := _EXPRESSION.fullmatch(text)) else None


def with_offset(text: str, change: float) -> str:
    """Returns one expression with a number added. One that was added earlier is merged."""
    found = _EXPRESSION.fullmatch(text)
    assert found is not None
    code, offset = _split(found[1])
    if offset := round(offset + change, 2):
        code = f"({code}) {'-' if offset < 0 else '+'} {short_number(abs(offset))}"
    return f"{{{{ {code} }}}}{found[2]}"


def short_number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def _split(code: str) -> tuple[str, float]:
    if found := _WITH_OFFSET.fullmatch(code):
        inner = found[1]
        while (shorter := re.sub(r"\([^()]*\)", "", inner)) != inner:
            inner = shorter
        if ")" not in inner:  # Or else it is like `(a) if b else (c) + 1`.
            return found[1], float(found[2] + found[3])
    return code, 0
