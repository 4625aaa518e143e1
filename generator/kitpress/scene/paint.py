"""Defines colours, gradients and strokes."""

from __future__ import annotations

from typing import Literal, NamedTuple

from kitpress.scene.geometry import Matrix, Point


class Color(NamedTuple):
    """An sRGB colour and its opacity. Each value is from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1

    @staticmethod
    def parse(text: str) -> Color | None:
        """Reads a CSS name, `#rgb` or `#rrggbb`."""
        digits = text.strip().lower()
        if not digits.startswith("#"):
            digits = css_colors().get(digits, "")
        digits = digits[1:]
        if len(digits) == 3:
            digits = "".join(digit * 2 for digit in digits)
        if len(digits) != 6 or digits.strip("0123456789abcdef"):
            return None
        return Color(*(byte / 255 for byte in bytes.fromhex(digits)))

    @property
    def hex(self) -> str:
        return "#" + bytes(round(channel * 255) for channel in self[:3]).hex()

    @property
    def luma(self) -> float:
        """The grey that this colour prints as."""
        return 0.299 * self.red + 0.587 * self.green + 0.114 * self.blue

    def mixed(self, other: Color, share: float) -> Color:
        """Returns this colour blended with a share, from 0 to 1, of another."""
        return Color(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))


BLACK = Color(0, 0, 0)
WHITE = Color(1, 1, 1)


def contrast_color(background: Color, dark: Color | None = None, limit: float = 0.58) -> Color:
    """Returns the ink that reads best on a background: white below a luma of `limit`, else dark.

    The dark ink is by default a deep shade of the background.
    """
    return WHITE if background.luma < limit else dark or background.mixed(BLACK, 0.78)


def css_colors() -> dict[str, str]:
    """Returns the hex code of each CSS colour name."""
    from PIL import ImageColor

    # Pillow replaces an entry with its parsed value once it has been used.
    return {
        name: value if isinstance(value, str) else "#" + bytes(value[:3]).hex()
        for name, value in ImageColor.colormap.items()
    }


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
