"""Runs the editor or the preview on the loopback address."""

from __future__ import annotations

import secrets
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress

import uvicorn

from kitpress.editor.session import Session
from kitpress.editor.web.app import make_app
from kitpress.editor.web.state import prepare
from kitpress.files import system_error

_HOST = "127.0.0.1"
_USUAL_PORT = 8642
_REUSED_BYTES = 30_000_000


def serve(session: Session, port: int | None, ready: Callable[[str], None]) -> None:
    """Runs until interrupted. `ready` is given the address, once a browser can connect to it."""
    secret = "" if session.read_only else secrets.token_urlsafe(24)
    app = make_app(session, secret)
    # Once glibc has freed a block this large, it keeps smaller ones for reuse. Otherwise each
    # picture's buffers come fresh from the system, which adds 20 ms to an edit.
    bytes(_REUSED_BYTES)
    # A thread that draws would otherwise hold up each step of a request by 5 ms.
    sys.setswitchinterval(0.0005)
    config = uvicorn.Config(app, log_level="warning", ws="none", lifespan="off")
    with _listen(port) as listener, closing(session), suppress(KeyboardInterrupt):
        # Or else each small answer waits 40 ms for the browser's acknowledgement.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        ready(f"http://{_HOST}:{listener.getsockname()[1]}/" + (secret and f"#key={secret}"))
        threading.Thread(target=prepare, args=(session,)).start()
        uvicorn.Server(config).run([listener])


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server((_HOST, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0)
        raise system_error(error, f"port {port} cannot be used", "Try another --port.") from None
