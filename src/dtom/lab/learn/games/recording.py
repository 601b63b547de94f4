"""Plays games, and writes down each turn of the learner's with its partners' true minds.

A *lesson* is a game that the teacher plays. A *trial* is a game that the imitator plays, and then
plays again on the same seed with other actions at one turn, to see what each would have paid. A
*recheck* tries, on a new seed, the actions that paid better after the same history in the trials.
The partner's mind may be another now, and those that fail are the hardest negatives.
"""

from __future__ import annotations

import gzip
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from random import Random
from typing import NamedTuple

from pydantic import TypeAdapter

from dtom.lab.games.facts import Action, written
from dtom.lab.games.learnt import model
from dtom.lab.games.learnt.annotations import Annotation, annotate
from dtom.lab.games.learnt.features import Tokens, history_tokens
from dtom.lab.games.learnt.player import Learnt
from dtom.lab.games.match import Match
from dtom.lab.games.occupants import Mind
from dtom.lab.games.views import View
from dtom.lab.learn.games.settings import Training

HARD_NEGATIVES, NEIGHBOURS, ALTERNATIVES = 2, 2, 5
FIRST_SEED = 10**9  # far above those that people play and test on


@dataclass
class Example:
    """One turn of the learner's."""

    seed: int
    seat: str
    history: Tokens
    mind: list[Annotation]
    valid: list[str]
    payoffs: dict[str, float]
    """The action that was taken, then any that were tried in its place, with the final payoff."""

    @property
    def key(self) -> int:
        """The same for the same history, in any process."""
        digest = blake2b(repr(self.history).encode(), digest_size=7).digest()
        return int.from_bytes(digest)


class Batch(NamedTuple):
    """Games whose record is one file, which depends on these alone."""

    training: Training
    seat: str
    seeds: range
    file: Path
    imitator: Path | None = None
    """None for lessons."""
    promising: Mapping[int, Sequence[Action]] | None = None
    """For rechecks, by an example's key."""


class _Played(NamedTuple):
    examples: list[Example]
    views: list[View]
    actions: list[Action]


_EXAMPLES = TypeAdapter(list[Example])


def examples_of(batch: Batch) -> list[Example]:
    play = _rechecks if batch.promising else _trials if batch.imitator else _lessons
    return list(play(batch))


def record(batch: Batch) -> None:
    save(batch.file, gzip.compress(_EXAMPLES.dump_json(examples_of(batch)), 3, mtime=0))


def read(file: Path) -> list[Example]:
    return _EXAMPLES.validate_json(gzip.decompress(file.read_bytes()))


def save(file: Path, content: bytes) -> None:
    """Whole or not at all, so that a stopped run can resume from any file that it finds."""
    partial = file.with_name(f"{file.name}.part")
    partial.write_bytes(content)
    partial.replace(file)


def _lessons(batch: Batch) -> Iterator[Example]:
    for seed in batch.seeds:
        yield from _play(batch, seed, str(batch.training.teacher)).examples


def _trials(batch: Batch) -> Iterator[Example]:
    games = {seed: _play(batch, seed, _imitator(batch, ())) for seed in batch.seeds}
    for seed, played in games.items():
        if not played.actions:
            continue
        chance, count = Random(f"trial {seed}"), len(played.actions)
        # Late turns more often: less happens between them and the payoff.
        [turn] = chance.choices(range(count), [1 / (count - it) for it in range(count)])
        yield from _try(batch, played, turn, _alternatives(played, turn, [*games.values()], chance))
        yield from played.examples


def _rechecks(batch: Batch) -> Iterator[Example]:
    for seed in batch.seeds:
        played = _play(batch, seed, _imitator(batch, ()))
        for turn, example in enumerate(played.examples):
            yield from _try(batch, played, turn, (batch.promising or {}).get(example.key, ()))
        yield from played.examples


def _try(batch: Batch, played: _Played, turn: int, actions: Sequence[Action]) -> Iterator[Example]:
    """Adds their payoffs to that turn's example, and gives the turns that followed them."""
    example = played.examples[turn]
    for action in actions:
        learner = _imitator(batch, (*played.actions[:turn], action))
        first, *later = _play(batch, example.seed, learner, turn).examples
        example.payoffs |= first.payoffs
        yield from later


def _alternatives(
    played: _Played, turn: int, games: Sequence[_Played], chance: Random
) -> list[Action]:
    """Hard negatives, which were chosen in this position against another mind; then others."""
    taken, valid = played.actions[turn], played.views[turn].actions
    rivals = [it for it in games if turn < len(it.actions) and it.actions[turn] != taken]
    chance.shuffle(rivals)
    rivals.sort(key=lambda it: it.views[0].sees != played.views[0].sees)
    hard = dict.fromkeys(it.actions[turn] for it in rivals if it.actions[turn] in valid)
    chosen = [*hard][:HARD_NEGATIVES]
    while len(chosen) < ALTERNATIVES and (left := [a for a in valid if a not in (taken, *chosen)]):
        if len(chosen) < HARD_NEGATIVES + NEIGHBOURS:
            chosen += chance.choices(left, [0.5 ** _distance(taken, it) for it in left])
        else:
            kind = chance.choice(sorted({action[0] for action in left}))
            chosen.append(chance.choice([action for action in left if action[0] == kind]))
    return chosen


def _distance(one: Action, other: Action) -> float:
    if one[0] != other[0]:
        return 5
    pairs = zip(one[1:], other[1:], strict=False)
    steps = (abs(a - b) if type(a) is type(b) is int else a != b for a, b in pairs)
    return min(sum(steps), 10)


def _imitator(batch: Batch, opening: Sequence[Action]) -> type[Learnt]:
    """It plays these actions first."""
    trained = model.load(batch.imitator or Path())

    class Imitator(Learnt):
        def __init__(self) -> None:
            super().__init__(trained, "imitator")

        def choose(self, views: Sequence[View]) -> Action:
            return opening[len(views) - 1] if len(views) <= len(opening) else super().choose(views)

    return Imitator


def _play(batch: Batch, seed: int, learner: str | type[Learnt], first_turn: int = 0) -> _Played:
    """Examples start at `first_turn`, since reading minds is slow."""
    match, seat = Match(batch.training.seated(batch.seat, seed, learner), seed), batch.seat
    game = match.game
    moves: list[tuple[dict[str, Mind], int]] = []

    def read_minds() -> None:
        if seat in game.to_move:
            partners = match.occupants.items() if len(moves) >= first_turn else ()
            minds = {name: occupant.mind() for name, occupant in partners if name != seat}
            moves.append((minds, len(game.turns)))

    for _ in match.play(before_a_turn=read_minds):
        pass
    views, payoff = game.views_of(seat), match.payoffs()[seat]
    actions = [turn.action for turn in game.turns if turn.player == seat]
    examples = [
        Example(
            seed,
            seat,
            history_tokens(views[: number + 1]),
            list(annotate(views[: number + 1], held, game.turns[:played])),
            list(map(written, views[number].actions)),
            {written(action): payoff},
        )
        for number, (action, (held, played)) in enumerate(zip(actions, moves, strict=True))
        if number >= first_turn
    ]
    return _Played(examples, views, actions)
