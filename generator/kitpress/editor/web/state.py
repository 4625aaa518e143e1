"""Gives each request the session, one request at a time."""

from __future__ import annotations

import gc
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from starlette.requests import Request

from kitpress.editor.session import Session
from kitpress.editor.snapshot import OPTIONS
from kitpress.findings import Problem, UsageError

# Fonts, caches and PDFium are not made for two threads at once.
_LOCK = threading.Lock()
_PAUSE, _LONG_PAUSE = 0.1, 20
"""In seconds: when to look through the newest objects, and when through them all."""
_YOUNG_OBJECTS = 20_000
_last_work = 0.0


@contextmanager
def session_of(request: Request) -> Iterator[Session]:
    global _last_work
    with _LOCK:
        try:
            yield request.app.state.session
        finally:
            if request.scope["path"] != "/version":
                _last_work = time.monotonic()


def prepare(session: Session) -> None:
    """Reads the open game while the browser starts. A request reports any fault."""
    with _LOCK, suppress(UsageError, Problem):
        if session.game:
            session.game.shown()


def collect_garbage_if_idle() -> None:
    """Frees the snapshots of earlier edits in small steps, while nobody waits.

    Left to Python, it happens in the middle of an edit, and takes over half a second.
    """
    idle, (young, collections, _) = time.monotonic() - _last_work, gc.get_count()
    if idle > _PAUSE and young > _YOUNG_OBJECTS:
        gc.collect(0)
    elif idle > _LONG_PAUSE and collections:
        gc.collect()


def options_of(request: Request) -> dict[str, str]:
    return {name: value for name in OPTIONS if (value := request.query_params.get(name))}
