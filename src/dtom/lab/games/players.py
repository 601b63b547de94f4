"""Who can take a seat. LLM players are in `llm`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import Protocol

from dtom import bundle
from dtom.bdi import Program
from dtom.bdi.artifacts import environment
from dtom.lab.games.facts import WAIT, Action, as_literal
from dtom.lab.games.game import Game
from dtom.lab.games.probes import Probe
from dtom.logic import Literal, show
from dtom.tom.nested.perception import tracker_of

_MAX_CYCLES_A_TURN = 100_000

Mind = dict[str, list[str]]
"""Under each heading, what a player believes, as text."""


class Player(Protocol):
    def take_turn(self) -> None: ...

    def answer(self, probe: Probe) -> Sequence[bool | None] | None:
        """None if it has no beliefs to ask about."""

    def mind(self) -> Mind: ...


class Scripted:
    """Takes its actions from an iterator, and says nothing."""

    def __init__(self, game: Game, actions: Iterator[Action]) -> None:
        self._game, self._actions = game, actions

    def take_turn(self) -> None:
        self._game.take_turn(next(self._actions, WAIT))

    def answer(self, probe: Probe) -> None:
        return None

    def mind(self) -> Mind:
        return {}


def at_random(game: Game, name: str, chance: Random) -> Iterator[Action]:
    """A kind of valid action, then one of that kind: or a hundred amounts would swamp the moves."""
    while True:
        valid = game.valid_actions(name)
        kind = chance.choice(sorted({action[0] for action in valid}))
        yield chance.choice([action for action in valid if action[0] == kind])


class BdiPlayer:
    """An agent that runs agents/GAME.asl, and acts through the artifact as any agent would."""

    def __init__(self, game: Game, name: str, program: str, tom: bool) -> None:
        self._game, self._tom = game, tom
        self.agent = game.system.add_agent(name, _program(program), [] if tom else ["no_tom"])
        environment(game.system).focus(self.agent, game)

    def take_turn(self) -> None:
        self._game.system.run_ready(_MAX_CYCLES_A_TURN)
        if self._game.player is not None:
            self.agent.warn("no plan played this turn, so it is lost")
            self._game.take_turn(WAIT)

    def answer(self, probe: Probe) -> list[bool | None]:
        chains = (tuple(map(Literal, chain)) for chain in probe.chains)
        fact = as_literal(probe.fact)
        return [bool(self.agent.query(Literal("knows", (chain, fact)))) for chain in chains]

    def mind(self) -> Mind:
        me, tracker = self.agent.name, tracker_of(self.agent)
        mates = [mate for mate in self._game.players if mate != me and self._tom]
        chains = {"Believes": [me], **{f"Thinks {mate} believes": [me, mate] for mate in mates}}
        return {
            heading: sorted(show(fact) for fact in tracker.beliefs(chain) if not fact.negated)
            for heading, chain in chains.items()
        }


@cache
def _program(name: str) -> Program:
    return Program.from_file(bundle.AGENTS / f"{name}.asl")
