"""Defines colours, gradients and strokes."""

from __future__ import annotations

from typing import Literal, NamedTuple

from kitpress.scene.css import color_channels
from kitpress.scene.geometry import Matrix, Point


class Color(NamedTuple):
    """An sRGB colour and its opacity. Each value is from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1

    @staticmethod
    def parse(text: str) -> Color | None:
        """Reads a CSS colour: a name, hex digits with or without alpha, `rgb()` or `hsl()`."""
        channels = color_channels(str(text))
        return Color(*channels) if channels else None

    @property
    def hex(self) -> str:
        return "#" + bytes(round(channel * 255) for channel in self[:3]).hex()

    @property
    def css(self) -> str:
        """`#rrggbb`, or `#rrggbbaa` if it is not opaque."""
        return self.hex if self.alpha >= 1 else f"{self.hex}{round(self.alpha * 255):02x}"

    @property
    def luma(self) -> float:
        """The grey that this colour prints as."""
        return 0.299 * self.red + 0.587 * self.green + 0.114 * self.blue

    @property
    def linear(self) -> list[float]:
        """Red, green and blue as amounts of light, without sRGB's curve."""
        return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in self[:3]]

    def mixed(self, other: Color, share: float) -> Color:
        """Returns this colour blended with a share, from 0 to 1, of another."""
        return Color(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def blended(self, other: Color, share: float) -> Color:
        """Like `mixed`, but as in CSS: a colour counts only as much as it is opaque."""
        alpha = self.alpha + (other.alpha - self.alpha) * share
        weight = other.alpha * share / alpha if alpha else share
        return self.mixed(other, weight)._replace(alpha=alpha)

    def contrast(self, other: Color) -> float:
        """Returns WCAG's contrast ratio between two opaque colours, from 1 to 21."""
        dark, light = sorted((_luminance(self), _luminance(other)))
        return (light + 0.05) / (dark + 0.05)


def _luminance(color: Color) -> float:
    red, green, blue = color.linear
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


BLACK = Color(0, 0, 0)
WHITE = Color(1, 1, 1)


def contrast_color(background: Color, dark: Color | None = None, limit: float = 0.58) -> Color:
    """Returns the ink that reads best on a background: white below a luma of `limit`, else dark.

    The dark ink is by default a deep shade of the background.
    """
    return WHITE if background.luma < limit else dark or background.mixed(BLACK, 0.78)


class Gradient(NamedTuple):
    """A linear gradient from `start` to `end`. With `radii`, it is radial around those points."""

    stops: tuple[tuple[float, Color], ...]
    start: Point
    end: Point
    radii: tuple[float, float] | None = None
    transform: Matrix = Matrix()


Paint = Color | Gradient


class Stroke(NamedTuple):
    color: Color
    width: float
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "miter"
    dash: tuple[float, ...] = ()
    dash_offset: float = 0
    miter_limit: float = 4
