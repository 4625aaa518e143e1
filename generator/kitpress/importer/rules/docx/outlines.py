"""Gives the outlines of Word's usual shapes as SVG path data."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from xml.etree.ElementTree import Element

from kitpress.importer.rules.docx.package import number, value

_Points = list[tuple[float, float]]
_Adjust = Callable[[str, float], float]
"""Returns one of a shape's adjustments as a share, given its name and its default."""

LINES = ("line", "straightConnector1", "bentConnector2", "bentConnector3")
_POLYGONS: dict[str, _Points] = {
    "rect": [(0, 0), (1, 0), (1, 1), (0, 1)],
    "flowChartProcess": [(0, 0), (1, 0), (1, 1), (0, 1)],
    "rtTriangle": [(0, 0), (1, 1), (0, 1)],
    "diamond": [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)],
    "flowChartDecision": [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)],
    "line": [(0, 0), (1, 1)],
    "straightConnector1": [(0, 0), (1, 1)],
    "bentConnector2": [(0, 0), (1, 0), (1, 1)],
}
"""The shapes that have no adjustments, with their corners as shares of their width and height."""
_STEPS = {"moveTo": "M", "lnTo": "L", "quadBezTo": "Q", "cubicBezTo": "C", "close": "Z"}


def outline(shape: Element, width: float, height: float) -> str:
    """Returns the path of a shape whose corner is at 0, 0; or "" if its kind is not known."""
    if (custom := shape.find("spPr/custGeom")) is not None:
        return _custom(custom, width, height)
    kind = value(shape, "spPr/prstGeom", "prst")
    given = {
        each.get("name", ""): each.get("fmla", "") for each in shape.iterfind("spPr/prstGeom//gd")
    }

    def adjust(name: str, default: float) -> float:
        return number(given.get(name, "").removeprefix("val "), default * 100_000) / 100_000

    if kind in ("ellipse", "flowChartConnector"):
        return _rounded(width, height, width / 2, height / 2)
    if kind == "roundRect":
        radius = min(width, height) * min(0.5, adjust("adj", 1 / 6))
        return _rounded(width, height, radius, radius)
    points = corners(kind, width, height, adjust)
    return path(points) + "Z" * (kind not in LINES) if points else ""


def path(points: Iterable[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:.3f} {y:.3f}" for x, y in points)


def corners(kind: str, w: float, h: float, adjust: _Adjust) -> _Points:
    """Returns the corners of a shape with straight sides, or none for another kind."""
    short = min(w, h)
    if kind in _POLYGONS:
        return [(x * w, y * h) for x, y in _POLYGONS[kind]]
    if kind in ("upArrow", "downArrow", "upDownArrow"):
        turned = {"upArrow": "leftArrow", "downArrow": "rightArrow"}.get(kind, "leftRightArrow")
        return [(x, y) for y, x in corners(turned, h, w, adjust)]
    if kind in ("leftArrow", "rightArrow", "leftRightArrow"):
        top = h * (1 - adjust("adj1", 0.5)) / 2
        head = min(w / (1 + (kind == "leftRightArrow")), short * adjust("adj2", 0.5))
        point = [(head, h - top), (head, h), (0, h / 2), (head, 0), (head, top)]
        tail = [(0.0, h - top), (0.0, top)]
        right = tail if kind == "leftArrow" else point
        return (tail if kind == "rightArrow" else point) + [(w - x, h - y) for x, y in right]
    if kind == "bentUpArrow":
        thick, half, neck = (short * adjust(f"adj{n}", 0.25) for n in (1, 2, 3))
        inner, outer = w - half - thick / 2, w - half + thick / 2
        tip = [(w - 2 * half, neck), (w - half, 0), (w, neck)]
        foot = [(outer, neck), (outer, h), (0, h), (0, h - thick), (inner, h - thick)]
        return [(inner, neck), *tip, *foot]
    if kind == "bentConnector3":
        return [(0, 0), (x := w * adjust("adj1", 0.5), 0), (x, h), (w, h)]
    if kind == "triangle":
        return [(w * adjust("adj", 0.5), 0), (w, h), (0, h)]
    if kind == "hexagon":
        x = short * adjust("adj", 0.25)
        return [(0, h / 2), (x, 0), (w - x, 0), (w, h / 2), (w - x, h), (x, h)]
    return []


def _rounded(w: float, h: float, rx: float, ry: float) -> str:
    ends = ((w - rx, 0, w, ry), (w, h - ry, w - rx, h), (rx, h, 0, h - ry), (0, ry, rx, 0))
    sides = (f"L{a:.3f} {b:.3f}A{rx:.3f} {ry:.3f} 0 0 1 {x:.3f} {y:.3f}" for a, b, x, y in ends)
    return f"M{rx:.3f} 0{''.join(sides)}Z"


def _custom(geometry: Element, width: float, height: float) -> str:
    """Returns a freehand shape. One that has arcs or formulas is not known."""
    steps = []
    for each in geometry.iterfind("pathLst/path"):
        across, down = (number(each.get(key)) for key in "wh")
        for step in each:
            pairs = [(point.get("x", ""), point.get("y", "")) for point in step]
            is_plain = all(text.lstrip("-").isdecimal() for pair in pairs for text in pair)
            if step.tag not in _STEPS or not (is_plain and across and down):
                return ""
            scaled = ((number(x) * width / across, number(y) * height / down) for x, y in pairs)
            steps.append(_STEPS[step.tag] + " ".join(f"{x:.3f} {y:.3f}" for x, y in scaled))
    return "".join(steps)
