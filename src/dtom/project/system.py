"""A system with all that a project's programs may use."""

from __future__ import annotations

import gc
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from importlib import import_module

from dtom.bdi import Executor, Network, System
from dtom.project.workspaces import ProjectWorkspaces
from dtom.tom.startup import attend

_TOM_LIBRARIES = ("dtom.tom.actions", "dtom.tom.nested.actions")
_OBJECTS_PER_COLLECTION = 50_000


@contextmanager
def collecting_garbage_rarely() -> Iterator[None]:
    """At Python's default, a large system spends a third of its time on that."""
    thresholds = gc.get_threshold()
    gc.set_threshold(thresholds[0] and max(thresholds[0], _OBJECTS_PER_COLLECTION))
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


def allow_deep_terms() -> None:
    """For a process of our own: Python's default would stop terms at about 300 levels."""
    sys.setrecursionlimit(10_000)


def new_system(
    seed: int = 0,
    output: Callable[[str, str], None] | None = None,
    *,
    network: Network | None = None,
    executor: Executor | None = None,
    warn: Callable[[str, str], None] | None = None,
    epoch: datetime | None = None,
) -> System:
    """A system with artifacts, the `tom.*` actions, today's date and a real `.nano_time`."""
    epoch = epoch or datetime.now()
    system = System(
        seed,
        output,
        network=network,
        executor=executor,
        warn=warn,
        epoch=epoch,
        environment=ProjectWorkspaces,
    )
    system.nano_time = time.perf_counter_ns
    libraries = list(_TOM_LIBRARIES)

    def install_library(action: str) -> None:
        while libraries and action.startswith("tom."):
            import_module(libraries.pop(0)).install(system)
        if action == "moise.may_pursue":
            import_module("dtom.org.actions").install(system)

    system.actions.on_missing.append(install_library)
    attend(system)
    return system
