"""The routes that give pictures. Each is a PNG file rendered from the PDF that would print."""

from __future__ import annotations

import re
import struct
import zlib
from contextlib import suppress
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from kitpress.editor.scenes import Scene, face_scene, icon_scene, pages_of, picture_scene
from kitpress.editor.session import Session
from kitpress.editor.snapshot import Face, Snapshot
from kitpress.editor.web.state import options_of, session_of
from kitpress.editor.workspace import Workspace
from kitpress.export import Encoder
from kitpress.findings import Problem, UsageError

MAX_PIXELS = 4096
"""Along a side."""
NO_PICTURE = HTTPException(404, "There is no such picture.")

_encoders: WeakKeyDictionary[Snapshot, Encoder] = WeakKeyDictionary()


@dataclass
class Ahead:
    """The picture that the page is likely to ask for after an edit."""

    request: Request | None = None
    is_after_edit: bool = False
    """Whether no piece has been asked for since the last edit."""
    drawn: tuple[object, bytes] | None = None


def piece(request: Request) -> Response:
    """Gives a face of the open game or of a `sample`, by default that of its first component."""
    ahead: Ahead = request.app.state.ahead
    with session_of(request) as session:
        if ahead.is_after_edit:
            ahead.request, ahead.is_after_edit = request, False
        if ahead.drawn and ahead.drawn[0] == _picture_key(session, request):
            return Response(ahead.drawn[1], media_type="image/png")
        return _piece(session, request)


def draw_ahead(request: Request) -> None:
    """After an edit, draws the piece that was asked for first after the last one.

    That is done while the browser reads the edit's answer, and makes its request.
    """
    ahead: Ahead = request.app.state.ahead
    with session_of(request) as session, suppress(UsageError, Problem):
        if ahead.request and ahead.is_after_edit:
            key = _picture_key(session, ahead.request)
            ahead.drawn = key, bytes(_piece(session, ahead.request).body)


def _picture_key(session: Session, request: Request) -> object:
    """Returns what a picture depends on. The `v` in its address only keeps the browser's apart."""
    workspace = _workspace(session, request)
    return workspace, workspace.version, {**request.query_params, "v": ""}


def _piece(session: Session, request: Request) -> Response:
    query = request.query_params
    workspace, theme = _workspace(session, request), query.get("theme")
    game = workspace.themed(theme) if theme else workspace.shown(options_of(request))
    component = query.get("component") or next(iter(game.document.project.components), "")
    side, row = query.get("side"), _number(request, "row", "0")
    face = Face(component, row, "back" if side == "back" else "front")
    return png(request, face_scene(game, face, overlays_of(request), room="room" in query))


def page(request: Request) -> Response:
    kind = request.scope["path"].split("/")[1]
    with session_of(request) as session:
        workspace, theme = _workspace(session, request), request.query_params.get("theme", "")
        game, pages = pages_of(workspace, kind, options_of(request), theme)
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
    picture = _encoders[game].rasterise(node, box, pixels, transparent=True)
    return Response(_quick_png(picture.tobytes(), *picture.size), media_type="image/png")


def _quick_png(rgba: bytes, width: int, height: int) -> bytes:
    """Returns an uncompressed PNG file. It stays on this computer, so only time matters."""
    whole = memoryview(rgba)
    rows = (whole[start : start + 4 * width] for start in range(0, len(rgba), 4 * width))
    header = struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    pixels, parts = zlib.compress(b"\0".join([b"", *rows]), 0), [b"\x89PNG\r\n\x1a\n"]
    for kind, data in ((b"IHDR", header), (b"IDAT", pixels), (b"IEND", b"")):
        parts += len(data).to_bytes(4), kind, data, zlib.crc32(data, zlib.crc32(kind)).to_bytes(4)
    return b"".join(parts)


def _workspace(session: Session, request: Request) -> Workspace:
    sample = request.query_params.get("sample")
    return session.sample(sample) if sample else session.workspace


def _number(request: Request, name: str, default: str = "") -> int:
    if not re.fullmatch(r"[0-9]{1,6}", text := request.query_params.get(name, default)):
        raise UsageError(f"a picture needs a {name}, as a whole number")
    return int(text)
