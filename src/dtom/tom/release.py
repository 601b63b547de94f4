"""All that an agent shows of its person's colleagues, when their reports come in batches.

Invariants:
- What is shown is a panel of nameless stances, one of a few, dated at its release. It says roughly
  what the colleagues' own stances say, and no certainty or time can be worked out from it.
- A panel changes only at a release time, and only once `min_reporters` people have a net change.
  Otherwise it can only go whole: when it expires, or a week after something in it was taken back.
- A release holds no name. It knows the stances that it rests on by their marks.
"""

from __future__ import annotations

import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from math import inf
from typing import Any, NamedTuple

from dtom.tom.attitudes import DAY, Stance
from dtom.tom.fusion import logit
from dtom.tom.profiles import PROFILES
from dtom.tom.records import Record, stance_from_json, stance_to_json
from dtom.tom.settings import Settings
from dtom.tom.tuning import Tuning

GRACE = 7 * DAY
"""How long a panel may rest on something that was taken back."""

_PANELS = ((3, 0), (2, 1), (1, 2), (0, 3), (2, 0), (1, 1), (0, 2))  # so many for, and against
_CERTAINTY = 0.9

Judge = Callable[[Sequence[Stance], float], Iterable[float]]
"""The certainties that some colleagues' stances lead to at a time."""


class Panel(NamedTuple):
    at: float
    stances: tuple[Stance, ...]
    is_exact: bool = False
    """Whether it is of a time before batches, when its subject saw these very stances."""


class Release:
    """Of the colleagues' beliefs, or of their wishes, on one topic."""

    def __init__(self, settings: Settings, tuning: Tuning, judge: Judge | None) -> None:
        """With no `judge` it is of wishes, and shows only whether there is one."""
        self.records: dict[str, Record] = {}
        self.panels: tuple[Panel, ...] = ()
        """Oldest first. The last is the one that counts."""
        self._settings = settings
        self._tuning = tuning
        self._judge = judge
        self._marks: set[int] = set()
        self._marked: list[str] = []
        self._owed_since: float | None = None
        self._review_at = inf

    @property
    def shown(self) -> tuple[Stance, ...]:
        return self.panels[-1].stances if self.panels else ()

    @property
    def standing(self) -> dict[str, Stance]:
        records = self.records
        return {name: stance for name in sorted(records) if (stance := records[name].stance)}

    @property
    def due(self) -> float:
        """When `advance` has something to do."""
        expire = self._settings.expire
        return min(self._review_at, self.panels[0].at + expire if self.panels and expire else inf)

    def rests_on(self, record: Record) -> bool:
        return bool(self.shown) and _mark(record.stance) in self._marks

    def heard(self, record: Record, now: float, voiding: bool) -> None:
        """A colleague's stance has changed; if `voiding`, by taking something back."""
        differs = record.released is not None and record.released != _mark(record.stance)
        record.is_voided = differs and (record.is_voided or voiding or record.stance is None)
        record.is_held = True
        self.review_soon(now)

    def expired(self, record: Record) -> None:
        """Age is no change of anyone's. Its share goes with the panel, which tells no more."""
        self._marks.discard(record.released or 0)
        record.released, record.is_voided = None, False

    def review_soon(self, now: float) -> None:
        period = self._settings.release
        self._review_at = min(self._review_at, self._settings.last_release(now) + period)

    def advance(self, now: float) -> bool:
        """Whether that was a release."""
        expire = self._settings.expire or inf
        self.panels = tuple(panel for panel in self.panels if now < panel.at + expire)
        if self._marks and not self.panels:
            self._rest_on({})
        if now < self._review_at:
            return False
        self._review_at, at = inf, self._settings.last_release(now)
        changed, is_owed = self._changes()
        if changed >= self._settings.min_reporters:
            self.release(now)
            return True
        if not (is_owed and self.shown):
            self._owed_since = None
            return False
        self._owed_since = at if self._owed_since is None else self._owed_since
        deadline = self._settings.last_release(self._owed_since + GRACE)
        if now < deadline:
            self._review_at = deadline
        else:
            self._show(Panel(at, ()))
        return False

    def release(self, now: float) -> None:
        at, standing = self._settings.last_release(now), self.standing
        self._rest_on(standing)
        # Of fewer people than a batch, a panel would tell too much, whoever else has left.
        is_enough = len(standing) >= self._settings.min_reporters or not self._judge
        self._show(self._panel([*standing.values()] if is_enough else [], at))

    def adopt(self, seen: dict[str, Stance], past: Iterable[tuple[float, Stance]]) -> None:
        """Go on from stances that the subject has seen, and from when each earlier one counted."""
        standing: dict[str, Stance] = {}
        panels = {}
        for at, stance in past:
            standing[stance.holder] = replace(stance, tuning=self._tuning)
            panels[at] = Panel(at, _nameless(standing.values()), is_exact=True)
        if seen:
            at = max([*panels, *(stance.at for stance in seen.values())])
            panels[at] = Panel(at, _nameless(seen.values()), is_exact=True)
            self.panels = tuple(sorted([*self.panels, *panels.values()], key=lambda it: it.at))
            self._rest_on(seen)
        for record in self.records.values():
            record.is_held = True
        self._marked = list(self.records)

    def clear(self) -> None:
        self._rest_on({})
        self.panels, self._owed_since, self._review_at = (), None, inf

    def take_marked(self) -> list[str]:
        """The holders whose records a release has changed, since this was last asked."""
        marked, self._marked = self._marked, []
        return marked

    def to_json(self) -> dict[str, Any] | None:
        """None if there is nothing to keep."""
        if not (self.panels or self._marks or self.standing):
            return None
        return {
            "panels": [
                [at, list(map(stance_to_json, stances)), is_exact]
                for at, stances, is_exact in self.panels
            ],
            "marks": sorted(self._marks),
            "owed_since": self._owed_since,
            "review_at": self._review_at if self._review_at < inf else None,
        }

    def load(self, saved: dict[str, Any]) -> None:
        self.panels = tuple(
            Panel(at, tuple(stance_from_json(it, self._tuning) for it in stances), is_exact)
            for at, stances, is_exact in saved["panels"]
        )
        self._marks, self._owed_since = set(saved["marks"]), saved["owed_since"]
        self._review_at = inf if saved["review_at"] is None else saved["review_at"]

    def _changes(self) -> tuple[int, bool]:
        """How many people have a net change at the least, and whether one has taken back."""
        records = self.records.values()
        known = [record for record in records if record.released]
        new = {_mark(record.stance) for record in records if record.stance and not record.released}
        # A restart forgets who has withdrawn, and they may be the same people as the newcomers.
        gone = self._marks - {record.released for record in known}
        changed = sum(record.released != _mark(record.stance) for record in known)
        is_owed = bool(gone - new) or any(record.is_voided for record in known)
        return changed + max(len(gone - new), len(new - gone)), is_owed

    def _rest_on(self, stances: dict[str, Stance]) -> None:
        self._marks = {_mark(stance) for stance in stances.values()}
        for holder, record in self.records.items():
            if (mark := _mark(stances.get(holder)) or None) != record.released:
                record.released, record.is_voided = mark, False
                self._marked.append(holder)

    def _show(self, panel: Panel) -> None:
        past = (self._panel(it.stances, it.at) if it.is_exact else it for it in self.panels)
        if self.shown or panel.stances:
            self.panels = (*(it for it in past if it.at < panel.at), panel)
        self._owed_since = None

    def _panel(self, stances: Sequence[Stance], at: float) -> Panel:
        """The one that leads most nearly to the same conclusion."""
        judge = self._judge
        if judge is None or not stances:
            return Panel(at, self._seated(int(any(it.affirms for it in stances)), 0, at))
        wanted = list(map(_log_odds, judge(stances, at)))

        def distance(seated: Sequence[Stance]) -> float:
            pairs = zip(wanted, map(_log_odds, judge(seated, at)), strict=True)
            return round(sum(abs(one - other) for one, other in pairs), 6)

        return Panel(at, min((self._seated(*sides, at) for sides in _PANELS), key=distance))

    def _seated(self, yes: int, no: int, at: float) -> tuple[Stance, ...]:
        profile = PROFILES[self._settings.applied_profile]
        return _nameless(
            profile(None, Stance("", False, seat < yes, _CERTAINTY, at, tuning=self._tuning))
            for seat in range(yes + no)
        )


def _nameless(stances: Iterable[Stance]) -> tuple[Stance, ...]:
    """No person's id has a space."""
    ordered = sorted(stances, key=lambda it: (not it.affirms, it.at))
    return tuple(replace(it, holder=f"colleague {seat}") for seat, it in enumerate(ordered, 1))


def _mark(stance: Stance | None) -> int:
    """Tells one stance from another, and is too short to give it back. 0 for none."""
    if stance is None:
        return 0
    weight = round(stance.weight or 0, 2)  # the expiry of a faded report is no change
    said = stance.holder, stance.affirms, float(stance.certainty), float(stance.at), float(weight)
    return zlib.crc32(repr(said).encode()) + 1


def _log_odds(certainty: float) -> float:
    return logit(min(max(certainty, 0.01), 0.99))
