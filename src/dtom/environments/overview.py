"""The grids that a system's environment and artifacts hold, as data that JSON can hold."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from dtom.bdi.artifacts import environment
from dtom.environments.grid import GridWorldModel

if TYPE_CHECKING:
    from dtom.bdi import System


def grids(system: System) -> list[dict[str, Any]]:
    """Each model that is an attribute of an artifact or of its class, once."""
    found: dict[int, dict[str, Any]] = {}
    for entry in environment(system).by_id.values():
        artifact = entry.artifact
        for model in (*_class_attributes(artifact).values(), *vars(artifact).values()):
            if isinstance(model, GridWorldModel) and id(model) not in found:
                found[id(model)] = _described(model, artifact, entry.name)
    return list(found.values())


def _class_attributes(owner: object) -> dict[str, Any]:
    return {name: it for kind in type(owner).__mro__[::-1] for name, it in vars(kind).items()}


def _object_names(*owners: object) -> dict[int, str]:
    """A name in capitals for a single bit is taken for an object. The first owner's wins."""
    names: dict[int, str] = {}
    for owner in owners:
        for name, value in _class_attributes(owner).items():
            if name.isupper() and isinstance(value, int) and value > 0 and value.bit_count() == 1:
                names.setdefault(value, name.lower())
    return names


def _described(model: GridWorldModel, holder: object, name: str) -> dict[str, Any]:
    names = _object_names(model, holder)
    objects: dict[str, list[list[int]]] = {}
    for x, column in enumerate(model.data):
        for y, held in enumerate(column):
            for bit in (1 << at for at in range(held.bit_length()) if held >> at & 1):
                if bit != model.AGENT:
                    objects.setdefault(names.get(bit, str(bit)), []).append([x, y])
    return {
        "holder": name,
        "width": model.width,
        "height": model.height,
        "objects": objects,
        "agents": [None if place.x == -1 else [*place] for place in model.ag_pos],
    }
