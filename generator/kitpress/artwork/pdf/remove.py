"""Rewrites a PDF content stream without the letters in some areas, and without hidden layers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pypdf import generic

from kitpress.artwork.pdf.areas import Area
from kitpress.artwork.pdf.objects import entry, numbers
from kitpress.artwork.pdf.widths import FontWidths
from kitpress.scene import Box, Matrix, Point

Operation = tuple[Any, bytes]
"""The operands and the operator, as pypdf reads them."""

_PATH = frozenset(b"m l c v y re".split())
_PAINT = frozenset(b"S s f F f* B B* b b* n".split())
_SETTINGS = {
    b"Tc": "spacing",
    b"Tw": "word_spacing",
    b"Tz": "scale",
    b"TL": "leading",
    b"Ts": "rise",
}
_MIDDLE = 0.3
"""How far a letter's middle is above its baseline, in ems."""
_SPOKEN = ("/ActualText", "/Alt", "/E")


@dataclass
class State:
    """The part of PDF's graphics state that places letters."""

    to_page: Matrix
    font: FontWidths | None = None
    size: float = 0
    spacing: float = 0
    word_spacing: float = 0
    scale: float = 100
    leading: float = 0
    rise: float = 0


@dataclass
class Remover:
    """Follows one content stream, to learn where each thing is drawn."""

    areas: Sequence[Area]
    resources: Any
    state: State
    is_hidden: Callable[[Any], bool]
    """Returns whether a layer is switched off."""
    widths: Callable[[Any], FontWidths]
    rewrite_form: Callable[[Any, State], Any]
    """Returns the name to draw a form by, after it has been rewritten for this place."""

    def __post_init__(self) -> None:
        self.changed = False
        self._saved: list[State] = []
        self._marks: list[tuple[Any, bool]] = []
        """Each open marked content's operands, and whether it is hidden."""
        self._points: list[Point] = []
        self._line = self._text = Matrix()

    def rewritten(self, operations: Sequence[Operation]) -> list[Operation]:
        kept: list[Operation] = []
        for operands, operator in operations:
            try:
                kept += self._step(operands, operator)
            except (TypeError, ValueError, IndexError):  # Viewers pass over a faulty operator.
                kept.append((operands, operator))
        return kept

    @property
    def _hidden(self) -> bool:
        return bool(self._marks) and self._marks[-1][1]

    def _step(self, operands: Any, operator: bytes) -> list[Operation]:
        if operator in _PATH:
            self._extend_path(numbers(operands), operator)
        elif operator in _PAINT:
            points, self._points = self._points, []
            if self._hidden or (points and any(a.holds_underline(points) for a in self.areas)):
                self.changed = True
                return [([], b"n")]
        elif operator in (b"Tj", b"TJ", b"'", b'"'):
            return self._show(operands, operator)
        elif operator in (b"Do", b"INLINE IMAGE", b"sh"):
            return self._picture(operands, operator)
        else:
            self._set(operands, operator)
            self._move(operands, operator)
        return [(operands, operator)]

    def _set(self, operands: Any, operator: bytes) -> None:
        state = self.state
        if operator == b"q":
            self._saved.append(replace(state))
        elif operator == b"Q" and self._saved:
            self.state = self._saved.pop()
        elif operator == b"cm":
            state.to_page = Matrix(*numbers(operands)).then(state.to_page)
        elif operator == b"Tf":
            font = self._resource("/Font", operands[0])
            state.font, state.size = self.widths(font), float(operands[1])
        elif operator in _SETTINGS:
            setattr(state, _SETTINGS[operator], float(operands[0]))
        elif operator in (b"BMC", b"BDC"):
            layer = operands[0] == "/OC" and self._resource("/Properties", operands[-1])
            self._marks.append((operands, self._hidden or bool(layer and self.is_hidden(layer))))
        elif operator == b"EMC" and self._marks:
            self._marks.pop()

    def _move(self, operands: Any, operator: bytes) -> None:
        if operator in (b"BT", b"Tm"):
            self._line = self._text = Matrix(*numbers(operands))
        elif operator in (b"Td", b"TD", b"T*"):
            x, y = numbers(operands) or (0, -self.state.leading)
            self.state.leading = -y if operator == b"TD" else self.state.leading
            self._line = self._text = Matrix.move(x, y).then(self._line)

    def _resource(self, kind: str, name: Any) -> Any:
        return entry(entry(self.resources, kind), name) if isinstance(name, str) else None

    def _extend_path(self, values: list[float], operator: bytes) -> None:
        points = (
            Box(*values).corners
            if operator == b"re"
            else zip(values[::2], values[1::2], strict=True)
        )
        self._points += map(self.state.to_page.apply, points)

    def _picture(self, operands: Any, operator: bytes) -> list[Operation]:
        drawn = self._resource("/XObject", operands[0]) if operator == b"Do" else None
        hidden = self._hidden or self.is_hidden(entry(drawn, "/OC"))
        if entry(drawn, "/Subtype") == "/Form" and not hidden:
            name = self.rewrite_form(drawn, replace(self.state))
            self.changed |= name is not None
            return [(operands if name is None else [name], operator)]
        corners = [self.state.to_page.apply(corner) for corner in Box(0, 0, 1, 1).corners]
        if hidden or (operator != b"sh" and any(area.holds(corners) for area in self.areas)):
            self.changed = True
            return []
        return [(operands, operator)]

    def _show(self, operands: Any, operator: bytes) -> list[Operation]:
        """Shows text. A removed letter becomes a gap of its width, so that the others stay put."""
        before: list[Operation] = []
        if operator == b'"':
            before += ([operands[0]], b"Tw"), ([operands[1]], b"Tc")
        if operator in (b"'", b'"'):
            before.append(([], b"T*"))
        for each in before:
            self._step(*each)
        items = list(self._items(operands[0] if operator == b"TJ" else operands[-1:]))
        if not any(isinstance(item, _Gap) for item in items):
            return [(operands, operator)]
        self.changed = True
        for mark, _ in self._marks:  # Marked content can repeat the words, for searching.
            for key in _SPOKEN if isinstance(mark[-1], dict) else ():
                mark[-1].pop(key, None)
        return [*before, ([_joined(items)], b"TJ")]

    def _items(self, shown: Any) -> Iterator[bytes | float]:
        state = self.state
        if state.font is None or not state.size:
            return
        to_page, x, stretch = self._text.then(state.to_page), 0.0, state.scale / 100
        direction = to_page.a * state.size, to_page.b * state.size
        height = state.rise + _MIDDLE * state.size * state.font.em
        for item in shown:
            if isinstance(item, int | float):
                x -= item / 1000 * state.size * stretch
                yield float(item)
                continue
            for code, width in state.font.characters(item.original_bytes):
                middle = to_page.apply((x + width * state.size * stretch / 2, height))
                advance = width * state.size + state.spacing + state.word_spacing * (code == b" ")
                x += advance * stretch
                inside = (
                    []
                    if state.font.vertical
                    else [a.holds_letter(middle, direction) for a in self.areas]
                )
                removed = self._hidden or any(inside)
                yield _Gap(-1000 * advance / state.size) if removed else code
        self._text = Matrix.move(x, 0).then(self._text)


class _Gap(float):
    """The advance of a removed letter, in thousandths of an em."""


def _joined(items: Sequence[bytes | float]) -> Any:
    """Returns the array of a `TJ`, with neighbouring strings and neighbouring gaps joined."""
    joined: list[Any] = []
    for item in items:
        if joined and isinstance(item, bytes) == isinstance(joined[-1], bytes):
            joined[-1] += item
        else:
            joined.append(item)
    return generic.ArrayObject(
        generic.ByteStringObject(i) if isinstance(i, bytes) else generic.FloatObject(i)
        for i in joined
    )
