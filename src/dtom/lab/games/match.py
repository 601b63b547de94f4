"""One game, from seating the players to its result."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from numbers import Integral
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from dtom.errors import InputError
from dtom.lab.games import players, probes
from dtom.lab.games.facts import WAIT, Fact, written
from dtom.lab.games.learnt import model
from dtom.lab.games.learnt.artifact import MentalModel
from dtom.lab.games.learnt.comparison import compared
from dtom.lab.games.learnt.player import Learnt
from dtom.lab.games.llm import desk
from dtom.lab.games.occupants import InAgentSpeak, InPython, Mind, Occupant
from dtom.lab.games.seats import LEARNT, Seat
from dtom.lab.games.settings import Play
from dtom.lab.games.table import Table, Writer, blaming_the_author, to_stderr, unheard
from dtom.lab.games.views import News, Turn, View
from dtom.llm import session
from dtom.llm.artifact import LLM
from dtom.logic import Literal
from dtom.project.spec import AgentSpec

REPEATS = 3
COUNTS = (*session.COUNTS, *desk.COUNTS)
_DETAILS = ("seed", "ending", "payoffs", "layout", "actions", "minds")
_Kind = TypeVar("_Kind")


@dataclass(frozen=True)
class State:
    """The game between two turns."""

    truth: list[Fact]
    score: float
    minds: dict[str, Mind]
    """Empty unless the match keeps them."""
    picture: str | None = None


@dataclass
class Moment:
    turn: Turn
    view: View
    """What the player knew when it chose."""
    after: State
    probe: probes.Answered | None = None
    notes: list[str] = field(default_factory=list)
    """What went wrong on the way to an LLM's action."""
    inferred: list[dict[str, Any]] = field(default_factory=list)
    """What a learnt model made of the others when the player chose, beside the truth."""


class Match:
    """With `keeps_minds`, every player's mind is read at the start and after every turn."""

    def __init__(
        self,
        settings: Play,
        seed: int,
        keeps_minds: bool = False,
        output: Writer = unheard,
        warn: Writer = to_stderr,
    ) -> None:
        self.settings, self.seed, self._keeps_minds = settings, seed, keeps_minds
        self.moments: list[Moment] = []
        self._lost_by_agents = 0
        with blaming_the_author():
            agents = [self._agent(seat.agent, seat) for seat in settings.seats if seat.agent]
            self.table = table = Table(
                settings.source, settings.layout, seed, settings.options, agents, output, warn
            )
            self.game = table.game
            if settings.has_llm or (settings.model and (settings.endpoint or settings.record)):
                table.environment.make("table_llm", desk.TableLlm, settings, seed)
            if agents and not self._artifacts(MentalModel):
                table.environment.make("table_mental_model", MentalModel)
            self._trained: dict[str, model.Model] = {}
            is_optimal = settings.seats[0].kind == "optimal"
            self._plan = iter(self.game.optimum() if is_optimal else ())
            self.occupants = {seat.name: self._occupant(seat) for seat in settings.seats}
            table.proceed()
            self.start = self._state()

    def play(self, before_a_turn: Callable[[], object] = lambda: None) -> Iterator[Moment]:
        chance = Random(f"probes {self.seed}")
        try:
            while self.game.to_move and not self._is_repeating():
                with blaming_the_author():
                    before_a_turn()
                    moments = self._take_turn(chance)
                self.moments += moments
                yield from moments
                with blaming_the_author():
                    self.table.proceed()
            for llm in self._artifacts(LLM):
                llm.session.check_the_end()
        finally:
            for llm in self._artifacts(LLM):
                llm.session.close()
        self.table.environment.end_run()

    def finish(self) -> Match:
        for _ in self.play():
            pass
        return self

    def _agent(self, spec: AgentSpec, seat: Seat) -> AgentSpec:
        named = Literal("model", (seat.model or self.settings.model or "",))
        return replace(spec, beliefs=[named]) if seat.kind == "llm" else spec

    def _occupant(self, seat: Seat) -> Occupant:
        table, game = self.table, self.game
        if seat.kind == "llm":
            own = table.environment.make(
                f"desk_of_{seat.name}", desk.Desk, game, seat, self.settings, table.settle
            )
            table.environment.focus(table.system.agents[seat.name], own)
            return own
        if seat.agent:
            return InAgentSpeak(game, table.system.agents[seat.name], seat.tom)
        kind: tuple[Any, ...]
        if seat.kind in LEARNT:
            trained = model.load(Path(seat.model)) if seat.model else model.usual(game)
            self._trained[seat.name] = trained
            trained.check(game)
            kind = Learnt, trained, seat.kind
        elif isinstance(seat.code, type) and issubclass(seat.code, players.Player):
            kind = (seat.code,)
        elif isinstance(seat.code, type):
            raise InputError(f"the player {seat.code.__name__} must extend dtom.Player")
        elif seat.code:
            kind = players.Following, seat.code
        else:
            kind = (players.AtRandom,) if seat.kind == "random" else (players.Scripted, self._plan)
        return InPython(game, players.seated(kind[0], seat.name, seat.tom, self.seed, *kind[1:]))

    def _take_turn(self, chance: Random) -> list[Moment]:
        game, played = self.game, len(self.game.turns)
        views = {name: game.view(name) for name in game.to_move}
        for name, view in views.items():
            if isinstance(occupant := self.occupants[name], InPython):
                game.take_turn(*occupant.move(view), name)
        self.table.let_agents_act(lambda: len(game.turns) > played)
        for name in list(game.to_move):
            self._lose_the_turn(name)
        self.table.settle()
        after = self._state()
        moments = [Moment(turn, views[turn.player], after) for turn in game.turns[played:]]
        for moment in moments:
            occupant = self.occupants[moment.turn.player]
            probe = self.settings.probes and probes.draw(game, moment.turn.player, chance)
            if probe and (answers := occupant.answer(probe)):
                moment.probe = probes.Answered(probe, answers, probe.truth(game))
            if isinstance(occupant, desk.Desk):
                moment.notes, occupant.notes = occupant.notes, []
            moment.inferred = self._inferred(moment.turn.player, played)
        return moments

    def _inferred(self, player: str, played: int) -> list[dict[str, Any]]:
        if not self._keeps_minds:
            return []
        asked = (each.askers.get(player) for each in self._artifacts(MentalModel))
        if not (trained := self._trained.get(player) or next(filter(None, asked), None)):
            return []
        minds, turns = self._last_state.minds, self.game.turns[:played]
        return compared(trained, self.game.views_of(player), minds, turns)

    def _lose_the_turn(self, name: str) -> None:
        if isinstance(self.occupants[name], desk.Desk):  # its plans handle all that a model does
            raise InputError(f"the game could not be put to the model of {name}")
        self.table.system.warn(name, "no plan played this turn, so it is lost")
        self._lost_by_agents += 1
        self.game.take_turn(WAIT, "", name)

    def _state(self) -> State:
        game, keeps = self.game, self._keeps_minds
        minds = {name: each.mind() for name, each in self.occupants.items() if keeps}
        return State(
            list(game.truth()), _plain(game.score), minds, game.picture() if keeps else None
        )

    @property
    def _last_state(self) -> State:
        return self.moments[-1].after if self.moments else self.start

    def _artifacts(self, kind: type[_Kind]) -> list[_Kind]:
        artifacts = (entry.artifact for entry in self.table.environment.by_id.values())
        return [artifact for artifact in artifacts if isinstance(artifact, kind)]

    def _is_repeating(self) -> bool:
        """Whether a team of LLMs did and said the same, to no effect, in its last rounds."""
        seats = len(self.occupants)
        is_all_llm = all(seat.kind == "llm" for seat in self.settings.seats)
        if not (self.game.ends_on_repetition and is_all_llm) or len(self.moments) % seats:
            return False
        recent = [
            (m.turn.action, m.turn.message, m.after.truth) for m in self.moments[-REPEATS * seats :]
        ]
        return recent == recent[:seats] * REPEATS and len(recent) == REPEATS * seats

    @property
    def ending(self) -> str:
        game = self.game
        if game.is_won():
            return "won"
        return "repetition" if not game.over else "ended" if game.is_over() else "last round"

    @property
    def counts(self) -> Counter[str]:
        counts = Counter(dict.fromkeys(COUNTS, 0) | {"lost_turns": self._lost_by_agents})
        desks = (each for each in self.occupants.values() if isinstance(each, desk.Desk))
        for more in [it.counts for it in self._artifacts(LLM)] + [it.counts for it in desks]:
            counts.update(more)
        return counts

    def payoffs(self) -> dict[str, float]:
        return {name: _plain(self.game.payoff(name)) for name in self.game.players}

    def metrics(self) -> dict[str, Any]:
        game, counts = self.game, self.counts
        with blaming_the_author():
            each = {} if game.is_for_a_team else self.payoffs()
            measures = {
                name: None if it is None else _plain(it) for name, it in game.measures().items()
            }
        used = counts if self.settings.has_llm or counts["calls"] else +counts
        found = {
            "score": _plain(game.score),
            **{f"payoff_{name}": payoff for name, payoff in each.items()},
            "rounds": game.turns[-1].round if game.turns else 0,
            **self._probes_right(),
            "invalid_actions": sum(not turn.valid for turn in game.turns),
            "facts_told": sum(len(turn.claims) for turn in game.turns),
            **used,
        }
        if taken := measures.keys() & {*found, *_DETAILS}:
            raise InputError(f"{type(game).__name__}.measures cannot have the name {min(taken)}")
        return found | measures

    def _probes_right(self) -> dict[str, float]:
        """Beside other players that answer, the models' share is also given alone."""
        kinds = {seat.name: seat.kind for seat in self.settings.seats}
        answered = [moment.probe for moment in self.moments if moment.probe]
        by_llms = [each for each in answered if kinds[each.probe.player] == "llm"]
        alone = probes.accuracy(by_llms) if len(by_llms) < len(answered) else {}
        return probes.accuracy(answered) | {f"llm_{kind}": share for kind, share in alone.items()}

    def to_json(self) -> dict[str, Any]:
        return {
            "seed": self.seed,
            **self.metrics(),
            "ending": self.ending,
            "payoffs": self.payoffs(),
            "layout": [written(fact) for fact in self.game.opening],
            "actions": [self._with_the_mind(moment) for moment in self.moments],
            "minds": {name: mind.to_json() for name, mind in self._last_state.minds.items()},
        }

    def _with_the_mind(self, moment: Moment) -> dict[str, Any]:
        mind = moment.after.minds.get(moment.turn.player)
        return self.described(moment) | ({"mind": mind.to_json()} if mind else {})

    def described(self, moment: Moment) -> dict[str, Any]:
        turn, view = moment.turn, moment.view
        described: dict[str, Any] = {
            "round": turn.round,
            "player": turn.player,
            "action": written(turn.action),
            "valid": turn.valid,
            "result": turn.result,
            "message": turn.message,
            "saw": list(map(written, view.sees)),
            "news": [*map(_news, view.news)],
            "shown": [written(fact) for fact in turn.shown if fact not in view.sees],
        }
        if turn.intends:
            described["intends"] = list(turn.intends)
        if moment.notes:
            described["notes"] = moment.notes
        if moment.inferred:
            described["inferred"] = moment.inferred
        if asked := moment.probe:
            rows = zip(asked.probe.questions(self.game), asked.answers, asked.truth, strict=True)
            described["probes"] = [
                {"question": question, "answer": answer, "truth": truth}
                for question, answer, truth in rows
            ]
        return described


def _plain(number: float) -> float:
    """Rules may count in NumPy's numbers or in fractions, which JSON and the statistics refuse."""
    return int(number) if isinstance(number, Integral) else float(number)


def _news(news: News) -> dict[str, Any]:
    return {"fact": written(news.fact), "audience": list(news.audience), "speaker": news.speaker}


def measure(settings: Play, seed: int) -> dict[str, Any]:
    """A sweep's unit of work."""
    return Match(settings, seed).finish().metrics()
