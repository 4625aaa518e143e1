"""Rule text as it was written, to the words that are printed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitpress.content import MappingNode, Scalar, Value, origin
from kitpress.findings import Origin, Problem
from kitpress.rulebook.blocks import Text
from kitpress.text import Span, Style

if TYPE_CHECKING:
    from kitpress.layout import RenderContext


def sentence(value: Value) -> Scalar:
    """Text, even where YAML took `Note: the bridge` for a mapping."""
    if isinstance(value, Scalar):
        return value
    if isinstance(value, MappingNode) and len(value) == 1:
        [(key, rest)] = value.items()
        if isinstance(rest, Scalar):
            return Scalar(f"{key}: {rest}".rstrip(), origin(key, value.at)._replace(width=0))
    found = "a mapping" if isinstance(value, MappingNode) else "a list"
    hint = "quote text that begins with [ or {, or that holds a colon"
    raise Problem("bad-value", f"this must be text, not {found}", hint, value.at)


def markup(studio: RenderContext, value: Value, context: str) -> str:
    """Translated, with its placeholders filled."""
    source = sentence(value)
    source = Scalar(source.strip(), source.at)
    return studio.translator.message(source, context, source.at, studio.values)


def rule_text(studio: RenderContext, value: Value | None, context: str = "rule") -> Text:
    if value is None:
        return ()
    text = markup(studio, value, context)
    return checked(studio, studio.spans(text), origin(text, value.at), context)


def label(studio: RenderContext, source: str, context: str, otherwise: Origin) -> str:
    """Words with neither markup nor placeholders, translated."""
    if not source:
        return ""
    at = origin(source, otherwise)
    text = studio.translator.text(source, context, at)
    checked(studio, (Span(text),), origin(text, at), context)
    return text


def checked(studio: RenderContext, text: Text, at: Origin, context: str = "rule") -> Text:
    """Reports the characters that no font has."""
    style = Style("display", bold=True) if context in ("title", "heading") else Style()
    if missing := studio.typesetter.set(text, style).missing:
        studio.report_text(missing, at)
    return text
