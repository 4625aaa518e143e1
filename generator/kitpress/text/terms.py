"""Finds a glossary's terms in text, as whole words, and gives them their style and icon."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from kitpress.text.cleaning import ICON
from kitpress.text.style import NO_STYLE, Span, SpanStyle

_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u30ff\u3400-\u9fff\uac00-\ud7af"
"""Scripts that have no spaces between words, or that attach particles to them."""
_KATAKANA = "[\u30a1-\u30fa\u30fc]"
_GAP = "\u00a0"


class Term(NamedTuple):
    """A term as it is printed, with its look."""

    words: str
    style: SpanStyle = NO_STYLE
    icon: str = ""


class TermFinder:
    """Matches terms as they are written, with a first capital, or all in capitals."""

    def __init__(self, terms: Iterable[Term]) -> None:
        listed = [term._replace(words=_plain(term.words)) for term in terms if term.words.strip()]
        self._terms = {term.words: term for term in reversed(listed)}
        for term in listed:
            self._terms.setdefault(term.words[0].title() + term.words[1:], term)
            self._terms.setdefault(term.words.upper(), term)
        longest_first = sorted(self._terms, key=len, reverse=True)
        self._pattern = re.compile("|".join(map(_pattern, longest_first)) or "(?!)")

    def find(self, text: str) -> Iterator[tuple[int, int, Term]]:
        """Yields the start, the end and the term of each match. The longest term wins."""
        position = 0
        while match := self._pattern.search(text, position):
            start, end = match.start(), self._whole_end(text, *match.span())
            if end:
                yield start, end, self._terms[_plain(text[start:end])]
            position = end or start + 1

    def _whole_end(self, text: str, start: int, end: int) -> int:
        """Returns the end of the longest term that starts here and is whole words, or else 0."""
        while _is_boundary(text, start) and (match := self._pattern.match(text, start, end)):
            if _is_boundary(text, match.end()):
                return match.end()
            end = match.end() - 1
        return 0

    def styled(self, spans: Sequence[Span]) -> tuple[Span, ...]:
        """Returns the spans with each term in its style, after its icon. A run's own style wins."""
        text = "".join(span.text or ICON for span in spans)
        found, result, start = list(self.find(text))[::-1], [], 0
        if not found:
            return tuple(spans)
        for span in spans:
            end = start + (len(span.text) or 1)
            while found and found[-1][0] < end:
                first, last, term = found[-1]
                look = span._replace(style=span.style.over(term.style))
                if first > start:
                    result.append(span._replace(text=text[start:first]))
                if first >= start and term.icon and not _ends_with_icon(result, term.icon):
                    result += [look._replace(text="", icon=term.icon), look._replace(text=_GAP)]
                result.append(look._replace(text=text[max(first, start) : min(last, end)]))
                start = min(last, end)
                if last > end:
                    break
                found.pop()
            if start < end:
                result.append(span._replace(text=text[start:end]) if span.text else span)
            start = end
        return tuple(result)


def _plain(words: str) -> str:
    return " ".join(words.replace("’", "'").split())


def _pattern(words: str) -> str:
    return r"\s+".join(re.escape(word).replace("'", "['’]") for word in words.split(" "))


def _is_boundary(text: str, index: int) -> bool:
    """Returns whether a word can begin or end at this offset."""
    return not 0 < index < len(text) or _is_between_words(text[index - 1 : index + 1])


@lru_cache(maxsize=4096)
def _is_between_words(pair: str) -> bool:
    kinds = [unicodedata.category(char)[0] for char in pair]
    if kinds[1] == "M" or re.fullmatch(_KATAKANA * 2, pair):
        return False
    return bool(re.search(f"[{_UNSPACED}]", pair)) or not set(kinds) <= set("LMN")


def _ends_with_icon(spans: Sequence[Span], icon: str) -> bool:
    """Returns whether the author has already put this icon here."""
    last = next((span for span in reversed(spans) if span.icon or span.text.strip()), None)
    return last is not None and last.icon == icon
