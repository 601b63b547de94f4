"""One person whose agent lives in this process: the agent, joined to their account."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import inf

from dtom.bdi.lasting import KeptBeliefs
from dtom.live.account import Account
from dtom.live.consent import Consent
from dtom.live.erasure import names
from dtom.live.errors import Unavailable
from dtom.logic import Literal
from dtom.project.people import Member
from dtom.tom.attitudes import Key, Report, subjects

_OPTED_OUT = Literal("opted_out", (Literal("reporting"),))


class Participant:
    def __init__(self, member: Member, account: Account) -> None:
        self.id = member.person.id
        self.person = member.person
        self.agent = member.agent
        self.tom = member.tom
        self.conversation = member.conversation
        assert member.reminders
        self.reminders = member.reminders
        self.account = account
        self._first_beliefs = self.kept_beliefs()

    def set_consent(self, consent: Consent) -> None:
        """Withdrawing consent also takes back what rested on it."""
        if consent.reporting:
            self.agent.remove_belief(_OPTED_OUT)
        else:
            self.agent.add_belief(_OPTED_OUT)
            for key in self._own_keys():
                if subjects(key.topic) != [self.id]:
                    self.tom.retract(key)
        if consent.reported_since is None:
            self.tom.forget()
        if consent.research_since is None and self.account.answers:
            self.account.keep_answers([])
        self.account.set_consent(consent)

    def erase(self) -> None:
        agent, consent = self.agent, self.account.consent
        for key in self._own_keys():
            self.tom.retract(key)
        self.tom.forget()
        # An update that is still on its way must not count either.
        since = None if consent.reported_since is None else self.tom.now
        self.account.set_consent(replace(consent, reported_since=since, erased_at=self.tom.now))
        for belief in self.kept_beliefs():
            agent.beliefs.remove(belief)
        for belief in self._first_beliefs:
            agent.beliefs.add(belief)
        for timer, (_, trigger) in list(agent.agenda.entries.items()):
            if trigger.args[0].args:  # a bare event tells nothing, and may keep a routine going
                agent.agenda.cancel(timer)
        self.account.keep_notices([])
        self.account.keep_answers([])
        self.conversation.erased()

    def take_back_reports_on(self, erased: Mapping[str, float]) -> None:
        """Of each person, those made until they erased their data."""
        for key in self._own_keys():
            until = max((erased.get(name, -inf) for name in subjects(key.topic)), default=-inf)
            reports = self.tom.mind.records[key].reports
            if reports and reports[-1].at <= until:
                self.tom.retract(key)
            else:
                for report in [report for report in reports if report.at <= until]:
                    self.tom.retract(key, report.id)

    def forget_person(self, person: str) -> None:
        """What the agent has stored that names a colleague who has erased their data."""
        self.tom.forget(about=person)  # under broadcast, it hears of everyone
        self.conversation.colleague_erased(person)
        for belief in self.kept_beliefs():
            if belief not in self._first_beliefs and names(belief.args, person):
                self.agent.beliefs.remove(belief)
        for timer, (_, trigger) in list(self.agent.agenda.entries.items()):
            if names(trigger.args[0].args, person):
                self.agent.agenda.cancel(timer)

    def kept_beliefs(self) -> list[Literal]:
        assert isinstance(self.agent.beliefs, KeptBeliefs)
        return self.agent.beliefs.kept()

    @property
    def report_count(self) -> int:
        return sum(len(self.tom.mind.records[key].reports) for key in self._own_keys())

    def own_reports(self) -> Iterator[tuple[Key, Report]]:
        for key in self._own_keys():
            for report in self.tom.mind.records[key].reports:
                yield key, report

    def _own_keys(self) -> list[Key]:
        return [key for key in self.tom.mind.records if key.holder == self.id]


class Participants(dict[str, Participant]):
    def __missing__(self, person: str) -> Participant:
        raise Unavailable("Your agent is not in this part of the office.")
