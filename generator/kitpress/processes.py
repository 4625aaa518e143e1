"""Starts worker processes, by the fastest method that is safe on this system."""

from __future__ import annotations

import os
import pickle
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO, TYPE_CHECKING, Generic, NoReturn, TypeVar

from kitpress.findings import UsageError

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

T = TypeVar("T")
Result = TypeVar("Result")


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


def in_threads(work: Callable[[T], Result], items: Sequence[T], jobs: int) -> list[Result]:
    """Returns what `work` gives for each item. It gains only if `work` frees Python's lock."""
    size = max(1, -(-len(items) // jobs))
    shares = [items[start : start + size] for start in range(0, len(items), size)]
    done: dict[int, list[Result]] = {}

    def do(index: int) -> None:
        done[index] = list(map(work, shares[index]))

    # A pool takes 5 ms to load. A share that fails is done again here, to raise its error.
    threads = [
        threading.Thread(target=_quietly, args=(partial(do, n),)) for n in range(len(shares))
    ]
    with ExitStack() as exits:
        for thread in threads[1:]:
            thread.start()
            exits.callback(thread.join)
        if shares:
            do(0)
    for index in set(range(len(shares))) - done.keys():
        do(index)
    return [result for index in range(len(shares)) for result in done[index]]


@contextmanager
def in_background(work: Callable[[], T], jobs: int) -> Iterator[Callable[[], T]]:
    """Starts `work` in a forked process, and yields a function that waits for its result.

    With one job, or where a fork is unsafe or fails, that function does the work itself. So an
    error is always raised in this process. What `work` changes in memory may be lost.
    """
    with ExitStack() as exits:
        result = work
        if jobs > 1 and start_method() == "fork":
            with suppress(OSError):
                child = _Child(work, exits.enter_context(tempfile.TemporaryFile()))
                exits.callback(child.stop)
                child.start()
                result = child.result
        yield result


@contextmanager
def workers(work: Callable[[], None], count: int) -> Iterator[Callable[[], None]]:
    """Starts `work` in `count` processes, and yields a function that waits for them all.

    `work` must be picklable. A process that fails or cannot start says nothing, so the caller must
    do whatever is left undone.
    """
    with ExitStack() as exits:
        waits: list[Callable[[], object]] = []
        with suppress(OSError):
            for _ in range(count):
                if start_method() == "fork":
                    child = _Child(work, exits.enter_context(tempfile.TemporaryFile()))
                    exits.callback(child.stop)
                    child.start()
                    waits.append(child.wait)
                else:
                    waits.append(_spawn(work, exits))

        def wait() -> None:
            for each in waits:
                each()

        yield wait


def _spawn(work: Callable[[], None], exits: ExitStack) -> Callable[[], None]:
    from multiprocessing import get_context

    process = get_context("spawn").Process(target=_start_worker, args=(_quietly, work))
    process.start()
    exits.callback(process.join)
    exits.callback(process.terminate)
    return process.join


def _quietly(work: Callable[[], None]) -> None:
    with suppress(Exception):
        work()


class _Child(Generic[T]):
    """A forked process that calls one function, and leaves the result in a file."""

    def __init__(self, work: Callable[[], T], file: IO[bytes]) -> None:
        self._work, self._file, self._id = work, file, 0

    def start(self) -> None:
        # A signal that came before the `try` in `_run` would unwind the main process's work.
        usual = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        try:
            self._id = os.fork()
            if self._id == 0:
                self._run()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, usual)

    def _run(self) -> NoReturn:
        try:
            # Only `stop` ends it, and by an exception, so that its own processes end too.
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
            pickle.dump(self._work(), self._file)
            self._file.flush()
        finally:
            os._exit(0)

    def result(self) -> T:
        self.wait()
        self._file.seek(0)
        with suppress(EOFError, pickle.UnpicklingError):
            answer: T = pickle.load(self._file)
            return answer
        return self._work()

    def stop(self) -> None:
        if self._id:
            with suppress(ProcessLookupError):
                os.kill(self._id, signal.SIGTERM)
            self.wait()

    def wait(self) -> None:
        with suppress(ChildProcessError):  # The program that calls kitpress may ignore SIGCHLD.
            if self._id:
                os.waitpid(self._id, 0)
        self._id = 0


@contextmanager
def process_pool(
    workers: int, start: Callable[[T], None], given: T
) -> Iterator[ProcessPoolExecutor]:
    """Yields a pool whose workers each first call `start(given)`. `given` must be picklable."""
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(workers, get_context(start_method()), _start_worker, (start, given))
    try:
        yield pool
    except BrokenExecutor as error:
        raise UsageError(
            "a worker process was stopped, perhaps for lack of memory, so nothing was written. "
            "Try again, or use --jobs 1."
        ) from error
    finally:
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
