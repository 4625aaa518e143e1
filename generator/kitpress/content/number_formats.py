"""Shows a workbook's number as its format does, such as `+2`, `$3`, `1/2` or `4 gp`.

It never rounds: a format that hides digits must not change a position, a cost or a count.
"""

from __future__ import annotations

import math
import operator
import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from kitpress.content.values import FormattedNumber
from kitpress.content.workbook_cells import cell_text, number_text

_TOKEN = re.compile(
    r"""(?P<literal>"[^"]*"|\\.|\[\$[^\]]*\])|(?P<space>[_*].)|(?P<bracket>\[[^\]]*\])
    |(?P<digits>general|(?:[#0?]+\\?\ )?[#0?]+/[\d#?]+|\.?[#0?][#0?,.]*(?:e[-+][#0]+)?)|.""",
    re.VERBOSE | re.IGNORECASE,
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)\]")
_COMPARISONS = {
    "<": operator.lt, "<=": operator.le, "=": operator.eq,
    ">": operator.gt, ">=": operator.ge, "<>": operator.ne,
}  # fmt: skip
_SHOWN = re.compile(r"(\D*)(\d(?:[\d.,'\s]*\d)?)(\D*)")
_SHOWN_FRACTION = re.compile(r"\D*(?:(\d+)\s+)?(\d+)/([1-9]\d*)\D*")
_MAX_CODE = 255


class _Section(NamedTuple):
    """The part of a format that is for positive numbers, or negative ones, or zero."""

    before: str = ""
    digits: tuple[str, ...] = ()
    after: str = ""
    percent: bool = False
    condition: tuple[str, float] | None = None

    def suits(self, number: float) -> bool:
        return not self.condition or _COMPARISONS[self.condition[0]](number, self.condition[1])


def format_number(number: float, code: str) -> str:
    """Returns a number in one of Excel's formats. With a format that is not known, it is plain."""
    section, sign = _section_for(number, _sections(code[:_MAX_CODE]))
    plain = number_text(number, "0%" if section.percent else "0")
    size = abs(number) * (100 if section.percent else 1)
    digits = _digits(size, section.digits[0]) if section.digits else ""
    shown = f"{sign}{section.before}{digits}{section.after}".strip()
    return _with_plain(plain if len(section.digits) > 1 else shown, plain)


def as_shown(number: float, shown: str, *, percent: bool) -> str:
    """Returns a number from the text that a spreadsheet saved for it, with no digit lost."""
    plain = number_text(number, "0%" if percent else "0")
    size = abs(number) * (100 if percent else 1)
    if fraction := _SHOWN_FRACTION.fullmatch(shown[:_MAX_CODE]):
        whole, top, bottom = map(int, fraction.groups("0"))
        return _with_plain(shown if math.isclose(whole + top / bottom, size) else "", plain)
    if not (parts := _SHOWN.fullmatch(shown[:_MAX_CODE])):
        return _with_plain("" if re.search(r"[\d#]", shown) else shown, plain)
    before, digits, after = parts.groups()
    if re.sub(r"\D", "", digits) != cell_text(size):
        zeros = re.fullmatch(r"(\d+)(?:[.,](\d{1,2}))?", digits)
        units, decimals = zeros.groups("") if zeros else ("", "")
        width = len(units) if units.startswith("0") else 1
        digits = number_text(size, f"{'0' * width}.{'0' * len(decimals)}")
    return _with_plain(
        before.rstrip(".,") + digits + ("%" if after.strip() == "%" else after), plain
    )


def _with_plain(shown: str, plain: str) -> str:
    """Returns the shown text, which keeps its plain number. A number is never hidden."""
    return FormattedNumber(cell_text(shown), plain) if shown and shown != plain else plain


@lru_cache(maxsize=256)
def _sections(code: str) -> list[_Section]:
    sections = [_Section()]
    for token in _TOKEN.finditer(code):
        last, text = sections[-1], token[0]
        if text == ";":
            sections.append(_Section())
        elif token["digits"] or text == "@":
            sections[-1] = last._replace(digits=(*last.digits, text))
        elif condition := _CONDITION.fullmatch(text):
            sections[-1] = last._replace(condition=(condition[1], float(condition[2])))
        elif not (token["space"] or token["bracket"]):
            last = last._replace(percent=last.percent or text == "%")
            if token["literal"]:
                text = text[2:-1].partition("-")[0] if text[0] == "[" else _unquoted(text)
            side = "after" if last.digits else "before"
            sections[-1] = last._replace(**{side: getattr(last, side) + text})
    return sections[:3]


def _unquoted(literal: str) -> str:
    return literal[1:-1] if literal[0] == '"' else literal[1]


def _section_for(number: float, sections: list[_Section]) -> tuple[_Section, str]:
    """Returns the section that shows a number, and the minus sign if that section has none."""
    sign = "-" if number < 0 else ""
    if any(section.condition for section in sections):
        section = next((each for each in sections if each.suits(number)), _Section(digits=("@",)))
        return section, "" if "-" in section.before or not section.digits else sign
    if number < 0 and sections[1:]:
        return sections[1], ""
    return sections[2 if number == 0 and sections[2:] else 0], sign


def _digits(size: float, pattern: str) -> str:
    """Returns the digits of a number that is not negative, for a pattern like `#,##0.00`."""
    if "/" in pattern:
        return _fraction(size, pattern)
    if "e" in pattern.lower() or pattern == "@":
        return cell_text(float(size))
    if not size and set(pattern) == {"?"}:
        return ""  # room that is kept for digits, as in accounting's `"-"??`
    whole, _, decimals = pattern.rstrip(",").partition(".")
    size /= 1000 ** min(len(pattern) - len(pattern.rstrip(",")), 4)
    text = number_text(size, f"{'0' * whole.count('0')}.{'0' * decimals.count('0')}")
    units, point, rest = text.partition(".")
    return (
        f"{int(units):,}{point}{rest}"
        if "," in whole and size >= 1000 and "e" not in text
        else text
    )


def _fraction(size: float, pattern: str) -> str:
    top, _, bottom = pattern.partition("/")
    fixed = int(bottom) if bottom.isdigit() else 0
    denominator = fixed or Fraction(size).limit_denominator(10 ** len(bottom) - 1).denominator
    numerator = round(size * denominator)
    if not math.isclose(numerator / denominator, size):
        return cell_text(float(size))
    whole, part = divmod(numerator, denominator) if " " in top else (0, numerator)
    return f"{whole or ''} {part}/{denominator}".strip() if part else str(whole)
