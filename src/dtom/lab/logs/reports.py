"""From the rows of a log to a script, and back."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import cache
from pathlib import Path

from dtom.errors import InputError
from dtom.lab.logs.sheet import LogSheet
from dtom.lab.logs.times import read_times
from dtom.lab.tables import write_csv
from dtom.logic import text_of
from dtom.nlu import MAX_MESSAGE_LENGTH
from dtom.nlu.names import fold
from dtom.people.directory import identifier
from dtom.project.scenario import Event, Scenario, Script
from dtom.project.scenario.quantities import format_time, parse_certainty, parse_level
from dtom.project.scenario.schema import MAX_PEOPLE, Person
from dtom.project.scenario.sheet import Row
from dtom.tom.ratings import Rating

SUFFIXES = (".csv", ".tsv", ".txt")

# With the words that spreadsheets in the larger languages save for TRUE and FALSE.
_YES = "yes y true t 1 1.0 1,0 stressed wahr vrai verdadero verdadeiro vero waar ja oui sí si sim"
_NO = "no n false f 0 0.0 0,0 fine calm falsch faux falso onwaar nein non não nee"
_SIDES = {"not stressed": False} | dict.fromkeys(_YES.split(), True)
_SIDES |= dict.fromkeys(_NO.split(), False)
# A spreadsheet's error, such as #REF!, or a control character.
_NO_NAME = re.compile(r"^#[A-Z]|^[Nn]/[Aa]$|[\x00-\x1f]")
_ONESELF = ("me", "myself", "self")


def load_log(path: Path, office: Scenario | None = None, dates: str | None = None) -> Script:
    """Without an office, the people are those whom the log names."""
    sheet = LogSheet(path)
    rows = list(sheet.rows())
    if not rows:
        raise InputError("there are no reports under the headings", path, 1)
    scenario = office or Scenario.model_validate({"name": path.stem, "people": _people(path, rows)})
    reader = _Reader(scenario, sheet)
    events = []
    times, start = _times(path, rows, dates)
    if start:
        clock = f"Times count from the start of {start:%F}."
        scenario.description = f"{scenario.description} {clock}".strip()
    for row, at in zip(rows, times, strict=True):
        with _at(path, row):
            events.append(reader.event(at, row.cells))
    events.sort(key=lambda event: event.at)
    return Script(scenario, events, first_day=start.date() if start else None)


def write_log(path: Path, events: Sequence[Event], about: Mapping[Event, str] = {}) -> None:
    """`about` gives the subjects of chat, so that the log names those who never speak."""
    text = ["text"] * any(event.act == "say" for event in events)
    rows = (_row(event, about.get(event)) for event in events)
    columns = ["time", "from", "about", "stressed", "certainty", *text]
    write_csv(path, rows, columns, for_excel=bool(text))


def _row(event: Event, subject: str | None) -> dict[str, object]:
    row = {"time": format_time(event.at), "from": event.speaker}
    if isinstance(event.content, str):
        return {**row, "about": subject, "text": event.content}
    side = "no" if event.content.negated else "yes"
    about = text_of(event.content.args[0])
    return {**row, "about": about, "stressed": side, "certainty": event.certainty}


@contextmanager
def _at(path: Path, row: Row) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise InputError(str(error), path, row.line) from error


def _times(
    path: Path, rows: Sequence[Row], dates: str | None
) -> tuple[list[float], datetime | None]:
    written = []
    for line, cells in rows:
        if not (text := " ".join(f"{cells.get('date', '')} {cells.get('time', '')}".split())):
            raise InputError("the time is empty", path, line)
        written.append((line, text))
    try:
        return read_times(written, dates)
    except InputError as error:
        raise InputError(error.cause, path, error.line) from error


def _people(path: Path, rows: Iterable[Row]) -> list[Person]:
    """One person for each name, however it is capitalised."""
    lines: dict[str, int] = {}
    for line, cells in rows:
        for name in (cells.get("from"), cells.get("about")):
            if name and name.casefold() not in _ONESELF:
                lines.setdefault(name, line)
    people: dict[str, Person] = {}
    for name, line in lines.items():
        if (person := _person(name)) is None:
            raise InputError(f"{name[:40]!r} cannot be a person's name", path, line)
        people.setdefault(person.id, person)
        if len(people) > MAX_PEOPLE:
            raise InputError(f"the log names more than {MAX_PEOPLE:,} people", path, line)
    if not people:
        raise InputError("the column from names nobody", path, 1)
    _refuse_lookalikes(path, people, lines)
    return list(people.values())


def _person(name: str) -> Person | None:
    if not _NO_NAME.search(name):
        with suppress(ValueError):
            return Person.model_validate({"name": name})
    return None


def _refuse_lookalikes(path: Path, people: dict[str, Person], lines: dict[str, int]) -> None:
    """Jose and José, or Mary and Mary Okafor: one person or two? Only an office file can say."""
    plain: dict[str, str] = {}
    for person in people.values():
        plain.setdefault(fold(person.id), person.name)
    for person in people.values():
        for form in (person.id, identifier(person.name.split()[0])):
            if (other := plain.get(fold(form), person.name)) != person.name:
                hint = "Spell them alike, or list the people in a file given with --office"
                cause = f"are {person.name!r} and {other!r} one person? {hint}"
                raise InputError(cause, path, lines.get(person.name))


class _Reader:
    def __init__(self, scenario: Scenario, sheet: LogSheet) -> None:
        self._find = cache(scenario.find)
        self._precision = {sensor.id: sensor.precision for sensor in scenario.sensors}
        self._in_percent = "%" in sheet.heading("certainty")
        self._has_levels_alone = "level" in sheet.columns and "stressed" not in sheet.columns
        self._topics = {topic.name: topic for topic in scenario.community.topics.evidence}
        self._fact = cache(lambda topic, who, side: self._topics[topic].of(who, side))

    def event(self, at: float, cells: dict[str, str]) -> Event:
        """A row that says whether someone is stressed is a report, and all else a remark."""
        speaker = self._find(_required(cells, "from"))
        if "level" in cells and "stressed" not in cells:
            return self._rating(at, speaker, cells)
        if "text" in cells and "stressed" not in cells:
            if speaker in self._precision:
                raise ValueError(f"{speaker} is a sensor, which cannot chat")
            if len(cells["text"]) > MAX_MESSAGE_LENGTH:
                raise ValueError(f"the text is over the limit of {MAX_MESSAGE_LENGTH} characters")
            return Event(at, speaker, "say", cells["text"])
        if self._has_levels_alone:
            raise ValueError("the cell under 'level' is empty")
        about, side = _required(cells, "about"), _required(cells, "stressed")
        if side.casefold() not in _SIDES:
            raise ValueError(f"stressed is yes or no, not {side[:40]!r}")
        fact = self._fact(
            self._topic(cells), self._subject(speaker, about), _SIDES[side.casefold()]
        )
        return Event(at, speaker, "tell", fact, self._certainty(speaker, cells.get("certainty")))

    def _rating(self, at: float, speaker: str, cells: dict[str, str]) -> Event:
        """With nobody under `about`, people rate themselves."""
        if speaker in self._precision:
            _required(cells, "about")
        subject = self._subject(speaker, cells.get("about", _ONESELF[0]))
        try:
            rating = Rating(parse_level(cells["level"]))
        except ValueError as error:
            raise ValueError(f"level: {error}") from error
        fact = rating.on(self._fact(self._topic(cells), subject, True))
        return Event(at, speaker, "tell", fact, self._certainty(speaker, cells.get("certainty")))

    def _subject(self, speaker: str, about: str) -> str:
        return speaker if about.casefold() in _ONESELF else self._find(about)

    def _topic(self, cells: dict[str, str]) -> str:
        if len(self._topics) == 1 or "topic" not in cells:
            return next(iter(self._topics))
        if (name := identifier(cells["topic"])) not in self._topics:
            raise ValueError(f"the topic is {' or '.join(self._topics)}, not {name[:40]!r}")
        return name

    def _certainty(self, speaker: str, written: str | None) -> float:
        if written is None:
            return self._precision.get(speaker, 1.0)
        try:
            return parse_certainty(written.removesuffix("%") + "%" if self._in_percent else written)
        except ValueError as error:
            raise ValueError(f"certainty: {error}; write 0.7 or 70%") from error


def _required(cells: dict[str, str], column: str) -> str:
    if column not in cells:
        raise ValueError(f"the cell under {column!r} is empty")
    return cells[column]
