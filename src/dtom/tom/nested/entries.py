"""What one event says of one fact, and which of a chain's entries still stand."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from dtom.logic import Literal, Term
from dtom.tom.nested.events import Chain, Convinces, Event, reaches, source_of
from dtom.tom.slots import unwrapped


class Entry(NamedTuple):
    event: Event
    convinces: Convinces | None
    """None for a sighting, which convinces all that it reaches."""
    certainty: float
    path: Chain
    """Of an event about a belief: whoever adopts it takes this chain to believe `fact`."""
    fact: Literal
    lapses: bool
    """Whether it says only that the fact is not believed."""
    is_whole: bool = False
    """Whether it is its holder's whole stance, and so replaces even a more certain word."""

    @classmethod
    def of(
        cls, event: Event, convinces: Convinces | None, certainty: float, is_whole: bool = False
    ) -> Entry:
        return cls(event, convinces, certainty, *unwrapped(event.fact), is_whole)

    @property
    def names(self) -> frozenset[str]:
        return self.event.audience.union(self.event.hidden, self.path)

    @property
    def is_value(self) -> bool:
        return not (self.fact.negated or self.lapses)

    def sets(self, chain: Chain) -> bool:
        """Whether the chain takes it in."""
        path = self.path
        if not path:
            return self.is_adopted(chain)
        outer = len(chain) - len(path)
        return chain[max(outer, 0) :] == path and (
            self.is_adopted(chain[:outer])
            or (path[0] == source_of(self.event) and self.is_adopted(chain[: outer + 1]))
        )

    def is_adopted(self, chain: Chain) -> bool:
        """Whether the chain takes in its event, as that was seen or said."""
        return reaches(self.event, chain) and (
            self.convinces is None or (bool(chain) and self.convinces(chain))
        )


def standing(
    newest_first: Iterable[Entry], is_single_valued: bool, most_certain: bool
) -> list[Entry]:
    """Those of one slot that nothing has overturned, newest first: denials, and at most one value.

    With `most_certain`, which is the `trace` profile, an entry must be as certain as the one that
    it would overturn.
    """
    recent = []
    for entry in newest_first:
        recent.append(entry)
        is_sure = entry.certainty == 1 or not most_certain
        if is_sure and (entry.is_value if is_single_valued else not entry.lapses):
            break
    if len(recent) < 2:
        return recent
    held: dict[tuple[Term, ...], Entry] = {}
    for entry in reversed(recent):
        same = held.get(entry.fact.args)
        if entry.lapses and same and same.fact != entry.fact:
            continue
        if most_certain and not entry.is_whole:
            overturned = held.values() if entry.is_value else filter(None, [same])
            if any(_outweighs(old, entry) for old in overturned):
                continue
        if entry.is_value:
            held.clear()
        held.pop(entry.fact.args, None)
        held[entry.fact.args] = entry
    return list(reversed(held.values()))


def _outweighs(old: Entry, new: Entry) -> bool:
    if old.certainty <= new.certainty:
        return False
    if old.fact == new.fact or old.lapses:
        return old.fact == new.fact
    has_one_source = source_of(old.event) == source_of(new.event)
    if old.fact.args == new.fact.args:
        return not (has_one_source and new.path)
    return old.is_value and not has_one_source  # a holder's new value replaces their old one
