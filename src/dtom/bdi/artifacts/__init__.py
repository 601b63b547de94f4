"""What agents perceive and act on, with the meaning that CArtAgO gives it."""

from dtom.bdi.artifacts.artifact import Artifact
from dtom.bdi.artifacts.operations import OperationFailed, operation
from dtom.bdi.artifacts.properties import Property
from dtom.bdi.artifacts.routing import Router, environment

__all__ = ["Artifact", "OperationFailed", "Property", "Router", "environment", "operation"]
