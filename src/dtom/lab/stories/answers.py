"""Answers to a file's questions, their explanations, and their score against its labels."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from dtom.lab.stories.choices import naming
from dtom.lab.stories.files import Item
from dtom.lab.stories.prose import ProseItem
from dtom.lab.stories.sentences import key
from dtom.lab.stories.world import World
from dtom.tom.nested import Claim, Event, Trust
from dtom.tom.nested.events import reaches

UNKNOWN = "unknown"
TRACKER, LEARNT = "tracker", "learnt"


@dataclass(frozen=True)
class Answer:
    item: Item | ProseItem
    text: str
    explanation: tuple[str, ...]
    certainty: float | None = None
    """The learnt model's. The tracker has none."""

    @property
    def method(self) -> str:
        return TRACKER if isinstance(self.item, Item) else LEARNT


@dataclass(frozen=True)
class Score:
    correct: int
    total: int

    @property
    def accuracy(self) -> float:
        return self.correct / self.total


def answer(
    items: Iterable[Item | ProseItem],
    trust: Trust | None = None,
    explain: bool = False,
    model: Path | None = None,
) -> Iterator[Answer]:
    story, world, reader = None, World(()), None
    for item in items:
        if isinstance(item, ProseItem):
            from dtom.lab.learn.text.beliefs import BeliefReader  # slow, and the tracker needs none

            reader = reader or BeliefReader.load(model)
            yield _likeliest(item, reader.weigh(item.question), explain)
            continue
        if item.story != story:
            story, world = item.story, World(item.story, trust)
        grounds = world.grounds(item.question)
        container = UNKNOWN if grounds is None else world.container(grounds)
        explanation = tuple(_explain(world, item, grounds)) if explain else ()
        yield Answer(item, [*naming(container, item.choices), container][0], explanation)


def agrees(given: Answer, label: str) -> bool:
    return key(given.text.strip()) == key(label.strip())


def score(answers: Sequence[Answer], labels: Sequence[str | None]) -> dict[str, Score]:
    """The score for each kind of question, lowest order first, and overall; none if unlabelled."""
    correct: Counter[str] = Counter()
    total: Counter[str] = Counter()
    labelled = [pair for pair in zip(answers, labels, strict=True) if pair[1] is not None]
    labelled.sort(key=lambda pair: (_order(pair[0].item), pair[0].item.kind))
    for given, label in labelled:
        total[given.item.kind] += 1
        correct[given.item.kind] += agrees(given, str(label))
    scores = {kind: Score(correct[kind], total[kind]) for kind in total}
    return scores | {"overall": Score(correct.total(), total.total())} if scores else {}


def _order(item: Item | ProseItem) -> float:
    return len(item.question.chain) if isinstance(item, Item) else math.inf


def _likeliest(item: ProseItem, certainties: dict[str, float], explain: bool) -> Answer:
    best = next(iter(certainties))
    lines = (f"{'*' if it == best else ' '}{sure:>5.0%} {it}" for it, sure in certainties.items())
    return Answer(item, best, tuple(lines) if explain else (), certainties[best])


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
