"""A system's artifacts, grids and organisations, on shelves of those names."""

from __future__ import annotations

from functools import partial
from itertools import islice
from typing import Any

from dtom.bdi import System
from dtom.bdi.artifacts import Artifact, environment
from dtom.bdi.artifacts.artifact import describe_error
from dtom.bdi.artifacts.workspaces import Entry
from dtom.environments.overview import grids
from dtom.inspect.controls import controls_of
from dtom.inspect.sampler import Sampler
from dtom.inspect.text import written
from dtom.inspect.timeline import Timeline
from dtom.org.overview import organisations

MOST_ARTIFACTS = 2000
MOST_PROPERTIES = 100
LARGEST_PICTURE = 200_000
MOST_NAMES = 30
MOST_PARTS = 500
"""Of an organisation: groups, schemes, goals and duties, each."""
_COST_OF_A_TERM = 30


class Worlds:
    def __init__(self, system: System, timeline: Timeline, sampler: Sampler) -> None:
        self._system = system
        self._workspaces = environment(system)
        self._timeline = timeline
        self._sampler = sampler
        self._known: dict[str, None] = {}
        self._newest: str | None = None

    def name_of(self, artifact: str) -> str:
        entry = self._workspaces.by_id.get(artifact)
        return entry.name if entry else artifact

    def is_at_work(self, artifact: str) -> bool:
        entry = self._workspaces.by_id.get(artifact)
        return bool(entry and entry.artifact._scheduler._busy)

    def touch(self, artifact: str) -> None:
        self._sampler.ask(artifact, partial(self._read_artifact, artifact))
        self.touch_shared()

    def touch_shared(self) -> None:
        """Time alone may change these."""
        self._sampler.ask("grids", self._read_grids)
        if self._workspaces.commons.is_used:
            self._sampler.ask("organisations", self._read_organisations)

    def refresh(self) -> None:
        """Notice the artifacts that were made or disposed of."""
        present = self._workspaces.by_id
        newest = next(reversed(present), None)
        if len(present) != len(self._known) or newest != self._newest:
            for artifact in sorted(
                present.keys() ^ self._known.keys(), key=lambda it: (len(it), it)
            ):
                self.touch(artifact)
            self._known, self._newest = dict.fromkeys(present), newest

    def _read_artifact(self, key: str) -> int:
        timeline, entry = self._timeline, self._workspaces.by_id.get(key)
        standing = timeline.on("artifacts")
        if entry and key not in standing and len(standing) >= MOST_ARTIFACTS:
            timeline.put("limits", "artifacts", True)
            return 1
        timeline.put("artifacts", key, entry and _described(entry))
        timeline.put("pictures", key, picture := entry and _picture(entry.artifact))
        published = entry.artifact._observable.published() if entry else iter(())
        properties = {
            written(belief.with_annots()) + (f"  (for {audience})" if audience else ""): True
            for belief, audience in islice(published, MOST_PROPERTIES)
        }
        timeline.replace(f"properties/{key}", properties)
        timeline.put("limits", f"properties/{key}", next(published, None) and True)
        return _COST_OF_A_TERM * (3 + len(properties)) + len(picture or "") // 10

    def _read_grids(self) -> int:
        sizes, cost = {}, _COST_OF_A_TERM * len(self._workspaces.by_id)
        for number, grid in enumerate(grids(self._system)):
            sizes[str(number)] = [grid["holder"], grid["width"], grid["height"]]
            cells = {
                f"{x},{y},{kind}": [x, y, kind]
                for kind, places in grid["objects"].items()
                for x, y in places
            }
            self._timeline.replace(f"cells/{number}", cells)
            places = {str(agent): place for agent, place in enumerate(grid["agents"]) if place}
            self._timeline.replace(f"places/{number}", places)
            cost += grid["width"] * grid["height"] + 5 * (len(cells) + len(places))
        self._timeline.replace("grids", sizes)
        return cost

    def _read_organisations(self) -> int:
        parts: dict[str, list[dict[str, Any]]] = {"group": [], "scheme": [], "goal": [], "duty": []}
        for each in organisations(self._system):
            home = {"workspace": each["workspace"]}
            parts["group"] += (home | group for group in each["groups"])
            for scheme in each["schemes"]:
                goals, of = scheme.pop("goals"), home | {"scheme": scheme["name"]}
                parts["scheme"].append(home | scheme)
                parts["goal"] += (of | goal | {"name": name} for name, goal in goals.items())
            for duty in each["duties"]:
                name = "/".join(duty[field] for field in ("board", "kind", "agent", "aim"))
                parts["duty"].append(home | duty | {"name": name})
        values = {
            f"{kind} {it['workspace']} {it.get('scheme')} {it['name']}": [kind, _shortened(it)]
            for kind, found in parts.items()
            for it in found[:MOST_PARTS]
        }
        self._timeline.replace("organisations", values)
        count = sum(map(len, parts.values()))
        self._timeline.put("limits", "organisations", count > len(values) or None)
        return _COST_OF_A_TERM * (2 * count + len(self._system.agents) // 10)


def _described(entry: Entry) -> dict[str, Any]:
    return {
        "name": entry.name,
        "kind": entry.kind,
        "workspace": entry.workspace.path,
        "observers": _shortened(list(entry.artifact._observable.observers)),
        "operations": sorted(entry.operations),
        "controls": controls_of(entry),
    }


def _picture(artifact: Artifact) -> str | None:
    draw = type(artifact).picture  # a class may have had this name for something else
    if not callable(draw) or hasattr(draw, "operation"):
        return None
    try:
        picture = draw(artifact)
    except Exception as error:
        return f"picture() raised {describe_error(error)}"
    if not isinstance(picture, str | None):
        return f"picture() gave a {type(picture).__name__}, where the text of an SVG is wanted"
    if picture and len(picture) > LARGEST_PICTURE:
        return f"picture() gave {len(picture):,} characters; the limit is {LARGEST_PICTURE:,}"
    return picture


def _shortened(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: it if key == "subgoals" else _shortened(it) for key, it in value.items()}
    if not isinstance(value, list):
        return value
    if len(value) > MOST_NAMES and isinstance(value[0], str):
        return [*value[:MOST_NAMES], f"and {len(value) - MOST_NAMES:,} more"]
    return [*map(_shortened, value)]
