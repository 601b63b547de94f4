"""What a holder believes or desires, and how that is written as an AgentSpeak literal.

A proposition φ and its denial ~φ are one *topic*, so that a holder is on one side only.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from dtom.logic import Literal, Term, show
from dtom.tom.ratings import Rating, Ratings
from dtom.tom.tuning import DAY as DAY
from dtom.tom.tuning import DEFAULT_TUNING, Tuning, Witness

if TYPE_CHECKING:
    from dtom.tom.nested.events import Claim, Convinces, Sighting

BELIEVES = "believes"
DESIRES = "desires"


class Key(NamedTuple):
    """Names one trace: a holder's beliefs, or desires, about one topic."""

    kind: str
    holder: str
    topic: Literal

    def literal(self, affirms: bool = True, *annotations: Term) -> Literal:
        """`believes(holder, φ)`, or `believes(holder, ~φ)`."""
        return Literal(self.kind, (Literal(self.holder), self.side(affirms)), annotations)

    def side(self, affirms: bool) -> Literal:
        """φ, or ~φ."""
        return self.topic if affirms else self.topic.negation()

    def reported(self, report: Report) -> Literal:
        """The same for one report, whose rating is on φ."""
        if report.rating is None:
            return self.literal(report.affirms)
        return Literal(self.kind, (Literal(self.holder), report.rating.on(self.topic)))


class Occasion(NamedTuple):
    """Who was there when a report was seen or said, and whom it convinced."""

    event: Sighting | Claim
    convinces: Convinces | None
    is_sincere: bool
    """Whether the agent takes it for its holder's belief. If not, it is no part of the stance."""
    is_answer: bool
    """Whether it was said in reply to the agent's question."""


@dataclass(frozen=True, slots=True)
class Report:
    """One entry of a trace. Its `id` is unique within the agent that heard it."""

    id: int
    at: float
    affirms: bool
    certainty: float
    rating: Rating | None = None
    occasion: Occasion | None = field(default=None, repr=False, compare=False)
    """None if it was ascribed. It is never stored."""

    @property
    def is_sincere(self) -> bool:
        return self.occasion is None or self.occasion.is_sincere

    @property
    def is_answer(self) -> bool:
        return self.occasion is not None and self.occasion.is_answer


@dataclass(frozen=True, slots=True)
class Stance:
    """The result of ⊕: where one holder stands on a topic. These are what ⊗ fuses."""

    holder: str
    own: bool
    """Whether the topic is about the holder."""
    affirms: bool
    certainty: float
    at: float
    weight: float | None = None
    """Under the decay profile, the running log-likelihood ratio as it stood `at`."""
    said_yes: int = 0
    said_no: int = 0
    """The holder's reports of this sort on everyone else, if the operator `wants_tally`."""
    tuning: Tuning = field(default=DEFAULT_TUNING, repr=False, compare=False)
    """That of the topic."""
    ratings: Ratings | None = None
    """As they stood `at`, if the holder has rated themself."""

    @property
    def witness(self) -> Witness:
        return self.tuning.of_oneself if self.own else self.tuning.of_another

    def fading(self, now: float) -> float:
        """The share of this evidence that is left: under decay, it halves every half-life."""
        if self.weight is None:
            return 1.0
        return float(0.5 ** (max(now - self.at, 0) / self.tuning.half_life))


def topic_of(proposition: Literal) -> Literal:
    if not (proposition.negated or proposition.annots):
        return proposition
    return Literal(proposition.functor, proposition.args, namespace=proposition.namespace)


def atom_name(term: Term) -> str | None:
    if isinstance(term, Literal) and not term.args and not term.negated:
        return term.functor
    return None


def split_attitude(literal: Literal) -> tuple[str, Literal] | None:
    """The holder and the proposition, if the literal is an attitude or the denial of one."""
    if literal.functor in (BELIEVES, DESIRES) and len(literal.args) == 2:
        holder, proposition = atom_name(literal.args[0]), literal.args[1]
        if holder is not None and isinstance(proposition, Literal):
            return holder, proposition
    return None


def read_attitude(term: Term) -> tuple[Key, bool]:
    """The trace that an attitude belongs to, and whether it affirms the topic."""
    if isinstance(term, Literal) and not term.negated and (parts := split_attitude(term)):
        holder, proposition = parts
        return Key(term.functor, holder, topic_of(proposition)), not proposition.negated
    raise ValueError(f"expected believes(Holder, Fact) or desires(Holder, Fact), not {show(term)}")


def subjects(literal: Literal) -> list[str]:
    """Whom a literal is about: the names in its innermost proposition."""
    if len(literal.args) == 1 and (only := atom_name(literal.args[0])) is not None:
        return [only]
    while parts := split_attitude(literal):
        literal = parts[1]
    names: list[str] = []
    for argument in literal.args:
        if (name := atom_name(argument)) is not None:
            names.append(name)
        elif isinstance(argument, Literal):
            names += subjects(argument)
    return list(dict.fromkeys(names))


def holders_in(literal: Literal) -> list[str]:
    """Whose attitudes a literal is about, the outermost first."""
    parts = split_attitude(literal)
    return [parts[0], *holders_in(parts[1])] if parts else []


def tuning_of(topic: Literal, tunings: Mapping[str, Tuning]) -> Tuning:
    """An attitude to an attitude is tuned as its innermost proposition is."""
    while parts := split_attitude(topic):
        topic = parts[1]
    return tunings.get(topic.functor, DEFAULT_TUNING)


def as_certainty(term: object) -> float:
    if isinstance(term, int | float) and 0 <= term <= 1:
        return float(term)
    raise ValueError("a certainty is a number from 0 to 1")


def certainty_of(literal: Literal) -> float | None:
    """The `[certainty(0.7)]` of a literal, or the paper's `[0.7]`."""
    for annotation in literal.annots:
        if isinstance(annotation, int | float):
            return as_certainty(annotation)
        if isinstance(annotation, Literal) and annotation.functor == "certainty":
            return as_certainty(annotation.args[0] if annotation.args else None)
    return None


def stated_certainty(fact: Literal, warn: Callable[[str], object]) -> float:
    """The same, or 1. What is no number from 0 to 1 may be a program's own annotation."""
    ours = (it for it in fact.annots if not isinstance(it, int | float) or 0 <= it <= 1)
    try:
        certainty = certainty_of(fact.with_annots(tuple(ours)))
    except ValueError as error:
        warn(f"{error}, so this {fact.functor}/{len(fact.args)} counts as certain")
        return 1.0
    return 1.0 if certainty is None else certainty


def with_certainty(fact: Literal, certainty: float) -> Literal:
    return fact if certainty == 1 else fact.annotated(Literal("certainty", (certainty,)))
