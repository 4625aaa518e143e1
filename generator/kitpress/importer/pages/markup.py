"""Writes a paragraph as markup: one run of words, with its bold, italic, colours and symbols."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from kitpress.importer.pages.fonts import is_bold, is_italic
from kitpress.importer.pages.paragraphs import Paragraph
from kitpress.importer.pages.read import Letter

_NO_SPACES = re.compile("[\u0e00-\u0eff\u2e80-\u9fff\uff00-\uffef]")
_AFTER_A_TRUE_HYPHEN = re.compile(r"(und|oder|bzw|and|or|en|of|och|og|eller)\b")
_SPECIAL = re.compile(r"[\\*]|:(?=[\w-]+:)|(?<=\])\{(?=\.)")
_TEMPLATE = re.compile(r"(?<=\{)(?=[{%#])")
HYPHENATED = re.compile(r"\w+-\w+")


class _Emphasis(NamedTuple):
    bold: bool
    italic: bool
    color: str


class Markup(NamedTuple):
    """A paragraph's text, and what is true of all its letters."""

    text: str
    bold: bool
    italic: bool


def write_markup(
    paragraph: Paragraph,
    compounds: Collection[str],
    name_color: Callable[[str], str],
    name_icon: Callable[[Letter], str],
) -> Markup:
    """Returns the markup. `compounds` are the words that keep their hyphen at a line's end."""
    letters = list(_unwrapped(paragraph, compounds))
    words = [letter.style for letter in letters if letter.text.isalnum()]
    plain = _Emphasis(all(map(is_bold, words)), all(map(is_italic, words)), paragraph.style.color)
    looks, text = [plain], ""
    for letter in letters:
        style = letter.style
        own = _Emphasis(plain.bold or is_bold(style), plain.italic or is_italic(style), style.color)
        looks.append(looks[-1] if letter.text.isspace() or letter.picture else own)
    for look, group in groupby(zip(letters, looks[1:], strict=True), lambda pair: pair[1]):
        run = _run_text([letter for letter, _ in group], name_icon)
        marked = run.rstrip()
        if look.color != plain.color:
            marked = f"[{marked}]{{.{name_color(look.color)}}}"
        stars = "**" * (look.bold != plain.bold) + "*" * (look.italic != plain.italic)
        if not any(map(str.isalnum, run)) or (
            stars == "*" and text[-1:].isalnum() and text[-1] < "\u0590"
        ):
            stars = ""  # Markup cannot say these, and a translator has no use for them.
        if stars and text.endswith(stars) and not text.endswith(f"*{stars}"):
            text = text.removesuffix(stars) + marked + stars
        else:
            text += stars + marked + stars
        text += run[len(run.rstrip()) :]
    # A word joiner keeps the PDF's own braces from being read as an expression.
    return Markup(_TEMPLATE.sub("\u2060", text.strip()), plain.bold, plain.italic)


def _run_text(letters: list[Letter], name_icon: Callable[[Letter], str]) -> str:
    parts = []
    for is_picture, group in groupby(letters, lambda letter: bool(letter.picture)):
        if is_picture:
            parts += [f":{name_icon(letter)}:" for letter in group]
        else:
            parts.append(_SPECIAL.sub(r"\\\g<0>", "".join(letter.text for letter in group)))
    return "".join(parts)


def _unwrapped(paragraph: Paragraph, compounds: Collection[str]) -> Iterator[Letter]:
    """Yields the letters of all the lines, with the words that were hyphenated made whole."""
    for above, below in pairwise(paragraph.lines):
        last = above.letters[-1]
        if below.after_break:
            yield from (*above.letters, last._replace(text="\n", picture=None))
        elif re.search(r"\w[-‐]$", above.text) and not _AFTER_A_TRUE_HYPHEN.match(below.text):
            word = re.findall(r"\w+", above.text)[-1] + "-" + re.split(r"\W", below.text)[0]
            same_case = below.text[0].islower() or (word.isupper() and below.text[0].isalpha())
            is_broken = same_case and above.text[-2].isalpha() and word.lower() not in compounds
            yield from above.letters[:-1] if is_broken else above.letters
        else:
            yield from above.letters
            if not _NO_SPACES.search(last.text + below.text[0]):
                yield last._replace(text=" ", picture=None)
    yield from paragraph.lines[-1].letters
