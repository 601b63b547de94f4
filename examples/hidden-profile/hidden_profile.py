"""A committee's choice, in which what any one member has read says nothing of who is best."""

from random import Random
from typing import Any

from dtom import Game

Fact = tuple[Any, ...]
Readers = dict[Fact, tuple[str, ...]]

CHAIR, ADVISERS = "kim", ("lee", "mia", "ned")
MEMBERS = (CHAIR, *ADVISERS)
CANDIDATES = ("ada", "ben", "cal")
SKILLS = (
    *("design", "coding", "testing", "writing", "teaching", "research", "law"),
    *("planning", "selling", "hiring", "budgets", "support", "speaking", "safety"),
    *("finance", "logistics", "languages", "statistics", "mentoring", "editing"),
)
SOURCES = ("interview", "referee")
REPORTS = [(who, skill, source) for who in CANDIDATES for skill in SKILLS for source in SOURCES]

READ_IN_PAIRS = 4  # by each adviser, on each candidate

TOPICS: dict[Fact, Any] = {
    **{("report", *report): ("poor", "good") for report in REPORTS},
    **{("told", *report): ADVISERS for report in REPORTS},
}
SENTENCES = {
    "report": "on {}'s {}, the report from the {} is {}",
    "chair": "the chair is {}",
    "candidate": "one of the candidates is {}",
    "told": "on {}'s {}, the report from the {} was read out by {}",
}
OPTIONS = {"turns": 1}

RULES = """\
Your committee hires ada, ben or cal. A candidate has a skill only if both reports on it, from the \
interview and from the referee, are good. Many reports were never made. The best candidate has the \
most skills, and you all score 1 if that one is hired.
Some reports were read by all of you together, and each of the others by two of you. The chair, \
kim, missed one report on each candidate.
In each round but the last, lee, mia and ned each tell(CANDIDATE,SKILL,SOURCE): this reads out to \
all one report that the speaker has read. In the last round kim alone must hire(CANDIDATE)."""


class HiddenProfile(Game):
    players = MEMBERS
    payoff_range = (0, 1)
    actions = (
        ("wait",),
        *(("tell", *report) for report in REPORTS),
        *(("hire", candidate) for candidate in CANDIDATES),
    )
    topics = TOPICS
    sentences = SENTENCES
    options = OPTIONS
    rules = RULES
    given = (("chair", CHAIR), *(("candidate", who) for who in CANDIDATES))

    def set_up(self, chance: Random) -> None:
        self.max_rounds = self.options["turns"] + 1
        self.best, self.hired = chance.choice(CANDIDATES), None
        self.told: dict[Fact, str] = {}
        files = [_file(who, who == self.best, chance) for who in CANDIDATES]
        # Sorted, so that the order of reading gives nothing away.
        self.readers = dict(sorted(entry for file in files for entry in file.items()))
        self.briefs = {
            member: {it[1:-1]: it for it, readers in self.readers.items() if member in readers}
            for member in MEMBERS
        }
        for report, readers in self.readers.items():
            self.show(report, to=readers)

    def public(self) -> list[Fact]:
        return [("told", *report[1:-1], who) for report, who in self.told.items()]

    def truth(self) -> list[Fact]:
        return [*self.readers, *self.public()]

    def secrets(self, player: str) -> list[Fact]:
        unread = (report for report, readers in self.readers.items() if player not in readers)
        return [report for report in unread if report not in self.told]

    def movers(self) -> tuple[str, ...]:
        return (CHAIR,) if self.round == self.max_rounds else ADVISERS

    def objection(self, player: str, action: Fact) -> str | None:
        if action[0] == ("tell" if player == CHAIR else "hire"):
            return "the advisers tell, and the chair hires"
        if action[0] == "tell" and action[1:] not in self.briefs[player]:
            return "you read no such report"
        return None

    def perform(self, player: str, action: Fact) -> None:
        if report := self.briefs[player].get(action[1:]):
            self.told[report] = player
            self.show(report)
        else:
            self.hired = action[1]

    @property
    def score(self) -> float:
        return int(self.hired == self.best)

    def measures(self) -> dict[str, float]:
        return {"news_told": sum(CHAIR not in self.readers[report] for report in self.told)}


def _file(who: str, is_best: bool, chance: Random) -> Readers:
    """Who read each report on a candidate. The one that the chair missed may complete a skill."""

    def report(skill: str, source: str, verdict: str = "good") -> Fact:
        return "report", who, skill, source, verdict

    with_chair = ADVISERS * (READ_IN_PAIRS - 1)
    proven, doubted, spare, half_read, *skills = chance.sample(SKILLS, 4 + len(with_chair))
    file: Readers = {report(proven, source): MEMBERS for source in SOURCES}
    file[report(doubted, chance.choice(SOURCES), "poor")] = MEMBERS

    one, other = chance.sample(SOURCES, 2)
    absent = chance.choice(ADVISERS)
    pair = tuple(adviser for adviser in ADVISERS if adviser != absent)
    file[report(half_read if is_best else spare, one)] = pair
    file[report(half_read, other)] = CHAIR, absent
    for skill, adviser in zip(skills, with_chair, strict=True):
        file[report(skill, chance.choice(SOURCES))] = CHAIR, adviser
    return file
