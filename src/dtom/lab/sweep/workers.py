"""Where jobs run. A job's result depends on the job alone, so every place gives the same."""

from __future__ import annotations

import sys
import time
from collections.abc import Generator, Sequence
from typing import Any

from dtom.errors import InputError, require_extra
from dtom.lab.processes import in_parallel, pool_size
from dtom.lab.sweep.experiments import Job, Metrics, run

CONNECT_SECONDS = 10
LOOK_SECONDS = 1.0  # between two looks at whether Dask has workers
_POLL_SECONDS = 0.01

Finished = Generator[tuple[int, Metrics], None, None]
"""The index of each job with its result, as they end."""


def on_processes(jobs: Sequence[Job], workers: int | None = None) -> Finished:
    if pool_size(len(jobs), workers) > 1:
        for job in jobs:
            _check_sendable(job)
    yield from in_parallel(run, jobs, workers)


def on_dask(jobs: Sequence[Job], scheduler: str) -> Finished:
    require_extra("dask", "distributed")
    import distributed

    try:
        client = distributed.Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise InputError(f"cannot reach a Dask scheduler at {scheduler}: {error}") from error
    with client:
        futures = {client.submit(run, job, pure=False): index for index, job in enumerate(jobs)}
        finished = distributed.as_completed(futures, loop=client.loop)
        cause = "has no workers; waiting for one. Ctrl-C keeps the finished runs."
        try:
            for _ in futures:
                _await_one(finished, client, f"The scheduler at {scheduler} {cause}")
                future = next(finished)
                yield futures[future], future.result()
        except (
            distributed.KilledWorker,
            distributed.CancelledError,
            ImportError,
            OSError,
        ) as error:
            hint = "Is the cluster still up, with this version of dtom on each worker?"
            raise InputError(f"Dask could not finish a run ({error}). {hint}") from error


def _await_one(finished: Any, client: Any, if_deserted: str) -> None:
    """Dask itself waits in silence for workers that have all died."""
    has_said, next_look = False, time.monotonic() + LOOK_SECONDS
    while not finished.has_ready():
        time.sleep(_POLL_SECONDS)
        if time.monotonic() >= next_look:
            is_deserted, next_look = not client.nthreads(), time.monotonic() + LOOK_SECONDS
            if is_deserted and not has_said:
                print(if_deserted, file=sys.stderr)
            has_said = is_deserted


def _check_sendable(job: Job) -> None:
    """A new process has no class that a notebook defined."""
    values = [job.experiment, *job.settings.values()]
    for value in values:
        if isinstance(value, list | dict):
            values += value.values() if isinstance(value, dict) else value
        elif callable(value):
            is_in_a_file = getattr(sys.modules.get(value.__module__), "__file__", None)
            if not is_in_a_file or "<" in getattr(value, "__qualname__", ""):
                name = getattr(value, "__name__", value)
                raise InputError(f"workers cannot import {name}: put it in a file, or use 1 worker")
