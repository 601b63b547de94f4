"""How sightings and claims reach agents.

An agent's model holds only what the agent perceived, and its questions begin with its own name.
"""

from __future__ import annotations

from collections.abc import Iterable

from dtom.bdi import Agent
from dtom.logic import Literal, Term
from dtom.tom.attitudes import with_certainty
from dtom.tom.messages import AUDIENCE
from dtom.tom.nested.events import Claim, Sighting
from dtom.tom.nested.tracker import Tracker
from dtom.tom.theory import theory_of


def tracker_of(agent: Agent) -> Tracker:
    return theory_of(agent).tracker


def perceive(agent: Agent, event: Sighting | Claim) -> None:
    """Give an agent its part of an event: it never learns of hidden witnesses but itself."""
    theory, hidden = theory_of(agent), event.hidden & {agent.name}
    fact = with_certainty(event.fact, event.certainty)
    if isinstance(event, Claim):
        theory.hear(event.speaker, fact, event.audience, hidden)
    else:
        theory.tracker.witness(fact, event.audience, hidden)
        theory.notify(Literal("witnessed", (event.fact, atoms(event.audience))), event.certainty)


def say(agent: Agent, listeners: Iterable[str], fact: Literal) -> None:
    """Send a claim as `tell` messages that name the whole audience."""
    system = agent.system
    claim = tracker_of(agent).tell(agent.name, fact, listeners)
    audience = Literal(AUDIENCE, (atoms(claim.listeners),))
    content = with_certainty(claim.fact, claim.certainty).annotated(audience)
    for name in sorted(claim.listeners):
        if name in system.agents:
            theory_of(system.agents[name])
        agent.send(name, "tell", content, message_id="")


def atoms(names: Iterable[str]) -> tuple[Term, ...]:
    return tuple(map(Literal, sorted(names)))
