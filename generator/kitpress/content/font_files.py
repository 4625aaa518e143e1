"""Defines an entry of `fonts`."""

from __future__ import annotations

from typing import Annotated

from kitpress.content.binder import fields
from kitpress.content.model import Doc, Model, keyed
from kitpress.content.values import MappingNode, Scalar, SequenceNode, Value


@keyed
class FontFiles(Model):
    """A family of fonts. One path or built-in name alone is its regular face."""

    regular: Annotated[str, Doc("A file, or the name of a built-in font")]
    bold: Annotated[str | None, Doc("The bold file. Without one, letters are thickened")] = None
    italic: Annotated[str | None, Doc("The italic file. Without one, letters are slanted")] = None
    bold_italic: Annotated[str | None, Doc("The file for both together")] = None

    @classmethod
    def expand(cls, value: Value) -> Value:
        if isinstance(value, SequenceNode) and len(value) <= len(fields(cls)):
            return MappingNode(zip(fields(cls), value, strict=False), value.at)
        return MappingNode([("regular", value)], value.at) if isinstance(value, Scalar) else value
