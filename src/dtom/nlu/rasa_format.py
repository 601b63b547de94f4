"""A parse as Rasa's intent and entities, and back.

An intent is one or more of the names below, joined by `+`. Each gives a tag to the speaker, or to
every `coworker` entity without a role. A role overrides the intent for that one coworker.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from .labels import STRESSED, TAGS, Mention, Parse
from .reading import INTENTS

ENTITY = "coworker"

_OF_SPEAKER = {
    "request_own_day_off": "day_off",
    "retract_self": "retracted",
    "inform_self_stress": "stressed",
    "deny_self_stress": "calm",
}
_OF_COWORKERS = {
    "day_off": "day_off",
    "retract": "retracted",
    "inform_other_stress": "stressed",
    "deny_other_stress": "calm",
}
_IMPLIED = {"request_own_day_off": "day_off", "retract_self": "retract"}
RASA_INTENTS = tuple(
    name for name in {**_OF_SPEAKER, **_OF_COWORKERS, **dict.fromkeys(INTENTS)} if name != "report"
)


def to_rasa(parse: Parse) -> tuple[str, list[dict[str, Any]]]:
    tags = {mention.tag for mention in parse.mentions}
    parts = _parts_for(parse.speaker, _OF_SPEAKER)
    if parse.intent not in ("report", "other", *map(_IMPLIED.get, parts)):
        parts.insert(0, parse.intent)
    polarities = {STRESSED[tag] for tag in tags if tag in STRESSED}
    if polarities:
        parts.append("inform_other_stress" if True in polarities else "deny_other_stress")
    usual = _tag_from(parts, _OF_COWORKERS)
    entities = [
        {
            "entity": ENTITY,
            "start": mention.start,
            "end": mention.end,
            "value": parse.text[mention.start : mention.end],
            "confidence_entity": mention.confidence,
            "confidence_claim": mention.confidence,
            **({} if mention.tag == usual else {"role": mention.tag}),
        }
        for mention in parse.mentions
    ]
    return "+".join(parts) or "other", entities


def from_rasa(
    text: str, intent: str, entities: Iterable[Mapping[str, Any]], confidence: float = 1.0
) -> Parse:
    """Intents, entities and roles that are not ours say nothing."""
    parts = intent.split("+")
    usual = _tag_from(parts, _OF_COWORKERS)
    mentions = [
        Mention(
            int(entity["start"]),
            int(entity["end"]),
            entity["role"] if entity.get("role") in TAGS else usual,
            _confidence_in(entity, confidence),
        )
        for entity in entities
        if entity["entity"] == ENTITY
    ]
    mentions.sort(key=lambda mention: mention.start)
    speaker = _tag_from(parts, _OF_SPEAKER)
    acts = [act for part in parts if (act := _IMPLIED.get(part, part)) in INTENTS]
    reports = any(part.endswith("_stress") and part in RASA_INTENTS for part in parts)
    act = acts[0] if acts else "report" if reports else "other"
    return Parse(text, act, speaker, tuple(mentions), confidence, confidence)


def _confidence_in(entity: Mapping[str, Any], of_intent: float) -> float:
    """Our component states it. Of another model, the intent, entity and role must all be right."""
    joint = of_intent * entity.get("confidence_entity", 1.0) * entity.get("confidence_role", 1.0)
    return float(entity.get("confidence_claim", joint))


def _parts_for(tag: str, table: Mapping[str, str]) -> list[str]:
    wanted = ("day_off", "stressed") if tag == "stressed_day_off" else (tag,)
    return [part for part, given in table.items() if given in wanted]


def _tag_from(parts: list[str], table: Mapping[str, str]) -> str:
    tags = [tag for part, tag in table.items() if part in parts]
    if "day_off" in tags and "stressed" in tags:
        return "stressed_day_off"
    return tags[0] if tags else "none"
