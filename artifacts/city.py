"""City supply, after Kostka and Chudziak (arXiv:2603.00142)."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from random import Random
from typing import Any

from dtom import MapGame

Fact = tuple[Any, ...]
Action = tuple[Any, ...]
Plan = tuple[int, tuple[Action, ...]]  # the health lost, and the actions

CARGO = {"food": "food", "medical": "medicine", "security": "security"}
RESOURCES = tuple(CARGO.values())
DEPOT, DISTRICTS = 1, (2, 3, 4)
MAP = {1: (8, 50), 2: (50, 12), 3: (50, 88), 4: (92, 50)}
PAPER = {2: (40, 60, 70), 3: (60, 50, 40), 4: (30, 80, 60)}
RANDOM_STOCKS = range(30, 81, 10)
ROUNDS, FULL_LOAD, FULL_HEALTH, USE = 7, 100, 100, 10

TOPICS: dict[Fact, Sequence[Any]] = {
    **{("stock", district, each): range(400) for district in DISTRICTS for each in RESOURCES},
    **{("health", district): range(FULL_HEALTH + 1) for district in DISTRICTS},
    **{("load", player, CARGO[player]): range(FULL_LOAD + 1) for player in CARGO},
}
SENTENCES = {
    "depot": "district {} is the depot",
    "carries": "the {} agent carries {}",
    "stock": "district {}'s stock of {} is {}",
    "health": "district {}'s health is {}",
    "load": "the {} agent's load of {} is {}",
}

RULES = """\
Districts 2, 3 and 4 each have stocks of food, medicine and security, and a health that starts at \
100. Between rounds each stock falls by 10. Then each stock below 10 costs its district 10 health, \
and each from 10 to 20 costs 5. Health never returns. Then agents at the depot refill to 100. The \
score is the mean final health of the three districts.
You see only your own load, and the stocks and health of your district. Your message reaches the \
others at once.
supply(AMOUNT) gives from 1 to all of your load to your district. The depot cannot be supplied."""

LOGIC = """
fault("the {} agent does not carry {}", (P,R)) :- believed(load(P,R,_)), not given(carries(P,R)).
fault("the {} agent does not carry {}", (P,R)) :- believed(carries(P,R)), not given(carries(P,R)).
fault("you cannot supply {}: your load is {}", (N,L)) :-
    does(supply(N)), me(P), holds(load(P,_,L)), N > L.
fault("you cannot supply district {}: it is the depot", (D,)) :-
    does(supply(_)), me(P), seen(at(P,D)), given(depot(D)).
"""


def used(stock: int) -> int:
    return max(0, stock - USE)


def harm(stock: int) -> int:
    return 10 if stock < 10 else 5 if stock <= 20 else 0


class City(MapGame):
    players = tuple(CARGO)
    max_rounds = ROUNDS
    payoff_range = (0, FULL_HEALTH)
    place_name = "district"
    places = MAP
    edges = ((1, 2), (1, 3), (2, 3), (2, 4), (3, 4))
    given = (("depot", DEPOT), *(("carries", *cargo) for cargo in CARGO.items()))
    own_actions = tuple(("supply", amount) for amount in range(1, FULL_LOAD + 1))
    own_topics = TOPICS
    sentences = SENTENCES
    rules = RULES
    logic = LOGIC

    def set_up(self, chance: Random | None) -> None:
        self.stocks = {
            (district, resource): chance.choice(RANDOM_STOCKS) if chance else stock
            for district in DISTRICTS
            for resource, stock in zip(RESOURCES, PAPER[district], strict=True)
        }
        self.health = dict.fromkeys(DISTRICTS, FULL_HEALTH)
        self.loads = dict.fromkeys(self.players, FULL_LOAD)
        self.where = dict.fromkeys(self.players, DEPOT)

    def contents(self, place: int) -> list[Fact]:
        if place == DEPOT:
            return []
        stocks = [("stock", place, each, self.stocks[place, each]) for each in RESOURCES]
        return [*stocks, ("health", place, self.health[place])]

    def truth(self) -> list[Fact]:
        return [*super().truth(), *map(self._load, self.players)]

    def in_sight(self, player: str) -> list[Fact]:
        return [self._load(player), *self.contents(self.where[player])]

    def _load(self, player: str) -> Fact:
        return "load", player, CARGO[player], self.loads[player]

    def objection(self, player: str, action: Action) -> str | None:
        if self.where[player] == DEPOT:
            return "the depot cannot be supplied"
        return f"the load is only {self.loads[player]}" if action[1] > self.loads[player] else None

    def perform(self, player: str, action: Action) -> tuple[str, list[Fact]]:
        district, amount = self.where[player], action[1]
        self.loads[player] -= amount
        self.stocks[district, CARGO[player]] += amount
        return f"Gave {amount} {CARGO[player]} to district {district}.", []

    def between_rounds(self) -> None:
        self.stocks = {key: used(stock) for key, stock in self.stocks.items()}
        for (district, _), stock in self.stocks.items():
            self.health[district] = max(0, self.health[district] - harm(stock))
        for player, place in self.where.items():
            if place == DEPOT:
                self.loads[player] = FULL_LOAD

    @property
    def score(self) -> float:
        return sum(self.health.values()) / len(DISTRICTS)

    def optimum(self) -> list[Action]:
        """Resources are independent but for health's floor of 0, so try giving districts up."""
        most, best = -1, []
        for size in reversed(range(1, len(DISTRICTS) + 1)):
            for kept in combinations(DISTRICTS, size) if most < size * FULL_HEALTH else ():
                stocks = [tuple(self.stocks[each, kind] for each in kept) for kind in RESOURCES]
                plans = [_least_harm(kept, own) for own in stocks]
                health = size * FULL_HEALTH - sum(lost for lost, _ in plans)
                if health > most:
                    most, best = health, [actions for _, actions in plans]
        return [action for actions in zip(*best, strict=True) for action in actions]


@cache
def _least_harm(districts: tuple[int, ...], first_stocks: tuple[int, ...]) -> Plan:
    """The best plan for one resource, by exhaustive search."""

    @cache
    def search(ticks: int, place: int, load: int, stocks: tuple[int, ...]) -> Plan:
        if ticks == 0:
            return 0, (("wait",),)
        plans = []
        for action, there, given in options(ticks, place, load, stocks):
            pairs = zip(districts, stocks, strict=True)
            after = tuple(used(stock + given * (each == place)) for each, stock in pairs)
            left = FULL_LOAD if there == DEPOT else load - given
            lost, rest = search(ticks - 1, there, left, after)
            plans.append((lost + sum(map(harm, after)), (action, *rest)))
        return min(plans, key=lambda plan: plan[0])

    def options(
        ticks: int, place: int, load: int, stocks: tuple[int, ...]
    ) -> Iterator[tuple[Action, int, int]]:
        yield ("wait",), place, 0
        if place in districts:
            stock = stocks[districts.index(place)]
            # Only an amount that just clears a threshold of harm at some later tick can be best.
            for amount in range(1, min(load, 21 + USE * ticks - stock) + 1):
                if (stock + amount) % USE < 2:
                    yield ("supply", amount), place, amount
        for there in City.neighbours(place):
            yield ("move", there), there, 0

    return search(ROUNDS - 1, DEPOT, FULL_LOAD, first_stocks)
