"""Rooms, which decide who witnesses each sentence. Every belief is left to the tracker."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache

from dtom.lab.stories.files import Sentence
from dtom.lab.stories.sentences import (
    Action,
    Aside,
    Enter,
    Exit,
    Move,
    Peek,
    Place,
    Question,
    Tell,
    key,
)
from dtom.logic.terms import Literal
from dtom.tom.nested import Chain, Claim, Event, Tracker, Trust

WAITING_ROOM = "waiting_room"


class World:
    """A story played out. With no `trust`, claims follow Hi-ToM's convention of exit order."""

    def __init__(self, story: Sequence[Sentence], trust: Trust | None = None) -> None:
        self.tracker = Tracker(trust or self._trust_later_leavers)
        self.tracker.single_valued("in", 2)
        self.causes: list[Sentence] = []  # the sentence behind each event, by its time
        self.cast = {key(name): name for each in story for name in _people_in(each.action)}
        self._spelling: dict[str, str] = {}
        self._room_of: dict[str, str] = {}  # by person, latest arrival last
        self._things: dict[str, tuple[str | None, str]] = {}  # thing -> room, container
        self._exits: dict[str, int] = {}  # who left when, in this chapter
        self._chapter_over = False
        for position, (sentence, mover) in enumerate(zip(story, _next_movers(story), strict=True)):
            self._play(sentence.action, position, mover)
            self.causes += [sentence] * (self.tracker.next_time - len(self.causes))

    def grounds(self, question: Question) -> Event | None:
        """The event that answers the question; None if the chain has no idea."""
        chain, history = self.chain(question), self.history(question)
        before = history[0].time + 1 if history and question.at_beginning else None
        for fact in self.tracker.about(chain, _inside(question.thing, ""), before):
            return self.tracker.why(chain, fact, before)
        return None

    def history(self, question: Question) -> Sequence[Event]:
        return self.tracker.history(_inside(question.thing, ""))

    def chain(self, question: Question) -> Chain:
        return tuple(map(key, question.chain))

    def container(self, event: Event) -> str:
        return self._spelling[str(event.fact.args[1])]

    def _play(self, action: Action, position: int, next_mover: str | None) -> None:
        match action:
            case Enter(people, room):
                self._enter([key(person) for person in people], key(room))
            case Exit(people, _):
                for person in map(key, people):
                    self._room_of.pop(person, None)
                    self._exits[person] = position
            case Place(thing, container):
                self._put(thing, container, self._scene(next_mover))
            case Move(person, thing, container):
                home = self._things.get(key(thing), (self._room_of.get(key(person)), ""))[0]
                self._put(thing, container, home, key(person))
            case Peek(person, container):
                for thing, (home, holder) in self._things.items():
                    if holder == key(container):
                        self._show(thing, home, key(person))
            case Tell():
                self._tell(action)

    def _enter(self, people: list[str], room: str) -> None:
        if room == WAITING_ROOM:
            self._chapter_over = True
        elif self._chapter_over or not self._room_of:
            self._exits, self._chapter_over = {}, False
        for person in people:
            self._room_of.pop(person, None)
            if room != WAITING_ROOM:
                self._room_of[person] = room
        for thing, (home, _) in self._things.items():
            if home == room:
                self._show(thing, room)

    def _scene(self, next_mover: str | None) -> str | None:
        """No sentence says which room a thing is in: take its mover's, or else the last entered."""
        if next_mover in self._room_of:
            return self._room_of[next_mover]
        return next(reversed(self._room_of.values()), None)

    def _put(self, thing: str, container: str, room: str | None, *actors: str) -> None:
        self._things[key(thing)] = room, self._note_spelling(container)
        self._show(key(thing), room, *actors)

    def _show(self, thing: str, room: str | None, *actors: str) -> None:
        present = [person for person, place in self._room_of.items() if place == room]
        self.tracker.witness(_inside(thing, self._things[thing][1]), [*present, *actors])

    def _tell(self, tell: Tell) -> None:
        speaker = key(tell.speaker)
        if tell.container is None:
            facts = self.tracker.about(speaker, _inside(tell.thing, ""))
        else:
            facts = [_inside(tell.thing, self._note_spelling(tell.container))]
        for fact in facts:
            self.tracker.tell(speaker, fact, map(key, tell.listeners or self.cast))

    def _note_spelling(self, container: str) -> str:
        self._spelling.setdefault(key(container), container)
        return key(container)

    def _trust_later_leavers(self, claim: Claim, _: Tracker) -> Callable[[Chain], bool]:
        """Hi-ToM's convention. Speakers assume that they are believed; no claim goes deeper."""
        speaker = claim.speaker
        trusting = {
            listener
            for listener in claim.listeners
            if self._last_look(listener) < max(self._last_look(speaker), 0)
        }

        def adopts(chain: Chain) -> bool:
            if chain[0] == speaker:
                return len(chain) == 2
            return chain[0] in trusting and chain[1:] in ((), (speaker,))

        return adopts

    def _last_look(self, person: str) -> float:
        return float("inf") if person in self._room_of else self._exits.get(person, -1)


@lru_cache(maxsize=4096)
def _inside(thing: str, container: str) -> Literal:
    return Literal("in", (key(thing), container))


def _people_in(action: Action) -> tuple[str, ...]:
    match action:
        case Enter(people) | Exit(people):
            return people
        case Move(person) | Peek(person) | Aside(person):
            return (person,)
        case Tell(speaker, listeners):
            return (speaker, *(listeners or ()))
        case Place():
            return ()


def _next_movers(story: Sequence[Sentence]) -> list[str | None]:
    """For each sentence that places a thing, who moves it before it is placed again."""
    movers: dict[str, str] = {}
    backwards: list[str | None] = []
    for sentence in reversed(story):
        action = sentence.action
        if isinstance(action, Move):
            movers[key(action.thing)] = key(action.person)
        backwards.append(movers.pop(key(action.thing), None) if isinstance(action, Place) else None)
    return backwards[::-1]
