"""Worker processes, started in the quickest way that is safe here."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

T = TypeVar("T")


def cores() -> int:
    """Those that this process may use, which in a container are not all of the machine's."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else min(os.cpu_count() or 1, 60)


def start_method() -> str:
    """A fork starts at once and keeps every cache, but is safe only on Linux, with no threads."""
    # Python's own count leaves out the threads of native libraries.
    threads = Path("/proc/self/task")
    alone = sys.platform == "linux" and threads.is_dir() and len(list(threads.iterdir())) == 1
    return "fork" if alone else "spawn"


@contextmanager
def process_pool(
    workers: int, start: Callable[[T], None], given: T
) -> Iterator[ProcessPoolExecutor]:
    """Each worker begins with `start(given)`. A fork inherits `given`; a spawn unpickles it."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(workers, get_context(start_method()), _begin, (start, given))
    # While this process works too, the pool's threads wait their turn at each read and write, and
    # so do the workers behind them. The usual 5 ms left a worker idle half the time.
    usual = sys.getswitchinterval()
    sys.setswitchinterval(0.0002)
    try:
        yield pool
    finally:
        sys.setswitchinterval(usual)
        pool.shutdown(cancel_futures=True)


def _begin(start: Callable[[T], None], given: T) -> None:
    from multiprocessing import parent_process

    # The main process answers Ctrl+C and tidies up. If it is killed, its workers must not linger.
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
    start(given)
