"""The `text` element."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from kitpress.content import Between, Length, Scalar
from kitpress.expressions import Cell
from kitpress.findings import Origin, Problem, did_you_mean
from kitpress.layout.element import Element
from kitpress.layout.frame import Frame, Valign
from kitpress.layout.run_styles import Points
from kitpress.scene import PT, Box, Node, Stroke
from kitpress.text import RUN_END, Span, Style

_LETTERS_PER_ELEMENT = 4
_SPACED_LETTER = r"[0-9A-Za-z\u00c0-\u06ff]"
"""A letter of a script that puts spaces between words."""


@dataclass(frozen=True, kw_only=True)
class Text(Element):
    """Sets text in its box, in the kit's language, and shrinks it to fit if that is allowed."""

    text_key: ClassVar[str] = "text"

    text: str
    font: str = "body"
    size: Points = 10
    min_size: Points | None = None
    color: str = "ink"
    background: str = ""
    bold: bool = False
    italic: bool = False
    align: Literal["start", "end", "left", "center", "right", "justify"] = "start"
    valign: Valign = "top"
    line_height: Annotated[float, Between(0.5, 5)] = 1.2
    letter_spacing: Annotated[Length, Between(-5, 50)] = 0
    hyphenate: bool = False
    stroke: str = ""
    stroke_width: Length = 0.5
    markup: bool = False
    replace: Mapping[str, str] = field(default_factory=dict)
    message: bool = False

    @cached_property
    def _style_cache(self) -> dict[Box, tuple[Style, str]]:
        return {}

    def draw(self, frame: Frame) -> Iterable[Node]:
        box = frame.box
        if (cached := self._style_cache.get(box)) is None:
            self._style_cache.clear()
            cached = self._style_cache[box] = self._style(frame), self._room(box)
        style, room = cached
        printed = self._message(frame, room) if self.message else frame.translate("text", room)
        if not printed:
            return ()
        frame.face.count_element(len(printed) // _LETTERS_PER_ELEMENT)

        def origin() -> Origin:
            translated = isinstance(printed, Scalar) and printed.at.file.endswith(".po")
            source = frame.origin("text", self.at("text"))
            if isinstance(printed, Scalar) and translated and not printed.at.built_in:
                return printed.at._replace(accept=source.accept)
            return source

        spans = self._spans(printed, frame)
        smallest = min(self.size, self.min_size or self.size)
        return frame.text(spans, style, box, origin, min_size=smallest, valign=self.valign).nodes

    def measure(self, frame: Frame) -> float:
        room = self._room(frame.box)
        printed = self._message(frame, room) if self.message else frame.translate("text", room)
        if not printed:
            return 0
        spans, typesetter = self._spans(printed, frame), frame.context.typesetter
        return typesetter.set(spans, self._style(frame), frame.box.width).height

    def _spans(self, text: str, frame: Frame) -> str | Sequence[Span]:
        text = self._replaced(text, frame) if self.replace else text
        return frame.context.spans(text) if self.markup or self.message else text

    def _style(self, frame: Frame) -> Style:
        context = frame.context
        if self.font not in context.typesetter.font_names:
            hint = did_you_mean(self.font, context.typesetter.font_names)
            at = frame.origin("font", self.at("font"))
            raise Problem("bad-value", f'there is no font named "{self.font}"', hint, at)
        outline = context.paint(self.stroke)
        return Style(
            font=self.font,
            size=self.size,
            color=context.color(self.color),
            bold=self.bold,
            italic=self.italic,
            align=self.align,
            line_height=self.line_height,
            hyphenate=self.hyphenate,
            halo=outline and Stroke(outline, 2 * self.stroke_width, "round", "round"),
            background=context.paint(self.background),
            letter_spacing=self.letter_spacing / (self.size * PT),
        )

    def _room(self, box: Box) -> str:
        """Describes the box's capacity for a translator. A letter is about half an em wide."""
        em = (self.min_size or self.size) * PT
        lines = max(1, int(box.height / (em * self.line_height)))
        letters = int(box.width / (0.56 * em)) * lines
        return f"about {letters} characters, on {lines} line{'s' * (lines > 1)}"

    def _message(self, frame: Frame, room: str) -> str:
        source, context = frame.templates["text"].value(frame.scope), frame.context
        at = source.at if isinstance(source, Cell) else self.at("text")
        return context.translator.message(str(source), "rule", at, context.setup.values, room)

    def _replaced(self, text: str, frame: Frame) -> str:
        """Replaces whole words. They are translated too, so that a translation gets its icons."""
        words, table = frame.context.translator, {}
        for word, replacement in self.replace.items():
            table[words.text(word, "label", self.at("replace"))] = table[word] = replacement
        table.pop("", None)
        pattern = "|".join(map(_whole_word, sorted(table, key=len, reverse=True)))
        if not table:
            return text
        return re.sub(f"{RUN_END}|{pattern}", lambda found: table.get(found[0], found[0]), text)


def _whole_word(word: str) -> str:
    before = f"(?<!{_SPACED_LETTER})" if re.match(_SPACED_LETTER, word[0]) else ""
    after = f"(?!{_SPACED_LETTER})" if re.match(_SPACED_LETTER, word[-1]) else ""
    return before + re.escape(word) + after
