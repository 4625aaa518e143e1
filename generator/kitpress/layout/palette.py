"""Finds a colour or a gradient by name, in the game's palette or in CSS."""

from __future__ import annotations

from kitpress.content import Game, Scalar
from kitpress.findings import Findings, Origin, Problem, did_you_mean
from kitpress.layout.gradients import BoxGradient, is_gradient, read_gradient
from kitpress.scene import Color
from kitpress.scene.css import css_colors

_DEFAULTS = {"ink": "#000000", "paper": "#ffffff", "accent": "#2b5d8c"}
_CLEAR = Color(1, 1, 1, 0)
_NO_PAINT = ("", "none", "transparent")
_CSS_HINT = 'write "rgb(255, 128, 0)" or "hsl(30, 100%, 50%)", in quotes'
_FUNCTION_HINTS = {
    **{name: f"write \"{{{{ 'accent'|{name}(20) }}}}\"" for name in ("lighten", "darken")},
    **dict.fromkeys(("mix", "color-mix"), "write \"{{ 'accent'|mix('white', 20) }}\""),
    **dict.fromkeys(("contrast", "contrast-color"), "write \"{{ 'accent'|contrast }}\""),
    "var": "a colour of the palette goes by its bare name, as in `fill: ink`",
}


class Palette:
    """A game's named colours. An entry may name another, a CSS colour or gradient, or `none`."""

    def __init__(self, game: Game, findings: Findings, *, low_ink: bool) -> None:
        full, low = _DEFAULTS | dict(game.palette), dict(game.palette_low)
        self._entries = full | low if low_ink else full
        self.signature = repr(self._entries)
        """The same for two palettes that give the same colours."""
        self._paints: dict[str, Color | BoxGradient | None] = {}
        for entries in (full, full | low):
            for name, value in entries.items():
                with findings.catching(value.at if isinstance(value, Scalar) else Origin("")):
                    _resolve(name, entries)

    def color(self, name: str, default: str = "") -> Color:
        """Returns a colour as `paint` does, but a transparent one in place of None."""
        return self.paint(name, default) or _CLEAR

    def paint(self, name: str, default: str = "") -> Color | None:
        """Returns a colour, or None for `none` or a blank. Raises `Problem` for any other name."""
        paint = self.fill(name, default)
        if isinstance(paint, BoxGradient):
            hint = "only a shape's `fill` takes a gradient; give one colour here"
            at = name.at if isinstance(name, Scalar) else None
            raise Problem("bad-value", f'"{name[:40]}" is a gradient, not a colour', hint, at)
        return paint

    def fill(self, name: str, default: str = "") -> Color | BoxGradient | None:
        """Like `paint`, but also reads a gradient."""
        if name not in self._paints:
            try:
                self._paints[name] = _resolve(name, self._entries)
            except Problem:
                if default:
                    return self.paint(default)
                if name.strip() not in self._entries:
                    raise
                self._paints[name] = Color(0.5, 0.5, 0.5)  # The entry is already reported.
        return self._paints[name]


def _resolve(
    name: str, entries: dict[str, str], in_gradient: bool = False
) -> Color | BoxGradient | None:
    written, seen = name, set()
    while (key := _entry(written, entries)) and key not in seen:
        seen.add(key)
        written = entries[key]
    if written.strip().lower() in _NO_PAINT:
        return None
    if color := Color.parse(written):
        return color
    at = written.at if isinstance(written, Scalar) else None
    if is_gradient(written):
        if in_gradient:
            raise Problem("bad-value", "a gradient cannot hold another", "give it colours", at)
        try:
            return read_gradient(written, lambda stop: _stop_color(stop, entries))
        except Problem as problem:
            problem.at = problem.at or at
            raise
    otherwise = 'write a name from the palette, a CSS name, or "#rrggbb"'
    hint = did_you_mean(written, {*entries, *css_colors()} - seen, otherwise)
    if Color.parse(f"#{written.strip()}"):
        hint = f'did you mean "#{written.strip()}"?'
    elif "(" in written:
        hint = _FUNCTION_HINTS.get(written.partition("(")[0].strip().lower(), _CSS_HINT)
    raise Problem("bad-value", f'"{written[:40]}" is not a colour', hint, at)


def _stop_color(name: str, entries: dict[str, str]) -> Color:
    color = _resolve(name, entries, in_gradient=True)
    return color if isinstance(color, Color) else _CLEAR


def _entry(name: str, entries: dict[str, str]) -> str:
    name = name.strip()
    if name in entries:
        return name
    return next((key for key in entries if key.casefold() == name.casefold()), "")
