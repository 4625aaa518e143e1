"""Work in the background gives what the same work gives in this process."""

import os
import signal
import sys
import time

import pytest

from kitpress import processes
from kitpress.processes import in_background

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks"),
    pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning"),
]


@pytest.fixture(autouse=True)
def _may_fork(monkeypatch):
    monkeypatch.setattr(processes, "start_method", lambda: "fork")


@pytest.mark.parametrize("jobs", [1, 2])
def test_work_is_done_elsewhere_only_if_there_is_a_job_to_spare(jobs):
    with in_background(lambda: (os.getpid(), b"x" * 1_000_000), jobs) as result:
        process, data = result()
    assert (process == os.getpid()) == (jobs == 1)
    assert data == b"x" * 1_000_000


def test_an_error_is_raised_in_this_process():
    with in_background(lambda: 1 / 0, 2) as result, pytest.raises(ZeroDivisionError):
        result()


def test_work_is_done_again_if_its_process_is_killed():
    here = os.getpid()

    def work():
        if os.getpid() != here:
            os.kill(os.getpid(), signal.SIGKILL)
        return "done"

    with in_background(work, 2) as result:
        assert result() == "done"


def test_work_is_done_here_if_the_system_refuses_a_process(monkeypatch):
    def refuse():
        raise BlockingIOError

    monkeypatch.setattr(os, "fork", refuse)
    with in_background(os.getpid, 2) as result:
        assert result() == os.getpid()


def test_work_that_nobody_waits_for_is_stopped():
    reading, writing = os.pipe()

    def work():
        os.write(writing, b"%d" % os.getpid())
        time.sleep(600)

    with in_background(work, 2):
        process = int(os.read(reading, 20))
    os.close(reading)
    os.close(writing)
    with pytest.raises(ProcessLookupError):
        os.kill(process, 0)


@pytest.mark.parametrize("jobs", [1, 2, 9])
def test_threads_return_results_in_order(jobs):
    assert processes.in_threads(abs, range(0, -5, -1), jobs) == [0, 1, 2, 3, 4]
