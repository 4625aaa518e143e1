"""The `track` element: numbered spaces along a spiral, a serpentine, a ring or any path."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated, ClassVar

from kitpress.artwork import parse_path
from kitpress.content import Between, Length, Parser, keyed, quoted, read_number
from kitpress.findings import Problem, did_you_mean
from kitpress.layout.boards import courses
from kitpress.layout.boards.board import Board
from kitpress.layout.boards.cells import BoardCell, check_count, contains_box
from kitpress.layout.boards.courses import Course
from kitpress.layout.boards.lines import LineKind
from kitpress.layout.frame import Frame
from kitpress.scene import Box, Matrix, Outline, Point, Size

_NAMED = ("spiral", "serpentine", "edge", "ring")
_OTHER_NAMES = {"snake": "serpentine", "zigzag": "serpentine", "circle": "ring", "loop": "ring"}
_OTHER_NAMES |= {"border": "edge", "square": "edge", "perimeter": "edge"}
_MAX_PATH = 20_000
_TRIALS = 40
_MIN_WIDTH = 1.0


def _read_along(text: str) -> str | Outline:
    word = text.strip().lower()
    if word in _NAMED:
        return word
    if word.startswith("m") and any(map(str.isdigit, word)):
        return parse_path(text, _MAX_PATH)
    hint = did_you_mean(_OTHER_NAMES.get(word, word), _NAMED)
    raise Problem("bad-value", f"{quoted(text)} is not a track's shape or SVG path data", hint)


@keyed
class Track(Board):
    """Draws spaces of one length, end to end. Their contents stay upright."""

    default_layout: ClassVar[str] = "track-space"
    link_kind: ClassVar[LineKind] = "arrow"
    noun: ClassVar[str] = "space"

    spaces: Annotated[int, Between(2, 1_000_000_000)]
    along: Annotated[
        str | Outline, Parser(_read_along, "spiral, serpentine, edge, ring or SVG path data")
    ] = "serpentine"
    width: Annotated[Length, Between(_MIN_WIDTH, 1000)] | None = None

    def usual_name(self, name: str) -> str:
        number = read_number(name)
        return name if number is None else f"{number:g}"

    def tint(self, cell: BoardCell) -> float:
        is_end = cell.column == 1 or (cell.column == self.spaces and not self._is_loop)
        return 0.36 if is_end else 0.14 if cell.column % 2 else 0.04

    def line_width(self, size: float) -> float:
        return min(0.8, max(0.2, size / 32))

    @property
    def _is_loop(self) -> bool:
        return self.along in ("ring", "edge")

    def place_cells(self, frame: Frame) -> list[BoardCell]:
        check_count(self.spaces, "spaces", self.at("spaces"))
        box = frame.box
        if self.width and self.width > min(box.size) / (2 if self._is_loop else 1):
            raise self._too_wide()
        if self.along == "edge" and self.spaces % 2 == 0 and self.spaces >= 8 and not self.width:
            boxes = enumerate(_round_the_edge(box, self.spaces), 1)
            return [BoardCell(str(n), n, 1, each.corners, each) for n, each in boxes]
        course, width = self._best_course(box.size)
        if not course.length:
            raise self._too_wide()
        if not isinstance(self.along, str):
            course = course.rounded(width * 0.9)
        shapes = [_space(course, width, index, self.spaces) for index in range(self.spaces)]
        # The whole is centred, as a spiral does not reach every side of its box.
        x, y = Box.around(point for corners, _ in shapes for point in corners).center
        move = Matrix.move(box.center[0] - x, box.center[1] - y).apply
        return [
            BoardCell(str(n), n, 1, tuple(map(move, corners)), Box(*move(inner[:2]), *inner.size))
            for n, (corners, inner) in enumerate(shapes, 1)
        ]

    def _too_wide(self) -> Problem:
        message = f"a track {self.width or _MIN_WIDTH:g} mm wide does not fit in its box"
        return Problem("bad-value", message, "lower `width`, or remove it", self.at("width"))

    def _best_course(self, size: Size) -> tuple[Course, float]:
        """Returns the course and the width at which spaces hold the largest square."""
        make = self._course_maker(size)
        if self.width:
            return make(self.width), self.width
        widest = min(min(size) / 3.2, math.sqrt(size.width * size.height / self.spaces) * 1.2)
        if self.along == "serpentine":
            # Only these widths fill the height.
            widths = [size.height / (1 + lanes * courses.GAP) for lanes in range(1, 150)]
            widths = [width for width in widths if widest / 3 <= width <= size.width / 3.2]
        else:
            widths = [widest * 0.94**step for step in range(_TRIALS)]
        best: tuple[float, Course, float] | None = None
        for width in [*widths, *([] if widths else [widest])]:
            course = make(width)
            square = min(width, course.length / self.spaces)
            if best is None or square > best[0]:
                best = square, course, width
            if square == width:
                break
        assert best is not None
        return best[1:]

    def _course_maker(self, size: Size) -> Callable[[float], Course]:
        """Returns a function that gives the course for a width."""
        if self.along == "edge":
            return lambda width: courses.ring(size, width, width)
        if isinstance(self.along, str):
            named = {"spiral": courses.spiral, "serpentine": courses.serpentine}
            return partial(named.get(self.along, courses.ring), size)
        course = courses.along_outline(self.along)
        if not course.length:
            hint = "draw a line, such as M0 0 L100 0 L100 50"
            raise Problem("bad-value", "this path has no length", hint, self.at("along"))
        return partial(_scaled, course, size)


def _scaled(course: Course, size: Size, width: float) -> Course:
    """Returns a course at the largest scale at which a track of this width fits a size."""
    extent = Box.around(course.points).size
    scale = min((room - width) / used for room, used in zip(size, extent, strict=True) if used)
    return Course((x * max(scale, 1e-6), y * max(scale, 1e-6)) for x, y in course.points)


def _round_the_edge(box: Box, count: int) -> Iterator[Box]:
    """Yields equal rectangles round the inside of a box, clockwise from its top left."""
    half = count // 2 + 2
    across = max(3, min(half - 3, round(half * box.width / (box.width + box.height))))
    down = half - across
    width, height = box.width / across, box.height / down
    x = y = 0
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        for _ in range((across if dx else down) - 1):
            yield Box(box.x + x * width, box.y + y * height, width, height)
            x, y = x + dx, y + dy


def _space(course: Course, width: float, index: int, count: int) -> tuple[list[Point], Box]:
    """Returns the corners of one space, and the largest upright box at its middle."""
    length = course.length / count
    start = (index - 0.5 * course.closed) * length
    reach, radius = width / 30, min(width, length) * 0.3
    bends = course.direction(start, reach) != course.direction(start + length, reach)
    steps = min(48, max(2, round(length / 1.5))) if bends or length > width * 2 else 1
    distances = {start + length * step / steps for step in range(steps + 1)}
    if not course.closed and index in (0, count - 1):
        rounding = [radius * (1 - math.cos(math.radians(a))) for a in range(0, 91, 10)]
        distances.update(course.length - d if index else d for d in rounding)
    left, right = [], []
    for distance in sorted(distances):
        to_end = radius if course.closed else min(radius, distance, course.length - distance)
        half = width / 2 - radius + math.sqrt(max(0, radius**2 - (radius - to_end) ** 2))
        (x, y), (dx, dy) = course.point(distance), course.direction(distance, reach)
        left.append((x + dy * half, y - dx * half))
        right.append((x - dy * half, y + dx * half))
    corners, middle = left + right[::-1], start + length / 2
    dx, dy = (part * part for part in course.direction(middle, reach))
    size = Size(length * dx + width * dy, length * dy + width * dx)
    return corners, _largest_box(corners, course.point(middle), size)


def _largest_box(corners: list[Point], center: Point, size: Size) -> Box:
    """Returns the largest box of these proportions, about a point, whose ink the corners hold."""
    for share in range(100, 10, -4):
        width, height = size.width * share / 100, size.height * share / 100
        box = Box(center[0] - width / 2, center[1] - height / 2, width, height)
        # Contents seldom reach the very corners of their box.
        if contains_box(corners, box.grown(-min(width, height) * 0.05)):
            break
    return box
