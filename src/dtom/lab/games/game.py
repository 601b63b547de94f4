"""What every game shares: rounds, turns, messages, and who sees what.

A player of any kind learns of the game only through its `View`, or, if it is an agent, through
the same facts as sightings and claims in its theory of mind.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from dtom.bdi.artifacts import OperationFailed, operation
from dtom.lab.games import declarations, words
from dtom.lab.games.declarations import listed_facts
from dtom.lab.games.facts import WAIT, Action, Fact, as_literal, from_literal, mentioned, written
from dtom.lab.games.rules import Rules
from dtom.lab.games.views import News, Turn, View
from dtom.logic import Literal, Term, resolve, show
from dtom.tom.nested import Claim, Tracker, by_listener

MAX_MESSAGE_LENGTH = 600
_PAUSE = 0.1  # seconds between turns, in which agents take in what they saw and heard


class _Move(NamedTuple):
    action: Action
    message: str
    refusal: str | None
    intends: tuple[str, ...]


class Game(Rules):
    """A subclass gives the parts that `Rules` lists."""

    def __init_subclass__(cls) -> None:
        """In the first release, `Game` was the base of games on a map."""
        super().__init_subclass__()
        if all(hasattr(cls, part) for part in ("places", "edges", "own_topics")):
            from dtom.lab.games.maps import MapGame

            if not issubclass(cls, MapGame):
                cls.__bases__ = (*(base for base in cls.__bases__ if base is not Game), MapGame)

    def __init__(self, layout: str = "paper", seed: int = 0, options: Any = ()) -> None:
        """A game that has no `paper` layout takes its first in place of that."""
        try:
            self.layout = declarations.layout_of(type(self), layout)
            self.options = declarations.options_of(type(self), options)
        except ValueError as error:
            raise OperationFailed(str(error)) from error
        self.round, self.over = 1, False
        self.to_move: list[str] = []
        """Those who have yet to move in this turn; nobody, between two turns."""
        self.turns: list[Turn] = []
        self.fault: Exception | None = None
        """What the game's own code raised. The game cannot go on after it."""
        self._groups: deque[Sequence[str]] = deque()  # the turns left in this round
        self._moves: dict[str, _Move] = {}
        self._unspread: list[News] = []
        self._delivered = 0
        self._lay_out(Random(f"layout {seed}"))
        if faults := declarations.missing(self):
            faults = declarations.misspelt(type(self), Game) + faults
            raise OperationFailed(f"{type(self).__name__} {'; '.join(faults)}")
        self._unread: dict[str, list[Turn]] = {player: [] for player in self.players}
        self._history: dict[str, list[News]] = {player: [] for player in self.players}
        self._read = dict.fromkeys(self.players, 0)
        self._views: dict[str, list[View]] = {player: [] for player in self.players}
        self._in_sight: dict[tuple[str, ...], set[Fact]] = {}
        self.opening = listed_facts(self.truth(), "truth()")
        self._publish_the_rules()
        self.after(_PAUSE, self._watched, self._start)

    # A game's own wording.

    def prompt(self, player: str) -> str:
        """The rules as an LLM gets them."""
        return words.rules(self, player)

    def describe(self, view: View) -> str:
        """A view as an LLM gets it."""
        return words.view(self, view)

    # For its rules to call.

    def show(self, fact: Fact, to: Iterable[str] | None = None) -> None:
        """All the players, or these, see a fact together."""
        listed_facts([fact], "show()")
        self._unspread.append(News(fact, self._audience(to)))

    def claim(self, speaker: str, fact: Fact, to: Iterable[str] | None = None) -> None:
        """All the players, or these, hear the speaker say it. It need not be true."""
        listed_facts([fact], "claim()")
        listeners = self._audience(to)
        self._unspread.append(News(fact, self._audience([speaker, *listeners]), speaker))

    # The game as it stands.

    @property
    def player(self) -> str | None:
        return self.to_move[0] if self.to_move else None

    @classmethod
    def gives(cls, part: str) -> bool:
        """Whether a subclass has its own."""
        return getattr(cls, part) is not getattr(Game, part)

    def view(self, player: str) -> View:
        last = next((turn for turn in reversed(self.turns) if turn.player == player), None)
        unread, history = self._unread[player], tuple(self._history[player])
        return View(
            player,
            self.round,
            self.payoff(player) if self.score_is_public or self.over else None,
            tuple(self.sees(player)),
            last,
            tuple((turn.player, turn.message) for turn in unread),
            tuple(claim for turn in unread for claim in turn.claims),
            history[self._read[player] :],
            history,
            tuple(self.valid_actions(player)),
        )

    def views_of(self, player: str) -> list[View]:
        """Its view at each of its turns so far, less the `history` that their news add up to."""
        return list(self._views[player])

    # What agents can do.

    @operation
    def play(self, action: Literal, *message: Literal) -> None:
        """`play(Action)`, or `play(Action, Message)` with a text or a list of facts."""
        if self.caller not in self.to_move:
            raise OperationFailed(f"it is not {self.caller}'s turn")
        parts: Iterable[Any] = message[0] if message and isinstance(message[0], tuple) else message
        text = " ".join(it if isinstance(it, str) else written(from_literal(it)) for it in parts)
        self.take_turn(from_literal(action), text, self.caller)

    @operation
    def my_actions(self) -> Term:
        """`my_actions(List)`: those that are valid now."""
        return tuple(map(as_literal, self.valid_actions(self._seated_caller())))

    @operation
    def my_prompt(self) -> str:
        """`my_prompt(Text)`: the rules, for an agent that asks an LLM."""
        return self.prompt(self._seated_caller())

    @operation
    def my_view(self) -> str:
        return self.describe(self.view(self._seated_caller()))

    def _seated_caller(self) -> str:
        if self.caller not in self.players:
            raise OperationFailed(f"{self.caller} is not a player")
        return str(self.caller)

    # Taking turns.

    def take_turn(self, action: Action, message: str = "", player: str | None = None) -> None:
        """Move for a player whose turn it is. An invalid action costs the turn.

        Simultaneous moves are held, unseen, until the last is in.
        """
        if (player := player or self.player) not in self.to_move or player is None:
            raise OperationFailed(f"it is not {player or 'anybody'}'s turn")
        self.to_move.remove(player)
        self._watched(self._hold, player, action, message[:MAX_MESSAGE_LENGTH] * self.can_talk)

    def _watched(self, step: Callable[..., None], *arguments: Any) -> None:
        try:
            step(*arguments)
        except Exception as error:
            self.fault = self.fault or error
            raise

    def _hold(self, player: str, action: Action, message: str) -> None:
        goals = self._goals_of(player) if player == self.caller else ()
        self._moves[player] = _Move(action, message, self.refusal(player, action), goals)
        if not self.to_move:
            self._resolve()

    def _goals_of(self, player: str) -> tuple[str, ...]:
        intention = self.system.agents[player].current
        frames = intention.stack if intention else []
        return tuple(show(resolve(it.goal.with_annots())) for it in frames if it.key[0] == "+!")

    def _resolve(self) -> None:
        moves, self._moves = self._moves, {}
        made = []
        for player in filter(moves.__contains__, self.players):
            self._read[player], self._unread[player] = len(self._history[player]), []
        for player in filter(moves.__contains__, self.players):
            made.append(self._carry_out(player, moves[player]))
        if not self._groups:
            self.after_round()
        for turn in made:
            shown = tuple(dict.fromkeys([*turn.shown, *self._look(turn.player)]))
            self.turns.append(replace(turn, shown=shown))
            self.signal("result", turn.result, to=turn.player)
        self._publish_the_score()
        if not self.messages_wait:
            self._deliver()
        self.after(_PAUSE, self._watched, self._next_turn)

    def _carry_out(self, player: str, move: _Move) -> Turn:
        action, message, refusal, intends = move
        result, revealed = (f"Invalid: {refusal}.", []) if refusal else self._do(player, action)
        self._reveal(revealed, player)
        claims = tuple(filter(self.is_fact, mentioned(message, player)))
        return Turn(
            self.round, player, action, message, claims, not refusal, result, (*revealed,), intends
        )

    def _do(self, player: str, action: Action) -> tuple[str, list[Fact]]:
        outcome = "Waited." if action == WAIT else self.perform(player, action)
        if outcome is None or isinstance(outcome, str):
            return outcome or "", []
        if not (isinstance(outcome, tuple) and len(outcome) == 2 and isinstance(outcome[0], str)):
            raise TypeError(f"perform gives a text, or a text and a list of facts, not {outcome!r}")
        return outcome[0], listed_facts(outcome[1], "the second result of perform()")

    def _start(self) -> None:
        self._plan_the_round()
        self._next_turn()

    def _next_turn(self) -> None:
        while not self._groups and self.round < self.max_rounds and not self.is_over():
            self._deliver()
            self.between_rounds()
            self._round.value = self.round = self.round + 1
            self._plan_the_round()
            self._publish_the_score()
        if self.is_over() or not self._groups:
            return self._end()
        self.to_move = list(self._groups.popleft())
        for player in self.to_move:
            self._look(player)
            self._views[player].append(replace(self.view(player), history=()))
            self.signal("turn", self.round, to=player)

    def _plan_the_round(self) -> None:
        movers = list(self.movers())
        self._audience(movers)
        if not movers:
            self.after_round()
        elif self.simultaneous:
            self._groups.append(list(dict.fromkeys(movers)))
        else:
            self._groups.extend([player] for player in movers)

    def _end(self) -> None:
        self.over = True
        self._spread_news()
        for name in self.observers:
            payoff = self.payoff(name) if name in self.players else self.score
            self.signal("over", payoff, self.round, to=name)

    # Who learns what.

    def _lay_out(self, chance: Random) -> None:
        self.set_up(chance)

    def _publish_the_rules(self) -> None:
        if not self.single_valued:
            kinds = {(topic[0], len(topic)) for topic in self.topics}
            self.single_valued = sorted(kinds)  # type: ignore[misc]
        self.record.trust = by_listener(self._is_news)
        self.define("players", [Literal(player) for player in self.players])
        self.define("last_round", self.max_rounds)
        for fact in self.common_knowledge():
            self.define(fact[0], *as_literal(fact).args)
        self._round = self.define("round", self.round)
        owners = [None] if self.is_for_a_team else self.players
        self._scores = {
            owner: self.define("score", self.payoff(owner or self.players[0]), to=owner)
            for owner in (owners if self.score_is_public else ())
        }

    def _publish_the_score(self) -> None:
        for owner, shown in self._scores.items():
            if shown.value != (payoff := self.payoff(owner or self.players[0])):
                shown.value = payoff

    def _audience(self, names: Iterable[str] | None) -> tuple[str, ...]:
        listed = set(self.players if names is None else [names] if type(names) is str else names)
        if strangers := listed - set(self.players):
            raise ValueError(f"{min(map(repr, strangers))} is not a player")
        return tuple(filter(listed.__contains__, self.players))

    def _reveal(self, facts: Iterable[Fact], player: str) -> None:
        self._unspread += [News(fact, (player,)) for fact in facts]

    def _look(self, player: str) -> list[Fact]:
        self._spread_news()
        return self.sees(player)

    def _spread_news(self) -> None:
        """What was shown or claimed, and then what has come into sight."""
        sights = [(tuple(self.players), self.public())] if len(self.players) > 1 else []
        sights += [((it,), self.private(it) if sights else self.sees(it)) for it in self.players]
        news, self._unspread = self._unspread, []
        for audience, facts in sights:
            before = self._in_sight.get(audience, set())
            fresh = (News(fact, audience) for fact in facts if fact not in before)
            news += [each for each in fresh if each not in news]
            self._in_sight[audience] = set(facts)
        for each in news:
            for player in each.audience:
                self._history[player].append(each)
            if each.speaker:
                self.announce(each.speaker, as_literal(each.fact), each.audience)
            else:
                self.witness(as_literal(each.fact), each.audience)

    def _deliver(self) -> None:
        for turn in self.turns[self._delivered :]:
            listeners = [player for player in self.players if player != turn.player]
            for listener in listeners if turn.message else ():
                self._unread[listener].append(turn)
            implied = (each for claim in turn.claims for each in self.implied(claim))
            for claim in (*turn.claims, *implied):
                self.announce(turn.player, as_literal(claim), listeners)
        self._delivered = len(self.turns)

    def _is_news(self, listener: str, claim: Claim, record: Tracker) -> bool:
        """For the record: a stale or false message takes no knowledge away."""
        claimed = from_literal(claim.fact)
        actual = next((fact for fact in self.truth() if fact[:-1] == claimed[:-1]), claimed)
        return actual == claimed or not record.believes([listener], as_literal(actual))
