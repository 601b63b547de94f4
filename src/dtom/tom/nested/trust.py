"""Whom to believe. A policy is asked once for each claim, before the claim takes effect."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from dtom.tom.nested.events import Chain, Claim

if TYPE_CHECKING:
    from dtom.tom.nested.tracker import Tracker


class Trust(Protocol):
    def __call__(self, claim: Claim, tracker: Tracker, /) -> Callable[[Chain], bool]:
        """Return a test of which chains adopt the claim, among those that heard it.

        The test must always give the same answer for a chain. Common knowledge is exact provided
        that, for chains of three or more, it looks only at the last two names.
        """


def by_listener(trusts: Callable[[str, Claim, Tracker], bool]) -> Trust:
    """Make a policy from `trusts(listener, claim, tracker)`.

    A trusting listener adopts the claim and takes the speaker to believe it, and those who heard
    the claim know that. Speakers never convince themselves.
    """

    def policy(claim: Claim, tracker: Tracker) -> Callable[[Chain], bool]:
        convinced = {name for name in sorted(claim.listeners) if trusts(name, claim, tracker)}

        def adopts(chain: Chain) -> bool:
            if chain[-1] == claim.speaker:
                return len(chain) > 1 and chain[-2] in convinced
            return chain[-1] in convinced

        return adopts

    return policy


def _seems_sincere(listener: str, claim: Claim, tracker: Tracker) -> bool:
    return not tracker.believes((listener, claim.speaker), claim.fact.negation())


credulous = by_listener(lambda listener, claim, tracker: True)
sceptical = by_listener(lambda listener, claim, tracker: False)
wary = by_listener(_seems_sincere)

POLICIES = {"credulous": credulous, "sceptical": sceptical, "wary": wary}
