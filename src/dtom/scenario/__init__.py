"""Office and scenario files, and the agents that they describe."""

from dtom.scenario.cast import Cast, Member
from dtom.scenario.loading import load, load_office
from dtom.scenario.schema import Scenario
from dtom.scenario.script import Check, Event, Script

__all__ = ["Cast", "Check", "Event", "Member", "Scenario", "Script", "load", "load_office"]
