"""Accuracy, calibration and speed of a reader on test cases."""

from __future__ import annotations

import json
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, median

from .cases import Case
from .corpus import BadData, read_text
from .reading import MessageTooLong, Reader

BINS = 10


@dataclass(frozen=True)
class Answer:
    claims: Sequence[tuple[str, bool, float]]
    intent: str
    seconds: float | None = None


@dataclass(frozen=True)
class Score:
    messages: int
    all_claims_right: float
    calibration_error: float | None  # over the claims that were made
    with_a_false_claim: float
    intent_right: float | None
    median_ms: float | None


def answer(reader: Reader, case: Case) -> Answer:
    start = time.perf_counter()
    try:
        reading = reader.read(case.text, case.speaker, case.roster)
    except MessageTooLong:
        return Answer([], "other")
    claims = [(claim.subject, claim.stressed, claim.confidence) for claim in reading.claims]
    return Answer(claims, reading.intent, time.perf_counter() - start)


def is_right(case: Case, given: Answer) -> bool:
    return {claim[:2] for claim in given.claims} == case.claims


def score_by_kind(cases: Sequence[Case], answers: Sequence[Answer]) -> dict[str, Score]:
    pairs, by_kind = list(zip(cases, answers, strict=True)), defaultdict(list)
    for case, given in pairs:
        by_kind[case.kind].append((case, given))
    return {**{kind: _score(by_kind[kind]) for kind in sorted(by_kind)}, "all": _score(pairs)}


def _score(pairs: list[tuple[Case, Answer]]) -> Score:
    verdicts = [[(made[2], made[:2] in c.claims) for made in a.claims] for c, a in pairs]
    intents = [c.intent == a.intent for c, a in pairs if c.intent]
    seconds = [a.seconds for _, a in pairs if a.seconds is not None]
    return Score(
        len(pairs),
        fmean(is_right(*pair) for pair in pairs),
        calibration_error([verdict for message in verdicts for verdict in message]),
        fmean(not all(right for _, right in message) for message in verdicts),
        fmean(intents) if intents else None,
        1000 * median(seconds) if seconds else None,
    )


def calibration_error(verdicts: Sequence[tuple[float, bool]]) -> float | None:
    """The expected gap between confidence and accuracy, over bins of equal width."""
    gaps = [0.0] * BINS
    for confidence, right in verdicts:
        gaps[min(int(confidence * BINS), BINS - 1)] += confidence - right
    return sum(map(abs, gaps)) / len(verdicts) if verdicts else None


def record(path: Path, cases: Sequence[Case], answers: Sequence[Answer]) -> None:
    """Keep a slow-to-train peer's answers, to be scored again without it."""
    rows = ([c.text, a.intent, a.claims] for c, a in zip(cases, answers, strict=True))
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")


def recorded(path: Path, cases: Sequence[Case]) -> list[Answer] | None:
    """The recorded answers, unless some case has none."""
    try:
        rows = [json.loads(line) for line in read_text(path).split("\n") if line.strip()]
        answers = {
            text: Answer([(who, stressed, float(sure)) for who, stressed, sure in claims], intent)
            for text, intent, claims in rows
        }
    except (ValueError, TypeError):
        raise BadData("these recorded answers are damaged", path, None) from None
    complete = all(case.text in answers for case in cases)
    return [answers[case.text] for case in cases] if complete else None
