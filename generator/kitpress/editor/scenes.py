"""Makes the scenes that the page shows as pictures: faces with their guide lines, and pages."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from kitpress.editor.snapshot import Face, Snapshot
from kitpress.editor.workspace import Workspace
from kitpress.findings import Origin, UsageError
from kitpress.kit.document import COVER_WIDTH
from kitpress.scene import WHITE, Box, Color, Group, Node, Page, Shape, Stack, Stroke, paths

_EDGE = Stroke(Color(0.6, 0.6, 0.6), 0.15)
_HALO = Stroke(WHITE, 0.6)
"""Under an overlay, so that it shows on any colour."""
_OVERLAYS = {
    "trim": Stroke(Color(0.9, 0.1, 0.35), 0.3),
    "bleed": Stroke(Color(0.95, 0.55, 0), 0.4, dash=(1, 1)),
    "safe": Stroke(Color(0, 0.5, 0.95), 0.3, dash=(1.5, 1)),
}


class Scene(NamedTuple):
    node: Node
    box: Box
    """The part of it to show."""
    game: Snapshot


def face_scene(game: Snapshot, face: Face, overlays: Collection[str], *, room: bool) -> Scene:
    """Returns a face. With `room` for the bleed around it, showing that moves nothing."""
    piece = game.piece(face).piece
    node = piece.back if face.side == "back" else piece.front
    return outlined(game, game.document.empty_stack(face.component), node, overlays, room=room)


def outlined(
    game: Snapshot, stack: Stack, face: Node | None, overlays: Collection[str], *, room: bool
) -> Scene:
    """Returns a face of a stack on white, cut to its shape, under the `overlays`."""
    whole = stack.size.box.grown(game.document.options.bleed)
    lines = {"trim": stack.outline, "bleed": paths.rectangle(whole)}
    if not stack.cut:
        lines["safe"] = paths.rectangle(game.document.renderer.component(stack.id).safe)
    visible = lines["bleed" if "bleed" in overlays else "trim"]
    lines = {name: line for name, line in lines.items() if name in overlays}
    nodes: tuple[Node, ...] = (
        Shape(visible, WHITE, _EDGE),
        Group(() if face is None else (face,), clip=visible),
        *(Shape(line, None, _HALO) for line in lines.values()),
        *(Shape(line, None, _OVERLAYS[name]) for name, line in lines.items()),
    )
    return Scene(Group(nodes), whole if room else stack.size.box, game)


def pages_of(
    workspace: Workspace, kind: str, options: dict[str, str], theme: str = ""
) -> tuple[Snapshot, list[Page]]:
    """Returns the `sheets` of the kit, the pages of the `rules`, or the top of the `cover`."""
    if kind == "sheets":
        check = workspace.view(options).shown
        return check.snapshot, check.sheets
    game = workspace.themed(theme) if theme else workspace.shown(options)
    if game.compiled and kind == "cover":
        title = game.compiled.draw_title(COVER_WIDTH)
        return game, [Page(title.node, title.size)]
    return game, game.compiled.rule_pages if game.compiled else []


def icon_scene(game: Snapshot, name: str) -> Scene:
    if (icon := game.document.context.fork().icon(name)) is None:
        raise UsageError(f'There is no icon "{name}".')
    box = Box(0, 0, 10, 10)
    return Scene(icon.placed(box), box, game)


def picture_scene(game: Snapshot, name: str) -> Scene:
    """Returns one of the game's pictures, cropped to a square. Even an SVG is then only pixels."""
    box = Box(0, 0, 10, 10)
    return Scene(
        game.document.context.fork().place_image(name, Origin(name), box, "cover")[0], box, game
    )
