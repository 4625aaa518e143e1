"""Cuts a part out of a board, for a figure in the rules."""

from __future__ import annotations

from kitpress.content import origin, quoted
from kitpress.findings import Problem, did_you_mean
from kitpress.layout import Renderer
from kitpress.rulebook.schema import FigureKeys
from kitpress.scene import Box, Color, Drawing, Group, Matrix, Shape, Stroke, paths

_SURROUND = 0.12
"""How much of the neighbours shows round the cells, as a share of one cell."""
_EDGE = Color(0.6, 0.6, 0.6)


def board_part(face: Drawing, keys: FigureKeys, row: int | str, renderer: Renderer) -> Drawing:
    """Returns the part of a face that a figure's `box` gives, or that holds its `cells`."""
    part = Box(*keys.box) if keys.box else _around_cells(keys, row, renderer)
    if min(part.size) <= 0 or not part.overlaps(face.size.box):
        hint = "write [x, y, width, height] in millimetres, from the piece's top left"
        raise Problem("bad-value", "this box shows none of the piece", hint, keys.at("box"))
    outline = paths.rectangle(part.size.box, min(part.size) / 30)
    shown = Group((Group((face.node,), Matrix.move(-part.x, -part.y)),), clip=outline)
    edge = Shape(outline, None, Stroke(_EDGE, max(part.size) / 300))
    return Drawing(Group((shown, edge)), part.size)


def _around_cells(keys: FigureKeys, row: int | str, renderer: Renderer) -> Box:
    component = renderer.component(keys.figure)
    cells = component.render(component.find(row)).cells
    boxes = []
    for name in keys.cells:
        if (box := cells.get(name.upper())) is None:
            message = f"{quoted(keys.figure)} has no cell {quoted(name)}"
            hint = did_you_mean(name, cells) or "it has no grid or track; give a `box` instead"
            raise Problem("unknown-reference", message, hint, origin(name, keys.at("cells")))
        boxes.append(box)
    around = Box.around(corner for box in boxes for corner in box.corners)
    return around.grown(min(boxes[0].size) * _SURROUND)
