"""A game for a team on a map: moving, meeting, and seeing only where one stands."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from dtom.lab.games import words
from dtom.lab.games.facts import WAIT, Action, Fact, as_literal
from dtom.lab.games.game import Game

# A fault is a template and its arguments. PLACE stands for the game's word for a place.
_LOGIC = """
fault("{} cannot be in two PLACEs at once: {} and {}", (P,A,B)) :-
    believed(at(P,A)), believed(at(P,B)), A < B.
has_own_fault(at(P,A)) :- believed(at(P,A)).
fault("you believe {}, but you do not see {} here", (at(P,A),P)) :-
    players_meet, believed(at(P,A)), me(M), seen(at(M,A)), not seen(at(P,A)).
fault("no edge joins PLACEs {} and {}", (A,B)) :- believed(edge(A,B)), not given(edge(A,B)).
fault("you cannot move from PLACE {} to PLACE {}: no edge joins them", (A,B)) :-
    does(move(B)), me(P), seen(at(P,A)), A != B, not given(edge(A,B)).
"""


class MapGame(Game):
    """Adds `move(Place)`, and the topics `at(Player)` and `goal(Player)`."""

    place_name: ClassVar[str] = "place"
    places: ClassVar[Mapping[int, tuple[int, int]]]
    """Each place, and where to draw it, from 0 to 100."""
    edges: ClassVar[Sequence[tuple[int, int]]]
    own_actions: ClassVar[Sequence[Action]] = ()
    """Those beside moving and waiting."""
    own_topics: ClassVar[Mapping[Fact, Sequence[Any]]]
    players_meet: ClassVar[bool] = False

    layouts = ("paper", "random")
    can_talk = True
    rounds_remembered = 2

    where: dict[str, int]

    # A game's own rules, beside those of any game.

    def set_up(self, chance: Random | None) -> None:
        """Lay the game out, and fill `where`: by chance or, with none, as in its paper."""
        raise NotImplementedError

    def contents(self, place: int) -> list[Fact]:
        """All that is true of a place, seen or not."""
        raise NotImplementedError

    def in_sight(self, player: str) -> list[Fact]:
        """What the player sees where it stands, beside who is there."""
        raise NotImplementedError

    # What follows from them.

    @classmethod
    def neighbours(cls, place: int) -> list[int]:
        return sorted(a + b - place for a, b in cls.edges if place in (a, b))

    def common_knowledge(self) -> list[Fact]:
        edges = [("edge", a, b) for a in self.places for b in self.neighbours(a)]
        return [*(("place", place) for place in self.places), *edges, *self.given]

    def all_logic(self) -> str:
        meeting = "players_meet." if self.players_meet else ""
        return _LOGIC.replace("PLACE", self.place_name) + meeting + self.logic

    def example_action(self) -> Action:
        return "move", 3  # the recordings of the first release ask for this one

    def truth(self) -> list[Fact]:
        whereabouts = [("at", player, place) for player, place in self.where.items()]
        return [*whereabouts, *(fact for place in self.places for fact in self.contents(place))]

    def worth_asking(self, player: str) -> list[Fact]:
        return [fact for fact in self.truth() if fact[:2] != ("at", player)]

    def company(self, player: str) -> list[str]:
        """Those who see together with the player, itself included."""
        if not self.players_meet:
            return [player]
        return [other for other in self.players if self.where[other] == self.where[player]]

    def sees(self, player: str) -> list[Fact]:
        present = [("at", other, self.where[other]) for other in self.company(player)]
        return [*super().sees(player), *present, *self.in_sight(player)]

    def refusal(self, player: str, action: Action) -> str | None:
        return self._astray(player, action) or (
            None if action[0] == "move" and len(action) == 2 else super().refusal(player, action)
        )

    def valid_actions(self, player: str) -> list[Action]:
        """Staying put is listed once, as `wait`."""
        moves = [("move", to) for to in self.places if to in self.neighbours(self.where[player])]
        return [WAIT, *moves, *(it for it in self.own_actions if not self.objection(player, it))]

    def prompt(self, player: str) -> str:
        place = self.place_name
        edges = ", ".join(f"{a}-{b}" for a, b in self.edges)
        given = "; ".join(map(self.sentence, self.given))
        mates = "both teammates" if len(self.players) == 3 else "the others"
        return (
            f"You are {player}, in a team that acts in this order: {', '.join(self.players)}. "
            f"The game lasts at most {self.max_rounds} rounds. "
            f"The {place}s are {words.plain(tuple(self.places))}, "
            f"and these are next to each other: {edges}. "
            f"Everyone knows that {given}.\n{self.rules}\n"
            f"move({place.upper()}) takes you to a {place} next to yours. wait does nothing. "
            f"Each turn you take one action, and may send one message to {mates}.\n"
            f"{words.notation(self)}"
        )

    def take_turn(self, action: Action, message: str = "", player: str | None = None) -> None:
        is_staying = action == ("move", self.where.get(player or self.player or ""))
        # So that every move in the record follows an edge.
        super().take_turn(WAIT if is_staying else action, message, player)

    def _astray(self, player: str, action: Action) -> str | None:
        here, name = self.where[player], self.place_name
        match action:
            case ("move", place) if place != here and place not in self.neighbours(here):
                return f"{name} {place} is not next to {name} {here}"
        return None

    def _lay_out(self, chance: Random) -> None:
        self.set_up(None if self.layout == "paper" else chance)
        place = self.place_name
        whereabouts = [(kind, player) for kind in ("at", "goal") for player in self.players]
        self.topics = {**dict.fromkeys(whereabouts, tuple(self.places)), **self.own_topics}
        self.actions = [WAIT, *(("move", to) for to in self.places), *self.own_actions]
        self.sentences = {
            "at": f"{{}} is in {place} {{}}",
            "goal": f"{{}} is making for {place} {{}}",
            "place": f"there is a {place} {{}}",
            "edge": f"{place} {{}} is next to {place} {{}}",
            **self.sentences,
        }

    def _start(self) -> None:
        self._witness([("at", *whereabouts) for whereabouts in self.where.items()], self.players)
        super()._start()

    def _do(self, player: str, action: Action) -> tuple[str, list[Fact]]:
        here = self.where[player]
        if action == WAIT:
            return f"Stayed in {self.place_name} {here}.", []
        if action[0] != "move":
            return super()._do(player, action)
        if left_behind := set(self.company(player)) - {player}:
            self.witness(as_literal(("at", player, here)).negation(), left_behind)
        self.where[player] = action[1]
        return f"Moved to {self.place_name} {action[1]}.", []

    def _reveal(self, facts: Iterable[Fact], player: str) -> None:
        self._witness(facts, [player])

    def _look(self, player: str) -> list[Fact]:
        """On a map a player looks afresh at each turn, with whoever is there."""
        seen = super()._look(player)
        self._witness(seen[len(Game.sees(self, player)) :], self.company(player))
        return seen

    def _witness(self, facts: Iterable[Fact], witnesses: Sequence[str]) -> None:
        for fact in facts:
            self.witness(as_literal(fact), witnesses)
