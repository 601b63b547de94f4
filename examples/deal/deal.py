"""Two campers divide supplies, after CaSiNo (Chawla et al., NAACL 2021)."""

from itertools import permutations, product
from random import Random
from typing import Any

from dtom import Game

Fact = tuple[Any, ...]

PLAYERS = ("ann", "bob")
ITEMS = ("food", "water", "firewood")
PACKS, POINTS, NO_DEAL = 3, (5, 4, 3), 5
SHARES = list(product(range(PACKS + 1), repeat=len(ITEMS)))
ACTS = ("ask", "claim", "offer", "accept", "walk_away")

TOPICS: dict[Fact, Any] = {
    ("proposer",): PLAYERS,
    **{("order", player): list(permutations(ITEMS)) for player in PLAYERS},
    **{("priority", player): ITEMS for player in PLAYERS},
    **{("keeps", player): SHARES for player in PLAYERS},
    **{("last_act", player): ACTS for player in PLAYERS},
}
SENTENCES = {
    "proposer": "the offer on the table is {}'s",
    "order": "{} values the items in the order {}",
    "priority": "{} needs {} most",
    "keeps": "{}'s latest offer keeps these packs of food, water and firewood: {}",
    "last_act": "{}'s last act was to {}",
}

RULES = """\
You and the other camper divide 3 packs each of food, water and firewood. Each of you has a \
secret order of the three, in which a pack is worth 5, 4 and 3 points. Get as many points as you \
can. With no deal, each gets 5.
ask asks what the other needs most. claim(ITEM) says what you need most, and need not be true.
offer(FOOD,WATER,FIREWOOD) names the packs that you would keep; the other gets the rest. It \
replaces any offer on the table.
accept takes the other's offer, if it is on the table. walk_away ends the game with no deal."""


class Deal(Game):
    players = PLAYERS
    max_rounds = 6
    payoff_range = (0, PACKS * sum(POINTS))
    actions = (
        ("ask",),
        *(("claim", item) for item in ITEMS),
        *(("offer", *share) for share in SHARES),
        ("accept",),
        ("walk_away",),
    )
    topics = TOPICS
    sentences = SENTENCES
    rules = RULES

    def set_up(self, chance: Random) -> None:
        self.orders = {player: tuple(chance.sample(ITEMS, len(ITEMS))) for player in PLAYERS}
        self.keeps: dict[str, tuple[int, ...]] = {}
        self.last_acts: dict[str, str] = {}
        self.proposer = ""

    def public(self) -> list[Fact]:
        return [
            *(("last_act", *each) for each in self.last_acts.items()),
            *(("keeps", *each) for each in self.keeps.items()),
            *([("proposer", self.proposer)] if self.proposer else []),
        ]

    def private(self, player: str) -> list[Fact]:
        order = self.orders[player]
        return [("order", player, order), ("priority", player, order[0])]

    def secrets(self, player: str) -> list[Fact]:
        return [fact for other in PLAYERS if other != player for fact in self.private(other)]

    def objection(self, player: str, action: Fact) -> str | None:
        if action == ("accept",) and self.proposer in ("", player):
            return "the other has no offer on the table"
        return None

    def perform(self, player: str, action: Fact) -> None:
        self.last_acts[player] = action[0]
        if action[0] == "claim":
            self.claim(player, ("priority", player, action[1]))
        elif action[0] == "offer":
            self.proposer, self.keeps[player] = player, action[1:]

    def is_over(self) -> bool:
        return bool({"accept", "walk_away"} & set(self.last_acts.values()))

    def is_agreed(self) -> bool:
        return "accept" in self.last_acts.values()

    def payoff(self, player: str) -> float:
        if not self.is_agreed():
            return NO_DEAL
        kept = dict(zip(ITEMS, self.keeps[self.proposer], strict=True))
        return sum(
            points * (kept[item] if player == self.proposer else PACKS - kept[item])
            for item, points in zip(self.orders[player], POINTS, strict=True)
        )

    def measures(self) -> dict[str, float]:
        return {"agreed": int(self.is_agreed())}
