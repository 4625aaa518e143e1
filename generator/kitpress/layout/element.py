"""What an element type is, and the frame that it draws in."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar, Literal

from kitpress.content import Model
from kitpress.expressions import Scope, Template
from kitpress.findings import Origin, Problem
from kitpress.scene import Box, Color, Matrix, Node, Shape, Size, Stroke, paths
from kitpress.text import Fitted, Span, Style

if TYPE_CHECKING:
    from kitpress.layout.context import RenderContext

MAX_ELEMENTS = 20_000
MIN_POINTS = 6
_LINE_SLACK = 0.3
"""A line's box is a little taller than its letters."""
_DRAFT_MARK = Stroke(Color(1, 0, 0.5), 0.5, dash=(1.5, 1))

Valign = Literal["top", "middle", "bottom"]


MIN_DPI, MIN_BOARD_DPI = 200, 100
"""Of pictures. A board is seen from further away."""


@dataclass(frozen=True, kw_only=True)
class Element(Model):
    """An element type. Its fields are its keys, which reach it evaluated and typed."""

    spoken: ClassVar[str] = ""
    """The key, if any, whose words it prints. That key is left to `Frame.say`."""
    pure: ClassVar[bool] = False
    """It gives no warnings, so rows whose values are the same can share its drawing."""

    def draw(self, frame: Frame) -> Iterable[Node]:
        raise NotImplementedError


@dataclass(slots=True)
class Face:
    """The side of a piece that is being drawn."""

    studio: RenderContext
    size: Size
    piece: str = ""
    """`component:index`, for findings."""
    safe: Box | None = None
    min_dpi: int = 0
    name: str = ""
    """The row's id, or else the first of its own texts to be printed."""
    labels: list[Box] = field(default_factory=list)
    elements: int = 0

    def count_element(self, weight: int = 1) -> None:
        """What is slow to draw weighs as several."""
        self.elements += weight
        if self.elements > MAX_ELEMENTS:
            message = f"one face has more than {MAX_ELEMENTS:,} elements, or their worth in detail"
            raise Problem("limit", message, "repeat less, shorten its texts, or draw it as SVG")


@dataclass(slots=True)
class Frame:
    """Where one element is drawn, and for which row."""

    face: Face
    box: Box
    scope: Scope
    turn: Matrix | None = None
    """The rotation that the element and its containers are under."""
    templates: Mapping[str, Template] = field(default_factory=dict)
    mirrored: bool = False
    """Whether the boxes of its children are measured from the right."""

    @property
    def studio(self) -> RenderContext:
        return self.face.studio

    @property
    def piece(self) -> str:
        return self.face.piece

    def say(self, key: str, room: str) -> str:
        """The words of the element's spoken key, in the kit's language."""
        template = self.templates[key]
        if not self.face.name and template.names:
            self.face.name = template.text(self.scope).strip()
        return template.say(self.scope, room)

    def origin(self, key: str, otherwise: Origin) -> Origin:
        """The cell that a key's value came from, or else its place in the layout."""
        template = self.templates.get(key)
        return template.origin(self.scope) if template else self.scope.blame(otherwise)

    def text(
        self,
        text: str | Sequence[Span],
        style: Style,
        box: Box,
        at: Origin | Callable[[], Origin],
        *,
        min_size: float | None = None,
        valign: Valign = "top",
    ) -> Fitted:
        """Fits text to a box, and reports whatever would spoil it in print."""
        face = self.face
        fitted = face.studio.typesetter.fit(text, style, box, min_size or style.size, valign)
        if not fitted.nodes and not fitted.missing:
            return fitted
        covered = fitted.bounds
        if self.turn:
            covered = Box.around(map(self.turn.apply, covered.corners))
        face.labels.append(covered)
        unsafe = face.safe is not None and not face.safe.contains(covered, _LINE_SLACK)
        if fitted.overflow or fitted.missing or unsafe or fitted.size < MIN_POINTS:
            words = text if isinstance(text, str) else "".join(span.text for span in text)
            self._report(fitted, words, box, at() if callable(at) else at, unsafe)
        if fitted.overflow and face.studio.draft:
            mark = Shape(paths.rectangle(box), stroke=_DRAFT_MARK)
            return fitted._replace(nodes=(*fitted.nodes, mark))
        return fitted

    def _report(self, fitted: Fitted, words: str, box: Box, at: Origin, unsafe: bool) -> None:
        studio, findings, piece = self.studio, self.studio.findings, self.piece
        subject = f'"{_shortened(words)}"'
        if self.face.name and self.face.name != words.strip():
            subject += f' on "{_shortened(self.face.name)}"'
        if studio.translator.language != studio.game.language:
            subject += f" ({studio.translator.language})"
        studio.report_text(fitted.missing, at, piece)
        if fitted.overflow:
            room = f"{box.width:.3g} × {box.height:.3g} mm"
            message = f"{subject} does not fit in {room}, even at {fitted.size:.3g} pt"
            hint = "shorten the text, enlarge its box, or lower min_size"
            if studio.draft:
                findings.warning("text-overflow", message, at, hint, piece)
            else:
                findings.error("text-overflow", message, at, hint, piece)
        elif unsafe:
            assert self.face.safe is not None
            margin = self.face.safe.x
            where = f"within {margin:g} mm of the cut" if margin else "past the edge"
            hint = "move its box inwards, or set the component's `safe` margin"
            findings.warning("safe-area", f"{subject} comes {where}", at, hint, piece)
        if fitted.size < MIN_POINTS:
            message = f"{subject} prints at {fitted.size:.2g} pt, which is hard to read"
            hint = f"give it room for {MIN_POINTS} pt or more"
            findings.warning("small-text", message, at, hint, piece)


def describe_characters(characters: str) -> str:
    named = (
        f"{char if char.isprintable() else ''} U+{ord(char):04X} {unicodedata.name(char, '')}"
        for char in list(dict.fromkeys(characters))[:5]
    )
    return ", ".join(name.strip() for name in named)


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 40 else text[:39] + "…"
