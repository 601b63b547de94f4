"""What the encoder makes of a player's partners, beside what they really have in mind."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from dtom.lab.games.learnt.annotations import annotate
from dtom.lab.games.learnt.model import Model
from dtom.lab.games.occupants import Mind
from dtom.lab.games.views import Turn, View


def compared(
    model: Model, views: Sequence[View], minds: Mapping[str, Mind], turns: Sequence[Turn]
) -> list[dict[str, Any]]:
    """A row for each question. A partner whose mind cannot be read has no `true` in its rows."""
    true = {each.subject: each.held for each in annotate(views, minds, turns)}
    rows = []
    for inferred in model.infer(views):
        question, (answer, chance) = inferred.question, inferred.likeliest
        _, partner, order, block, topic = question.subject
        row = {"partner": partner, "order": order, "block": block, "topic": topic}
        row |= {"inferred": answer, "certainty": round(chance, 3)}
        if minds[partner].believes:
            row["true"] = question.answer_for(true.get(question.subject))
        rows.append(row)
    return rows
