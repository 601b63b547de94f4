"""Whoever is in a seat, as a match sees them: asked a probe, or for what they have in mind."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from dtom.bdi import Agent
from dtom.errors import InputError
from dtom.lab.games.facts import Action, Fact, as_literal, read, written
from dtom.lab.games.game import Game
from dtom.lab.games.players import Player
from dtom.lab.games.probes import Probe
from dtom.lab.games.views import View
from dtom.logic import Literal, Var, show
from dtom.logic.terms import SOURCE_SELF
from dtom.tom.nested.perception import tracker_of

_SURE = 0.995
_GRADED = re.compile(r"(.*)\[certainty\((\d(?:\.\d+)?)\)\]")


@dataclass(frozen=True)
class Mind:
    """As text. A belief that is held in doubt ends like `[certainty(0.7)]`."""

    believes: list[str] = field(default_factory=list)
    others: dict[str, list[str]] = field(default_factory=dict)
    """What it thinks that each other player believes."""
    of_me: dict[str, list[str]] = field(default_factory=dict)
    """What it thinks that each takes it to believe."""
    notes: list[str] = field(default_factory=list)
    """An agent's own beliefs from its belief base, or an LLM's belief state."""

    def to_json(self) -> dict[str, Any]:
        return dict(vars(self))


class Occupant(Protocol):
    def answer(self, probe: Probe) -> Sequence[bool | None] | None:
        """None if it has no beliefs to ask about."""

    def mind(self) -> Mind: ...


def graded(belief: str, certainty: float) -> str:
    return belief + f"[certainty({round(certainty, 2):g})]" * (certainty < _SURE)


def ungraded(line: str) -> tuple[str, float]:
    match = _GRADED.fullmatch(line)
    return (match[1], float(match[2])) if match else (line, 1.0)


class InPython:
    def __init__(self, game: Game, player: Player) -> None:
        self._game, self._player = game, player

    def move(self, view: View) -> tuple[Action, str]:
        chosen = self._player.act(view)
        action = read(chosen, view.player) if isinstance(chosen, str) else chosen
        try:
            as_literal(action)
        except (ValueError, TypeError):
            cause = f"the player of {view.player} gave {chosen!r:.60}, not one of view.actions"
            raise InputError(cause) from None
        assert action
        return action, str(self._player.say(view) or "")

    def answer(self, probe: Probe) -> list[bool | None] | None:
        if self._held() is None:
            return None
        pictured = (self._held(*chain[chain[0] == probe.player :]) for chain in probe.chains)
        return [None if held is None else held.get(probe.fact, 0) > 0.5 for held in pictured]

    def mind(self) -> Mind:
        def listed(*chain: str) -> list[str]:
            held = self._held(*chain) or {}
            return sorted(graded(written(fact), certainty) for fact, certainty in held.items())

        me = self._player.name
        others = [other for other in self._game.players if other != me]
        return Mind(
            listed(),
            {other: held for other in others if (held := listed(other))},
            {other: held for other in others if (held := listed(other, me))},
        )

    def _held(self, *chain: str) -> Mapping[Fact, float] | None:
        held = self._player.beliefs(*chain)
        return held if held is None or isinstance(held, Mapping) else dict.fromkeys(held, 1.0)


class InAgentSpeak:
    """An agent, which acts through the artifact as any agent would."""

    def __init__(self, game: Game, agent: Agent, tom: bool) -> None:
        self._game, self._agent, self._tom = game, agent, tom

    def answer(self, probe: Probe) -> list[bool | None]:
        """By its rule `knows(Chain, Fact)`, if it has one. With no ToM, all know what it does."""
        agent, fact = self._agent, as_literal(probe.fact)
        if agent.beliefs.table_of(Literal("knows", (Var("_"), fact))).rules:
            chains = (tuple(map(Literal, chain)) for chain in probe.chains)
            return [bool(agent.query(Literal("knows", (chain, fact)))) for chain in chains]
        tracker = tracker_of(agent)
        return [tracker.believes([agent.name, *it * self._tom], fact) for it in probe.chains]

    def mind(self) -> Mind:
        me = self._agent.name
        others = [other for other in self._game.players if other != me and self._tom]
        own = (it for it in self._agent.beliefs if SOURCE_SELF in it.annots)
        return Mind(
            self._held(me),
            {other: self._held(me, other) for other in others},
            {other: self._held(me, other, me) for other in others},
            sorted(show(belief.with_annots()) for belief in own),
        )

    def _held(self, *chain: str) -> list[str]:
        tracker = tracker_of(self._agent)
        held = (fact for fact in tracker.beliefs(chain) if not fact.negated)
        return sorted(graded(show(fact), tracker.certainty(chain, fact)) for fact in held)
