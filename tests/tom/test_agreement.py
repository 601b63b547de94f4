"""On seeded random histories: the two readings of a mind agree, and start-up order is nothing."""

from itertools import product
from random import Random

import pytest
from pytest import approx

from dtom import Tracker, parse_literal, show
from dtom.bdi import Message, Program
from dtom.project.system import new_system
from dtom.tom.nested import Attitude
from dtom.tom.theory import theory_of

OTHERS = ("ann", "cy", "dan")
TOPICS = [parse_literal(it) for it in ("wet", "at(box)", "at(bag)", "at(tin)")]
FACTS = [side for topic in TOPICS for side in (topic, topic.negation())]
CHAINS = [("bob", *rest) for depth in range(3) for rest in product(OTHERS, repeat=depth)]
PROGRAM = Program.from_text("enabled :- tom.enable.")
MESSAGES = ("tell", "say", "share", "withdraw", "untell")


class Bob:
    def __init__(self, *set_up):
        self.system = new_system(output=lambda name, text: pytest.fail(text))
        self.agent = self.system.add_agent("bob", PROGRAM)
        self.theory, self.version = theory_of(self.agent), 0
        for action in set_up:
            self.do(action)

    def do(self, action):
        assert self.agent.query(action)
        self.system.run_ready()

    def take(self, way, who, fact, certainty, company):
        said, self.version = f"{fact}[certainty({certainty})]", self.version + 1
        attitude = f"believes({who}, {fact})[certainty({certainty}), version({self.version})"
        if way == "see":
            return self.do(f"tom.saw([bob{company}], {said})")
        if way == "claim":
            return self.do(f"tom.heard(bob, [{who}{company}], {said})")
        if way == "ascribe":
            return self.do(f"tom.ascribe(believes({who}, {fact}), {certainty})")
        performative, content = {
            "tell": ("tell", said),
            "say": ("tell", f"{said[:-1]}, heard_by([bob{company}])]"),
            "share": ("share_tom", f"{attitude}]"),
            "withdraw": ("share_tom", f"{attitude}, withdrawn]"),
            "untell": ("untell", fact),
        }[way]
        self.system.deliver(Message(who, "bob", performative, parse_literal(content), "", None))
        self.system.run_ready()

    def shown(self):
        """The certainty of each of its beliefs that has one."""
        figures = ((it, it.annotation("certainty")) for it in self.agent.beliefs)
        return {it.with_annots(): figure.args[0] for it, figure in figures if figure}


def history(rng, ways, certainties=(1,), hearsay=0.0):
    def step():
        fact = show(rng.choice(FACTS + TOPICS))
        if rng.random() < hearsay:
            fact = f"believes({rng.choice(OTHERS)}, {fact})"
        company = "".join(f", {name}" for name in OTHERS if rng.random() < 0.4)
        return rng.choice(ways), rng.choice(OTHERS), fact, rng.choice(certainties), company

    return [step() for _ in range(rng.randrange(1, 12))]


def test_graded_and_nested_answers_agree_when_all_certainties_are_1():
    for seed in range(60):
        bob = Bob("tom.enable", "tom.single_valued(at(_))")
        for step in history(Random(seed), (*MESSAGES, "see", "claim", "ascribe")):
            bob.take(*step)
        tracker, shown = bob.theory.tracker, bob.shown()
        graded = {it: figure for it, figure in shown.items() if it.functor == "believes"}
        assert graded == bob.theory.attitudes(), seed
        nested = {
            parse_literal(f"believes({name}, {fact})"): 1
            for name in OTHERS
            for fact in tracker.beliefs(("bob", name))
        }
        assert {it: c for it, c in graded.items() if it.args[0].functor != "bob"} == nested, seed
        for attitude in nested:
            assert bob.theory.conclusion(attitude) == 1, seed
        for chain, fact in product(CHAINS[:4], FACTS):
            grounds = tracker.why(chain, fact)
            if not (
                isinstance(grounds, Attitude) and grounds.holder is None
            ):  # fused: holders may differ
                assert tracker.certainty(chain, fact) == tracker.believes(chain, fact), seed
        for topic in TOPICS:
            assert shown.get(topic) == bob.theory.conclusion(topic), seed


def test_where_certain_sources_agree_the_conclusion_is_the_agents_own_belief():
    checked = 0
    for seed in range(60):
        rng, bob = Random(seed), Bob("tom.enable", "tom.single_valued(at(_))")
        truth = {"wet": "wet", "at": "at(box)"}
        for way, who, fact, *rest in history(rng, ("tell", "say", "share", "see", "ascribe")):
            kind = parse_literal(fact).functor
            if way == "see" and not fact.startswith("~at"):  # the world has changed
                truth[kind] = fact
            bob.take(way, who, truth[kind], *rest)
            for topic in TOPICS:
                believes = bob.theory.tracker.believes(["bob"], topic)
                assert (bob.theory.conclusion(topic) or 0) == believes, seed
                checked += believes
    assert checked > 300


def test_an_agents_mind_answers_as_a_tracker_of_its_own_does():
    for seed in range(30):
        bob, alone = Bob("tom.single_valued(at(_))"), Tracker()
        alone.single_valued("at", 1)
        for step in history(Random(seed), ("say", "see"), (1, 0.8, 0.4), hearsay=0.2):
            bob.take(*step)
            way, who, fact, certainty, company = step
            said, there = parse_literal(f"{fact}[{certainty}]"), f"bob{company}".split(", ")
            alone.witness(said, there) if way == "see" else alone.tell(who, said, there)
        for chain, fact in product(CHAINS, FACTS):
            assert bob.theory.tracker.certainty(chain, fact) == alone.certainty(chain, fact), seed


def test_a_holders_stance_is_its_nested_belief_at_any_certainty():
    for seed in range(60):
        rng = Random(seed)
        bob = Bob(
            f"tom.enable(profile({rng.choice(['trace', 'time'])}))", "tom.single_valued(at(_))"
        )
        for way, _, *rest in history(rng, ("tell", "share", "ascribe"), (1, 0.8, 0.4)):
            bob.take(way, "ann", *rest)
        tracker, attitudes = bob.theory.tracker, bob.theory.attitudes()
        nested = {
            it: tracker.certainty(["bob", "ann"], it) for it in tracker.beliefs(["bob", "ann"])
        }
        stated = {it.args[1]: certainty for it, certainty in attitudes.items()}
        assert nested == stated, seed
        assert sum(it for it in map(bob.theory.conclusion, TOPICS[1:]) if it) <= 1 + 1e-9


def test_the_order_of_start_up_changes_nothing():
    for seed in range(50):
        rng = Random(seed)
        options = rng.choice(["[]", "[profile(time), trust(ann, 0.5)]", "fusion(robust)"])
        policy = rng.choice(["credulous", "wary", "sceptical"])
        # Only a holder's last shared stance is kept, so `wary` cannot look back at an earlier one.
        ways = MESSAGES[: 2 if policy == "wary" else 4]
        steps = history(rng, ways, (1, 0.8, 0.4), hearsay=0.2)
        set_up = [f"tom.enable({options})", "tom.single_valued(at(_))", f"tom.trust({policy})"]
        first, late = Bob(*set_up), Bob()
        mixed = list(steps)
        for action in set_up:
            mixed.insert(rng.randrange(len(mixed) + 1), action)
        for step in steps:
            first.take(*step)
        for step in mixed:
            late.do(step) if isinstance(step, str) else late.take(*step)

        assert late.shown() == approx(first.shown()), seed
        assert late.theory.conclusions() == approx(first.theory.conclusions()), seed
        for chain, fact in product(CHAINS[:7], FACTS):
            found, wanted = (it.theory.tracker.certainty(chain, fact) for it in (late, first))
            assert found == approx(wanted), seed


def test_forgetting_what_was_overturned_changes_no_answer():
    for seed in range(6):
        rng, set_up = Random(seed), ("tom.enable", "tom.single_valued(at(_))")
        forgetful, whole = Bob(*set_up, "tom.memory(9, 12)"), Bob(*set_up)
        for _ in range(20):
            for way, _, *rest in history(rng, ("see", "say", "claim", "ascribe", "share")):
                for bob in (forgetful, whole):
                    bob.take(way, "ann", *rest[:2], rest[2].replace(", dan", ""))
        assert len(forgetful.theory.tracker.events) < len(whole.theory.tracker.events)
        assert forgetful.shown() == whole.shown(), seed
        for chain, fact in product(CHAINS, FACTS):
            found, wanted = (it.theory.tracker.believes(chain, fact) for it in (forgetful, whole))
            assert found == wanted, seed
