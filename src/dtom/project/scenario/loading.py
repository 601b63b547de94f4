"""Reading a scenario or office file. Every fault is an InputError with the line."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path

from dtom import bundle
from dtom.errors import InputError
from dtom.logic import Literal
from dtom.nlu import MAX_MESSAGE_LENGTH
from dtom.people.directory import identifier
from dtom.people.languages import check_catalogues
from dtom.project.classes import allow_imports_from
from dtom.project.scanner import class_use
from dtom.project.scenario import pilot, schema
from dtom.project.scenario.document import Document, Place
from dtom.project.scenario.facts import parse_fact
from dtom.project.scenario.schema import Scenario, Step
from dtom.project.scenario.script import AnyCheck, Check, Event, ReplyCheck, ReportsCheck, Script
from dtom.project.scenario.sheet import Row
from dtom.project.scenario.staff import read_staff
from dtom.project.scenario.validation import validated
from dtom.project.spec import ArtifactSpec
from dtom.project.spec import Place as Line
from dtom.tom.attitudes import certainty_of, split_attitude
from dtom.tom.operators import BUILT_IN, make_fusion
from dtom.tom.ratings import Rating, as_level, rating_of

_A_FILE = re.compile(r"\.\w{3,7}\s*$")
_CLASS_USE = re.compile(r"([\w.]+) *(?:\((.*)\))?")


def locate(file: str | Path) -> Path:
    """A path, or the name of a bundled scenario."""
    bundled = {path.stem: path for path in sorted(bundle.SCENARIOS.glob("*.yaml"))}
    if Path(file).suffix.lower() in (".asl", ".jcm", ".mas2j"):
        cause = f"this has no people: write a .yaml file with people: [...] and {_key_for(file)}"
        raise InputError(cause, file)
    if Path(file).is_file():
        return Path(file)
    if found := bundled.get(str(file).removesuffix(".yaml")):
        return found
    raise InputError(f"no such file. The bundled scenarios are {', '.join(bundled)}", file)


def _key_for(file: str | Path) -> str:
    return f"{'program' if Path(file).suffix.lower() == '.asl' else 'project'}: {Path(file).name}"


def load(file: str | Path) -> Script:
    return script_of(Document(locate(file)))


def script_of(document: Document) -> Script:
    return _Loader(document).script()


def load_office(file: str | Path) -> Scenario:
    """An office file. Of a scenario, this is its office: the steps are not played."""
    document = Document(locate(file))
    scenario = script_of(document).scenario
    if scenario.organisation != "decentralised":
        cause = "a live office is decentralised, so that no coordinator holds everyone's data"
        raise document.error(cause, ["organisation"])
    fusion = make_fusion(scenario.fusion.method, **scenario.fusion.parameters)
    if fusion.wants_tally:
        cause = "a live office sends no tally of what a colleague said of others: use learnt"
        raise document.error(cause, ["fusion"])
    return scenario


class _Loader:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.staff: tuple[Path, list[Row]] | None = None
        self.scenario = self._validate()
        self.precision = {sensor.id: sensor.precision for sensor in self.scenario.sensors}
        self.parse_fact = cache(partial(parse_fact, scenario=self.scenario))

    def script(self) -> Script:
        self._check_names()
        self._check_settings()
        self._find_the_project()
        self._check_the_community()
        pilot.complete(self.scenario, self._error)
        events: list[Event] = []
        for index, step in enumerate(self.scenario.steps):
            events.append(self._event(index, step, events[-1].at if events else 0.0))
        checks = [self._check(*numbered) for numbered in enumerate(self.scenario.expect)]
        return Script(self.scenario, sorted(events, key=lambda event: event.at), checks)

    @contextmanager
    def _at(self, *place: str | int) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            raise self._error(str(error), place) from error

    def _error(self, cause: str, place: Place) -> InputError:
        """A person's fault may be in the staff list."""
        match self.staff, place:
            case (file, rows), ["people", int() as index, *_]:
                return InputError(cause, file, rows[index].line)
        return self.document.error(cause, place)

    def _validate(self) -> Scenario:
        root = self.document.root
        if not isinstance(root, dict):
            raise self.document.error("expected keys such as people: [mary, jane] and steps:")
        empty_is_absent = {k: v for k, v in root.items() if v or k not in Scenario.model_fields}
        if isinstance(listed := root.get("people"), str) and _A_FILE.search(listed):
            file = self.document.path.parent / listed.strip()
            if not file.is_file():
                raise self.document.error(f"there is no file {file}", ["people"])
            self.staff = file, read_staff(file)
            empty_is_absent["people"] = [dict(row.cells) for row in self.staff[1]]
        return validated(Scenario, empty_is_absent, self._error)

    def _check_names(self) -> None:
        first, *others = self.scenario.people
        if (
            not (others or self.staff)
            and set(first.name) & {",", ";"}
            and first.id == identifier(first.name)
        ):
            cause = f"{first.name!r} is read as one person: list people like [mary, jane]"
            raise self.document.error(cause, ["people", 0])
        seen: dict[str, str] = {}
        for section in ("people", "sensors"):
            for index, named in enumerate(getattr(self.scenario, section)):
                email = named.email if isinstance(named, schema.Person) else None
                jid = named.jid and named.jid.casefold()
                for label in filter(None, (named.id, jid, email and f"mailed at {email}")):
                    if label in seen:
                        cause = f"{named.name!r} and {seen[label]!r} are both {label}"
                        own = "an id" if label == named.id else "an address"
                        hint = f"remove one, or give it {own} of its own"
                        raise self._error(f"duplicate: {cause}; {hint}", [section, index])
                    seen[label] = named.name

    def _check_settings(self) -> None:
        scenario, folder = self.scenario, self.document.path.resolve().parent
        if scenario.fusion.method.casefold() not in BUILT_IN:
            allow_imports_from(folder, Path.cwd())
        with self._at("fusion"):
            make_fusion(scenario.fusion.method, **scenario.fusion.parameters)
        if scenario.expire == 0:
            raise self.document.error("expire is longer than 0", ["expire"])

    def _find_the_project(self) -> None:
        scenario, source = self.scenario, self.scenario.source
        source.file = self.document.path.resolve()
        source.folder = source.file.parent
        source.locales.append(source.folder / "locales")
        check_catalogues(source.locales[-1])
        scenario.program = scenario.program and self._file("program", scenario.program)
        scenario.project = scenario.project and self._file("project", scenario.project)
        if scenario.project and scenario.project.suffix.lower() not in (".jcm", ".mas2j"):
            raise self.document.error("project names a .jcm or .mas2j file", ["project"])
        for name, written in scenario.artifacts.items():
            error = self.document.error(
                f"write it as {name}: Class, or Class(2, a)", ["artifacts", name]
            )
            if not (use := _CLASS_USE.fullmatch(written)):
                raise error
            kind = class_use(use[1], use[2] or "", Line(self.document.path, error.line or 1))
            source.artifacts.append(ArtifactSpec(name, "main", kind))

    def _file(self, key: str, written: Path) -> Path:
        file = self.scenario.source.folder / written
        if not file.is_file():
            raise self.document.error(f"there is no file {file}", [key])
        return file

    def _check_the_community(self) -> None:
        scenario = self.scenario
        with self._at("topics"):
            languages = scenario.community.languages
        for index, person in enumerate(scenario.people):
            if not languages.nearest(language := scenario.language_of(person)):
                cause = f"there is no catalogue for {language!r}: use {', '.join(languages.tags)}"
                place: Place = ["people", index, "language"] if person.language else ["language"]
                error = self._error(f"{cause}, or add locales/{language}.po", place)
                if not (self.staff and person.language and languages.nearest(scenario.language)):
                    raise error
                # A staff list says what people speak, and not what dtom does.
                scenario.source.warnings.append(f"{error}. They begin in {scenario.language}.")
                person.language = None
        scenario.source.warnings += self.document.cautions()

    def _refuse_blanks(self, entry: Step | schema.Expectation, *place: str | int) -> None:
        for key in entry.model_fields_set:
            if getattr(entry, key) is None:
                raise self.document.error(f"{key} has no value", [*place, key])

    def _event(self, index: int, step: Step, previous: float) -> Event:
        self._refuse_blanks(step, "steps", index)
        at = previous if step.at is None else step.at
        with self._at("steps", index, "from"):
            speaker = self.scenario.find(step.speaker)
        if step.level is not None:
            rated = self._rated(index, step, speaker)
            return Event(at, speaker, "tell", rated, self.precision.get(speaker, 1.0))
        act = next(a for a in ("tell", "achieve", "untell", "say") if getattr(step, a) is not None)
        with self._at("steps", index, act):
            if speaker in self.precision and act != "tell":
                raise ValueError(f"{speaker} is a sensor, which can only tell")
            if step.say is not None:
                if len(step.say) > MAX_MESSAGE_LENGTH:
                    raise ValueError(f"over the limit of {MAX_MESSAGE_LENGTH} characters")
                return Event(at, speaker, act, step.say)
            fact = self.parse_fact(getattr(step, act))
            certainties = {step.certainty, certainty_of(fact)} - {None}
            if len(certainties) > 1:
                raise ValueError("the term and the step give different certainties")
            certainty = certainties.pop() if certainties else self.precision.get(speaker)
            fact = rating.on(fact) if (rating := rating_of(fact)) else _plain(fact)
            return Event(at, speaker, act, fact, 1.0 if certainty is None else certainty)

    def _rated(self, index: int, step: Step, speaker: str) -> Literal:
        topics = self.scenario.community.topics
        with self._at("steps", index, "tell"):
            if step.tell is None and speaker in self.precision:
                raise ValueError(f"{speaker} is a sensor: say with tell whom its level is of")
            fact = topics.first.of(speaker) if step.tell is None else self.parse_fact(step.tell)
            if fact.negated:
                raise ValueError("the level gives the side: drop the ~")
        with self._at("steps", index, "about"):
            if step.about and fact.functor not in topics:
                raise ValueError(f"{fact.functor} is not listed under topics")
            about = step.about and topics[fact.functor].cause_named(step.about).name
        return Rating(as_level(step.level), about).on(fact)

    def _check(self, index: int, expected: schema.Expectation) -> AnyCheck:
        self._refuse_blanks(expected, "expect", index)
        with self._at("expect", index, "agent"):
            agent = self.scenario.find(expected.agent)
        if expected.says is not None:
            return ReplyCheck(agent, expected.says)
        if expected.belief is None:
            with self._at("expect", index, "reports"):
                return ReportsCheck(agent, tuple(map(self.parse_fact, expected.reports or ())))
        with self._at("expect", index, "belief"):
            belief = self.parse_fact(expected.belief)
            if belief.negated and not split_attitude(belief):
                raise ValueError("a conclusion is never a denial: drop the ~, and use below:")
            certainty = certainty_of(belief) if expected.certainty is None else expected.certainty
        return Check(
            agent, _plain(belief), expected.above, expected.below, certainty, expected.absent
        )


def _plain(fact: Literal) -> Literal:
    return fact.with_annots() if fact.annots else fact
