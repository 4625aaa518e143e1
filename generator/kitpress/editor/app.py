"""The preview's HTTP routes. They serve the page and its pictures, and no file of the game's."""

from __future__ import annotations

import re
from collections.abc import Awaitable, Callable
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from kitpress import bundled
from kitpress.editor.preview_cache import PreviewCache
from kitpress.editor.preview_document import PreviewDocument
from kitpress.findings import UsageError
from kitpress.scene.color_blindness import VISIONS

_PAGE = {
    "/": ("index.html", "text/html"),
    "/preview.css": ("preview.css", "text/css"),
    "/preview.js": ("preview.js", "text/javascript"),
}
_OPTIONS = ("lang", "paper", "ink", "layout")
_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def make_app(cache: PreviewCache) -> Starlette:
    routes = [
        *(Route(path, _page) for path in _PAGE),
        Route("/version", _version),
        Route("/view", _view),
        Route("/face/{component:int}/{piece:int}/{side}", _face),
        Route("/sheets", _sizes, name="sheets"),
        Route("/rules", _sizes, name="rules"),
        Route("/sheets/{index:int}", _sheet),
        Route("/rules/{index:int}", _sheet),
        Route("/kit.pdf", _kit),
    ]
    app = Starlette(
        routes=routes,
        middleware=[Middleware(BaseHTTPMiddleware, dispatch=_guard)],
        exception_handlers={UsageError: _refusal},
    )
    app.state.cache = cache
    return app


async def _guard(request: Request, serve: Callable[[Request], Awaitable[Response]]) -> Response:
    """Refuses requests that another site made a browser send here."""
    foreign = request.headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
    if not _LOOPBACK.fullmatch(request.headers.get("host", "")):
        return PlainTextResponse("The preview answers at 127.0.0.1 and localhost alone.", 403)
    if foreign and request.url.path != "/":
        return PlainTextResponse("The preview answers its own page alone.", 403)
    response = await serve(request)
    response.headers.update(_HEADERS)
    return response


def _refusal(request: Request, error: Exception) -> Response:
    return PlainTextResponse(str(error), 400)


def _cache(request: Request) -> PreviewCache:
    cache: PreviewCache = request.app.state.cache
    return cache


def _flags(request: Request) -> dict[str, str]:
    return {name: value for name in _OPTIONS if (value := request.query_params.get(name))}


def _kind(request: Request) -> str:
    return request.url.path.split("/")[1]


def _page(request: Request) -> Response:
    name, media_type = _PAGE[request.url.path]
    return Response(
        (bundled.TEMPLATES / "pages/preview" / name).read_bytes(), 200, None, media_type
    )


async def _version(request: Request) -> Response:
    return JSONResponse(_cache(request).version)


def _view(request: Request) -> Response:
    with _cache(request).view(_flags(request)) as view:
        return JSONResponse({**view.describe(), "visions": VISIONS})


def _sizes(request: Request) -> Response:
    with _cache(request).view(_flags(request)) as view:
        return JSONResponse([page.size for page in view.shown.pages(_kind(request))])


def _face(request: Request) -> Response:
    overlays = request.query_params.get("overlays", "").split(",")
    return _picture(
        request,
        lambda document, width: document.face_png(
            **request.path_params, overlays=overlays, width=width
        ),
    )


def _sheet(request: Request) -> Response:
    index = request.path_params["index"]
    return _picture(
        request, lambda document, width: document.page_png(_kind(request), index, width)
    )


def _picture(request: Request, render: Callable[[PreviewDocument, int], bytes]) -> Response:
    width = request.query_params.get("width", "")
    if not re.fullmatch(r"[0-9]{1,6}", width):
        raise UsageError("a picture needs a width, in pixels")
    with _cache(request).view(_flags(request)) as view:
        try:
            return Response(render(view.shown, int(width)), media_type="image/png")
        except IndexError:
            return PlainTextResponse("There is no such picture.", 404)


def _kit(request: Request) -> Response:
    name, data = _cache(request).kit(_flags(request))
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
    return Response(data, 200, headers, "application/pdf")
