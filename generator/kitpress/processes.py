"""Starts pools of worker processes, by the fastest method that is safe on this system."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from kitpress.findings import UsageError

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

T = TypeVar("T")


def cores() -> int:
    """Returns how many cores this process may use. In a container, that may not be all."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else min(os.cpu_count() or 1, 60)


def start_method() -> str:
    """Returns "fork" on Linux when no other thread runs, and otherwise "spawn".

    A fork starts at once and keeps every cache, but is safe only in that case.
    """
    # Python's own count leaves out the threads of native libraries.
    threads = Path("/proc/self/task")
    alone = sys.platform == "linux" and threads.is_dir() and len(list(threads.iterdir())) == 1
    return "fork" if alone else "spawn"


@contextmanager
def process_pool(
    workers: int, start: Callable[[T], None], given: T
) -> Iterator[ProcessPoolExecutor]:
    """Yields a pool whose workers each first call `start(given)`. `given` must be picklable."""
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(workers, get_context(start_method()), _start_worker, (start, given))
    # While this process is busy, the pool's threads wait for the interpreter lock at each read and
    # write. With the default interval of 5 ms, a worker is idle half of the time.
    usual = sys.getswitchinterval()
    sys.setswitchinterval(0.0002)
    try:
        yield pool
    except BrokenExecutor as error:
        raise UsageError(
            "a worker process was stopped, perhaps for lack of memory, so nothing was written. "
            "Try again, or use --jobs 1."
        ) from error
    finally:
        sys.setswitchinterval(usual)
        pool.shutdown(cancel_futures=True)


def _start_worker(start: Callable[[T], None], given: T) -> None:
    """Prepares a worker: it ignores Ctrl+C, and exits when the main process does."""
    from multiprocessing import parent_process

    # The main process handles Ctrl+C and cleans up.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
    start(given)
