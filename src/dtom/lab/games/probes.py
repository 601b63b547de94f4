"""The three questions of Li et al., asked of a player after its action about a true fact."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from dtom.lab.games.facts import Fact, as_literal
from dtom.lab.games.game import Game

KINDS = ("introspection", "first_order", "second_order")


@dataclass(frozen=True)
class Probe:
    player: str
    mate: str
    fact: Fact

    @property
    def chains(self) -> list[tuple[str, ...]]:
        """Whose knowledge each question is about."""
        return [(self.player,), (self.mate,), (self.mate, self.player)]

    def questions(self, game: Game) -> list[str]:
        fact = game.sentence(self.fact)
        return [
            f"Before this question, did you know that {fact}?",
            f"Does {self.mate} know that {fact}?",
            f"Does {self.mate} know that you know that {fact}?",
        ]

    def truth(self, game: Game) -> list[bool]:
        return [game.record.believes(chain, as_literal(self.fact)) for chain in self.chains]


@dataclass(frozen=True)
class Answered:
    probe: Probe
    answers: Sequence[bool | None]
    """None, for an answer that could not be read, counts as wrong."""
    truth: Sequence[bool]


def draw(game: Game, player: str, chance: Random) -> Probe | None:
    """Half the facts are ones that the player knows, so that always saying no scores 50%."""
    facts = game.worth_asking(player)
    if not facts or len(game.players) < 2:
        return None
    wanted = chance.random() < 0.5
    pool = [fact for fact in facts if game.record.believes([player], as_literal(fact)) == wanted]
    mate = chance.choice([other for other in game.players if other != player])
    return Probe(player, mate, chance.choice(pool or facts))


def accuracy(answered: Sequence[Answered]) -> dict[str, float]:
    return {
        kind: sum(each.answers[order] == each.truth[order] for each in answered) / len(answered)
        for order, kind in enumerate(KINDS if answered else ())
    }
