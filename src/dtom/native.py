"""The interpreter's busiest modules may also be here as machine code, made by install/native.

It comes from the very same source, and is used only while that source is unchanged.
"""

import os
import zlib
from collections.abc import Sequence
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

PACKAGE = Path(__file__).parent
SUFFIX = EXTENSION_SUFFIXES[0]
MODULES = (
    "dtom.bdi.actions.arguments",
    "dtom.bdi.actions.clock",
    "dtom.bdi.actions.communication",
    "dtom.bdi.actions.intentions",
    "dtom.bdi.actions.lists",
    "dtom.bdi.actions.shortcuts",
    "dtom.bdi.actions.text",
    "dtom.bdi.agent",
    "dtom.bdi.cycle",
    "dtom.bdi.desires",
    "dtom.bdi.evaluation",
    "dtom.bdi.goals",
    "dtom.bdi.inspection",
    "dtom.bdi.intentions",
    "dtom.bdi.know_how",
    "dtom.bdi.library_changes",
    "dtom.bdi.messages",
    "dtom.bdi.plans",
    "dtom.bdi.queries",
    "dtom.bdi.registry",
    "dtom.bdi.revision",
    "dtom.bdi.steps",
    "dtom.bdi.system",
    "dtom.bdi.waits",
    "dtom.hosts.transports",
    "dtom.logic.arithmetic",
    "dtom.logic.beliefs",
    "dtom.logic.printer",
    "dtom.logic.relations",
    "dtom.logic.scans",
    "dtom.logic.substitution",
    "dtom.logic.table",
    "dtom.logic.terms",
    "dtom.logic.unify",
)


def source_of(module: str) -> Path:
    return PACKAGE.parent / f"{module.replace('.', '/')}.py"


def library_of(module: str) -> Path:
    """Each Python has its own, and so has each version of the source."""
    checksum = zlib.crc32(source_of(module).read_bytes())
    return PACKAGE / "machine-code" / f"{module}.{checksum:08x}{SUFFIX}"


def is_compiled(module: str) -> bool:
    is_wanted = module in MODULES and not os.environ.get("DTOM_PURE_PYTHON")
    return is_wanted and library_of(module).exists()


def describe() -> str:
    count = sum(map(is_compiled, MODULES))
    if count == len(MODULES):
        return "compiled"
    return f"{count} of {len(MODULES)} modules compiled" if count else "pure Python"


class Finder:
    """For `sys.meta_path`."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        return spec_from_file_location(name, library_of(name)) if is_compiled(name) else None
