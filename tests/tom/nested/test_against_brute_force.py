"""The lazy tracker equals one that keeps a belief state for every chain, and updates them all."""

import random
from functools import partial
from itertools import combinations, groupby, product

import pytest

from dtom.logic import Literal
from dtom.tom.nested import Tracker, by_listener, wary

PEOPLE = "abc"
DEPTH = 6  # a first name, everyone, and a last pair: the longest chain that can differ
CHAINS = [
    chain
    for length in range(DEPTH + 1)
    for chain in product(PEOPLE, repeat=length)
    if len(list(groupby(chain))) == length
]
GROUPS = [group for size in (1, 2, 3) for group in combinations(PEOPLE, size)]
PLACES = [Literal("at", ("ball", place)) for place in ("box", "bag", "tin")]
PLAIN = [Literal("likes", ("cat", food)) for food in ("fish", "milk")]
FACTS = [side for fact in PLACES + PLAIN for side in (fact, fact.negation())]


class BruteForce:
    def __init__(self, trusted):
        self.trusted = trusted
        self.states = {chain: {} for chain in CHAINS}
        self.lies = []

    def apply(self, speaker, fact, audience, hidden):
        if speaker and self.believes((speaker,), fact.negation()):
            self.lies.append((speaker, fact))
        for chain, state in self.states.items():
            there = all(
                name in audience or (depth == 0 and name in hidden)
                for depth, name in enumerate(chain)
            )
            if there and (not speaker or self.convinced(chain, speaker)):
                if fact in PLACES:
                    for place in PLACES:
                        state.pop(place, None)
                state[fact.negation() if fact.negated else fact] = not fact.negated

    def convinced(self, chain, speaker):
        listeners = [name for name in chain if name != speaker]
        return bool(listeners) and (listeners[-1], speaker) in self.trusted

    def believes(self, chain, fact):
        state = self.states[tuple(name for name, _ in groupby(chain))]
        positive = fact.negation() if fact.negated else fact
        truth = state.get(positive)
        if truth is None and positive in PLACES and any(map(state.get, PLACES)):
            truth = False
        return truth is (not fact.negated)

    def common(self, group, fact, within):
        chains = [chain for chain in CHAINS if 0 < len(chain) <= DEPTH - len(within)]
        return all(self.believes(within + c, fact) for c in chains if set(c) <= set(group))


def random_story(seed):
    rng = random.Random(seed)
    trusted = {pair for pair in product(PEOPLE, repeat=2) if rng.random() < 0.7}
    facts = rng.sample(FACTS, rng.choice([2, 4])) + PLACES[: rng.randrange(4)]
    story = []
    for _ in range(rng.randrange(14)):
        audience = {name for name in PEOPLE if rng.random() < 0.7}
        speaker = rng.choice(sorted(audience)) if audience and rng.random() < 0.4 else None
        hidden = {name for name in PEOPLE if name not in audience and rng.random() < 0.3}
        story.append((speaker, rng.choice(facts), audience, hidden))
    return trusted, story


def track(trusted, story):
    tracker = Tracker(by_listener(lambda listener, claim, _: (listener, claim.speaker) in trusted))
    tracker.single_valued("at", 2)
    for speaker, fact, audience, hidden in story:
        if speaker:
            tracker.tell(speaker, fact, audience, hidden)
        else:
            tracker.witness(fact, audience, hidden)
    return tracker


def brute_force(trusted, story):
    brute = BruteForce(trusted)
    for event in story:
        brute.apply(*event)
    return brute


@pytest.mark.parametrize("seeds", [range(start, start + 50) for start in range(0, 200, 50)])
def test_every_question_has_the_same_answer(seeds):
    for seed in seeds:
        trusted, story = random_story(seed)
        tracker, brute = track(trusted, story), brute_force(trusted, story)
        assert [(lie.speaker, lie.fact) for lie in tracker.lies()] == brute.lies, seed
        for chain in CHAINS:
            held = {fact for fact in FACTS if brute.believes(chain, fact)}
            assert {fact for fact in FACTS if tracker.believes(chain, fact)} == held, (seed, chain)
            state = brute.states[chain]
            listed = {fact if truth else fact.negation() for fact, truth in state.items()}
            assert set(tracker.beliefs(chain)) == listed, (seed, chain)
        for chain, fact in product(CHAINS[:10], FACTS):
            sides = (fact, fact.negation())
            own = [brute.believes(chain, side) for side in sides]
            outer = [brute.believes(chain[:-1], side) for side in sides]
            assert tracker.ignorant(chain, fact) == (not any(own)), seed
            assert tracker.wrong(chain, fact) == (any(own) and own == outer[::-1]), seed
        for group, fact, within in product(GROUPS, FACTS, [(), ("a",)]):
            expected = brute.common(group, fact, within)
            assert tracker.common(group, fact, within) == expected, (seed, group, fact, within)


def test_a_question_about_the_past_ignores_what_came_later():
    for seed in range(100):
        trusted, story = random_story(seed)
        moment = len(story) // 2
        tracker, brute = track(trusted, story), brute_force(trusted, story[:moment])
        for chain, fact in product(CHAINS[:22], FACTS):
            assert tracker.believes(chain, fact, moment) == brute.believes(chain, fact), seed


def test_an_agent_needs_only_the_events_that_it_perceived():
    for seed in range(100):
        trusted, story = random_story(seed)
        own = [
            (speaker, fact, audience, hidden & {"a"})
            for speaker, fact, audience, hidden in story
            if "a" in audience | hidden
        ]
        tracker, brute = track(trusted, own), brute_force(trusted, story)
        for chain, fact in product(CHAINS[:22], FACTS):
            view = ("a", *chain)
            assert tracker.believes(view, fact) == brute.believes(view, fact), seed


def test_the_short_cuts_through_a_long_topic_change_no_answer(monkeypatch):
    monkeypatch.setattr("dtom.tom.nested.topic._LONG_WALK", 0)
    for seed in range(25):
        trusted, story = random_story(seed)
        tracker, brute = track(trusted, []), brute_force(trusted, [])
        for speaker, fact, audience, hidden in story:
            brute.apply(speaker, fact, audience, hidden)
            record = partial(tracker.tell, speaker) if speaker else tracker.witness
            record(fact, audience, hidden)
            for chain in CHAINS[:10]:
                assert tracker.believes(chain, fact) == brute.believes(chain, fact), (seed, chain)


def test_a_wary_listener_looks_at_few_earlier_claims():
    looks = []

    def counting(claim, tracker):
        adopts = wary(claim, tracker)
        return lambda chain: looks.append(chain) or adopts(chain)

    tracker, fact = Tracker(counting), FACTS[0]
    tracker.witness(fact.negation(), ["liar", "ana"])
    for _ in range(300):
        tracker.tell("liar", fact, ["ana"])
    assert tracker.believes(["ana"], fact.negation())
    assert len(looks) < 1500
