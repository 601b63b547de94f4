"""What `dtom up` prints once the office is running."""

from __future__ import annotations

import os
import re
import shlex
import sys
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from dtom.live.office import Office
from dtom.live.post import PAGE
from dtom.live.shards import Shard
from dtom.project.people import LIVE_EXPIRY
from dtom.project.scenario import Scenario
from dtom.project.scenario.quantities import duration_in_words
from dtom.tom.attitudes import DAY

_GAP = re.compile(r"\[[^\W\d][^\[\]]{0,200}\](?!\()")


def welcome(office: Office, data: Path, shard: Shard) -> str:
    """A real office's log names nobody, and holds no token."""
    count = len(office.agents.participants)
    part = f" (shard {shard.number}/{shard.total})" if shard.total > 1 else ""
    name = office.scenario.people[0].id if office.scenario.demo else "NAME"
    lines = [
        f"{office.scenario.name}{part} is up: {count} agent{'s' * (count != 1)} on XMPP.",
        "",
        f"  Web chat       {office.public_url}",
        f"  Terminal chat  {_command()} chat {name}",
        f"  Sign-in link   {_command()} invite {name} --data {shlex.quote(str(data))}",
        *_for_a_pilot(office, f"--data {shlex.quote(str(data))}"),
        "",
        durations(office.scenario),
    ]
    people = office.agents.people
    lines += [f"The program has a fault: {breach}." for breach in people.contract.breaches]
    if people.reader is None:
        lines.append(
            "No reader knows these topics, so people use buttons and /commands: see DTOM_RASA_URL."
        )
    return "\n".join([*lines, *cautions(office.scenario), *_of_letters(office), "Ctrl-C stops it."])


def _for_a_pilot(office: Office, data: str) -> Iterator[str]:
    if office.joining.can_mail:
        yield f"  Invite all     {_command()} invite --all {data}"
    if office.scenario.study:
        yield f"  The study      {_command()} study {data}"
    if company := office.joining.company:
        yield f"  Company        register the redirect URI {company.redirect_uri}"


def _of_letters(office: Office) -> Iterator[str]:
    people, post = office.scenario.people, office.post
    unreached = sum(post.channel(person, None, None) == PAGE for person in people)
    if office.scenario.usual_of(None).days and unreached:
        yield (
            f"{unreached} of {len(people)} people are asked on the page alone: a reminder needs "
            "their email and DTOM_MAIL_URL, or DTOM_REMINDER_URLS, or their jid."
        )
    if post.services and not os.environ.get("DTOM_PUBLIC_URL", "").strip():
        yield "Links in letters lead to this machine alone: set DTOM_PUBLIC_URL."


def durations(scenario: Scenario) -> str:
    """In words, since a bare number is seconds."""
    expire, release = scenario.expire or LIVE_EXPIRY, scenario.privacy.release
    released = f"every {duration_in_words(release)}" if release else "without delay"
    return (
        f"A report is deleted after {duration_in_words(expire)} (expire). "
        f"Colleagues' reports are released {released} (release)."
    )


def cautions(scenario: Scenario) -> Iterator[str]:
    """What an office file does that its writer may not expect."""
    privacy = scenario.privacy
    yield from scenario.source.warnings
    if scenario.demo:
        yield "This is a demo: anyone who can open it can be anyone, and see every mind."
    if privacy.consent == "ask":
        yield "A report on a colleague counts only if both have opted in: see /consent in the chat."
    if privacy.min_reporters == 1 and not privacy.release:
        yield "Batching is off, so a colleague's report shows at once and can be guessed."
    elif len(scenario.people) <= privacy.min_reporters:
        yield (
            f"No colleague's report can count: privacy.min_reporters is {privacy.min_reporters}, "
            "and nobody has that many colleagues."
        )
    if scenario.fusion.method.casefold() == "paper" and not scenario.demo:
        yield "With the paper's fusion, one report can decide: for real people, use personal."
    if scenario.study and 7 * DAY * scenario.study.weeks >= (scenario.expire or LIVE_EXPIRY):
        yield "The study is longer than expire, so its first weeks will be gone before it ends."
    if scenario.study and not scenario.notice:
        yield "The study has no notice: write one, so that people know what they agree to."
    if scenario.study and scenario.study.end <= date.today():
        yield f"The study's weeks ended before {scenario.study.end}: check its start."
    if scenario.notice and (gap := _GAP.search("\n".join(scenario.notice.text.values()))):
        yield f"The notice seems to have gaps to fill before you invite anyone: {gap[0]}"
    if scenario.steps:
        yield "The file's steps are not played here: dtom replay plays them."


def _command() -> str:
    """How to run dtom in another terminal, whose PATH may not have this environment."""
    program = Path(sys.argv[0]).absolute()
    if program.name == "dtom" and program.parent.parent.parent == Path.cwd():
        return str(program.relative_to(Path.cwd()))
    return os.environ.get("DTOM_COMMAND") or "dtom"
