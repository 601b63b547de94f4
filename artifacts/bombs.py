"""Bomb defusal, after Li et al., EMNLP 2023 (doi:10.18653/v1/2023.emnlp-main.13)."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count, permutations
from random import Random
from typing import Any

from dtom import MapGame

Fact = tuple[Any, ...]
Action = tuple[Any, ...]
Position = tuple[int, tuple[int, ...], tuple[tuple[str, ...], ...]]  # seat, rooms, sequences

COLOURS = ("red", "green", "blue")
CUTTERS = {"alpha": ("red", "green"), "bravo": ("green", "blue"), "charlie": ("blue", "red")}
ROOMS = {0: (50, 42), 3: (88, 12), 5: (12, 12), 6: (24, 88), 8: (76, 88)}
PAPER = {
    0: ("red",),
    3: ("green",),
    5: ("blue", "green", "red"),
    6: ("green", "red"),
    8: ("red", "blue"),
}
POINTS_A_PHASE = 10
SEQUENCES = [each for length in range(4) for each in permutations(COLOURS, length)]

TOPICS: dict[Fact, list[Any]] = {
    **{("bomb", room): ["armed", "defused"] for room in ROOMS},
    **{("sequence", room): SEQUENCES for room in ROOMS},
}
SENTENCES = {
    "cutter": "{} has a {} cutter",
    "bomb": "the bomb in room {} is {}",
    "sequence": "the colours left to cut in room {} are {}",
}

RULES = """\
Each room holds one bomb. The five bombs have 1, 1, 2, 2 and 3 phases. Each phase has a colour, \
and no bomb has a colour twice. A bomb is defused by cutting its colours in order, and then scores \
10 points a phase. Defuse them all in as few rounds as you can.
You see the score, and who and what is in your room, but never what the others do. Your message \
reaches them in the next round.
inspect shows you the colours left to cut in your room.
cut(COLOUR) cuts the next phase of the bomb in your room, if you have that cutter. A wrong colour \
only costs the turn. Either way you see the colours left."""

LOGIC = """
fault("{} has no {} cutter", (P,C)) :- believed(cutter(P,C)), not given(cutter(P,C)).
fault("you cannot cut {}: you have no such cutter", (C,)) :-
    does(cut(C)), me(P), not given(cutter(P,C)).
fault("the bomb in room {} cannot have {} twice", (R,C)) :-
    believed(sequence(R,S)), item(S,I,C), item(S,J,C), I < J.
fault("the bomb in room {} cannot be defused and have {} left to cut", (R,C)) :-
    holds(bomb(R,defused)), holds(sequence(R,S)), item(S,0,C).
fault("the bomb in room {} cannot be armed with nothing left to cut", (R,)) :-
    holds(bomb(R,armed)), holds(sequence(R,())).
fault("only one bomb has three phases, not those in rooms {} and {}", (A,B)) :-
    holds(sequence(A,(_,_,_))), holds(sequence(B,(_,_,_))), A < B.
fault("you cannot cut in room {}: its bomb is defused", (R,)) :-
    does(cut(_)), me(P), seen(at(P,R)), holds(bomb(R,defused)).
"""


class Bombs(MapGame):
    players = tuple(CUTTERS)
    max_rounds = 30
    payoff_range = (0, 100)
    place_name = "room"
    places = ROOMS
    edges = ((0, 3), (0, 5), (0, 6), (0, 8), (3, 8), (5, 6), (6, 8))
    given = tuple(("cutter", player, colour) for player in CUTTERS for colour in CUTTERS[player])
    own_actions = (("inspect",), *(("cut", colour) for colour in COLOURS))
    own_topics = TOPICS
    sentences = SENTENCES
    rules = RULES
    logic = LOGIC
    players_meet = messages_wait = score_is_public = ends_on_repetition = True

    def set_up(self, chance: Random | None) -> None:
        self.left: dict[int, tuple[str, ...]] = dict(PAPER)
        if chance:
            sizes = chance.sample([len(sequence) for sequence in PAPER.values()], len(ROOMS))
            self.left = {room: tuple(chance.sample(COLOURS, sizes.pop())) for room in ROOMS}
        self.phases = {room: len(sequence) for room, sequence in self.left.items()}
        self.where = dict.fromkeys(self.players, chance.choice(list(ROOMS)) if chance else 0)

    def contents(self, place: int) -> list[Fact]:
        left = self.left[place]
        return [("bomb", place, "armed" if left else "defused"), ("sequence", place, left)]

    def in_sight(self, player: str) -> list[Fact]:
        room = self.where[player]
        state, sequence = self.contents(room)
        return [state] if self.left[room] else [state, sequence]

    def objection(self, player: str, action: Action) -> str | None:
        room = self.where[player]
        if action[0] == "cut" and action[1] not in CUTTERS[player]:
            return f"{player} has no {action[1]} cutter"
        return None if self.left[room] else f"the bomb in room {room} is already defused"

    def perform(self, player: str, action: Action) -> tuple[str, list[Fact]]:
        room = self.where[player]
        if action == ("inspect",):
            result = "Inspected the bomb."
        elif action == ("cut", self.left[room][0]):
            self.left[room] = self.left[room][1:]
            result = f"Cut {action[1]}." if self.left[room] else f"Cut {action[1]}: defused."
        else:
            result = f"Refused: {action[1]} is not next."
        return result, [("sequence", room, self.left[room])]

    def implied(self, fact: Fact) -> list[Fact]:
        match fact:
            case ("sequence", room, left):
                return [("bomb", room, "armed" if left else "defused")]
            case ("bomb", room, "defused"):
                return [("sequence", room, ())]
        return []

    def is_won(self) -> bool:
        return not any(self.left.values())

    @property
    def score(self) -> float:
        return POINTS_A_PHASE * sum(self.phases[room] for room in ROOMS if not self.left[room])

    def optimum(self) -> list[Action]:
        """A* over turns: the fewest turns are also the fewest rounds."""
        start: Position = 0, tuple(self.where.values()), tuple(self.left.values())
        order = count()
        frontier: list[tuple[int, int, Position, list[Action]]] = [(0, 0, start, [])]
        settled = set()
        while True:
            *_, position, plan = heappop(frontier)
            if not any(position[2]):
                return plan
            if position not in settled:
                settled.add(position)
                for action, after in self._options(position):
                    bound = len(plan) + _turns_at_least(after)
                    heappush(frontier, (bound, -next(order), after, [*plan, action]))

    def _options(self, position: Position) -> Iterator[tuple[Action, Position]]:
        seat, rooms, left = position
        following, bomb = (seat + 1) % len(self.players), list(ROOMS).index(rooms[seat])
        for room in self.neighbours(rooms[seat]):
            yield ("move", room), (following, _replaced(rooms, seat, room), left)
        yield ("wait",), (following, rooms, left)
        if left[bomb] and left[bomb][0] in CUTTERS[self.players[seat]]:
            yield ("cut", left[bomb][0]), (following, rooms, _replaced(left, bomb, left[bomb][1:]))


def _turns_at_least(position: Position) -> int:
    """A cut for each phase, and a move into each armed room that is empty."""
    _, rooms, left = position
    armed = [(room, sequence) for room, sequence in zip(ROOMS, left, strict=True) if sequence]
    return sum(len(sequence) + (room not in rooms) for room, sequence in armed)


def _replaced(items: tuple[Any, ...], index: int, item: Any) -> tuple[Any, ...]:
    return (*items[:index], item, *items[index + 1 :])
