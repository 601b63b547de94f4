"""Jobs on a pool of processes that never outlive their parent."""

from __future__ import annotations

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from threading import Thread
from typing import TypeVar

from dtom.errors import InputError

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")


def pool_size(jobs: int, workers: int | None) -> int:
    """By default, one for each core that this process may use."""
    has_affinity = hasattr(os, "sched_getaffinity")
    return min(
        workers or (len(os.sched_getaffinity(0)) if has_affinity else os.cpu_count() or 1), jobs
    )


def in_parallel(
    run: Callable[[_Job], _Result], jobs: Sequence[_Job], workers: int | None = None
) -> Generator[tuple[int, _Result], None, None]:
    """The index of each job with its result, as they end."""
    if (count := pool_size(len(jobs), workers)) <= 1:
        yield from enumerate(map(run, jobs))
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _serve_parent)
    try:
        futures = {pool.submit(run, job): index for index, job in enumerate(jobs)}
        for future in as_completed(futures):
            yield futures[future], future.result()
    except BaseException as error:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        if isinstance(error, BrokenExecutor):
            raise InputError("a worker died, perhaps out of memory: try fewer --workers") from error
        raise
    finally:
        pool.shutdown()


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    Thread(target=watch, daemon=True).start()
