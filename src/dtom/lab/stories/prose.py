"""A question on free prose, which the learnt model answers by weighing its choices."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from dtom.errors import InputError
from dtom.lab.learn.text.question import Question, sentences_of

MAX_SENTENCES, MAX_CHOICES, MAX_CHARACTERS = 100, 26, 20_000


@dataclass(frozen=True)
class ProseItem:
    question: Question
    line: int
    kind = "prose"

    @property
    def text(self) -> str:
        return self.question.text

    @property
    def choices(self) -> Sequence[str]:
        return self.question.choices


def read_prose(story: str, question: str, choices: Sequence[object], line: int) -> ProseItem:
    texts = tuple(it for it in choices if isinstance(it, str) and any(map(str.isalnum, it)))
    sentences = sentences_of(story)
    if len(texts) < len(choices):
        raise InputError('each of the "choices" must be text in quotes, with a word or a number')
    if not 2 <= len(set(texts)) <= MAX_CHOICES:
        raise InputError(f'a question on prose needs from 2 to {MAX_CHOICES} different "choices"')
    if not sentences or not question.strip():
        raise InputError(f'the "{"question" if sentences else "story"}" is empty')
    if len(sentences) > MAX_SENTENCES or len(story) > MAX_CHARACTERS:
        limits = f"{MAX_SENTENCES} sentences and {MAX_CHARACTERS:,} characters"
        raise InputError(f"a story in prose may have at most {limits}")
    return ProseItem(Question(sentences, question.strip(), texts), line)
