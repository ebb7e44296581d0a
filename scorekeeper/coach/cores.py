"""Sharing work among the processor's cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")

MOST_FORKS = 4
"""Each has its own working memory, and more would only wait for each other."""

_inherited: Callable[[Any], None]


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def start_worker(work: Callable[[Any], None] | None = None) -> None:
    global _inherited
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    if work:
        _inherited = work


def _work(job: Any) -> None:
    _inherited(job)


@contextmanager
def on_every_core(work: Callable[[T], None]) -> Iterator[Callable[[Sequence[T]], object]]:
    """A function that does `work` on a list of jobs, and returns once all are done.

    Threads gain nothing on short numpy calls, so this forks; where a fork is not safe, it
    does the jobs one after the other.
    """
    count = min(cores(), MOST_FORKS)
    may_fork = sys.platform == "linux" and threading.active_count() == 1
    if count == 1 or not may_fork or multiprocessing.current_process().daemon:
        yield lambda jobs: list(map(work, jobs))
        return
    with multiprocessing.get_context("fork").Pool(count, start_worker, (work,)) as pool:
        yield lambda jobs: pool.map(_work, jobs, chunksize=1)
