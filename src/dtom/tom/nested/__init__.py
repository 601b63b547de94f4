"""Nested beliefs, worked out on demand from who witnessed and was told what."""

from dtom.tom.nested.events import Attitude, Chain, Claim, Event, Sighting
from dtom.tom.nested.memory import Memory
from dtom.tom.nested.tracker import Tracker
from dtom.tom.nested.trust import POLICIES, Trust, by_listener, credulous, sceptical, wary

__all__ = [
    "POLICIES",
    "Attitude",
    "Chain",
    "Claim",
    "Event",
    "Memory",
    "Sighting",
    "Tracker",
    "Trust",
    "by_listener",
    "credulous",
    "sceptical",
    "wary",
]
