"""What is kept of people beside their minds, to rows and back. Only a change is written."""

from __future__ import annotations

import json
from dataclasses import replace
from typing import Any, NamedTuple

from dtom.live.account import Account, Answer, Choice, Journal, Notice
from dtom.live.consent import Consent
from dtom.live.participant import Participants
from dtom.live.store import tables
from dtom.live.store.database import Changes, Database
from dtom.live.store.letters import Letter
from dtom.people.schedule import Routine


class _State(NamedTuple):
    """An account replaces these lists, and never changes one."""

    row: dict[str, Any]
    notices: list[Notice]
    answers: list[Answer]


class StoredAccounts:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._stored: dict[str, _State] = {}
        self._written: dict[Account, tuple[_State, list[Choice | Letter]]] = {}

    def load(self, database: Database, participants: Participants, default: Consent) -> None:
        """`default` is the office file's consent, for those who have not chosen."""
        accounts = {name: participant.account for name, participant in participants.items()}
        for row in sorted(database.rows(tables.notices), key=lambda row: row.id):
            if account := accounts.get(row.person):
                account.notices.append(Notice(row.id, row.at, row.words, row.about))
        for row in database.rows(tables.answers):
            if account := accounts.get(row.person):
                account.answers.append(Answer(row.opened, row.at, json.loads(row.given)))
        rows = {row.person: row for row in database.rows(tables.people)}
        for name, account in accounts.items():
            consent = default
            if row := rows.get(name):
                consent = Consent.of(row)
                account.spoken = row.language
                account.has_chosen_language = bool(row.language_chosen)
                if row.routine:
                    account.routine = Routine.from_json(json.loads(row.routine))
            if not consent.answered and consent.reporting != default.reporting:
                since = participants[name].tom.now if default.reporting else None
                consent = replace(consent, reporting=default.reporting, reported_since=since)
            self._stored[name] = _State(
                row._asdict() if row else {}, account.notices, account.answers
            )
            account.set_consent(consent)

    def add_changes(self, changes: Changes, account: Account, in_doubt: bool) -> bool:
        """Whether that deletes something."""
        person, stored = account.person, self._stored[account.person]
        state = _State(account.row(), account.notices, account.answers)
        if in_doubt or state.row != stored.row:
            changes.put(tables.people, **state.row)
        if in_doubt or state.notices is not stored.notices:
            changes.delete(tables.notices, person=person)
            for id, at, words, about in state.notices:
                changes.put(tables.notices, person=person, id=id, at=at, words=words, about=about)
        if in_doubt or state.answers is not stored.answers:
            changes.delete(tables.answers, person=person)
            for opened, at, given in state.answers:
                row = {"opened": opened, "at": at, "given": json.dumps(given)}
                changes.put(tables.answers, person=person, **row)
        additions, account.additions = account.additions, []
        for added in additions:
            table = tables.letters if isinstance(added, Letter) else tables.choices
            changes.put(table, **added._asdict())
        self._written[account] = state, additions
        has_left = bool(stored.row.get("pseudonym")) and not state.row["pseudonym"]
        return has_left or any(map(_has_lost, stored[1:], state[1:]))

    def committed(self) -> set[str]:
        """Those who can see a difference."""
        changed = set()
        for account, (state, additions) in self._written.items():
            if state != self._stored[account.person]:
                changed.add(account.person)
            self._stored[account.person] = state
            if any(isinstance(added, Letter) for added in additions):
                self._journal.posted.set()
        self._written = {}
        return changed

    def failed(self) -> None:
        for account, (state, additions) in self._written.items():
            account.additions[:0] = additions
            self._written[account] = state, []


def _has_lost(before: Any, after: Any) -> bool:
    return before is not after and any(item not in after for item in before)
