"""Reads numbers, lengths, sizes and booleans from text as people type it."""

from __future__ import annotations

import re
from typing import NamedTuple

from kitpress.content import limits
from kitpress.content.values import unformatted
from kitpress.findings import Problem, did_you_mean
from kitpress.scene import INCH, PT, Size

UNITS = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": INCH, '"': INCH, "pt": PT, "px": INCH / 300}

SIZES = {
    "poker": Size(63.5, 88.9),
    "euro-poker": Size(63, 88),
    "bridge": Size(57.15, 88.9),
    "us-game": Size(56, 87),
    "euro": Size(59, 92),
    "mini-us": Size(41, 63),
    "mini-euro": Size(44, 67),
    "tarot": Size(69.85, 120.65),
    "square": Size(70, 70),
    "jumbo": Size(88.9, 139.7),
    "a2": Size(420, 594),
    "a3": Size(297, 420),
    "a4": Size(210, 297),
    "a5": Size(148, 210),
    "a6": Size(105, 148),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
    "tabloid": Size(279.4, 431.8),
}

_BOOLEANS = {
    **dict.fromkeys(["true", "yes", "on", "1"], True),
    **dict.fromkeys(["false", "no", "off", "0"], False),
}
_NUMBER = re.compile(r"[-+]?(?:\d{1,30}(?:[.,]\d{0,30})?|[.,]\d{1,30})(?:[eE][-+]?\d{1,2})?")
_SIGNS = str.maketrans("−–－＋．，", "---+.,")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]000")
_WITH_UNIT = re.compile(r'(.{1,70}?) ?([a-z]*|"|%)')
_TIMES_SIGN = re.compile(r"(?<!p)x|[×*]")


class Measure(NamedTuple):
    """A length in millimetres, or a percentage of a length that is known later."""

    value: float
    percent: bool = False

    def of(self, total: float) -> float:
        return self.value * total / 100 if self.percent else self.value


def quoted(text: str) -> str:
    """Returns text for a message: in quotes, on one line, and shortened."""
    line = " ".join(text[:200].split())
    return f'"{line}"' if len(line) <= 60 else f'"{line[:57]}..."'


def shortened(text: str, length: int) -> str:
    """Returns text on one line, of at most `length` characters. A cut one ends in an ellipsis."""
    line = " ".join(text.split())
    return line if len(line) <= length else line[: length - 1] + "…"


def read_number(text: str) -> float | None:
    """Returns the number in `text`, with a decimal point or a decimal comma, or else None."""
    text = unformatted(text)
    if not text.isascii():
        text = text.translate(_SIGNS)
    text = text.strip()
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def read_float(text: str) -> float:
    number = read_number(text)
    if number is None:
        raise Problem("bad-value", f"{quoted(text)} is not a number", "write one such as 3 or 2.5")
    if abs(number) > limits.NUMBER:
        raise limits.exceeded(f"{quoted(text)} is too large", None, "use a smaller number")
    return number


def read_int(text: str) -> int:
    text = unformatted(text)
    if _THOUSANDS.fullmatch(text.strip()):
        units = text.strip()[:-4]
        raise Problem(
            "bad-value",
            f"{quoted(text)} could mean {units} or {units}000",
            "write the number with no point or comma",
        )
    number = read_number(text)
    if number is None or not number.is_integer():
        raise Problem("bad-value", f"{quoted(text)} is not a whole number", "write one such as 3")
    return int(read_float(text))


def read_count(text: str) -> int:
    """Reads a number of copies. Blank means one."""
    if not text.strip():
        return 1
    number = read_number(text)
    if number is not None and number > limits.COPIES:
        raise limits.exceeded(
            f"{quoted(text)} is more than {limits.COPIES:,} copies",
            None,
            "lower the count, and print the sheets several times",
        )
    if number is None or number < 0 or not number.is_integer():
        raise Problem(
            "bad-value",
            f"{quoted(text)} is not a number of copies",
            "write a whole number: 0 for none, or nothing for one",
        )
    return read_int(text)


def read_bool(text: str) -> bool:
    truth = _BOOLEANS.get(unformatted(text).strip().casefold())
    if truth is None:
        raise Problem(
            "bad-value", f"{quoted(text)} is neither true nor false", "write true or false"
        )
    return truth


def read_measure(text: str) -> Measure:
    text = unformatted(text)
    match = _WITH_UNIT.fullmatch(" ".join(text.lower().split()))
    number = read_number(match[1]) if match else None
    if match is None or number is None or not (match[2] in UNITS or match[2] == "%"):
        raise Problem(
            "bad-value",
            f"{quoted(text)} is not a length",
            "write a number of millimetres, or add a unit: mm, cm, in, pt, px",
        )
    measure = Measure(number * UNITS.get(match[2], 1), match[2] == "%")
    if abs(measure.value) > limits.LENGTH:
        raise limits.exceeded(f"{quoted(text)} is too long", None, "use a length under 100 m")
    return measure


def read_length(text: str) -> float:
    measure = read_measure(text)
    if measure.percent:
        raise Problem(
            "bad-value", "a percentage has no meaning here", "write a length, such as 3 or 0.125in"
        )
    return measure.value


def read_size(text: str) -> Size:
    """Reads `63 x 88`, `2.5 x 3.5in`, `poker` or `poker landscape`. One length is a square."""
    *words, last = text.lower().split() or [""]
    turn = last if words and last in ("landscape", "portrait") else ""
    words += [] if turn else [last]
    size = SIZES.get("-".join(words).replace("_", "-")) or _read_sides(" ".join(words), text)
    if min(size) < 1:
        raise Problem("bad-value", f"{quoted(text)} is too small", "each side needs 1 mm or more")
    if max(size) > limits.SIDE:
        raise limits.exceeded(
            f"{quoted(text)} has a side of more than {limits.SIDE:,.0f} mm",
            None,
            "a length with no unit is in millimetres",
        )
    return Size(*sorted(size, reverse=turn == "landscape")) if turn else size


def _read_sides(sides_text: str, text: str) -> Size:
    sides = [side.strip() for side in _TIMES_SIGN.split(sides_text)]
    if len(sides) > 2 or any(not re.match(r"[-+.,]?\d", side) for side in sides):
        hint = did_you_mean(text, SIZES, "write 63 x 88, 2.5in x 3.5in, or a name such as poker")
        raise Problem("bad-value", f"{quoted(text)} is not a size", hint)
    width, height = sides[0], sides[-1]
    if read_number(width) is not None and (unit := _WITH_UNIT.fullmatch(height)):
        width += unit[2]
    return Size(read_length(width), read_length(height))
