"""Defines an entry of `fonts`."""

from __future__ import annotations

from kitpress.content.binder import fields
from kitpress.content.model import Model, keyed
from kitpress.content.values import MappingNode, Scalar, SequenceNode, Value


@keyed
class FontFiles(Model):
    """A family of fonts. One path or built-in name alone is its regular face."""

    regular: str
    bold: str | None = None
    italic: str | None = None
    bold_italic: str | None = None

    @classmethod
    def expand(cls, value: Value) -> Value:
        if isinstance(value, SequenceNode) and len(value) <= len(fields(cls)):
            return MappingNode(zip(fields(cls), value, strict=False), value.at)
        return MappingNode([("regular", value)], value.at) if isinstance(value, Scalar) else value
