"""Reads a count and a side from a file's name, such as `orc x3` or `orc[back]`."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

from kitpress.import_base.vocabulary import simplified, words

FRONTS = words(
    """front fronts face faces cardfront cardface recto rectos vorderseite vorderseiten vorne
    anverso frente fronte voorkant awers przód лицо 表 表面 正面 앞면"""
)
BACKS = words(
    """back backs cardback cardbacks backside reverse rear verso versos dos rückseite rueckseite
    rückseiten hinten reverso dorso retro achterkant rewers tył рубашка оборот
    裏 裏面 背面 卡背 뒷면"""
)
FILLERS = words(
    """card cards deck side common default shared generic all the of de carte cartes karte karten
    carta cartas image images img final"""
)
"""Words that tell no card from another."""

_GAP = r"(?:^|(?<=[\s_.,(\[-]))"
_END = r"(?=$|[\s_.,)\]-])"
_COUNTS = (
    r"\[(?:(?:face|front|all)\s*,\s*)?([0-9]{1,3})\]",
    rf"(?<![0-9][ _])(?:{_GAP}x|×) ?([0-9]{{1,3}}){_END}",
    rf"{_GAP}([0-9]{{1,3}})(?:x{_END}| ?×)(?! ?[0-9])",
    rf"{_GAP}(?:count|qty|copies)[ _=-]?([0-9]{{1,3}}){_END}",
    rf"{_GAP}([0-9]{{1,3}})[ _-]?(?:copies|pcs){_END}",
    r"(?<=[0-9])_x([0-9]{1,3})$|(?<=[0-9]) x([0-9]{1,3})$",
)
_COUNT = re.compile("|".join(_COUNTS), re.IGNORECASE)


class FaceName(NamedTuple):
    """What a file's name says."""

    title: str
    """The name without its count."""
    count: int | None  # type: ignore[assignment]
    is_back: bool
    key: tuple[str, ...]
    """The words that a front and its own back share."""


def read_name(stem: str) -> FaceName:
    title, count = unicodedata.normalize("NFC", stem), None
    if match := _COUNT.search(title):
        count = int(next(group for group in match.groups() if group))
        rest = f"{title[: match.start()].rstrip(' _-,([')} {title[match.end() :].lstrip(' _-,)]')}"
        title = rest.strip() or title
    parts = re.findall(r"\d+|[^\d ]+", simplified(title))
    key = (
        part.lstrip("0") or "0" if part.isdigit() else part
        for part in parts
        if part not in (*FRONTS, *BACKS, *FILLERS) and not re.fullmatch("z{2,}", part)
    )
    return FaceName(title, count, any(part in BACKS for part in parts), tuple(key))
