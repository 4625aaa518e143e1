"""The routes that give pictures. Each is a PNG file rendered from the PDF that would print."""

from __future__ import annotations

import io
import re
from weakref import WeakKeyDictionary

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from kitpress.editor.scenes import Scene, face_scene, icon_scene, pages_of, picture_scene
from kitpress.editor.snapshot import Face, Snapshot
from kitpress.editor.web.state import options_of, session_of
from kitpress.export import Encoder, rasterise
from kitpress.findings import UsageError

MAX_PIXELS = 4096
"""Along a side."""
NO_PICTURE = HTTPException(404, "There is no such picture.")

_encoders: WeakKeyDictionary[Snapshot, Encoder] = WeakKeyDictionary()


def piece(request: Request) -> Response:
    """Gives a face of the open game or of a `sample`, by default that of its first component."""
    query = request.query_params
    with session_of(request) as session:
        workspace = session.sample(query["sample"]) if "sample" in query else session.workspace
        theme = query.get("theme")
        game = workspace.themed(theme) if theme else workspace.shown(options_of(request))
        component = query.get("component") or next(iter(game.document.project.components), "")
        side, row = query.get("side"), _number(request, "row", "0")
        face = Face(component, row, "back" if side == "back" else "front")
        return png(request, face_scene(game, face, overlays_of(request), room="room" in query))


def page(request: Request) -> Response:
    kind = request.scope["path"].split("/")[1]
    with session_of(request) as session:
        query = request.query_params
        workspace = session.sample(query["sample"]) if "sample" in query else session.workspace
        if theme := query.get("theme"):
            game = workspace.themed(theme)
            pages = game.document.rule_pages
        else:
            game, pages = pages_of(workspace, kind, options_of(request))
        if (index := request.path_params["index"]) >= len(pages):
            raise NO_PICTURE
        return png(request, Scene(pages[index].node, pages[index].size.box, game))


def artwork(request: Request) -> Response:
    """Gives an `icon` or a `picture`, by its name."""
    draw = icon_scene if request.scope["path"] == "/icon" else picture_scene
    with session_of(request) as session:
        return png(request, draw(session.workspace.shown(), request.query_params.get("name", "")))


def overlays_of(request: Request) -> list[str]:
    return request.query_params.get("overlays", "").split(",")


def png(request: Request, scene: Scene) -> Response:
    """Returns a scene at the `width` that is asked for. A browser shows PNG faster than SVG."""
    node, box, game = scene
    scale = min(_number(request, "width") / box.width, MAX_PIXELS / max(box.size))
    pixels = max(1, round(box.width * scale)), max(1, round(box.height * scale))
    if game not in _encoders:
        _encoders[game] = Encoder(grey=game.document.options.ink == "grey")
    file = io.BytesIO()
    # It travels no further than this computer, so time matters and size does not.
    rasterise(node, box, pixels, _encoders[game], transparent=True).save(
        file, "PNG", compress_level=1
    )
    return Response(file.getvalue(), media_type="image/png")


def _number(request: Request, name: str, default: str = "") -> int:
    if not re.fullmatch(r"[0-9]{1,6}", text := request.query_params.get(name, default)):
        raise UsageError(f"a picture needs a {name}, as a whole number")
    return int(text)
