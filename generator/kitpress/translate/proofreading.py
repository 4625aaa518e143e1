"""Warns of a translation that may mislead: a changed figure, or a term that is not as agreed."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress

from kitpress.content import quoted
from kitpress.findings import Findings, Origin, Problem
from kitpress.lazy_regex import lazy_regex
from kitpress.text import RUN_END
from kitpress.text.terms import Term, TermFinder
from kitpress.translate import message as messages
from kitpress.translate.catalogue import CatalogueEntry
from kitpress.translate.forms import mentions, split_forms

TERM = "glossary term"
"""The context of a glossary's terms."""

_NOT_PRINTED = lazy_regex(rf"{RUN_END}|\]\([^\s)]*\)|:[a-zA-Z][\w-]*:")
_DIGITS = lazy_regex(r"\d++(?![十百千万萬億亿만천])")
_AS_TYPED = lazy_regex(r"[+\-−]?\d+")
_THOUSANDS = lazy_regex(r"(?<=\d)[,.'’ \u00a0\u202f\u066c](?=\d{3}(?!\d))")
_SIGNED = lazy_regex(r"(?<![\w)%])([+\-−])(\d+)")
_ACCEPT = lazy_regex(r"\baccept:([\w ,-]+)", re.IGNORECASE)
_MAX_DIGITS = 30


def accepted(entry: CatalogueEntry) -> frozenset[str]:
    """Returns the warning codes that a translator's comment accepts, as `accept: numbers`."""
    listed = (found[1] for line in entry.comments if (found := _ACCEPT.search(line)))
    return frozenset(re.findall(r"[\w-]+", " ".join(listed).lower()))


def printed_words(text: str, *, is_message: bool) -> str:
    """Returns text without its placeholders, icons and style names. Plurals give `other`."""
    if is_message:
        with suppress(Problem):
            text = messages.render(messages.parse(text), lambda _: "…", lambda _: "other")
    return _NOT_PRINTED.sub(" ", text)


def check_numbers(source: str, translation: str, at: Origin, findings: Findings) -> None:
    """Warns if a figure of the source is gone and another has come.

    One that is only gone, or only new, is taken to be in words on the other side.
    """
    if _AS_TYPED.findall(source) == _AS_TYPED.findall(translation):
        return
    grouped = _changed(_figures, _THOUSANDS.sub("", source), _THOUSANDS.sub("", translation))
    changed = _changed(_figures, source, translation) and grouped
    if changed := changed or _changed(_signed_figures, source, translation):
        message = f"the translation has {changed[1]} where the source has {changed[0]}"
        hint = "correct the figure; if it is meant, write `accept: numbers` in the comment"
        findings.warning("numbers", message, at, hint)


def _changed(read: Callable[[str], Counter[str]], old: str, new: str) -> tuple[str, str] | None:
    before, after = read(old), read(new)
    gone, added = before - after, after - before
    return (", ".join(gone), ", ".join(added)) if gone and added else None


def _figures(text: str) -> Counter[str]:
    return Counter(str(int(digits[:_MAX_DIGITS])) for digits in _DIGITS.findall(text))


def _signed_figures(text: str) -> Counter[str]:
    found = _SIGNED.findall(text.replace("−", "-"))
    return Counter(f"{sign}{int(digits[:_MAX_DIGITS])}" for sign, digits in found)


class AgreedTerms:
    """The glossary's terms that have a translation, to which other translations are held."""

    def __init__(self, entries: Iterable[CatalogueEntry]) -> None:
        self._agreed = {" ".join(e.source.replace("’", "'").split()): e for e in entries}
        self._finder = TermFinder(map(Term, self._agreed))

    def check(self, source: str, translation: str, at: Origin, findings: Findings) -> None:
        """Warns of each term of the source whose agreed words are not in the translation."""
        for *_, term in self._finder.find(source) if self._agreed else ():
            entry = self._agreed[term.words]
            name, forms = split_forms(entry.translation, entry.source)
            if not any(mentions(translation, words) for words in (name, *forms.values())):
                message = f"the glossary gives {quoted(term.words)} as {quoted(name)}"
                hint = (
                    "use that word; list an irregular form after the term's translation, as "
                    "{gen: ...}; or write `accept: glossary` in the comment"
                )
                findings.warning("glossary", f"{message}, which this translation lacks", at, hint)
