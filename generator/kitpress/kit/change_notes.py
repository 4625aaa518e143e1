"""Says in words what has changed in a piece."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cached_property

from kitpress.content.scalars import shortened
from kitpress.kit.changes import Change, cells
from kitpress.kit.designs import Design, Version
from kitpress.kit.document import Document, compile
from kitpress.scene import Node, glyph_runs
from kitpress.text.bidi import has_rtl

_MAX_NOTES = 5
_MAX_LENGTH = 110
_CONTEXT = 2
"""How many unchanged words are shown on each side of a change."""
_BLANK = "—"


class ChangeNotes:
    """Describes changes, in the kit's language."""

    def __init__(self, before: Version, now: Version) -> None:
        self._before, self._now = before, now
        self._words = now.document.context.translator

    def __call__(self, change: Change) -> tuple[str, ...]:
        old, new, words = change.old, change.new, self._words
        if old is None or new is None:
            return (words.own("No longer in the game") if old else words.own("New"),)
        notes = list(self._redrawn(old, new)) if change.is_redrawn else []
        notes[_MAX_NOTES:] = ["…"] * bool(notes[_MAX_NOTES:])
        if old.copies != new.copies:
            notes.append(
                words.own("Copies: {change}", change=self._arrow(str(old.copies), str(new.copies)))
            )
        return tuple(notes)

    def _redrawn(self, old: Design, new: Design) -> Iterator[str]:
        was, is_now = self._before.look(old, old.numbers), self._now.look(new, old.numbers)
        before, after = dict(cells(old, self._before)), dict(cells(new, self._now))
        edited = {
            h: (before.get(h, ""), cell) for h, cell in after.items() if before.get(h, "") != cell
        }
        printed = {header: pair for header, pair in edited.items() if header in self._printed(new)}
        notes = [f"{header}: {self._difference(*pair)}" for header, pair in printed.items()]
        if not printed:
            first, second = self._before.piece(old), self._now.piece(new, old.numbers)
            sides = (first.front, second.front), (first.back, second.back)
            texts = dict.fromkeys((_text(one), _text(other)) for one, other in sides)
            notes += [self._difference(*pair) for pair in texts if pair[0] != pair[1]]
        notes += [self._words.own("{file} has changed", file=file) for file in was.replaced]
        if was.cut != is_now.cut:
            notes.append(self._words.own("New size or shape"))
        elif not notes:
            notes += [f"{header}: {self._difference(*pair)}" for header, pair in edited.items()]
            notes += [self._words.own("New look on the front")] * (was.front != is_now.front)
            notes += [self._words.own("New look on the back")] * (was.back != is_now.back)
        yield from notes

    @cached_property
    def _mapped(self) -> Document:
        document = self._now.document
        return compile(document.project, document.language, document.options, source_map=True)

    def _printed(self, design: Design) -> set[str]:
        """Returns the columns that a design's elements read."""
        assert design.row is not None
        sides = self._mapped.renderer.component(design.component).render(design.row).source_map
        return {column for side in sides.values() for element in side for column in element.columns}

    def _difference(self, old: str, new: str) -> str:
        """Returns both texts, without the words far from where they differ."""
        if old.replace("**", "") != new.replace("**", ""):
            old, new = old.replace("**", ""), new.replace("**", "")
        before, after = old.split()[:300], new.split()[:300]
        groups = SequenceMatcher(None, before, after, autojunk=False).get_grouped_opcodes(_CONTEXT)
        spans = [(g[0][1], g[-1][2], g[0][3], g[-1][4]) for g in groups]
        if spans and len(old + new) > _MAX_LENGTH / 2:
            old = _excerpt(before, [span[:2] for span in spans])
            new = _excerpt(after, [span[2:] for span in spans])
        return self._arrow(old, new)

    def _arrow(self, old: str, new: str) -> str:
        old, new = (shortened(text, _MAX_LENGTH) or _BLANK for text in (old, new))
        if self._now.document.context.rtl:
            # Isolates keep the old text on the right, whatever the direction of each text.
            return f"\u2067\u2068{old}\u2069  ←  \u2068{new}\u2069\u2069"
        return f"{old}\u200e  →  {new}" if has_rtl(old) else f"{old}  →  {new}"


def _excerpt(words: list[str], spans: list[tuple[int, int]]) -> str:
    middle = " … ".join(" ".join(words[start:end]) for start, end in spans)
    return "… " * (spans[0][0] > 0) + middle + " …" * (spans[-1][1] < len(words))


def _text(face: Node | None) -> str:
    """Returns the words on a face. A line that it repeats is given once."""
    lines = (
        "".join(word.text for word in (run.words[::-1] if run.words[0].rtl else run.words))
        for run in glyph_runs(face)
        if run.words
    )
    return " ".join(" ".join(dict.fromkeys(lines)).split())
