"""Refuses each request that does not come from the page that this run of kitpress opened."""

from __future__ import annotations

import re
from hmac import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?", re.IGNORECASE)
_PUBLIC = re.compile(r"/|/(page|fonts)/.*")
"""The paths that give only kitpress's own files, and so need no secret."""
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    """Checks `Host`, `Origin` and the secret. The preview, which cannot write, has no secret."""

    def __init__(self, app: ASGIApp, secret: str) -> None:
        self._app, self._secret = app, secret

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = self._refusal(Request(scope))
        app = PlainTextResponse(refusal, 403) if refusal else self._app
        await app(scope, receive, send_with_headers)

    def _refusal(self, request: Request) -> str:
        headers, path = request.headers, request.scope["path"]
        if not _LOOPBACK.fullmatch(host := headers.get("host", "")):
            return "kitpress answers at 127.0.0.1 and localhost alone."
        is_foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        is_read = request.method in ("GET", "HEAD")
        if (is_foreign and path != "/") or not (
            is_read or headers.get("origin") == f"http://{host}"
        ):
            return "kitpress answers its own page alone."
        given = headers.get("x-kitpress-key") or request.query_params.get("key", "") * is_read
        is_open = not self._secret or (is_read and _PUBLIC.fullmatch(path))
        if not is_open and not compare_digest(
            given.encode(errors="replace"), self._secret.encode()
        ):
            return "Open the whole address that `kitpress edit` printed."
        return ""
