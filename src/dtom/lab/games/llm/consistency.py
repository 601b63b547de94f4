"""Checks a player's stated beliefs against the rules of the game, with clingo.

Only our own rules are ever parsed by clingo. The player's statements are read by `facts.read` and
added as ready-made symbols, so they cannot be directives, scripts or rules.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import clingo

from dtom.lab.games import words
from dtom.lab.games.facts import Action, Fact, read, written
from dtom.lab.games.game import Game

MAX_FAULTS = 6

# A fault is a template and its arguments.
_SHARED_RULES = """
holds(F) :- believed(F).
holds(F) :- seen(F).
fault("{} and {} cannot both be true", (F,G)) :-
    believed(F), believed(G), topic(F,T), topic(G,T), F < G, not has_own_fault(F).
fault("you believe {}, but you see {}", (F,G)) :-
    believed(F), seen(G), topic(F,T), topic(G,T), F != G.
fault("{} is impossible in this game", (F,)) :- believed(F), not possible(F), not given(F).
#show fault/2.
"""


def contradictions(game: Game, player: str, beliefs: Iterable[str], action: Action) -> list[str]:
    """In words, what is wrong with holding these beliefs and taking this action.

    It draws only on the rules and on what the player sees, so it gives nothing away.
    """
    kinds = {*game.sentences, *(fact[0] for fact in (*game.topics, *game.given))}
    faults, believed = [], []
    for text in dict.fromkeys(beliefs):
        fact = read(text, player)
        if fact and fact[0] in kinds and len(fact) > 1:
            believed.append(fact)
        else:
            faults.append(f"{text[:60]!r} is not a fact in the notation of this game")
    faults += _solve(game, list(_atoms(game, player, believed, action)))
    if not faults and (refusal := game.refusal(player, action)):
        faults.append(refusal)
    return faults[:MAX_FAULTS]


def fault_in_the_logic(game: Game) -> str | None:
    messages: list[str] = []
    control = clingo.Control(["--warn=none"], logger=lambda code, text: messages.append(text))
    try:
        control.add("base", [], game.logic)
        control.ground([("base", [])])
    except RuntimeError as error:
        return " ".join(str(messages[0] if messages else error).split())
    return None


def _atoms(
    game: Game, player: str, believed: Sequence[Fact], action: Action
) -> Iterator[clingo.Symbol]:
    seen = game.sees(player)
    roles = {
        "believed": believed,
        "possible": list(filter(game.is_fact, believed)),
        "seen": seen,
        "given": game.common_knowledge(),
        "does": [action],
    }
    yield _symbol(("me", player))
    for role, facts in roles.items():
        yield from (clingo.Function(role, [_symbol(fact)]) for fact in facts)
    for fact in [*believed, *seen]:
        if fact[:-1] in game.topics:
            yield clingo.Function("topic", [_symbol(fact), _symbol(fact[:-1])])
        for index, item in enumerate(fact[-1] if isinstance(fact[-1], tuple) else ()):
            yield _symbol(("item", fact[-1], index, item))


def _solve(game: Game, atoms: Iterable[clingo.Symbol]) -> list[str]:
    control = clingo.Control(["--warn=none"])
    with control.backend() as backend:
        for atom in atoms:
            backend.add_rule([backend.add_atom(atom)])
    control.add("base", [], _SHARED_RULES + game.all_logic())
    control.ground([("base", [])])
    with control.solve(yield_=True) as models:
        found = [symbol.arguments for model in models for symbol in model.symbols(shown=True)]
    faults = {text.string.format(*map(_text, values.arguments)) for text, values in found}
    return sorted(faults, key=lambda fault: (fault.endswith("in this game"), fault))


def _symbol(fact: Fact) -> clingo.Symbol:
    return clingo.Function(fact[0], [_term(value) for value in fact[1:]])


def _term(value: Any) -> clingo.Symbol:
    if isinstance(value, tuple):
        return clingo.Tuple_([_term(item) for item in value])
    return clingo.Number(value) if isinstance(value, int) else clingo.Function(value)


def _text(symbol: clingo.Symbol) -> str:
    if symbol.type == clingo.SymbolType.Function and symbol.name and symbol.arguments:
        return written((symbol.name, *map(_value, symbol.arguments)))
    return words.plain(_value(symbol))


def _value(symbol: clingo.Symbol) -> Any:
    if symbol.type == clingo.SymbolType.Number:
        return symbol.number
    return symbol.name or tuple(map(_value, symbol.arguments))
