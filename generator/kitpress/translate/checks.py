"""Checks that a translation keeps its source's placeholders and markup, and has all plurals."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from kitpress.findings import Findings, Origin, Problem
from kitpress.lazy_regex import lazy_regex
from kitpress.text import SpanStyle, parse_markup
from kitpress.translate import message as messages
from kitpress.translate.catalogue import CatalogueEntry
from kitpress.translate.forms import mentions
from kitpress.translate.plurals import missing_categories
from kitpress.translate.pseudo import TARGET

_SYMBOL = lazy_regex(r"\{\w+\}")
_STYLE_NAME = lazy_regex(r"\{\.[\w-]+\}")
_ICON_NAME = lazy_regex(r"[a-zA-Z][a-zA-Z0-9_-]*")


def check_placeholders(
    entry: CatalogueEntry,
    language: str,
    at: Origin,
    findings: Findings,
    names: Mapping[str, str] | None = None,
) -> bool:
    """Reports wrong placeholders and plurals. Returns whether the translation can be printed.

    `names` gives the words of the placeholders that the sentence may write out, with any ending.
    """
    try:
        source = list(messages.fields(messages.parse(entry.source)))
    except Problem:
        return False  # The error is reported when the source is printed instead.
    try:
        fields = list(messages.fields(messages.parse(entry.translation)))
    except Problem as problem:
        findings.report(problem, at)
        return False
    used, wanted = {field.name for field in fields}, {field.name for field in source}
    # A number that only chooses a word, and is not printed, is not needed in every language.
    printed = {field.name for field in source if isinstance(field, messages.Placeholder)}
    names = {name: words for name, words in (names or {}).items() if name in printed - used}
    written_out = {name for name, words in names.items() if mentions(entry.translation, words)}
    wanted = (wanted & used) | (printed - written_out)
    if used != wanted:
        message = _difference((f"{{{n}}}" for n in wanted), (f"{{{n}}}" for n in used))
        hint = "copy each {name} from the source as it is: kitpress puts the value there"
        if name := min(names.keys() - written_out, default=""):
            hint += (
                f". For another form of a name, write {{{name}:gen}} here, and add "
                "{gen: ...} after that name's translation"
            )
        findings.error("placeholder", message, at, hint)
    for plural in fields:
        if isinstance(plural, messages.Plural):
            _check_plural(plural, language, at, findings)
    return used == wanted


def check_markup(entry: CatalogueEntry, at: Origin, findings: Findings, *, symbols: bool) -> None:
    """Warns if the markup differs from the source's. `symbols` also compares those like `{W}`."""
    wanted, used = (
        _marks(entry.source, symbols),
        _marks(entry.words if symbols else entry.translation, symbols),
    )
    if wanted != used:
        hint = "keep each :icon: as it is, and put ** or * right against the words they mark"
        if any("{." in mark for mark in wanted ^ used):
            hint = "write [words]{.style} as in the source, and translate only the words"
        if any(re.fullmatch(TARGET, mark) for mark in wanted ^ used):
            hint = "in [words](target), translate only the words; keep each [^note] as it is"
        findings.warning("markup", _difference(wanted, used), at, hint)


def _check_plural(plural: messages.Plural, language: str, at: Origin, findings: Findings) -> None:
    if missing := missing_categories(language, plural.branches):
        forms = ", ".join(f"{name} (as for {number})" for name, number in missing.items())
        message = f"in {language}, the plural of {plural.name} also needs: {forms}"
        findings.warning("plural", message, at, f"add {next(iter(missing))} {{# ...}} before other")


def _marks(text: str, symbols: bool) -> set[str]:
    marks = set(_SYMBOL.findall(text)) if symbols else set(re.findall(TARGET, text))

    def find_style(name: str) -> SpanStyle:
        marks.add(f"[...]{{.{name}}}")
        return SpanStyle()

    for span in parse_markup(text, lambda name: bool(_ICON_NAME.fullmatch(name)), find_style):
        marks.update(f"a stray {end}" for end in _STYLE_NAME.findall(span.text))
        found = {f":{span.icon}:": span.icon, "**bold**": span.bold, "*italics*": span.italic}
        marks.update(mark for mark, present in found.items() if present)
        if "**" in span.text:
            marks.add("a stray **")
    return marks


def _difference(wanted: Iterable[str], used: Iterable[str]) -> str:
    before, after = set(wanted), set(used)
    parts = {"lacks": before - after, "adds": after - before}
    phrases = (f"{verb} {', '.join(sorted(marks))}" for verb, marks in parts.items() if marks)
    return "the translation " + " and ".join(phrases)
