"""Translates rule text, fills its placeholders, and checks that fonts have its characters."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitpress.content import MappingNode, Scalar, Value, origin
from kitpress.findings import Origin, Problem
from kitpress.rulebook.blocks import Text
from kitpress.text import Span, Style

if TYPE_CHECKING:
    from kitpress.layout import RenderContext


def sentence(value: Value) -> Scalar:
    """Returns a value as text, even where YAML read `Note: the bridge` as a mapping."""
    if isinstance(value, Scalar):
        return value
    if isinstance(value, MappingNode) and len(value) == 1:
        [(key, rest)] = value.items()
        if isinstance(rest, Scalar):
            return Scalar(f"{key}: {rest}".rstrip(), origin(key, value.at)._replace(width=0))
    found = "a mapping" if isinstance(value, MappingNode) else "a list"
    hint = "quote text that begins with [ or {, or that holds a colon"
    raise Problem("bad-value", f"this must be text, not {found}", hint, value.at)


def translate_markup(context: RenderContext, value: Value, kind: str) -> str:
    """Returns the text translated, with its placeholders filled."""
    source = sentence(value)
    source = Scalar(source.strip(), source.at)
    return context.translator.message(source, kind, source.at, context.setup.values)


def translate_label(context: RenderContext, source: str, kind: str, otherwise: Origin) -> str:
    """Translates text that has neither markup nor placeholders."""
    if not source:
        return ""
    at = origin(source, otherwise)
    text = context.translator.text(source, kind, at)
    check_characters(context, (Span(text),), origin(text, at), kind)
    return text


def check_characters(context: RenderContext, text: Text, at: Origin, kind: str = "rule") -> Text:
    """Reports missing glyphs and a missing ICU, and returns the text unchanged."""
    style = Style("display", bold=True) if kind in ("title", "heading") else Style()
    block = context.typesetter.set(text, style)
    if block.needs_icu:
        context.report_missing_icu()
    if missing := block.missing:
        context.report_missing_glyphs(missing, at)
    return text
