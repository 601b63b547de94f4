import json
from math import exp, log

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dtom.logic import parse_literal, show
from dtom.tom import wire
from dtom.tom.attitudes import DAY, Key
from dtom.tom.fusion import Paper, Robust
from dtom.tom.mind import Mind, Settings

TOPIC = parse_literal("stressed(jane)")
COLLEAGUES = ("mary", "peter", "omar")


def key(holder):
    return Key("believes", holder, TOPIC)


class Office:
    """Jane's mind and her colleagues', with updates crossing as text."""

    def __init__(self, **settings):
        self.settings = Settings(**settings)
        self.minds = {name: Mind(name, self.settings) for name in ("jane", *COLLEAGUES)}
        self.jane = self.minds["jane"]
        self.sent = []
        self.now = 0

    def report(self, holder, certainty, affirms=True):
        report = self.minds[holder].ascribe(key(holder), affirms, certainty, self.now)
        self.share()
        return report

    def retract(self, holder, report=None):
        self.minds[holder].retract(key(holder), self.now, report and report.id)
        self.share()

    def share(self):
        for name in COLLEAGUES:
            updates, self.minds[name].outgoing = self.minds[name].outgoing, []
            for body in (show(wire.encode(update)) for update in updates):
                self.sent.append(body)
                self.jane.receive(wire.decode(parse_literal(body), self.now), self.now)

    def wait(self, seconds):
        end = self.now + seconds
        while (due := min(mind.next_due() for mind in self.minds.values())) <= end:
            self.now = due
            for mind in self.minds.values():
                mind.advance(due)
            self.share()
        self.now = end

    @property
    def conclusion(self):
        return self.jane.fuse(TOPIC, self.now)


def test_a_lone_denial_is_clamped_and_no_evidence_is_no_conclusion():
    office = Office()
    assert office.conclusion is None
    office.report("mary", 0.9, affirms=False)
    assert office.conclusion == 0


def test_kappa_weighs_the_majority():
    office = Office(fusion=Paper(kappa=0.1))
    office.report("mary", 0.8)
    office.report("peter", 0.8)
    office.report("omar", 0.8, affirms=False)
    delta = 1.6 / 3
    assert office.conclusion == pytest.approx(delta + (1 - delta) * 0.1 / 3)


def test_under_trace_a_holder_is_on_one_side_and_a_tie_goes_to_the_later():
    office = Office()
    office.report("mary", 0.7)
    office.report("mary", 0.6, affirms=False)
    assert office.conclusion == pytest.approx(0.88)
    office.report("mary", 0.7, affirms=False)
    assert office.conclusion == 0


@pytest.mark.parametrize("profile", ["trace", "time"])
def test_an_unchanged_result_is_not_shared_again(profile):
    office = Office(profile=profile)
    office.report("mary", 0.7)
    office.wait(60)
    office.report("mary", 0.7)
    assert len(office.sent) == 1


def test_an_expired_report_gives_way_to_the_next_and_then_all_is_gone():
    office = Office(expire=7 * DAY)
    office.report("mary", 0.9)
    office.wait(3 * DAY)
    office.report("mary", 0.5)
    assert office.conclusion == pytest.approx(0.96)
    office.wait(4 * DAY)
    assert office.conclusion == pytest.approx(0.8)
    office.wait(3 * DAY)
    assert office.conclusion is None
    office.wait(7 * DAY)
    assert not any(mind.records for mind in office.minds.values())


def test_robust_follows_its_definition():
    office = Office(fusion=Robust())
    office.report("jane", 0.9)
    office.report("mary", 0.5, affirms=False)
    office.wait(4 * DAY)
    own = log((0.9 * 0.70 + 0.05) / (0.9 * 0.10 + 0.05))
    other = log((1 - 0.5 * 0.68 - 0.25) / (1 - 0.5 * 0.22 - 0.25))
    assert office.conclusion == pytest.approx(1 / (1 + 3 * exp(-(own + other) / 2)))


def test_the_cap_holds_however_often_a_colleague_reports():
    office = Office(fusion=Robust())
    for _ in range(50):
        office.report("mary", 1.0)
    assert office.conclusion == pytest.approx(1 / (1 + 3 * exp(-0.8)))


def test_a_sender_cannot_lift_the_cap_or_date_evidence_ahead():
    body = "believes(mary,stressed(jane))[certainty(1),weight(99),at(99999999),version(1)]"
    stance = wire.decode(parse_literal(body), now=10).stance
    assert (stance.weight, stance.at) == (0.8, 10)


@pytest.mark.parametrize(
    "body",
    [
        "stressed(jane)",
        "believes(mary,stressed(jane))[certainty(1.5)]",
        "believes(mary,stressed(jane))[certainty(high)]",
        "believes(mary,stressed(jane))[origin(peter)]",
        "believes(mary,stressed(jane))[version(x)]",
        "believes(mary,3)",
    ],
)
def test_a_malformed_update_is_refused(body):
    with pytest.raises(ValueError):
        wire.decode(parse_literal(body), now=0)


def test_colleagues_count_only_in_batches_and_oneself_at_once():
    office = Office(min_reporters=3, release=DAY)
    office.report("jane", 0.5)
    office.report("mary", 0.9)
    office.report("peter", 0.9)
    office.report("peter", 0.95)
    office.wait(1.5 * DAY)
    office.report("omar", 0.9)
    assert [stance.holder for stance in office.jane.evidence(TOPIC)] == ["jane"]
    office.wait(0.5 * DAY)
    assert len(office.jane.evidence(TOPIC)) == 4


def test_undoing_an_unreleased_report_does_not_show():
    office = Office(min_reporters=3, release=DAY, fusion=Robust())
    for name in COLLEAGUES:
        office.report(name, 0.9)
    office.wait(1.5 * DAY)
    before = office.conclusion
    office.retract("mary", office.report("mary", 0.9, affirms=False))
    assert office.conclusion == before


def test_a_retraction_does_not_wait_for_a_batch():
    office = Office(min_reporters=3, release=DAY)
    office.report("mary", 0.2)
    regretted = office.report("mary", 0.9)
    office.report("peter", 0.5)
    office.report("omar", 0.5)
    office.wait(1.5 * DAY)
    office.retract("mary", regretted)
    office.retract("peter")
    assert [stance.holder for stance in office.jane.evidence(TOPIC)] == ["omar"]


def test_a_report_from_before_consent_never_counts():
    office = Office()
    office.minds["mary"].counts_from = lambda topic: None
    office.report("mary", 0.9)
    assert not office.sent
    office.wait(10)
    office.minds["mary"].counts_from = lambda topic: 5
    office.report("mary", 0.5)
    assert office.conclusion == pytest.approx(0.8)


SETTINGS = st.sampled_from(
    [
        {"profile": "time"},
        {"profile": "trace", "expire": 3 * DAY},
        {"fusion": Robust()},
        {"fusion": Robust(), "min_reporters": 2, "release": DAY, "expire": 9 * DAY},
    ]
)
ACTS = st.lists(
    st.tuples(
        st.sampled_from(COLLEAGUES),
        st.sampled_from(["yes", "yes", "no", "retract"]),
        st.floats(0, 1),
        st.integers(0, 100_000),
    ),
    min_size=1,
    max_size=15,
)


def act(office, holder, what, certainty, pause):
    office.wait(pause)
    if what == "retract":
        office.retract(holder)
    else:
        office.report(holder, certainty, what == "yes")


@given(SETTINGS.filter(lambda settings: "release" not in settings), ACTS, st.randoms())
def test_duplicated_and_reordered_updates_change_nothing(settings, acts, random):
    office = Office(**settings)
    for each in acts:
        act(office, *each)
    bodies = office.sent + random.choices(office.sent, k=len(office.sent))
    random.shuffle(bodies)
    shuffled = Mind("jane", office.settings)
    for body in bodies:
        shuffled.receive(wire.decode(parse_literal(body), office.now), office.now)
    assert set(shuffled.evidence(TOPIC)) == set(office.jane.evidence(TOPIC))
    assert shuffled.fuse(TOPIC, office.now) == office.conclusion


@given(SETTINGS, ACTS)
def test_a_mind_restored_from_its_saved_changes_goes_on_the_same(settings, acts):
    steady, restarted = Office(**settings), Office(**settings)
    disk = {name: {} for name in restarted.minds}
    for each in acts:
        for mind in restarted.minds.values():
            mind.unsaved = set()
        act(steady, *each)
        act(restarted, *each)
        for name, mind in restarted.minds.items():
            disk[name].update({key: json.dumps(mind.save(key)) for key in mind.unsaved})
            restarted.minds[name] = Mind(name, restarted.settings)
            for saved_key, text in disk[name].items():
                if saved := json.loads(text):
                    restarted.minds[name].load(saved_key, saved)
        restarted.jane = restarted.minds["jane"]
        assert restarted.conclusion == steady.conclusion
