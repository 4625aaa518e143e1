"""The HTTP routes. They serve the page, pictures and operations, and never a file of the game's."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from starlette.applications import Starlette
from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from kitpress import bundled
from kitpress.content import limits
from kitpress.editor.edit import Intent
from kitpress.editor.errors import ConflictError, QuestionError
from kitpress.editor.operations import printing
from kitpress.editor.operations.registry import EDITS, OPERATIONS, call, typed
from kitpress.editor.session import Session
from kitpress.editor.web import pictures, whole_game
from kitpress.editor.web.guard import Guard
from kitpress.editor.web.state import collect_garbage_if_idle, options_of, session_of
from kitpress.findings import Problem, UsageError
from kitpress.scene.color_blindness import VISIONS
from kitpress.text import BUILT_IN_FONTS
from kitpress.text.fonts import built_in_family

_PAGE = bundled.TEMPLATES / "pages" / "editor"
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_NAMED_FILES = {"/": "index.html", "/preview.css": "styles/print.css"}
_MAIN = 'import "/page/main.js";\n'
_REPORTS = {"simulation": printing.simulation_page, "statistics": printing.statistics_page}
_REPORT_POLICY = (
    "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'"
)


def make_app(session: Session, secret: str) -> Starlette:
    routes = [
        *(Route(path, _page_file) for path in (*_NAMED_FILES, "/page/{name:path}")),
        Route("/preview.js", lambda request: Response(_MAIN, media_type=_MEDIA_TYPES[".js"])),
        Route("/fonts/{name}", _font),
        Route("/version", _version),
        Route("/visions", lambda request: JSONResponse(VISIONS)),
        Route("/call/{name}", _call, methods=["POST"]),
        Route("/piece", pictures.piece),
        *(Route(f"/{kind}/{{index:int}}", pictures.page) for kind in ("sheets", "rules", "cover")),
        *(Route(path, _kit) for path in ("/kit.pdf", "/kit")),
        Route("/view", whole_game.view),
        Route("/face/{component:int}/{piece:int}/{side}", whole_game.face),
        *(Route(path, whole_game.sizes) for path in ("/sheets", "/rules")),
    ]
    if not session.read_only:
        routes += [Route(path, pictures.artwork) for path in ("/icon", "/picture")]
        routes.append(Route("/report/{name}", _report))
    app = Starlette(
        routes=routes,
        middleware=[Middleware(Guard, secret=secret)],
        exception_handlers={UsageError: _refusal, Problem: _refusal, Exception: _own_fault},
    )
    app.state.session, app.state.ahead = session, pictures.Ahead()
    return app


def _refusal(request: Request, error: Exception) -> Response:
    if isinstance(error, QuestionError):
        return JSONResponse({"question": str(error), "yes": error.yes}, 428)
    message = error.message if isinstance(error, Problem) else str(error)
    return PlainTextResponse(message, 409 if isinstance(error, ConflictError) else 400)


def _own_fault(request: Request, error: Exception) -> Response:
    message = "kitpress has met a fault of its own. Its terminal window has the details."
    return PlainTextResponse(message, 500)


@cache
def _page_files() -> dict[str, Path]:
    return {path.relative_to(_PAGE).as_posix(): path for path in _PAGE.rglob("*.*")}


def _page_file(request: Request) -> Response:
    name = _NAMED_FILES.get(request.scope["path"]) or request.path_params["name"]
    files = _page_files()
    if name not in files or files[name].suffix not in _MEDIA_TYPES:
        raise HTTPException(404)
    return Response(files[name].read_bytes(), media_type=_MEDIA_TYPES[files[name].suffix])


def _font(request: Request) -> Response:
    if (name := request.path_params["name"]) not in BUILT_IN_FONTS:
        raise HTTPException(404)
    data = Path(built_in_family(name).regular).read_bytes()
    return Response(data, 200, {"Cache-Control": "max-age=86400"}, "font/ttf")


def _version(request: Request) -> Response:
    with session_of(request) as session:
        collect_garbage_if_idle()  # The page asks several times a second.
        return JSONResponse(session.game.refresh() if session.game else 0)


async def _call(request: Request) -> Response:
    """Runs an operation. The body is JSON, or else a file whose JSON is in `X-Kitpress-Call`."""
    header = request.headers.get("x-kitpress-call")
    body = await _body(request, limits.FILE_BYTES if header else 3 * limits.TEXT_BYTES)
    try:
        given = json.loads(unquote(header) if header else body)
        arguments: dict[str, Any] = {**given["arguments"], **({"data": body} if header else {})}
        intent = typed(given.get("intent", {"seen": 0}), Intent)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise UsageError("A call is a JSON object with `arguments`.") from None

    def run() -> Response:
        with session_of(request) as session:
            result = call(session, name := request.path_params["name"], arguments, intent)
            is_edit = OPERATIONS[name] in EDITS
            request.app.state.ahead.is_after_edit |= is_edit
            after = BackgroundTask(pictures.draw_ahead, request) if is_edit else None
            answer = {"result": result, "version": session.game.version if session.game else 0}
            # In ASCII, since the name of a folder need not be valid Unicode.
            return Response(json.dumps(answer), media_type="application/json", background=after)

    return await run_in_threadpool(run)


async def _body(request: Request, limit: int) -> bytes:
    too_large = HTTPException(413, f"A file may have at most {limit // limits.MEGABYTE} MB.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    async for part in request.stream():
        body += part
        if len(body) > limit:
            raise too_large
    return bytes(body)


def _kit(request: Request) -> Response:
    with session_of(request) as session:
        pdf_only = request.scope["path"].endswith(".pdf")
        name, data = printing.build_kit(session.workspace, options_of(request), pdf_only=pdf_only)
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
    return Response(data, 200, headers, f"application/{name.rpartition('.')[2]}")


def _report(request: Request) -> Response:
    if (make_page := _REPORTS.get(request.path_params["name"])) is None:
        raise HTTPException(404)
    headers = {"Content-Security-Policy": _REPORT_POLICY}
    with session_of(request) as session:
        try:
            return HTMLResponse(make_page(session.workspace), 200, headers)
        except UsageError as error:
            return PlainTextResponse(str(error), 400, headers)
