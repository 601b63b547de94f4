"""⊕ over one holder's rival values: their new one replaces the old, however certain that was."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from dtom.logic import Literal
from dtom.tom.attitudes import Key, Report, Stance
from dtom.tom.records import Record, Shared, in_order
from dtom.tom.slots import unwrapped


def replaces(new: Literal, old: Literal) -> bool:
    """Of two topics in one slot: whether whoever affirms the new gives up the old."""
    one, other = unwrapped(new), unwrapped(old)
    if new == old or one.path != other.path or one.is_denied or other.is_denied:
        return False
    return not one.fact.negated or one.fact.args == other.fact.args


def adopts_value(report: Report, stance: Stance) -> bool:
    """Whether the report affirms its topic, and ⊕ did not keep to an earlier one."""
    return report.affirms and stance.affirms and stance.certainty == report.certainty


def folded_together(
    traces: Mapping[Key, Record], step: Callable[[Stance | None, Key, Report], Stance]
) -> dict[Key, Stance]:
    """The stances that are left of one holder's traces in one slot."""
    stances: dict[Key, Stance] = {}
    for key, said in in_order(traces):
        if isinstance(said, Shared):
            stance, is_new_value = said.stance, bool(said.stance and said.stance.affirms)
        elif said.is_sincere:
            stance = step(stances.get(key), key, said)
            is_new_value = adopts_value(said, stance)
        else:
            continue
        stances.pop(key, None)
        if is_new_value:
            stances = {old: it for old, it in stances.items() if not replaces(key.topic, old.topic)}
        if stance:
            stances[key] = stance
    return stances
