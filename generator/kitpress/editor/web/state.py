"""Gives each request the session, one request at a time."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.requests import Request

from kitpress.editor.session import Session
from kitpress.editor.snapshot import OPTIONS

# Fonts, caches and PDFium are not made for two threads at once.
_LOCK = threading.Lock()


@contextmanager
def session_of(request: Request) -> Iterator[Session]:
    with _LOCK:
        yield request.app.state.session


def options_of(request: Request) -> dict[str, str]:
    return {name: value for name in OPTIONS if (value := request.query_params.get(name))}
