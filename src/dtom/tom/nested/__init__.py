"""Nested beliefs, worked out on demand from who witnessed and was told what."""

from dtom.tom.nested.events import Chain, Claim, Event, Sighting
from dtom.tom.nested.tracker import Tracker
from dtom.tom.nested.trust import POLICIES, Trust, by_listener, credulous, sceptical, wary

__all__ = [
    "POLICIES",
    "Chain",
    "Claim",
    "Event",
    "Sighting",
    "Tracker",
    "Trust",
    "by_listener",
    "credulous",
    "sceptical",
    "wary",
]
