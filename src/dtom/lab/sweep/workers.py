"""Where jobs run. A job's result depends on the job alone, so every place gives the same."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
from collections.abc import Generator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from threading import Thread

from dtom.errors import InputError, require_extra
from dtom.lab.sweep.experiments import Job, Metrics, run

CONNECT_SECONDS = 10

Finished = Generator[tuple[int, Metrics], None, None]
"""The index of each job with its result, as they end."""


def on_processes(jobs: Sequence[Job], workers: int | None = None) -> Finished:
    count = min(workers or _usable_cores(), len(jobs))
    if count <= 1:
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


def on_dask(jobs: Sequence[Job], scheduler: str) -> Finished:
    require_extra("dask", "distributed")
    import distributed

    try:
        client = distributed.Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise InputError(f"cannot reach a Dask scheduler at {scheduler}: {error}") from error
    with client:
        if not client.nthreads():
            print(f"The scheduler at {scheduler} has no workers yet; waiting.", file=sys.stderr)
        futures = {client.submit(run, job, pure=False): index for index, job in enumerate(jobs)}
        try:
            for future in distributed.as_completed(futures, loop=client.loop):
                yield futures[future], future.result()
        except (distributed.KilledWorker, distributed.CancelledError, ImportError) as error:
            hint = "Is the cluster still up, with this version of dtom on each worker?"
            raise InputError(f"Dask could not finish a run ({error}). {hint}") from error


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    Thread(target=watch, daemon=True).start()
