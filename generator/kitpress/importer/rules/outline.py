"""Finds the title, the table of contents and the levels of headings among paragraphs."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby

from kitpress.import_base.account import Guess
from kitpress.import_base.vocabulary import simplified
from kitpress.importer.rules.document import Block, Contents, ImportedRules, Paragraph, Run
from kitpress.importer.rules.write_markdown import write_markdown

_SECTION_NAMES = re.compile(
    r"(the |game |table of |la |le |les )*(intro\w*|overview|contents?|components|set ?up|goal|"
    r"objective?|story|about|rules?|rule ?book|materiel|sommaire|regles?( du jeu)?|but du jeu|"
    r"inhalt\w*|einleitung|spiel(material|ziel|regeln?|anleitung)|regeln|indice|reglas|"
    r"reglamento|componentes|objetivo|regras|regolamento|regole|materiale)"
)
_CONTENTS_NAMES = re.compile(
    r"(table of )?contents|index|sommaire|table des matieres|inhalt\w*|indice"
)
_NUMBERING = re.compile(r"^(\d+(\.\d+)*[.)]?|[IVX]+[.)]|[a-zA-Z][.)])\s+")
_PAGE_NUMBER = re.compile(r"(\.{2,}|…+|\t|\s\s)[ .…\t]*\d+$")
_MIN_CONTENTS_LINES = 4


def can_be_title(text: str) -> bool:
    """Returns whether a heading may be the game's name, unlike `Setup` or `1. Goal`."""
    is_section = _SECTION_NAMES.fullmatch(simplified(text)) or re.match(r"\d[.)]", text)
    return 0 < len(text) <= 100 and not is_section


def is_short_line(text: str) -> bool:
    """Returns whether text has the form of a heading: a few words that are not a sentence."""
    has_form = len(text) <= 70 and len(text.split()) <= 10 and "\n" not in text
    return has_form and any(map(str.isalpha, text)) and text[-1] not in ".,;。、"


def finish(blocks: list[Block], rules: ImportedRules) -> ImportedRules:
    """Takes the title out of the blocks, and writes the rest as the rules' Markdown."""
    title = next((b for b in blocks if isinstance(b, Paragraph) and b.is_title and b.text), None)
    if title:
        rules.title = " ".join(title.text.split())
        title.parts = [part for part in title.parts if not isinstance(part, Run)]
        title.level, title.label = 0, ""
    blocks = _with_contents([b for b in blocks if not (isinstance(b, Paragraph) and b.is_blank)])
    if any(isinstance(block, Contents) for block in blocks):
        rules.guesses.append(Guess("  contents", "made afresh, with the new page numbers"))
    _close_level_gaps([b for b in blocks if isinstance(b, Paragraph) and b.level])
    rules.markdown = write_markdown(blocks)
    return rules


def _name(block: Block) -> str:
    """Returns what a heading and its line in the contents have in common."""
    text = block.text if isinstance(block, Paragraph) else ""
    return simplified(_NUMBERING.sub("", _PAGE_NUMBER.sub("", text))) if len(text) < 200 else ""


def _with_contents(blocks: Sequence[Block]) -> list[Block]:
    """Replaces the first run of lines that only repeats the later headings."""
    last = {_name(b): i for i, b in enumerate(blocks) if isinstance(b, Paragraph) and b.level}
    last.pop("", None)
    result: list[Block] = []
    found = any(isinstance(block, Contents) for block in blocks)
    for repeats, group in groupby(enumerate(blocks), lambda b: last.get(_name(b[1]), 0) > b[0]):
        lines = [block for _, block in group]
        parts = (part for line in lines if isinstance(line, Paragraph) for part in line.parts)
        is_text = all(isinstance(part, Run) for part in parts)
        # A list of a few sections, such as a round's phases, is part of the rules.
        is_whole = len(lines) >= max(_MIN_CONTENTS_LINES, len(last) / 2)
        is_named = bool(result and _CONTENTS_NAMES.fullmatch(_name(result[-1])))
        is_led_in = any(isinstance(b, Paragraph) and b.text.endswith(":") for b in result[-1:])
        is_contents = (is_named and len(lines) > 1) or (is_whole and not is_led_in)
        if repeats and is_text and is_contents and not found:
            lines, found = [Contents()], True
        for line in lines:
            if (
                isinstance(line, Contents)
                and result
                and _CONTENTS_NAMES.fullmatch(_name(result[-1]))
            ):
                assert isinstance(result[-1], Paragraph)
                result[-1].level = 1
            result.append(line)
    return result


def _close_level_gaps(headings: Sequence[Paragraph]) -> None:
    """Renumbers the levels so that each heading is at most one below the one before."""
    above: list[int] = []
    for heading in headings:
        above = [*(level for level in above if level < heading.level), heading.level]
        heading.level = len(above)
