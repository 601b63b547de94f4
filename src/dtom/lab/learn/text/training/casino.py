"""CaSiNo (Chawla et al. 2021): each side of each dialogue, with what is known of its mind."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

from dtom.errors import InputError
from dtom.lab.learn.latent import UNKNOWN
from dtom.lab.learn.text.mentions import ITEMS, item_of, tokens_of
from dtom.lab.learn.text.negotiation import Turn, is_speech

SPLITS = ("train", "valid")  # the test split is never read
STRATEGIES = ("self-need", "no-need")


class Side(NamedTuple):
    """Only `turns` is the network's to see. The rest has a value for each of ITEMS."""

    dialogue: int
    turns: list[Turn]
    ranks: list[int]
    other_ranks: list[int]
    packs_won: list[int]
    strategies: list[list[int]]
    """For each of STRATEGIES, whether they used it in a message that names the item."""

    @property
    def order(self) -> tuple[str, ...]:
        return tuple(ITEMS[self.ranks.index(rank)] for rank in range(len(ITEMS)))

    def opening(self, messages: int, alone: bool = False) -> list[Turn]:
        """Up to so many of the partner's messages, with the other's unless `alone`."""
        before = accumulate((turn.by_partner for turn in self.turns), initial=0)
        turns = [turn for turn, count in zip(self.turns, before, strict=False) if count < messages]
        return [turn for turn in turns if turn.by_partner or not alone]


def read_sides(folder: Path, splits: Sequence[str] = SPLITS) -> list[Side]:
    sides = []
    for split in splits:
        path = next(folder.rglob(f"casino_{split}.json"), None)
        if path is None:
            raise InputError(f"there is no casino_{split}.json in this folder, or below it", folder)
        try:
            sides += [side for record in json.loads(path.read_bytes()) for side in _sides(record)]
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise InputError(f"this is not CaSiNo's JSON: {error!r}", path) from None
    if not sides:
        raise InputError("there are no dialogues here", folder)
    return sides


def _sides(record: Any) -> Iterator[Side]:
    messages, people = record["chat_logs"], record["participant_info"]
    first, second = people
    for person, other in ((first, second), (second, first)):
        turns = [Turn(it["id"] == person, it["text"]) for it in messages if is_speech(it["text"])]
        if any(turn.by_partner for turn in turns):
            yield Side(
                record["dialogue_id"],
                turns,
                _ranks(people[person]),
                _ranks(people[other]),
                _packs_won(messages, person),
                [_used(strategy, turns, record.get("annotations")) for strategy in STRATEGIES],
            )


def _ranks(person: Any) -> list[int]:
    order = [person["value2issue"][level].lower() for level in ("High", "Medium", "Low")]
    return [order.index(item) for item in ITEMS]


def _packs_won(messages: Any, person: str) -> list[int]:
    if messages[-1]["text"] != "Accept-Deal":
        return [UNKNOWN] * len(ITEMS)
    deal = messages[-2]
    packs = deal["task_data"]["issue2youget" if deal["id"] == person else "issue2theyget"]
    return [int(packs[item.title()]) for item in ITEMS]


def _used(strategy: str, turns: Sequence[Turn], annotations: Any) -> list[int]:
    if not annotations:
        return [UNKNOWN] * len(ITEMS)
    own = {turn.text for turn in turns if turn.by_partner}
    texts = (text for text, used in annotations if text in own and strategy in used.split(","))
    named = {item_of(token) for text in texts for token in tokens_of(text)}
    return [int(item in named) for item in range(len(ITEMS))]
