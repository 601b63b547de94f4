"""A rating in a person's words: "about a 7", "2/10", "8, mostly workload"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from dtom.people.languages import Language, Languages, translatable
from dtom.people.topics import Topic, Topics
from dtom.people.vocabulary import FILLER, NUMBER, UNKNOWN, Token, Vocabulary, count
from dtom.tom.ratings import TOP, Rating, as_level

_SCALE, _OR, _HALF, _TOPIC, _CAUSE = "scale", "or", "half", "topic", "cause"
_LEAD, _MENDS, _ANOTHER, _LABEL = "lead", "mends", "another", "label"
_AT = "at"
_KINDS = {
    FILLER: translatable(
        "good morning|good afternoon|cheers|mate|oof|if|at best|pretty much|i|i'm|i am|i'd|i would|"
        "i'll|put it|put me|give it|call it|guess|think|reckon|suppose|ish|only|just|easily|still|"
        "today|today's|now|right now|at the moment|atm|rn|this morning|this afternoon|this week|"
        "so far|at|it|it's|is|was|that's|my|me|for|rate|score|check in|hi|hello|hey|morning|ok|"
        "okay|well|hmm|hm|um|uh|oh|eh|meh|ugh|lol|haha|tbh|honestly|to be honest|really|yes|yeah|"
        "thanks|mostly|mainly|because|because of|due to|from|to do with|with|the|on|things|stuff|"
        "again|somewhere|sitting|hovering|tops|at most|at least|max|mark|overall|here|for sure|"
        "definitely|as usual|let's|gonna|going|down|up"
    ),
    _LEAD: translatable(
        "approximately|approx|kinda|sorta|prolly|probs|a|an|so|then|say|go with|about|around|round|"
        "roughly|maybe|perhaps|probably|prob|like|more like|close to|solid|steady|currently|level|"
        "levels|rating|between|i'm at|i am at"
    ),
    _AT: translatable("at|on|for|from|with"),
    _MENDS: translatable("no|sorry|oops|wait|actually|meant|mean|make it|make that|correction"),
    _OR: translatable("or|to|and|-|–|or maybe|maybe a|or a"),
    _HALF: translatable("and a half|point five"),
    _SCALE: translatable(
        "/10|out of 10|out of ten|of 10|outta 10|on a scale of 0 to 10|on a scale of 1 to 10|"
        "on a scale of 0-10|on a scale of 1-10|on a scale from 0 to 10|on a scale from 1 to 10"
    ),
    _LABEL: translatable(
        "page|room|floor|step|line|version|number|chapter|slide|item|row|week|sprint|phase|part|"
        "top|last|first|next|other|all|by|in|since|until|till|after|before|of|than|x|second|"
        "seconds|minute|minutes|min|hour|hours|day|days|times|people|percent|more|year"
    ),
    _ANOTHER: translatable("she|she's|he|he's|they|they're|her|him|his|their|you|you're|your"),
}
_CLAUSE_END = re.compile(r"(?<!\d),|,(?!\d)|[.:](?!\w)|[;!?\n—…]| [-–] | \(")
_MOST_CHARACTERS = 1000
_SHORT_CLAUSE = 6


class Rated(NamedTuple):
    topic: Topic
    level: float | None
    about: str | None
    is_whole: bool
    """Whether the message holds nothing else, so that it needs no reader."""
    leads: bool = False
    """Whether the message opens with it, or names its topic there."""
    is_plain: bool = True
    """If not, it may be on another scale, as in "feeling 9/10", or be one of several."""
    mends: bool = False
    """Whether it corrects the last: "sorry, 6"."""

    @property
    def rating(self) -> Rating | None:
        """None if it has no level, or one that is off the scale."""
        if self.level is None or self.level > TOP:
            return None
        return Rating(as_level(self.level), self.about)


class RatingWords:
    def __init__(self, topics: Topics, languages: Languages) -> None:
        self._topics = topics.evidence
        self._causes = [(topic, cause) for topic in self._topics for cause in topic.causes]
        self._languages = languages

    def parse(self, text: str) -> Rated | None:
        """A cause alone, as in an answer to "what is it about?", has no level."""
        if len(text) > _MOST_CHARACTERS:
            return None
        parts = [it for it in _CLAUSE_END.split(text.lstrip("/ ")) if it.strip()]
        readings = ([vocabulary.read(it) for it in parts] for vocabulary in self._vocabularies)
        return self._rated(min(readings, key=lambda it: sum(count(part, UNKNOWN) for part in it)))

    def _rated(self, clauses: list[list[Token]]) -> Rated | None:
        tokens = [token for clause in clauses for token in clause]
        topic = next((self._topics[int(it.value)] for it in tokens if it.kind == _TOPIC), None)
        # The last, since people say "work is fine, it's my family".
        causes = [self._causes[int(it.value)] for it in reversed(tokens) if it.kind == _CAUSE]
        topic = topic or (causes[0][0] if causes else self._topics[0])
        about = next((cause.name for of, cause in causes if of == topic), None)
        is_whole, mends = _is_closed(tokens), count(tokens, _MENDS) > 0
        found = [(clause, level) for clause in clauses for level in _levels(clause)]
        if not found:
            is_a_cause = about and not count(tokens, _TOPIC, NUMBER)
            return Rated(topic, None, about, is_whole) if is_a_cause else None
        levels = list(dict.fromkeys(level for _, level in found))
        if len(levels) > 2 or (
            is_whole and len(found) < count(tokens, NUMBER) - count(tokens, _OR)
        ):
            return None
        clause, level = found[-1]
        if is_whole and len(levels) == 2 and not mends:  # "6, maybe 7"
            is_a_pair = abs(levels[0] - levels[1]) <= 2 and count(tokens, _LEAD, _OR)
            return Rated(topic, sum(levels) / 2, about, True) if is_a_pair else None
        is_named = count(clause, _TOPIC) > 0
        if not is_named and count([*takewhile(lambda it: it.kind != NUMBER, clause)], _CAUSE):
            return Rated(topic, level, about, False, is_plain=False)  # "the deadline is 9/10"
        is_plain = (_is_closed(clause) or is_named) and (len(levels) == 1 or is_whole)
        opens = all(_is_closed(it) for it in clauses[: clauses.index(clause) + 1])
        leads = is_plain and (opens or (is_named and _is_closed(clause, allows_slips=True)))
        return Rated(topic, level, about, is_whole, leads, is_plain, mends and is_whole)

    @cached_property
    def _vocabularies(self) -> list[Vocabulary]:
        return [self._vocabulary(self._languages[tag]) for tag in self._languages.tags]

    def _vocabulary(self, language: Language) -> Vocabulary:
        vocabulary, say = Vocabulary(language, _KINDS), language.say
        for place, (_, cause) in enumerate(self._causes):
            vocabulary.add(_CAUSE, f"{cause.name}|{say(cause.title)}|{say(cause.words)}", place)
        for place, topic in enumerate(self._topics):
            words = f"{topic.name}|{say(topic.title)}|{say(topic.holds.word)}"
            vocabulary.add(_TOPIC, words, place, allows_slips=True)
        return vocabulary


def _is_closed(tokens: list[Token], allows_slips: bool = False) -> bool:
    is_known = count(tokens, NUMBER, _CAUSE, _TOPIC, *_KINDS) == len(tokens)
    is_exact = allows_slips or not any(token.is_a_slip for token in tokens)
    return is_known and is_exact and not count(tokens, _ANOTHER, _LABEL)


def _levels(clause: list[Token]) -> Iterator[float]:
    """Each number that stands free, where "6 or 7" is one."""
    start = 0
    while start < len(clause):
        end = start + 1
        if clause[start].kind == NUMBER:
            level, following = clause[start].value, clause[end : end + 2]
            if [it.kind for it in following] == [_OR, NUMBER]:
                is_near = abs(following[1].value - level) <= 2
                level, end = (level + following[1].value) / 2 if is_near else -1, end + 2
            if count(clause[end:][:1], _HALF):
                level, end = level + 0.5, end + 1
            if 0 <= level <= 2 * TOP and _stands_free(clause, start, end):
                yield level
        start = end


def _stands_free(clause: list[Token], start: int, end: int) -> bool:
    """Not as in "3 deadlines", "room 4", "home at 7", "that one" or "she is an 8"."""
    before, after, number = clause[:start], clause[end:], clause[start]
    previous, following = before[-1:], after[:1]
    is_named, is_closed = count(clause, _TOPIC, _SCALE) > 0, _is_closed(clause)
    if (
        count(before, _ANOTHER)
        or count(previous, _LABEL)
        or any(it.text in "-/" for it in previous)
    ):
        return False
    if count(following, _SCALE):
        return True
    if number.value == 1 and not number.text.isdigit() and len(clause) > 1 and not is_named:
        return count(previous, _LEAD) > 0
    if count(following, UNKNOWN):  # "a 9 lately", but not "a 2 hour meeting" or "about 3 things"
        is_a_count = following[0].text.endswith("s") or not number.text.isdigit()
        return count(before[-2:], _TOPIC, _LEAD) > 0 and not is_a_count and len(after) <= 2
    if count(following, _CAUSE, NUMBER) or not _is_closed(following):
        return False
    if is_closed:
        return is_named or not count(before, _CAUSE) or count(previous, _LEAD) > 0
    is_an_answer = len(clause) <= _SHORT_CLAUSE and _is_closed(after) and not count(previous, _AT)
    return count(previous, _LEAD, _TOPIC) > 0 or not before or is_an_answer
