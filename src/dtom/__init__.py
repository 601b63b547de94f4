"""A JaCaMo-style BDI platform whose agents have a distributed theory of mind.

Only the names here are promised. Each is imported when first used, so that commands start fast
and `dtom.nlu` loads alone, in Rasa's Python.
"""

import sys
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from dtom import native

if TYPE_CHECKING:
    from dtom import events as events
    from dtom.bdi.artifacts import Artifact as Artifact
    from dtom.bdi.artifacts import OperationFailed as OperationFailed
    from dtom.bdi.artifacts import operation as operation
    from dtom.environments.environment import Environment as Environment
    from dtom.environments.grid import Area as Area
    from dtom.environments.grid import GridWorldModel as GridWorldModel
    from dtom.environments.grid import Location as Location
    from dtom.environments.stepped import TimeSteppedEnvironment as TimeSteppedEnvironment
    from dtom.errors import InputError as InputError
    from dtom.hosts.xmpp import Server as Server
    from dtom.lab.games.conformance import check_game as check_game
    from dtom.lab.games.function import play as play
    from dtom.lab.games.game import Game as Game
    from dtom.lab.games.learnt.artifact import MentalModel as MentalModel
    from dtom.lab.games.maps import MapGame as MapGame
    from dtom.lab.games.players import Player as Player
    from dtom.lab.games.views import View as View
    from dtom.lab.games.zoo import game_env as game_env
    from dtom.lab.replay.function import replay as replay
    from dtom.lab.simulate.function import simulate as simulate
    from dtom.lab.sweep.function import sweep as sweep
    from dtom.lab.tables import load_results as load_results
    from dtom.llm.artifact import LLM as LLM
    from dtom.logic import Literal as Literal
    from dtom.logic import parse_literal as parse_literal
    from dtom.logic import parse_term as parse_term
    from dtom.logic import show as show
    from dtom.mas import MAS as MAS
    from dtom.tom.attitudes import Stance as Stance
    from dtom.tom.conformance import check_fusion as check_fusion
    from dtom.tom.contract import Fusion as Fusion
    from dtom.tom.nested import Tracker as Tracker
    from dtom.tom.nested.scene import Scene as Scene

sys.meta_path.insert(0, native.Finder())

_HOMES = {
    "Area": "dtom.environments.grid",
    "Artifact": "dtom.bdi.artifacts",
    "Environment": "dtom.environments.environment",
    "Fusion": "dtom.tom.contract",
    "Game": "dtom.lab.games.game",
    "GridWorldModel": "dtom.environments.grid",
    "InputError": "dtom.errors",
    "LLM": "dtom.llm.artifact",
    "Literal": "dtom.logic",
    "Location": "dtom.environments.grid",
    "MAS": "dtom.mas",
    "MapGame": "dtom.lab.games.maps",
    "MentalModel": "dtom.lab.games.learnt.artifact",
    "OperationFailed": "dtom.bdi.artifacts",
    "Player": "dtom.lab.games.players",
    "Scene": "dtom.tom.nested.scene",
    "Server": "dtom.hosts.xmpp",
    "Stance": "dtom.tom.attitudes",
    "TimeSteppedEnvironment": "dtom.environments.stepped",
    "Tracker": "dtom.tom.nested",
    "View": "dtom.lab.games.views",
    "check_fusion": "dtom.tom.conformance",
    "check_game": "dtom.lab.games.conformance",
    "events": "dtom.events",
    "game_env": "dtom.lab.games.zoo",
    "load_results": "dtom.lab.tables",
    "nlu": "dtom.nlu",
    "operation": "dtom.bdi.artifacts",
    "parse_literal": "dtom.logic",
    "parse_term": "dtom.logic",
    "play": "dtom.lab.games.function",
    "replay": "dtom.lab.replay.function",
    "show": "dtom.logic",
    "simulate": "dtom.lab.simulate.function",
    "sweep": "dtom.lab.sweep.function",
}
# A star import loads each of these, and must not demand an extra.
__all__ = [name for name in _HOMES if name != "game_env" or find_spec("pettingzoo")]


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:  # or a misspelt name would pass the type checker

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module 'dtom' has no attribute {name!r}")
        home = import_module(_HOMES[name])
        return home if name in ("events", "nlu") else getattr(home, name)
