"""What `dtom stories` prints."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from dtom.lab.stories.answers import Answer, agrees, score


def as_data(answers: Sequence[Answer], labels: Sequence[str | None]) -> dict[str, object]:
    data: dict[str, object] = {
        "answers": [given.text for given in answers],
        "methods": [given.method for given in answers],
        "accuracy": {
            kind: {"correct": each.correct, "total": each.total, "accuracy": each.accuracy}
            for kind, each in score(answers, labels).items()
        },
    }
    if any(given.certainty is not None for given in answers):
        data["certainties"] = [it.certainty and round(it.certainty, 3) for it in answers]
    if any(given.explanation for given in answers):
        data["explanations"] = [given.explanation for given in answers]
    return data


def as_text(
    answers: Sequence[Answer], labels: Sequence[str | None], only_misses: bool
) -> Iterator[str]:
    """The answers that were asked for or that no label scores, then the table of accuracy."""
    for given, label in zip(answers, labels, strict=True):
        missed = label is not None and not agrees(given, label)
        if missed if only_misses else (given.explanation or label is None):
            remark = f"  (labelled {label})" if missed else ""
            yield f"line {given.item.line}: {given.item.text}  {given.text}{_method(given)}{remark}"
            if given.explanation:
                yield from (*given.explanation, "")
    if scores := score(answers, labels):
        yield f"{'Questions':<10}{'Right':>8}{'Asked':>8}{'Accuracy':>10}"
        for kind, each in scores.items():
            yield f"{kind:<10}{each.correct:>8}{each.total:>8}{each.accuracy:>10.2%}"


def _method(given: Answer) -> str:
    """Only a question with choices could have gone to either."""
    if given.certainty is not None:
        return f"  [learnt model, {given.certainty:.0%}]"
    return "  [tracker]" if given.item.choices else ""
