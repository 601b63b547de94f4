"""The parts of a game that its author gives, and what follows from them alone."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import inf
from random import Random
from statistics import fmean
from types import MappingProxyType
from typing import Any

from dtom.lab.games import words
from dtom.lab.games.declarations import listed_facts
from dtom.lab.games.facts import WAIT, Action, Fact, written
from dtom.tom.nested.scene import Scene


class Rules(Scene):
    """`Game` plays them. docs/guides/writing-games.md describes each part."""

    players: Sequence[str] = ()
    max_rounds: int = 0
    actions: Sequence[Action] = ()
    topics: Mapping[Fact, Sequence[Any]] = MappingProxyType({})
    """Each topic with its possible values."""
    sentences: Mapping[str, str] = MappingProxyType({})
    """For each kind of fact, a template that puts its arguments in words."""
    given: Sequence[Fact] = ()
    """What all know from the rules."""
    rules: str = ""
    logic: str = ""
    """The rules that an LLM's beliefs must keep to, for clingo."""
    layouts: Sequence[str] = ("random",)
    options: Mapping[str, Any] = MappingProxyType({})
    """Each with its default. An instance has the chosen values."""
    simultaneous: bool = False
    can_talk: bool = False
    messages_wait: bool = False
    agents_may_send: bool = False
    score_is_public: bool = False
    payoff_range: tuple[float, float] = (-inf, inf)
    ends_on_repetition: bool = False
    rounds_remembered: int | None = None

    def set_up(self, chance: Random) -> None:
        """Lay the game out. Keep `chance` for any later draws."""

    def public(self) -> Sequence[Fact]:
        """What all see now, and know that all see."""
        return []

    def private(self, player: str) -> Sequence[Fact]:
        """What the player sees now, beside what is public."""
        return []

    def truth(self) -> Sequence[Fact]:
        """All that is true now. Extend it with what nobody sees."""
        return list(dict.fromkeys(fact for player in self.players for fact in self.sees(player)))

    def secrets(self, player: str) -> Sequence[Fact]:
        """For the conformance check: true facts that the player must not have been shown."""
        return []

    def movers(self) -> Sequence[str]:
        """Who moves in this round, in order."""
        return self.players

    def objection(self, player: str, action: Action) -> str | None:
        """Why one of the game's actions is invalid now. It may use only what the player knows."""
        return None

    def perform(self, player: str, action: Action) -> str | tuple[str, list[Fact]] | None:
        """Carry out a valid action. May give its result, and what it shows that player alone."""
        raise NotImplementedError

    def implied(self, fact: Fact) -> list[Fact]:
        """What else anyone who is told the fact in a message has been told."""
        return []

    def after_round(self) -> None:
        """Called when all have moved, in the last round too."""

    def between_rounds(self) -> None:
        """Called only if another round follows."""

    def is_won(self) -> bool:
        return False

    def is_over(self) -> bool:
        return self.is_won()

    @property
    def score(self) -> float:
        """Give this for a team, or else `payoff`."""
        return fmean(map(self.payoff, self.players))

    def payoff(self, player: str) -> float:
        return self.score

    def measures(self) -> Mapping[str, float | None]:
        """More numbers for the results, once the game is over."""
        return {}

    def optimum(self) -> list[Action]:
        """Before the first turn: the best action for each turn, given full information."""
        raise NotImplementedError

    # What follows from them.

    @property
    def is_for_a_team(self) -> bool:
        return type(self).payoff is Rules.payoff

    def common_knowledge(self) -> list[Fact]:
        return list(self.given)

    def all_actions(self) -> list[Action]:
        return [WAIT, *(action for action in self.actions if action != WAIT)]

    def all_logic(self) -> str:
        return self.logic

    def example_action(self) -> Action:
        return self.all_actions()[-1]

    def sentence(self, fact: Fact) -> str:
        template = self.sentences.get(fact[0])
        return template.format(*map(words.plain, fact[1:])) if template else written(fact)

    def is_fact(self, fact: Fact) -> bool:
        """Whether it could be true in this game."""
        return fact[-1] in self.topics.get(fact[:-1], ())

    def worth_asking(self, player: str) -> Sequence[Fact]:
        """The true facts that a probe may be about."""
        return self.truth()

    def sees(self, player: str) -> list[Fact]:
        public, private = self.public(), self.private(player)
        return [*listed_facts(public, "public()"), *listed_facts(private, "private()")]

    def refusal(self, player: str, action: Action) -> str | None:
        """Why the action is invalid now, if it is. Waiting never is: a lost turn is a wait."""
        if action != WAIT and action not in self.actions:
            return f"{written(action)} is not an action of this game"
        objection = None if action == WAIT else self.objection(player, action)
        if objection and not isinstance(objection, str):
            raise TypeError(f"objection() gives a reason, or None if all is well, not {objection}")
        return objection

    def valid_actions(self, player: str) -> list[Action]:
        """Waiting is among them only if the game lists it, or if there is nothing else."""
        valid = [each for each in self.actions if each == WAIT or not self.objection(player, each)]
        return valid or [WAIT]
