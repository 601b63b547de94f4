"""Tells a game's author what is wrong with it, from its declarations and from playing it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from math import isfinite
from numbers import Real
from os import PathLike
from random import Random
from string import Formatter
from typing import Any

from dtom.errors import InputError
from dtom.lab.games import declarations
from dtom.lab.games.facts import WAIT, Action, Fact, as_literal, mentioned, read, written
from dtom.lab.games.game import Game
from dtom.lab.games.maps import MapGame
from dtom.lab.games.match import Match
from dtom.lab.games.settings import Play
from dtom.lab.games.table import Table, blaming_the_author, sample_game, unheard
from dtom.lab.games.views import View
from dtom.lab.settings import from_arguments

GAMES = 60
_GAMES_OF_AGENTS = 3
_MOST_TRIED = 2000  # of a long list of actions or values
_NOTATION = "use small words, whole numbers of up to 6 digits, and flat tuples of them"

_Faults = Iterator[tuple[str, str]]
"""Each with a key, so that one cause is told once."""


def check_game(game: str | PathLike[str] | type[Game], **options: Any) -> None:
    """Raises AssertionError with every fault that it finds."""
    if faults := find_faults({"game": game, "options": options}):
        raise AssertionError("\n".join(faults))


def find_faults(given: dict[str, Any]) -> list[str]:
    """`given` has a game, and perhaps options."""
    found: dict[str, str] = {}
    try:
        settings = from_arguments(Play, given)
        with blaming_the_author():
            for key, fault in _faults(settings):
                found.setdefault(key, fault)
    except InputError as error:
        found["error"] = str(error)
    return list(found.values())


def _faults(settings: Play) -> _Faults:
    game = sample_game(settings.source, settings.options)
    base = MapGame if isinstance(game, MapGame) else Game
    for fault in declarations.misspelt(type(game), base):
        yield fault, f"{type(game).__name__} {fault}"
    yield from _declared(game)
    for layout in game.layouts:
        known: dict[object, tuple[str, str, tuple[Action, ...]]] = {}
        for seed in range(GAMES // len(game.layouts)):
            playout = _Playout(settings, layout, seed, game)
            yield from playout.faults(known)
            if seed < _GAMES_OF_AGENTS:
                yield from playout.repeated(_Playout(settings, layout, seed, game))
    yield from _own_teams(settings)


def _declared(game: Game) -> _Faults:
    if not (game.rules.strip() or game.gives("prompt")):
        yield "rules", "it has no rules, the text that tells an LLM how to play"
    if len(set(game.actions)) < len(game.actions):
        yield "twice", "it lists an action twice"
    for action in game.actions[:_MOST_TRIED]:
        if not _is_readable(action):
            yield "action", f"the action {action!r} cannot be written and read back: {_NOTATION}"
    for topic, values in game.topics.items():
        if isinstance(values, str) or not (hasattr(values, "index") and values):
            yield "values", f"the topic {topic!r} needs a list or a range of its possible values"
            raise InputError("the check cannot go on")
        for fact in ((*topic, value) for value in values[:_MOST_TRIED]):
            if not _is_readable(fact):
                yield "fact", f"the fact {fact!r} cannot be written and read back: {_NOTATION}"
    for fact in [*((*topic, values[0]) for topic, values in game.topics.items()), *game.given]:
        template = game.sentences.get(fact[0])
        if template is None:
            yield fact[0], f"sentences has no {fact[0]}, so probes and LLMs get it unexplained"
        elif _blanks(template) != len(fact) - 1:
            yield fact[0], f"the sentence of {fact[0]} needs {len(fact) - 1} blanks: {template!r}"
    if game.logic and find_spec("clingo"):
        from dtom.lab.games.llm.consistency import fault_in_the_logic

        if cause := fault_in_the_logic(game):
            yield "logic", f"clingo cannot use its logic: {cause}"


def _is_readable(fact: Fact) -> bool:
    try:
        return read(written(fact), "") == fact
    except (ValueError, TypeError):
        return False


def _blanks(template: str) -> int:
    fields = [name for _, name, _, _ in Formatter().parse(template) if name is not None]
    return len(fields) if "" in fields else len(set(fields))


class _Playout:
    """One game by chance. On seed 0 every turn is lost, and on every fifth seed some are."""

    def __init__(self, settings: Play, layout: str, seed: int, sample: Game) -> None:
        self._table = Table(settings.source, layout, seed, settings.options, warn=unheard)
        self._game, self._sample, self._seed = self._table.game, sample, seed
        self._chance = Random(seed)
        self._where = f"(layout {layout}, seed {seed})"
        self._learnt: dict[str, list[object]] = {player: [] for player in self._game.players}
        self._facts: dict[str, set[Fact]] = {
            player: set(self._game.common_knowledge()) for player in self._game.players
        }
        self._moves: list[tuple[str, Action]] = []

    def faults(self, known: dict[object, Any]) -> _Faults:
        """`known` has, for all that a player has learnt in any game so far, what it was offered."""
        try:
            with blaming_the_author():
                for key, fault in self._played(known):
                    yield key, f"{fault} {self._where}"
        except InputError as error:
            idle = ", in which turns are lost" * (self._seed % 5 == 0)
            raise InputError(f"{error} {self._where[:-1]}{idle})") from error

    def repeated(self, again: _Playout) -> _Faults:
        """The same moves, but with no views asked for."""
        again._table.proceed()
        for player, action in self._moves:
            if player in again._game.to_move:
                again._game.take_turn(action, "", player)
                again._table.proceed()
        if _outcome(again._game) != _outcome(self._game):
            yield (
                "exact",
                (
                    f"the same seed and moves gave another game {self._where}: draw only from "
                    "set_up's chance, keep no state in the class, and change none in objection, "
                    "public or private"
                ),
            )

    def _played(self, known: dict[object, Any]) -> _Faults:
        game, sample = self._game, self._sample
        for part in ("actions", "topics", "max_rounds", "given"):
            if getattr(game, part) != getattr(sample, part):
                yield part, f"{part} depends on the seed, and every player is told it"
        prompts = [[*map(each.prompt, game.players)] for each in (game, sample)]
        if game.layout == sample.layout and prompts[0] != prompts[1]:
            yield "prompt", "the prompt depends on the seed: show such facts in public or private"
        self._table.proceed()
        if not game.to_move:
            yield "empty", "the game is over before anyone has moved"
        while game.to_move:
            yield from self._state()
            player = game.to_move[0]
            view = game.view(player)
            game.refusal(player, self._chance.choice(game.actions))
            yield from self._knowledge(view, known)
            is_lost = self._seed == 0 or (self._seed % 5 == 0 and self._chance.random() < 0.3)
            self._moves.append((player, WAIT if is_lost else self._chance.choice(view.actions)))
            game.take_turn(self._moves[-1][1], "", player)
            self._table.proceed()
        yield from self._state()
        numbers = {f"payoff({it})": game.payoff(it) for it in game.players} | {"score": game.score}
        number: Any
        for name, number in [*numbers.items(), *game.measures().items()]:
            is_number = isinstance(number, Real) and isfinite(number)
            if not is_number and (name in numbers or number is not None):
                yield "number", f"{name} is {number!r:.40}, not a finite number"
            elif name in numbers and not game.payoff_range[0] <= number <= game.payoff_range[1]:
                yield "range", f"{name} is {number}, outside payoff_range"

    def _state(self) -> _Faults:
        game = self._game
        truth = list(game.truth())
        yield from self._undeclared(truth)
        values: dict[Fact, Fact] = {}
        for fact in truth:
            if (rival := values.setdefault(fact[:-1], fact)) != fact:
                both = f"{written(rival)} and {written(fact)}"
                yield "rivals", f"{both} are true at once, but a topic has one value at a time"
        for player in game.players:
            for fact in (fact for fact in game.sees(player) if fact not in truth):
                yield "untrue", f"{player} sees {written(fact)}, which truth() does not have"

    def _undeclared(self, facts: Iterable[Fact]) -> _Faults:
        for fact in facts:
            as_literal(fact)
            if fact[:-1] not in self._game.topics:
                yield f"topic {fact[0]}", f"{written(fact)} needs {fact[:-1]!r} in topics"
            elif not self._game.is_fact(fact):
                yield f"topic {fact[0]}", f"topics lacks the value {fact[-1]!r} of {fact[:-1]!r}"

    def _knowledge(self, view: View, known: dict[object, Any]) -> _Faults:
        """Whatever a player is offered must follow from the facts that it was given."""
        game, player, last = self._game, view.player, view.last
        sightings = [*view.sees, *(last.shown if last else ())]
        sightings += [news.fact for news in view.news if not news.speaker]
        yield from self._undeclared([*sightings, *(news.fact for news in view.news)])
        for fact in (fact for fact in game.secrets(player) if fact in sightings):
            yield "secret", f"{player} is shown {written(fact)}, one of its secrets()"
        facts = self._facts[player]
        facts.update(sightings, (news.fact for news in view.news))
        text = game.describe(view)
        for fact in (fact for fact in game.truth() if fact not in facts):
            if fact in mentioned(text, player) and (not last or fact != last.action):
                yield "text", f"{player}'s view has {written(fact)}, which it was never shown"
        own = last and (last.action, last.shown)
        self._learnt[player].append((view.round, view.score, view.sees, view.news, own))
        offered = last.result if last else "", text, view.actions
        result, other_text, actions = known.setdefault((player, *self._learnt[player]), offered)
        same = f"two games that {player} cannot tell apart"
        if actions != view.actions:
            odd = written(min(set(actions) ^ set(view.actions) or actions, key=str))
            yield "objection", f"objection gives a secret away: {odd} is valid in one of {same}"
        elif result != offered[0]:
            both = f"{result!r} and {offered[0]!r}"
            yield "result", f"perform's result tells what no fact shows: {both}, in {same}"
        elif other_text != text:
            yield "describe", f"describe gives a secret away: it differs in {same}"


def _outcome(game: Game) -> object:
    return game.opening, game.turns, list(game.truth()), [*map(game.payoff, game.players)]


def _own_teams(settings: Play) -> _Faults:
    given = {"game": settings.game, "options": settings.options}
    teams: list[dict[str, Any]] = [{"team": "optimal"}] * settings.source.kind.gives("optimum")
    if any(seat.agent for seat in settings.seats):
        teams += [{"tom": True, "probes": True}, {"tom": False}]
    warnings: list[str] = []
    for team in teams:
        for seed in range(_GAMES_OF_AGENTS if "tom" in team else 1):
            match = Match(
                from_arguments(Play, given | team),
                seed,
                warn=lambda agent, text: warnings.append(f"[{agent}] {text}"),
            ).finish()
            match.metrics()
            where = f"(seed {seed}{', --no-tom' * (team.get('tom') is False)})"
            if warnings:
                yield "warning", f"its own agents give a warning {where}: {warnings[0]}"
            for turn in (turn for turn in match.game.turns if not turn.valid):
                who = f"its {team.get('team', 'own')} team's {turn.player}"
                yield "invalid", f"{who} plays {written(turn.action)} {where}. {turn.result}"
