"""Reads the game's `styles` for use on runs of text, as in `[Poison 2]{.venom}`."""

from __future__ import annotations

from typing import Annotated

from kitpress.content import (
    Between,
    Game,
    MappingNode,
    Model,
    Parser,
    Scalar,
    bind,
    fields,
    keyed,
    origin,
    read_float,
    read_length,
)
from kitpress.content.values import unformatted
from kitpress.expressions import is_computed
from kitpress.findings import Findings, Problem, did_you_mean
from kitpress.layout.assets import Assets
from kitpress.layout.hints import meant_key
from kitpress.scene import PT, Color
from kitpress.text import SpanStyle

_FOR_SHAPES = ("fill", "tint")


def _read_points(text: str) -> float:
    has_unit = unformatted(text).rstrip()[-1:].isalpha()
    return round(read_length(text) / PT, 6) if has_unit else read_float(text)


Points = Annotated[float, Parser(_read_points, "a size in points"), Between(1, 2000)]


@keyed
class _RunKeys(Model):
    """The keys of a style that apply to a run. The others are for whole elements."""

    color: str = ""
    background: str = ""
    font: str = ""
    size: Points | None = None
    bold: bool | None = None
    italic: bool | None = None


def read_run_style(name: str, game: Game, assets: Assets, findings: Findings) -> SpanStyle:
    """Returns one of the game's styles. A faulty key is reported and left out."""
    keys = bind(_RunKeys, _run_entries(name, game, findings), game.folder, findings) or _RunKeys()

    def paint(key: str) -> Color | None:
        with findings.catching(keys.at(key)):
            return assets.palette.paint(getattr(keys, key))
        return None

    font, known = str(keys.font), assets.typesetter.font_names
    if font and font not in known:
        message = f'there is no font named "{font}"'
        findings.error("bad-value", message, keys.at("font"), did_you_mean(font, known))
        font = ""
    return SpanStyle(paint("color"), paint("background"), font, keys.size, keys.bold, keys.italic)


def _run_entries(name: str, game: Game, findings: Findings) -> MappingNode:
    """Returns those of a style's entries that a run can use."""
    style = game.styles[name]
    entries = MappingNode([], style.at)
    if not isinstance(style, MappingNode):
        hint = f"write {name}: {{color: green, bold: true}}"
        findings.error("bad-value", f'the style "{name}" has no keys', style.at, hint)
        return entries
    for key, value in style.items():
        if key in fields(_RunKeys) and isinstance(value, Scalar) and is_computed(value):
            message = f'the style "{name}" is used on a run, so its {key} cannot be an expression'
            findings.report(Problem("bad-value", message, "make a style for each value"), value.at)
        elif key in fields(_RunKeys):
            entries[key] = value
        elif key not in _FOR_SHAPES and (
            meant := meant_key(key.replace("-", "_"), fields(_RunKeys))
        ):
            hint = f'did you mean "{meant}"?'
            findings.error(
                "unknown-key", f'this style takes no key "{key}"', origin(key, style.at), hint
            )
    if style and style.keys() <= set(_FOR_SHAPES):
        message = f'the style "{name}" does nothing to a run'
        findings.warning("ignored", message, style.at, "give it a `color` or a `background`")
    return entries
