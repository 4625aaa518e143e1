"""Runs the preview on the loopback address, and watches the game's folder."""

from __future__ import annotations

import socket
import threading
from collections.abc import Callable
from pathlib import Path

import uvicorn
import watchfiles

from kitpress.editor.app import make_app
from kitpress.editor.preview_cache import PreviewCache
from kitpress.files import system_error

_HOST = "127.0.0.1"
_USUAL_PORT = 8642


def serve(root: Path, port: int | None, ready: Callable[[str], None]) -> None:
    """Runs until interrupted. `ready` is given the address, once a browser can connect to it."""
    cache, stop = PreviewCache(root), threading.Event()
    config = uvicorn.Config(make_app(cache), log_level="warning", ws="none", lifespan="off")
    watcher = threading.Thread(target=_watch, args=(cache, stop))
    with _listen(port) as listener:
        watcher.start()
        try:
            ready(f"http://{_HOST}:{listener.getsockname()[1]}/")
            uvicorn.Server(config).run([listener])
        except KeyboardInterrupt:
            pass
        finally:
            stop.set()
            watcher.join()


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server((_HOST, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0)
        raise system_error(error, f"port {port} cannot be used", "Try another --port.") from None


def _watch(cache: PreviewCache, stop: threading.Event) -> None:
    # The usual filter would ignore a whole game that lies under a folder such as `.venv`.
    saves = watchfiles.DefaultFilter(ignore_dirs=[".git"])
    for _ in watchfiles.watch(
        cache.root, watch_filter=saves, debounce=300, step=30, stop_event=stop
    ):
        cache.version += 1
