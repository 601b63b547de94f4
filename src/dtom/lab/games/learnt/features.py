"""A player's history as weighted tokens: all that the encoder and the policy are ever given.

It is made from the player's views alone, so it can hold no secret and no annotation.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from dtom.lab.games.facts import Action, Fact
from dtom.lab.games.views import View

Tokens = dict[str, float]

_TURNS_IN_ORDER = 6  # of earlier ones, only the latest news on each topic is kept


def history_tokens(views: Sequence[View]) -> Tokens:
    """From one player's view at each of its turns so far."""
    now = views[-1]
    tokens = {f"seat {now.player}": 1.0, **dict(_of_value("round", now.round))}
    if now.score is not None:
        tokens["score"] = now.score
    tokens.update(_of_facts("sees", now.sees))
    tokens.update(_of_facts("saw", (it for it in last_seen(views) if it not in now.sees)))
    heard = {fact[:-1]: fact for view in views for fact in _heard(view)}
    tokens.update(_of_facts("was told", heard.values()))
    for news in (news for view in views for news in view.news):
        others = (name for name in news.audience if name != now.player)
        tokens.update({f"{name} was at {_name(news.fact[:-1])}": 1.0 for name in others})
    for ago, view in enumerate(reversed(views[-_TURNS_IN_ORDER:])):
        tokens.update(_of_facts(f"{ago} saw", (it.fact for it in view.news if not it.speaker)))
        tokens.update(_of_facts(f"{ago} heard", _heard(view)))
        if view.last:
            tokens.update({f"{ago} did {k}": v for k, v in action_tokens(view.last.action).items()})
    return {token: weight for token, weight in tokens.items() if weight}


def action_tokens(action: Action) -> Tokens:
    kind, *arguments = action
    parts = (_of_value(f"{kind}.{place}", value) for place, value in enumerate(arguments))
    return {kind: 1.0, **{token: weight for part in parts for token, weight in part}}


def last_seen(views: Sequence[View]) -> list[Fact]:
    """On each topic, the value that the player last saw."""
    shown = ((*(it.fact for it in view.news if not it.speaker), *view.sees) for view in views)
    return list({fact[:-1]: fact for facts in shown for fact in facts}.values())


def _heard(view: View) -> list[Fact]:
    claims = (it.fact for it in view.news if it.speaker not in (None, view.player))
    return [*claims, *view.heard]


def _of_facts(how: str, facts: Iterable[Fact]) -> Iterator[tuple[str, float]]:
    for fact in facts:
        yield from _of_value(f"{how} {_name(fact[:-1])}", fact[-1])


def _of_value(name: str, value: Any) -> Iterator[tuple[str, float]]:
    """A number also counts by its size, and a list by its items, so that near values are alike."""
    yield f"{name}={_name(value)}", 1.0
    if isinstance(value, tuple):
        for place, item in enumerate(value):
            yield from _of_value(f"{name}.{place}", item)
    elif not isinstance(value, str):
        yield name, float(value)


def _name(value: Any) -> str:
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
