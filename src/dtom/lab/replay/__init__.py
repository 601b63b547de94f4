"""Playing a script on the real agents, on a virtual clock."""

from dtom.lab.replay.player import Player, replay
from dtom.lab.replay.result import Result

__all__ = ["Player", "Result", "replay"]
