"""Encodes gradients as PDF shadings."""

from __future__ import annotations

import math
from collections.abc import Callable
from itertools import pairwise

from kitpress.export.notation import pdf_matrix
from kitpress.export.pdf.color_spaces import CmykSpace, ColorSpace
from kitpress.export.pdf.resources import PdfDict, Reference, Resources, form
from kitpress.scene import Box, Color, Gradient

_Channels = Callable[[Color], tuple[float, ...]]

_STEP = 1e-4
"""A function's bounds must increase, so stops at one offset are set this far apart."""
_CMYK_STEPS = 16


def paint_gradient(
    gradient: Gradient, box: Box, color_space: ColorSpace, resources: Resources
) -> tuple[bytes, list[str]]:
    """Returns the operators that fill the current clip, and the resource names they use.

    The clip must lie within `box`.
    """
    place = pdf_matrix(gradient.transform)
    if isinstance(color_space, CmykSpace):
        gradient = _subdivided(gradient)
    colors = resources.add("S", _shading(gradient, color_space.space, color_space.channels))
    operators = place + f"/{colors} sh ".encode()
    if all(color.alpha >= 1 for _, color in gradient.stops):
        return operators, [colors]
    # A shading has no opacity of its own: a second one, in grey, is its mask.
    alphas = resources.add("S", _shading(gradient, "/DeviceGray", lambda color: (color.alpha,)))
    painted = place + f"/{alphas} sh".encode()
    mask = resources.add("X", form(painted, [alphas], box, {"CS": "/DeviceGray"}))
    state = resources.add(
        "G", {"SMask": {"S": "/Luminosity", "G": Reference(mask)}}, transparent=True
    )
    return f"/{state} gs ".encode() + operators, [colors, state]


def _subdivided(gradient: Gradient) -> Gradient:
    """Adds stops, since inks mixed evenly do not give the colours that a screen shows."""
    stops = [gradient.stops[0]]
    for (start, first), (end, last) in pairwise(gradient.stops):
        steps = math.ceil((end - start) * _CMYK_STEPS) if first != last else 1
        shares = (step / steps for step in range(1, steps))
        stops += [(start + (end - start) * at, first.mixed(last, at)) for at in shares]
        stops.append((end, last))
    return gradient._replace(stops=tuple(stops))


def _shading(gradient: Gradient, space: str, channels: _Channels) -> PdfDict:
    start, end, radii = gradient.start, gradient.end, gradient.radii
    return {
        "ShadingType": 3 if radii else 2,
        "ColorSpace": space,
        "Coords": [*start, radii[0], *end, radii[1]] if radii else [*start, *end],
        "Extend": ["true", "true"],
        "Function": _color_function(gradient.stops, channels),
    }


def _color_function(stops: tuple[tuple[float, Color], ...], channels: _Channels) -> PdfDict:
    """Returns the PDF function that interpolates between the stops."""
    bounds: list[float] = []
    for index, (offset, _) in enumerate(stops):
        least = bounds[-1] + _STEP if bounds else _STEP
        bounds.append(max(least, min(offset, 1 - _STEP * (len(stops) - index))))
    colors = [list(channels(color)) for _, color in (stops[0], *stops, stops[-1])]
    return {
        "FunctionType": 3,
        "Domain": [0, 1],
        "Bounds": bounds,
        "Encode": [0, 1] * (len(bounds) + 1),
        "Functions": [
            {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": first, "C1": second}
            for first, second in pairwise(colors)
        ],
    }
