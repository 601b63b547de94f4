"""Story files: numbered text (ToMi, and Hi-ToM's own), Hi-ToM's JSON, and JSON lines."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from dtom.errors import InputError
from dtom.lab.records import parse_json
from dtom.lab.stories.choices import labelled
from dtom.lab.stories.nouns import Nouns
from dtom.lab.stories.prose import ProseItem, read_prose
from dtom.lab.stories.sentences import Action, Question, read_action, read_question

MAX_FILE_BYTES = 100_000_000
MAX_SENTENCE_LENGTH = 2_000
MAX_PROBLEMS_SHOWN = 20

_NUMBERED = re.compile(r"(\d{1,9})[.):]?\s+(.*)")
_FIELD = re.compile(r"(question|answer|choices|story|note)\s*:\s*(.*)", re.I)
# The prompts that Hi-ToM wraps around a story, and the rule that it draws beneath one.
_FRAME = re.compile(r"(read the following story|the following story happens)\b.*|[*=-]+", re.I)
_SENTENCE_END = re.compile(r"(?<=[.?])[^\S\t]+")  # a tab comes before a label
_CHOICE_LETTER = re.compile(r"^[A-Z][.)]\s+")
_read_action = lru_cache(maxsize=10_000)(read_action)  # a story is repeated for each question


@dataclass(frozen=True)
class Sentence:
    number: int  # within its story
    text: str
    action: Action


@dataclass(frozen=True)
class Item:
    """A question, and the story up to it. Labels are kept apart, out of an answerer's reach."""

    story: tuple[Sentence, ...]
    question: Question
    text: str
    line: int
    choices: tuple[str, ...] = ()

    @property
    def kind(self) -> str:
        return self.question.kind


@dataclass
class StoryFile:
    items: list[Item | ProseItem] = field(default_factory=list)
    labels: list[str | None] = field(default_factory=list)


def read_stories(path: Path) -> StoryFile:
    """Read every question of a file, or raise InputError naming each line that cannot be read."""
    if path.stat().st_size > MAX_FILE_BYTES:
        raise InputError(f"a story file may hold at most {MAX_FILE_BYTES:,} bytes", path)
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("this is not UTF-8 text; unpack it, or save it as UTF-8", path) from None
    reader = _Reader(path)
    if text.lstrip().startswith(("{", "[")):
        reader.read_json(text)
    else:
        reader.read_text(text)
    return reader.finish()


class _Reader:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._file = StoryFile()
        self._problems: list[InputError] = []
        self._lacks_choices = False
        self._story: list[Sentence] = []
        self._nouns = Nouns()
        self._unasked: int | None = None  # the line of the last sentence, until a question follows

    def read_text(self, text: str) -> None:
        for line, content in enumerate(text.split("\n"), 1):
            self._read_line(content, line)

    def read_json(self, text: str) -> None:
        # json keeps no positions, but the nth record holds the nth "story" and "question" keys.
        story_lines, question_lines = _lines_of("story", text), _lines_of("question", text)
        for position, (record, start) in enumerate(self._records(text), 1):
            if not isinstance(record, dict) or not all(
                isinstance(record.get(name), str) for name in ("story", "question")
            ):
                cause = f'record {position} needs a "story" and a "question", both as text'
                raise InputError(cause, self._path, start)
            line = start or next(story_lines, 1)
            lines = line, start or next(question_lines, line)
            if isinstance(record.get("choices"), list):
                self._read_with_choices(record, *lines, is_listed=start is None)
            else:
                problems = len(self._problems)
                self._track(record, *lines, f"record {position}: ")
                self._lacks_choices |= len(self._problems) > problems

    def finish(self) -> StoryFile:
        self._end_story()
        if self._problems:
            first, *others = self._problems[:MAX_PROBLEMS_SHOWN]
            causes = [first.cause, *map(str, others)]
            if more := len(self._problems[MAX_PROBLEMS_SHOWN:]):
                causes.append(f"and {more:,} more")
            if self._lacks_choices:
                causes.append('To ask about free prose, give the record a list of "choices".')
            raise InputError("\n".join(causes), first.file, first.line)
        if not self._file.items:
            raise InputError("there are no questions here", self._path)
        return self._file

    def _records(self, text: str) -> list[tuple[object, int | None]]:
        """Each with its line, if it has one to itself."""
        lines = [(it, number) for number, it in enumerate(text.split("\n"), 1) if it.strip()]
        if len(lines) > 1 and _is_one_record(lines[0][0]):
            return [(self._parse(content, number), number) for content, number in lines]
        document = self._parse(text)
        records = document.get("data", [document]) if isinstance(document, dict) else document
        if not isinstance(records, list):
            raise InputError('"data" must be a list of records', self._path)
        return [(record, 1 if record is document else None) for record in records]

    def _parse(self, text: str, line: int | None = None) -> object:
        try:
            return parse_json(text)
        except json.JSONDecodeError as error:
            raise InputError(f"bad JSON: {error.msg}", self._path, line or error.lineno) from None
        except (RecursionError, ValueError):
            raise InputError("bad JSON: too deep, or too long a number", self._path, line) from None

    def _track(self, record: dict[str, Any], line: int, asked_on: int, place: str = "") -> None:
        self._story, self._nouns = [], Nouns()
        for content in record["story"].splitlines():
            self._read_line(content, line, place)
        self._ask(record["question"], _label(record), asked_on)

    def _read_with_choices(
        self, record: dict[str, Any], line: int, asked_on: int, is_listed: bool
    ) -> None:
        """For the tracker if it can read every sentence, and otherwise for the learnt model.

        In a JSON list the tracker answers with the container, as the first release did.
        """
        trial = _Reader(self._path)
        trial._track(record, line, asked_on)
        choices, label = tuple(map(str, record["choices"])), _label(record)
        meant = label and labelled(label, choices)
        try:
            match trial._file.items:
                case [Item() as item] if not trial._problems:
                    self._file.items.append(item if is_listed else replace(item, choices=choices))
                    meant = None if is_listed else meant
                case _:
                    prose = read_prose(
                        record["story"], record["question"], record["choices"], asked_on
                    )
                    if label and not meant:
                        cure = "give its text, or its letter from A"
                        raise InputError(f"the answer {_quote(label)} is no one choice: {cure}")
                    self._file.items.append(prose)
            self._file.labels.append(meant or label)
        except InputError as error:
            self._complain(error.cause, line)

    def _read_line(self, content: str, line: int, place: str = "") -> None:
        content = content.strip()
        if not content or _FRAME.fullmatch(" ".join(content.split())):
            return
        numbered = _NUMBERED.fullmatch(content)
        text = numbered[2] if numbered else content
        if named := _FIELD.fullmatch(text):
            self._read_field(named[1].lower(), named[2], line)
            return
        number = int(numbered[1]) if numbered else None
        for index, sentence in enumerate(_sentences(text)):
            if _is_question(sentence):
                question, label = re.split(r"(?<=\?)|\t|$", sentence, maxsplit=1)
                # After the label, ToMi gives the number of a supporting line, which is always 1.
                self._ask(question, re.sub(r"\s+\d+$", "", label).strip() or None, line)
            else:
                self._narrate(sentence, number, line, place, goes_on=index > 0)

    def _read_field(self, name: str, value: str, line: int) -> None:
        if name == "question":
            self._ask(value, None, line)
        elif name == "answer" and self._file.labels:
            self._file.labels[-1] = _CHOICE_LETTER.sub("", value) or None
        elif name == "story":
            self._end_story()
            self._read_line(value, line)

    def _narrate(self, text: str, number: int | None, line: int, place: str, goes_on: bool) -> None:
        if not goes_on and (number == 1 or (number is None and self._unasked is None)):
            self._end_story()
        self._unasked = line
        number = len(self._story) + 1 if number is None else number
        action = _read_action(text) if len(text) <= MAX_SENTENCE_LENGTH else None
        if action is None:
            self._complain(f"{place}cannot read sentence {number}: {_quote(text)}", line)
        else:
            self._story.append(Sentence(number, text, action))
            self._check_nouns(action, line, place)

    def _ask(self, text: str, label: str | None, line: int) -> None:
        self._unasked = None
        question = read_question(text) if len(text) <= MAX_SENTENCE_LENGTH else None
        if question is None:
            self._complain(f"cannot read the question {_quote(text)}", line)
        elif not self._story and not self._problems:
            self._complain("this question has no story before it", line)
        else:
            self._file.items.append(Item(tuple(self._story), question, text.strip(), line))
            self._file.labels.append(label)
            self._check_nouns(question, line)

    def _end_story(self) -> None:
        if self._unasked is not None and self._story:
            self._complain("the story that ends here has no question", self._unasked)
        self._story, self._nouns, self._unasked = [], Nouns(), None

    def _check_nouns(self, sentence: Action | Question, line: int, place: str = "") -> None:
        for noun, earlier in self._nouns.add(sentence):
            cure = "write them alike if they are one, and less alike if they are two"
            self._complain(f"{place}{noun!r} looks like the earlier {earlier!r}: {cure}", line)

    def _complain(self, cause: str, line: int) -> None:
        self._problems.append(InputError(cause, self._path, line))


def _is_one_record(line: str) -> bool:
    try:
        return isinstance(json.loads(line), dict)
    except (RecursionError, ValueError):
        return False


def _label(record: dict[str, Any]) -> str | None:
    return None if record.get("answer") is None else str(record["answer"])


def _sentences(text: str) -> list[str]:
    """Of a line. A question keeps the label that follows it."""
    sentences = _SENTENCE_END.split(text)
    if len(sentences) > 1 and sentences[-2].endswith("?") and _is_label(sentences[-1]):
        sentences[-2:] = [" ".join(sentences[-2:])]
    return sentences


def _is_question(text: str) -> bool:
    return "?" in text or text.lower().startswith("where ")


def _is_label(text: str) -> bool:
    return not _is_question(text) and not (text.endswith(".") and " " in text)


def _quote(text: str) -> str:
    return repr(text if len(text) <= 200 else text[:200] + "…")


def _lines_of(name: str, text: str) -> Iterator[int]:
    line, start = 1, 0
    for match in re.finditer(rf'(?<!\\)"{name}"\s*:', text, re.I):
        line += text.count("\n", start, match.start())
        start = match.start()
        yield line
