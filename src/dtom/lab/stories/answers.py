"""Answers to a file's questions, their explanations, and their score against its labels."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from dtom.lab.stories.files import Item
from dtom.lab.stories.sentences import key
from dtom.lab.stories.world import World
from dtom.tom.nested import Claim, Event, Trust
from dtom.tom.nested.events import reaches

UNKNOWN = "unknown"


@dataclass(frozen=True)
class Answer:
    item: Item
    container: str
    explanation: tuple[str, ...]


@dataclass(frozen=True)
class Score:
    correct: int
    total: int

    @property
    def accuracy(self) -> float:
        return self.correct / self.total


def answer(
    items: Iterable[Item], trust: Trust | None = None, explain: bool = False
) -> Iterator[Answer]:
    story, world = None, World(())
    for item in items:
        if item.story != story:
            story, world = item.story, World(item.story, trust)
        grounds = world.grounds(item.question)
        container = UNKNOWN if grounds is None else world.container(grounds)
        yield Answer(item, container, tuple(_explain(world, item, grounds)) if explain else ())


def agrees(given: Answer, label: str) -> bool:
    return key(given.container) == key(label.strip())


def score(answers: Sequence[Answer], labels: Sequence[str | None]) -> dict[str, Score]:
    """The score for each kind of question, lowest order first, and overall; none if unlabelled."""
    correct: Counter[str] = Counter()
    total: Counter[str] = Counter()
    labelled = [pair for pair in zip(answers, labels, strict=True) if pair[1] is not None]
    labelled.sort(key=lambda pair: (len(pair[0].item.question.chain), pair[0].item.question.kind))
    for given, label in labelled:
        total[given.item.question.kind] += 1
        correct[given.item.question.kind] += agrees(given, str(label))
    scores = {kind: Score(correct[kind], total[kind]) for kind in total}
    return scores | {"overall": Score(correct.total(), total.total())} if scores else {}


def _explain(world: World, item: Item, grounds: Event | None) -> Iterator[str]:
    """Each event about the thing: who was there, and what it did to the question's chain."""
    chain = world.chain(item.question)
    spelling = dict(zip(chain, item.question.chain, strict=True)) | world.cast

    def names(people: Iterable[str]) -> str:
        return ", ".join(sorted(spelling[person] for person in people)) or "nobody"

    for event in world.history(item.question):
        if isinstance(event, Claim):
            what = f"heard by {names(event.listeners)}"
        else:
            what = f"{world.container(event)} seen by {names(event.audience)}"
        if not reaches(event, chain):
            what += f"; missed by {names(set(chain) - event.audience)}"
        elif not world.tracker.adopts(chain, event):
            what += "; does not change the answer"
        cause = world.causes[event.time]
        yield f"{'*' if event is grounds else ' '}{cause.number:>3} {cause.text}  [{what}]"
    if grounds is None:
        yield f"     Nothing tells this point of view where the {item.question.thing} is."
