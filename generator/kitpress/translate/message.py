"""Parses and renders messages: text with `{name}` placeholders and ICU plurals.

`{{` gives a brace, and the end of a styled run, `]{.name}`, is text.
Unlike in ICU, an apostrophe has no special meaning.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from kitpress.findings import Problem
from kitpress.lazy_regex import lazy_regex
from kitpress.text import RUN_END

CATEGORIES = ("zero", "one", "two", "few", "many", "other")
_MAX_DEPTH = 5
_NAME = r"\s*(\w[\w.-]*)\s*"
_PLACEHOLDER = lazy_regex(rf"\{{{_NAME}(?::\s*(\w+)\s*)?\}}")
_PLURAL = lazy_regex(rf"\{{{_NAME},\s*plural\s*,")
_BRANCH = lazy_regex(r"\s*(=\d+|\w+)\s*\{")
_CLOSE = lazy_regex(r"\s*\}")
_WORDS = lazy_regex(rf"(?:{RUN_END}|\]\([^\s(){{}}]*\)|[^{{}}#])+")
_BRACES = lazy_regex(rf"({RUN_END})|[{{}}]")
_PLURAL_HINT = "write {trains, plural, one {# train} other {# trains}}"


class Placeholder(NamedTuple):
    name: str
    form: str = ""
    """The grammatical form that is wanted, as in `{place:gen}`."""


class Plural(NamedTuple):
    name: str
    branches: dict[str, Message]


Message = tuple[str | Placeholder | Plural, ...]


@lru_cache(maxsize=4096)
def parse(text: str) -> Message:
    """Returns the parts of a message. Raises `Problem` if its braces are malformed."""
    return _parts(text, 0, ())[0]


def escape(text: str) -> str:
    """Doubles the braces that would be read as placeholders."""
    return _BRACES.sub(lambda found: found[1] or found[0] * 2, text)


def fields(message: Message) -> Iterator[Placeholder | Plural]:
    """Yields every placeholder and plural, including those inside plurals."""
    for part in message:
        if not isinstance(part, str):
            yield part
        if isinstance(part, Plural):
            for branch in part.branches.values():
                yield from fields(branch)


def render(
    message: Message, show: Callable[[Placeholder], str], choose: Callable[[Plural], str]
) -> str:
    """Returns the text. `show` gives a placeholder's text, and `choose` a plural's branch key."""
    pieces = []
    for part in message:
        if isinstance(part, Plural):
            pieces.append(render(part.branches[choose(part)], show, choose))
        else:
            pieces.append(part if isinstance(part, str) else show(part))
    return "".join(pieces)


def _parts(text: str, index: int, plurals: tuple[str, ...]) -> tuple[Message, int]:
    parts: list[str | Placeholder | Plural] = []
    while index < len(text):
        char = text[index]
        if char == "}" and plurals:
            return tuple(parts), index + 1
        part: str | Placeholder | Plural
        if found := _WORDS.match(text, index):
            part, index = found[0], found.end()
        elif char == "#":
            part, index = Placeholder(plurals[-1]) if plurals else char, index + 1
        elif text.startswith(char * 2, index):
            part, index = char, index + 2
        elif char == "}":
            part, index = char, index + 1
        elif found := _PLACEHOLDER.match(text, index):
            part, index = Placeholder(found[1], found[2] or ""), found.end()
        elif found := _PLURAL.match(text, index):
            part, index = _plural(text, found.end(), (*plurals, found[1]))
        else:
            hint = "write {name} for a value, or {{ for a brace"
            if text.startswith("{.", index):
                hint = "for a styled run, write [words]{.style}, with no space before the brace"
            raise Problem("placeholder", f'"{text[index : index + 20]}" is not a placeholder', hint)
        parts.append(part)
    if plurals:
        raise Problem("placeholder", f"the plural of {plurals[-1]} is not closed", _PLURAL_HINT)
    return tuple(parts), index


def _plural(text: str, index: int, plurals: tuple[str, ...]) -> tuple[Plural, int]:
    name = plurals[-1]
    if len(plurals) > _MAX_DEPTH:
        raise Problem("limit", f"plurals nest more than {_MAX_DEPTH} deep", "split the sentence")
    branches: dict[str, Message] = {}
    while found := _BRANCH.match(text, index):
        if found[1] not in CATEGORIES and not found[1].startswith("="):
            hint = f"keep these words in English: {', '.join(CATEGORIES)}"
            raise Problem("placeholder", f'"{found[1]}" is not a plural category', hint)
        branches[found[1]], index = _parts(text, found.end(), plurals)
    if not (close := _CLOSE.match(text, index)):
        raise Problem("placeholder", f"the plural of {name} is not closed", _PLURAL_HINT)
    if "other" not in branches:
        raise Problem("placeholder", f'the plural of {name} has no "other" form', _PLURAL_HINT)
    return Plural(name, branches), close.end()
