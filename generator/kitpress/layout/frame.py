"""`Face` and `Frame`: the side of a piece being drawn, and the box of one element on it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kitpress.content.scalars import shortened
from kitpress.expressions import Scope, Template
from kitpress.findings import Origin, Problem
from kitpress.layout.context import RenderContext
from kitpress.scene import Box, Color, Matrix, Node, Shape, Size, Stroke, paths
from kitpress.text import Fitted, Span, Style
from kitpress.translate import Message

MAX_ELEMENTS = 20_000
MIN_POINTS = 6
_MAX_QUOTED = 40
_LINE_SLACK = 0.3
"""A line's box is a little taller than its letters."""
_DRAFT_MARK = Stroke(Color(1, 0, 0.5), 0.5, dash=(1.5, 1))

Valign = Literal["top", "middle", "bottom"]


MIN_DPI, MIN_BOARD_DPI = 200, 100
"""The resolution below which a picture gets a warning. A board is seen from further away."""


class MappedElement(NamedTuple):
    """An entry of a source map: one element as it was drawn on a face."""

    at: Origin
    """Where the element was written."""
    type: str
    box: Box
    """From the face's top left, before `transform`."""
    transform: Matrix | None
    columns: tuple[str, ...]
    """The row's columns that it, or an element within it, used."""
    messages: tuple[Message, ...]
    """The texts that it printed, as translators see them."""
    depth: int
    """How many containers hold it. A container comes before its children."""


class MeasuredText(NamedTuple):
    """A text of natural height, for its column to name if it overflows."""

    height: float
    text: str | Sequence[Span]
    size: float
    at: Callable[[], Origin]


@dataclass(slots=True, eq=False, repr=False)
class Face:
    """The side of a piece that is being drawn."""

    context: RenderContext
    size: Size
    piece: str = ""
    """`component:index`, for findings."""
    safe: Box | None = None
    min_dpi: int = 0
    name: str = ""
    """The row's id, or else the first of its own texts to be printed."""
    labels: list[Box] = field(default_factory=list)
    """The boxes of its texts, for the seams of a tiled board to avoid."""
    elements: int = 0
    overflows: int = 0
    source_map: list[MappedElement] = field(default_factory=list)
    cells: dict[str, Box] = field(default_factory=dict)
    """The box of each cell of its grids and tracks, by name."""
    measured: list[MeasuredText] = field(default_factory=list)
    fitted_sizes: dict[tuple[str, float], list[float]] = field(default_factory=dict)
    """The sizes that replacing texts printed at, by their font and written size."""
    size_limits: Mapping[tuple[str, float], float] = field(default_factory=dict)
    """The size that such texts shrink to together."""

    def count_element(self, weight: int = 1) -> None:
        """Counts towards the limit on elements. One that is slow to draw counts as several."""
        self.elements += weight
        if self.elements > MAX_ELEMENTS:
            message = f"one face has more than {MAX_ELEMENTS:,} elements, or their worth in detail"
            raise Problem("limit", message, "repeat less, shorten its texts, or draw it as SVG")


@dataclass(slots=True, eq=False, repr=False)
class Frame:
    """Where one element is drawn, and for which row."""

    face: Face
    box: Box
    scope: Scope
    turn: Matrix | None = None
    """The rotation that the element and its containers are under."""
    depth: int = 0
    """How many elements hold it, itself included."""
    templates: Mapping[str, Template] = field(default_factory=dict)
    mirrored: bool = False
    """Whether the boxes of its children are measured from the right."""
    before_bleed: Box | None = None
    """The box as it was written, if `bleed` has extended it."""
    parent: Frame | None = None
    natural: bool = False
    """Whether its height is its own: it is `auto`, or it has no box and its parent's is."""
    scale: float = 1
    """How far a column has shrunk the texts of natural height in it."""

    @property
    def context(self) -> RenderContext:
        return self.face.context

    @property
    def piece(self) -> str:
        return self.face.piece

    def translate(self, key: str, room: str) -> str:
        """Returns the text of a key in the kit's language. `room` tells translators its space."""
        template = self.templates[key]
        if not self.face.name and template.names:
            self.face.name = template.text(self.scope).strip()
        return template.translate(self.scope, room)

    def origin(self, key: str, otherwise: Origin) -> Origin:
        """Returns the cell that a key's value came from, or else its place in the layout."""
        template = self.templates.get(key)
        return template.origin(self.scope) if template else self.scope.with_accept(otherwise)

    def text(
        self,
        text: str | Sequence[Span],
        style: Style,
        box: Box,
        at: Origin | Callable[[], Origin],
        *,
        min_size: float | None = None,
        valign: Valign = "top",
        size: float | None = None,
    ) -> Fitted:
        """Fits text to a box, and reports overflow, small type and missing glyphs."""
        face = self.face
        fitted = face.context.typesetter.fit(text, style, box, min_size or style.size, valign, size)
        if not fitted.nodes and not fitted.missing:
            return fitted
        if fitted.needs_icu:
            face.context.report_missing_icu()
        covered = fitted.bounds
        if self.turn:
            covered = Box.around(map(self.turn.apply, covered.corners))
        face.labels.append(covered)
        unsafe = face.safe is not None and not face.safe.contains(covered, _LINE_SLACK)
        if fitted.overflow or fitted.missing or unsafe or fitted.size < MIN_POINTS:
            self._report(
                fitted, self._subject(text), box, at() if callable(at) else at, unsafe, style
            )
        if fitted.overflow and face.context.options.draft:
            mark = Shape(paths.rectangle(box), stroke=_DRAFT_MARK)
            return fitted._replace(nodes=(*fitted.nodes, mark))
        return fitted

    def report_column_overflow(self, texts: Sequence[MeasuredText], needed: float) -> list[Node]:
        """Reports, at its longest text, that this column is too short. Returns a draft's mark."""
        _, text, size, at = max(texts, key=lambda text: text.height)
        message = (
            f"{self._subject(text)} does not fit in its column, even at {size:.3g} pt: "
            f"the column needs {needed:.1f} mm, and has {self.box.height:.1f}"
        )
        self.report_overflow(
            message, at(), "shorten its texts, enlarge the column, or lower min_size"
        )
        draft = self.context.options.draft
        return [Shape(paths.rectangle(self.box), stroke=_DRAFT_MARK)] if draft else []

    def _subject(self, text: str | Sequence[Span]) -> str:
        """Names a text in a finding, with its piece and its language."""
        context = self.context
        words = text if isinstance(text, str) else "".join(span.text for span in text)
        subject = f'"{shortened(words, _MAX_QUOTED)}"'
        if self.face.name and self.face.name != words.strip():
            subject += f' on "{shortened(self.face.name, _MAX_QUOTED)}"'
        if context.translator.language != context.game.language:
            subject += f" ({context.translator.language})"
        return subject

    def report_overflow(self, message: str, at: Origin, hint: str) -> None:
        """Reports content that does not fit. In a draft, that is only a warning."""
        self.face.overflows += 1
        findings = self.context.findings
        if self.context.options.draft:
            findings.warning("text-overflow", message, at, hint, self.piece)
        else:
            findings.error("text-overflow", message, at, hint, self.piece)

    def _report(
        self, fitted: Fitted, subject: str, box: Box, at: Origin, unsafe: bool, style: Style
    ) -> None:
        findings, piece = self.context.findings, self.piece
        self.context.report_missing_glyphs(fitted.missing, at, piece)
        if fitted.overflow:
            room = f"{box.width:.3g} × {box.height:.3g} mm"
            room += f" on an arc of radius {abs(style.arc):.3g} mm" if style.arc else ""
            message = f"{subject} does not fit in {room}, even at {fitted.size:.3g} pt"
            self.report_overflow(
                message, at, "shorten the text, enlarge its box, or lower min_size"
            )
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
