"""A game as a PettingZoo environment."""

from __future__ import annotations

from collections.abc import Iterable
from os import PathLike
from random import Random
from typing import Any

from dtom.errors import require_extra

require_extra("games", "pettingzoo")

import numpy as np  # noqa: E402
from gymnasium import spaces  # noqa: E402
from pettingzoo import AECEnv  # noqa: E402
from pettingzoo.utils import OrderEnforcingWrapper  # noqa: E402

from dtom.lab.games.facts import Fact, written  # noqa: E402
from dtom.lab.games.game import Game  # noqa: E402
from dtom.lab.games.maps import MapGame  # noqa: E402
from dtom.lab.games.settings import Play  # noqa: E402
from dtom.lab.games.table import Table, blaming_the_author  # noqa: E402
from dtom.lab.games.views import View  # noqa: E402
from dtom.lab.settings import from_arguments  # noqa: E402


def game_env(
    name: str | PathLike[str] | type[Game],
    layout: str = "paper",
    render_mode: str | None = None,
    **options: Any,
) -> Any:
    """A game's name, path or class, as an AEC environment. docs/guides/games.md has its spaces."""
    settings = from_arguments(Play, {"game": name, "layout": layout, "options": options})
    return OrderEnforcingWrapper(GameEnv(settings, render_mode))


class GameEnv(AECEnv):  # type: ignore[misc]
    def __init__(self, settings: Play, render_mode: str | None) -> None:
        super().__init__()
        self.render_mode, self._settings, self._seeds = render_mode, settings, Random()
        self._set_the_table(0)
        game = self.game
        self.metadata = {
            "name": f"{settings.source.name}_v0",
            "render_modes": ["ansi"],
            "is_parallelizable": type(game).simultaneous is True and not game.gives("movers"),
        }
        self.possible_agents = list(game.players)
        self.actions = game.all_actions()
        """Action i is `actions[i]`. If players can talk, i + len(actions) also broadcasts."""
        self._is_on_a_map = isinstance(game, MapGame)
        self.topics = {
            topic: list(values)
            for topic, values in game.topics.items()
            if not (self._is_on_a_map and topic[0] == "goal")
        }
        sizes = [len(values) for values in self.topics.values()]
        audiences = [] if self._is_on_a_map else [2 ** len(game.players) - 1] * len(sizes)
        least, most = game.payoff_range
        high = np.array([game.max_rounds, max(most, 0), *sizes, *sizes, *audiences], np.float32)
        low = np.array([0, min(least, 0), *[0] * (len(high) - 2)], np.float32)
        choices = (1 + game.can_talk) * len(self.actions)
        self.action_spaces = {agent: spaces.Discrete(choices) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(low, high), action_mask=spaces.Box(0, 1, (choices,), np.int8)
            )
            for agent in self.possible_agents
        }

    def _set_the_table(self, seed: int) -> None:
        settings = self._settings
        with blaming_the_author():
            self._table = Table(settings.source, settings.layout, seed, settings.options)
        self.game = self._table.game

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives the layout that `dtom play` gives it, and fixes the later resets too."""
        if seed is not None:
            self._seeds = Random(int(seed))
        chosen = self._seeds.getrandbits(48) if seed is None else int(seed)
        self._set_the_table(chosen)
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._paid = dict.fromkeys(self.agents, 0.0)
        self._next_turn()

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.game.view(agent)
        numbers = [view.round, view.score or 0, *self._coded(_seen(view))]
        numbers += self._coded([*(it.fact for it in view.history if it.speaker), *view.heard])
        numbers += [] if self._is_on_a_map else self._audiences(view)
        valid = set(view.actions)
        mask = [action in valid for action in self.actions]
        return {
            "observation": np.array(numbers, np.float32),
            "action_mask": np.array(mask * (1 + self.game.can_talk), np.int8),
        }

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if not self.action_spaces[agent].contains(action):
            raise ValueError(f"{action!r} is not in {self.action_spaces[agent]}")
        speaks, index = divmod(int(action), len(self.actions))
        news = _seen(self.game.view(agent)) if speaks else ()
        self.game.take_turn(self.actions[index], " ".join(map(written, news)))
        self._cumulative_rewards[agent] = 0.0
        self._next_turn()
        self._accumulate_rewards()

    def _next_turn(self) -> None:
        game = self.game
        self._table.proceed()
        self.agent_selection: str = game.player or self.agents[0]
        views = {agent: game.view(agent) for agent in self.agents}
        scores = {agent: view.score or 0.0 for agent, view in views.items()}
        self.rewards = {agent: scores[agent] - self._paid[agent] for agent in self.agents}
        self._paid = scores
        timed_out = game.over and game.gives("is_won") and not game.is_over()
        self.terminations: dict[str, bool] = dict.fromkeys(self.agents, game.over and not timed_out)
        self.truncations: dict[str, bool] = dict.fromkeys(self.agents, timed_out)
        self.infos = {agent: {"text": game.describe(view)} for agent, view in views.items()}

    def _audiences(self, view: View) -> list[int]:
        """For each topic, a bit for each seat that has seen or heard its latest value here."""
        latest = {news.fact[:-1]: news.fact for news in view.history}
        bits = dict.fromkeys(self.topics, 0)
        for fact, audience, _ in view.history:
            if fact[:-1] in bits and fact == latest[fact[:-1]]:
                bits[fact[:-1]] |= sum(2 ** self.possible_agents.index(it) for it in audience)
        return list(bits.values())

    def _coded(self, facts: Iterable[Fact]) -> list[int]:
        """For each topic, 0 for no news, or 1 + the index of its value."""
        latest = {fact[:-1]: fact[-1] for fact in facts}
        return [
            values.index(latest[topic]) + 1 if topic in latest else 0
            for topic, values in self.topics.items()
        ]

    def render(self) -> str | None:
        return " ".join(map(written, self.game.truth())) if self.render_mode else None

    def close(self) -> None:
        pass


def _seen(view: View) -> tuple[Fact, ...]:
    """What is in sight and, on other topics, what it was last shown."""
    shown = (news.fact for news in view.history if not news.speaker)
    facts = (*shown, *(view.last.shown if view.last else ()), *view.sees)
    return tuple({fact[:-1]: fact for fact in facts}.values())
