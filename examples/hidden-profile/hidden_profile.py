"""A committee's choice, in which what all know says nothing of who is best."""

from collections import Counter
from random import Random
from typing import Any

from dtom import Game

Fact = tuple[Any, ...]

MEMBERS = ("kim", "lee", "mia", "ned")
CANDIDATES = ("ada", "ben", "cal")
SKILLS = (
    *("design", "coding", "testing", "writing", "teaching", "research", "law"),
    *("planning", "selling", "hiring", "budgets", "support", "speaking", "safety"),
)
SOURCES = ("interview", "referee")
REPORTS = [(who, skill, source) for who in CANDIDATES for skill in SKILLS for source in SOURCES]

HIDDEN_SKILLS = (2, 1, 0)  # of the best candidate, the second and the third
PRIVATE_SKILLS = 3  # of each: those, and others of which there is one report
LONE_SHARED = (5, 10)  # the fewest and the most of a candidate's skills with one shared report
POOR = 0.25  # the chance that a lone report is poor

TOPICS: dict[Fact, Any] = {
    **{("report", *report): ("poor", "good") for report in REPORTS},
    **{("told", *report): MEMBERS for report in REPORTS},
}
SENTENCES = {
    "report": "on {}'s {}, the report from the {} is {}",
    "told": "on {}'s {}, the report from the {} was read out by {}",
}
OPTIONS = {"turns": 2}

RULES = """\
Your committee hires ada, ben or cal. A candidate has a skill only if both reports on it, from the \
interview and from the referee, are good. Many reports were never made. The best candidate has the \
most skills, and you all score 1 for hiring that one.
Some reports were read out to all of you, and each of you read three more alone.
In each round but the last, tell(CANDIDATE,SKILL,SOURCE) reads out one report that you were given.
In the last round all vote(CANDIDATE) at once. Most votes win; a tie goes to the earliest member."""


class HiddenProfile(Game):
    players = MEMBERS
    payoff_range = (0, 1)
    actions = (
        ("wait",),
        *(("tell", *report) for report in REPORTS),
        *(("vote", candidate) for candidate in CANDIDATES),
    )
    topics = TOPICS
    sentences = SENTENCES
    options = OPTIONS
    rules = RULES

    def set_up(self, chance: Random) -> None:
        self.max_rounds = self.options["turns"] + 1
        self.simultaneous = self.max_rounds == 1
        self.votes: list[str] = []
        self.told: dict[Fact, str] = {}
        self.shared: list[Fact] = []
        secret: list[list[Fact]] = []  # each list is on one skill
        ranking = chance.sample(CANDIDATES, len(CANDIDATES))
        for who, hidden in zip(ranking, HIDDEN_SKILLS, strict=True):
            known, *skills = chance.sample(SKILLS, len(SKILLS))
            private, lone = skills[:PRIVATE_SKILLS], skills[PRIVATE_SKILLS:]
            self.shared += _confirmed(who, known)
            self.shared += [_lone(who, it, chance) for it in lone[: chance.randint(*LONE_SHARED)]]
            secret += [_confirmed(who, skill) for skill in private[:hidden]]
            secret += [[_lone(who, skill, chance)] for skill in private[hidden:]]
        self.shared.sort()
        self.best, self.hands = ranking[0], _dealt(secret, chance)
        self.briefs = {
            member: {report[1:-1]: report for report in [*self.shared, *hand]}
            for member, hand in self.hands.items()
        }

    def public(self) -> list[Fact]:
        return [*self.shared, *(("told", *it[1:-1], who) for it, who in self.told.items())]

    def private(self, player: str) -> list[Fact]:
        return self.hands[player]

    def truth(self) -> list[Fact]:
        return sorted(super().truth())

    def secrets(self, player: str) -> list[Fact]:
        others = (self.hands[other] for other in MEMBERS if other != player)
        return [fact for hand in others for fact in hand if fact not in self.told]

    def objection(self, player: str, action: Fact) -> str | None:
        if (action[0] == "vote") != (self.round == self.max_rounds):
            return "the last round is for voting, and no other"
        if action[0] == "tell" and action[1:] not in self.briefs[player]:
            return "you were given no such report"
        return None

    def perform(self, player: str, action: Fact) -> None:
        if report := self.briefs[player].get(action[1:]):
            self.told[report] = player
            self.show(report)
        else:
            self.votes.append(action[1])

    def between_rounds(self) -> None:
        self.simultaneous = self.round + 1 == self.max_rounds

    @property
    def score(self) -> float:
        return sum(hired == self.best for hired, _ in Counter(self.votes).most_common(1))

    def measures(self) -> dict[str, float]:
        return {"private_told": len(self.told.keys() - set(self.shared))}


def _confirmed(who: str, skill: str) -> list[Fact]:
    return [("report", who, skill, source, "good") for source in SOURCES]


def _lone(who: str, skill: str, chance: Random) -> Fact:
    verdict = "poor" if chance.random() < POOR else "good"
    return "report", who, skill, chance.choice(SOURCES), verdict


def _dealt(secret: list[list[Fact]], chance: Random) -> dict[str, list[Fact]]:
    """As many to each, and to nobody both reports on a skill."""
    reports = [report for on_a_skill in secret for report in on_a_skill]
    while True:
        chance.shuffle(reports)
        hands = [sorted(reports[seat :: len(MEMBERS)]) for seat in range(len(MEMBERS))]
        if all(len({report[1:3] for report in hand}) == len(hand) for hand in hands):
            return dict(zip(MEMBERS, hands, strict=True))
