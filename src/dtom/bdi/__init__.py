"""Plans, intentions, the reasoning cycle, internal actions and the artifact interface."""

from dtom.bdi.agent import Agent
from dtom.bdi.messages import Message
from dtom.bdi.program import Program
from dtom.bdi.system import System

__all__ = ["Agent", "Message", "Program", "System"]
