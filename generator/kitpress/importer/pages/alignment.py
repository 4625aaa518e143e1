"""Guesses how a paragraph is aligned, and how wide its column is."""

from __future__ import annotations

import statistics
from collections.abc import Sequence

from kitpress.importer.pages.paragraphs import Paragraph
from kitpress.scene import Box

_NEAR = 8
"""In ems: how far above or below a paragraph its neighbours are."""


def alignment(
    paragraph: Paragraph, others: Sequence[Paragraph], gaps: tuple[float, float], page: Box
) -> str:
    """Returns left, center, right or justify. `gaps` is the free room beside its first line."""
    own, em, (before, after) = paragraph.box, paragraph.style.em, gaps
    if len(paragraph.lines) > 1 and (found := _from_lines(paragraph)):
        return found
    if paragraph.lines[0].marker or paragraph.lines[0].before_leader:
        return "left"
    if own.width > page.width / 2 and any(
        len(other.lines) > 1 and abs(own.x - other.box.x) < 0.02 * em for other in others
    ):
        return "left"
    for other in _neighbours(paragraph, others, _NEAR):
        edges = {"left": own.x - other.box.x, "right": own.right - other.box.right}
        edges["center"] = (edges["left"] + edges["right"]) / 2
        shared = [name for name, apart in edges.items() if abs(apart) < 0.2 * em]
        if "left" in shared and len(other.lines) > 1 and _from_lines(other) in ("left", "justify"):
            return "left"
        if len(shared) == 1 and (
            shared != ["right"] or len(other.lines) == 1 or own.width < other.box.width / 2
        ):
            return shared[0]
    if (
        abs(own.center[0] - page.center[0]) < 0.3 * em
        or abs(before - after) < 0.15 * (before + after) < 6 * em
    ):
        return "center"
    if any(abs(own.x - other.box.x) < 0.1 * em for other in _neighbours(paragraph, others, 100)):
        return "left"
    return (
        "left" if before < after / 2 else "right" if after < min(before / 4, 2 * em) else "center"
    )


def _from_lines(paragraph: Paragraph) -> str:
    """Returns the alignment that a paragraph's own lines show, or "" if they are all alike."""
    boxes, em = [line.box for line in paragraph.lines], paragraph.style.em

    def share_level(values: Sequence[float], within: float = 0.25) -> float:
        usual = statistics.median_low(values)
        return sum(abs(value - usual) < within * em for value in values) / len(values)

    left, right = share_level([b.x for b in boxes]), share_level([b.right for b in boxes])
    middle = share_level([box.center[0] for box in boxes])
    if len(boxes) == 2 and abs(boxes[0].x - boxes[1].x) < 0.02 * em < abs(
        boxes[0].right - boxes[1].right
    ):
        return "left"
    if min(left, right) == 1:
        return "justify" if len(boxes) > 2 else ""
    if middle == 1:
        return "center"
    if (
        len(boxes) > 2
        and share_level([b.right for b in boxes[:-1]], 0.06 if len(boxes) < 5 else 0.2) > 0.8
        and share_level([b.x for b in boxes[1:]]) > 0.8
    ):
        return "justify"
    if right == 1 or right > max(left, middle):
        return "right"
    is_wide_ragged = (
        len(boxes) > 2 and max(left, right, middle) < 0.5 and boxes[-1].x > boxes[-2].x + em
    )
    return "center" if middle > left or is_wide_ragged else "left"


def _neighbours(paragraph: Paragraph, others: Sequence[Paragraph], ems: float) -> list[Paragraph]:
    """Returns the paragraphs above and below one, the nearest first."""
    own = paragraph.box

    def distance(other: Paragraph) -> float:
        return max(other.box.y - own.bottom, own.y - other.box.bottom)

    near = (
        other
        for other in others
        if other is not paragraph
        and other.style.angle == paragraph.style.angle
        and other.box.x < own.right
        and own.x < other.box.right
        and distance(other) < ems * paragraph.style.em
    )
    return sorted(near, key=distance)


def column_edges(
    paragraph: Paragraph, others: Sequence[Paragraph], page: Box
) -> tuple[float, float]:
    """Returns the left and the right that a paragraph stays within, however much room is free."""
    own, em = paragraph.box, paragraph.style.em
    running = [
        other.box
        for other in _neighbours(
            paragraph, others, 4 * _NEAR if len(paragraph.lines) == 1 else _NEAR
        )
        if len(other.lines) > 1
        and other.box.width > 12 * other.style.em
        and other.box.x - 3 * em < own.x
        and own.right < other.box.right + 3 * em
        and (len(paragraph.lines) == 1 or own.x < other.box.x + 4 * em < own.right - 8 * em)
    ][:4]
    if running:
        return min(box.x for box in running), max(box.right for box in running)
    margin = (
        min(other.box.x for other in others if other.style.angle == paragraph.style.angle) - page.x
    )
    margin = min(max(0, margin), 0.12 * page.width)
    spare = max(0.2 * own.width, 2.5 * em) if len(paragraph.lines) > 1 else page.width
    return max(page.x + margin, own.x - spare), min(page.right - margin, own.right + spare)
