"""From a recording to the page's data. static/state.js describes the shape."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from dtom.inspect.kit import Page
from dtom.lab.report.recorder import Recorder
from dtom.lab.report.tracks import Mind, Topic, gist, with_titles
from dtom.logic import Literal, show
from dtom.tom.attitudes import Stance
from dtom.tom.fusion import Robust
from dtom.tom.personal import Personal

MAX_CHAT_LINES = 20_000

_STATIC = Path(__file__).parent / "static"
_DIGITS = 4


class Truth(NamedTuple):
    """What only a simulation knows."""

    by_day: Mapping[Literal, Sequence[bool]]
    roles: Mapping[str, Sequence[str]]
    scores: Sequence[Sequence[str]]


def write_report(path: Path, recorder: Recorder, truth: Truth | None = None) -> None:
    data = _data(recorder, truth or Truth({}, {}, []))
    Page(_STATIC, "report").write(path, recorder.player.script.scenario.name, data)


def _data(recorder: Recorder, truth: Truth) -> dict[str, Any]:
    player, frames = recorder.player, len(recorder.frames)
    scenario = player.script.scenario
    agents = {name: index for index, name in enumerate(recorder.minds.by_agent)}
    titles, operator = recorder.titles, player.people.settings.operator.fusion
    topics = sorted(
        recorder.topics.by_literal.items(),
        key=lambda item: (item[0].functor, agents[item[1].agent], show(item[0])),
    )
    return {
        "description": scenario.description,
        "facts": _facts(recorder),
        "frames": recorder.frames,
        "end": recorder.end,
        "firstDay": str(player.script.first_day or ""),
        "agents": [
            {
                "id": name,
                "title": titles.get(name, name),
                "roles": [role for role, who in truth.roles.items() if name in who],
                **_mind(mind),
            }
            for name, mind in recorder.minds.by_agent.items()
        ],
        "topics": [
            _heading(literal, titles)
            | _topic(topic, frames, operator)
            | {"truth": "".join("01"[day] for day in truth.by_day.get(literal, ()))}
            for literal, topic in topics
        ],
        **_messages(recorder),
        "chat": player.result.conversation[:MAX_CHAT_LINES] if _has_chat(recorder) else [],
        "checks": player.result.to_json()["expectations"] if player.script.checks else [],
        "scores": truth.scores,
    }


def _has_chat(recorder: Recorder) -> bool:
    return any(event.act == "say" for event in recorder.player.script.events)


def _facts(recorder: Recorder) -> list[str]:
    script, result = recorder.player.script, recorder.player.result
    counts = (
        (len(script.scenario.people), "person", "people"),
        (len(script.events), "step", "steps"),
        (result.messages.total(), "message", "messages"),
    )
    return [
        *(f"{count:,} {one if count == 1 else many}" for count, one, many in counts),
        *(f"{name}: {value}" for name, value in result.settings.items()),
    ]


def _heading(literal: Literal, titles: Mapping[str, str]) -> dict[str, str]:
    label = ", ".join(with_titles(each, titles) for each in literal.args) or literal.functor
    title = with_titles(literal, titles)
    return {"text": show(literal), "title": title, "predicate": literal.functor, "label": label}


def _topic(topic: Topic, frames: int, operator: object) -> dict[str, Any]:
    return {
        "agent": topic.agent,
        "halfLife": topic.half_life,
        "values": [_rounded(topic.certainties.get(frame)) for frame in range(frames)],
        "arithmetic": [topic.arithmetic.get(frame, "") for frame in range(frames)],
        "holders": [
            [holder, [[frame, *_stance(stance, operator)] for frame, stance in changes]]
            for holder, changes in sorted(topic.stances.items())
        ],
    }


def _stance(stance: Stance | None, operator: object) -> list[float | None]:
    if stance is None:
        return []
    told = [int(stance.affirms), _rounded(stance.certainty), stance.at, stance.weight is not None]
    is_summed = type(operator) is Robust or (type(operator) is Personal and not stance.ratings)
    if not is_summed:
        return told
    witness = stance.witness
    added = witness.log_likelihood_ratio(stance.affirms, stance.certainty)
    return [*told, *map(_rounded, (stance.weight, added, witness.clip(inf)))]


def _rounded(number: float | None) -> float | None:
    return number and round(number, _DIGITS)


def _mind(mind: Mind) -> dict[str, Any]:
    return {
        "beliefs": mind.beliefs,
        "lookedAt": mind.looked_at,
        "waiting": mind.waiting,
        "ran": mind.ran,
    }


def _messages(recorder: Recorder) -> dict[str, Any]:
    groups: dict[tuple[str, ...], int] = {}
    rows = [
        [
            sent.frame,
            sent.at,
            sent.message.sender,
            groups.setdefault(tuple(sent.receivers), len(groups)),
            groups.setdefault(tuple(sent.lost), len(groups)),
            sent.message.performative,
            gist(sent.message.content),
        ]
        for sent in recorder.messages.sent
    ]
    return {"messages": rows, "groups": list(groups), "leftOut": recorder.messages.left_out}
