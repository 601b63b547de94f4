"""What is said in a message before any roster is consulted: the model's and Rasa's answer."""

from __future__ import annotations

from dataclasses import dataclass

# What a message says of one person. The names double as the roles of Rasa's `coworker` entity.
TAGS = ("none", "stressed", "calm", "day_off", "stressed_day_off", "retracted")
STRESSED = {"stressed": True, "stressed_day_off": True, "calm": False}

# The model also sorts the words that do not begin a name.
WORD_CLASSES = (*TAGS, "rest_of_name", "no_name")
REST_OF_NAME, NO_NAME = len(TAGS), len(TAGS) + 1


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    tag: str
    confidence: float = 1.0


@dataclass(frozen=True)
class Parse:
    """A labelled message: a prediction, or with all confidences at 1, an example."""

    text: str
    intent: str
    speaker: str = "none"  # the tag of whoever wrote it
    mentions: tuple[Mention, ...] = ()
    confidence: float = 1.0
    speaker_confidence: float = 1.0
