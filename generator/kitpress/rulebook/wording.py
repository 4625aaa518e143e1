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


def markup(context: RenderContext, value: Value, kind: str) -> str:
    """Translated, with its placeholders filled."""
    source = sentence(value)
    source = Scalar(source.strip(), source.at)
    return context.translator.message(source, kind, source.at, context.setup.values)


def rule_text(context: RenderContext, value: Value | None, kind: str = "rule") -> Text:
    if value is None:
        return ()
    text = markup(context, value, kind)
    return checked(context, context.spans(text), origin(text, value.at), kind)


def label(context: RenderContext, source: str, kind: str, otherwise: Origin) -> str:
    """Words with neither markup nor placeholders, translated."""
    if not source:
        return ""
    at = origin(source, otherwise)
    text = context.translator.text(source, kind, at)
    checked(context, (Span(text),), origin(text, at), kind)
    return text


def checked(context: RenderContext, text: Text, at: Origin, kind: str = "rule") -> Text:
    """Reports the characters that no font has."""
    style = Style("display", bold=True) if kind in ("title", "heading") else Style()
    if missing := context.typesetter.set(text, style).missing:
        context.report_missing_glyphs(missing, at)
    return text
