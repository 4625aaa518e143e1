"""The `shadow` key, which every element takes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated

from kitpress.content import (
    Between,
    Length,
    MappingNode,
    Model,
    Scalar,
    Value,
    keyed,
    origin,
    read_length,
)
from kitpress.findings import Problem
from kitpress.layout.frame import Frame
from kitpress.scene import Group, Matrix, Node, Shadow

MAX_BLUR = 100
_WEIGHT = 40
"""A shadow is slow to draw, so it counts as this many elements."""
_HINT = "write a length, as in `shadow: 1`, or {x: 1, y: 1, blur: 2, color: black}"
_KEY_HINTS = {
    **dict.fromkeys(("opacity", "alpha"), 'give it in the colour, as in color: "#00000080"'),
    **dict.fromkeys(("offset", "distance", "angle"), "give `x` and `y`: how far right and down"),
    **dict.fromkeys(("radius", "size", "softness", "spread"), 'did you mean "blur"?'),
}


@keyed
class ShadowKeys(Model):
    """A shadow's offset, softness and colour. A length alone gives a soft dark one."""

    x: Length = 0
    y: Length = 0
    blur: Annotated[Length, Between(0, MAX_BLUR)] = 1
    color: str = "#00000080"

    @classmethod
    def expand(cls, value: Value) -> Value:
        if isinstance(value, MappingNode):
            for key in value:
                if hint := _KEY_HINTS.get(key.lower()):
                    message = f'a shadow takes no key "{key}"'
                    raise Problem("unknown-key", message, hint, origin(key, value.at))
            return value
        if not isinstance(value, Scalar):
            raise Problem("bad-value", "a shadow is not a list", _HINT)
        try:
            off = value.strip().lower() in ("", "none", "false", "no")
            length = 0 if off else read_length(value)
        except Problem:
            raise Problem("bad-value", f'"{value[:40]}" is not a shadow', _HINT) from None
        blur = min(1.5 * abs(length), MAX_BLUR)
        keys = {"x": length, "y": length, "blur": blur} if length else {"color": "none"}
        entries = [(Scalar(k, value.at), Scalar(str(v), value.at)) for k, v in keys.items()]
        return MappingNode(entries, value.at)

    def behind(self, nodes: Sequence[Node], frame: Frame) -> Sequence[Node]:
        """Returns the nodes over their shadow. Low ink leaves the shadow out."""
        color = frame.context.paint(self.color)
        if color is None or frame.context.options.low_ink:
            return nodes
        frame.face.count_element(_WEIGHT)
        # The light comes from one side of the piece, however the element is turned.
        cos, sin = frame.turn[:2] if frame.turn else (1, 0)
        offset = Matrix.move(self.x * cos + self.y * sin, self.y * cos - self.x * sin)
        return (Group((Shadow(Group(tuple(nodes)), self.blur, color),), offset), *nodes)
