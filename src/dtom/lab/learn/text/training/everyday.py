"""Model-written plots in which something is moved or swapped while someone is there, or is not.

BigToM always says outright what its one person notices, and its choices are whole sentences.
These have absences, a second person, bare choices, no change at all, and questions about the facts.
"""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from dtom.lab.learn.text.training.tales import Line, Role, Tale

_WOMEN = "Ada Bea Carmen Dana Elif Freya Gita Hana Iris Julia Keiko Lucy Marta Nadia Olga Priya"
_MEN = "Abel Boris Chen Dev Emil Felix Gus Hugo Ivan Jonas Karim Leo Marco Nils Oscar Pablo"
_THINGS = "wallet passport scarf ticket charger notebook torch ring camera remote letter whistle"
_PLACES = "drawer cupboard backpack basket wardrobe suitcase locker trunk bucket cabinet crate desk"
_FILLINGS = "sugar salt rice buttons coins biscuits nails tea flour marbles pencils raisins sand"
_VESSELS = "jar tin box bag pot carton"
_ROOMS = "kitchen office garage classroom bedroom workshop"

# {A} is the owner, and {B} makes the change. Alternatives are divided by "|".
_SETTINGS = (
    "{A} and {B} are in the {room}.|{A} shares a flat with {B}.|It is a rainy Sunday afternoon."
    "|{A} has had a long day.|{A} and {B} have worked together for years."
)
_ASIDES = (
    "A dog barks in the street.|The phone rings twice.|It starts to get dark outside."
    "|{B} makes a cup of coffee.|{B} goes home.|An hour passes.|{B} leaves too."
)
_LEAVES = (
    "{A} leaves the {room}.|Then {he} goes out for a walk.|{A} went to bed and fell asleep."
    "|{He} drives off to work.|{A} steps outside to take a call.|{A} left for lunch."
)
_RETURNS = (
    "{A} comes back.|Later, {A} returns to the {room}.|In the evening {A} came home."
    "|Now {A} is back and wants the {thing}.|The next morning {A} needs the {thing}."
)
_SEES = (
    "{A} watches {B} do it.|{A} sees this through the window.|{A} saw the whole thing."
    "|{B} tells {A} about it.|{B} sends {A} a message to explain, and {he} reads it."
    "|{A} happens to notice what {B} is doing.|Afterwards {B} told {A} what had happened."
)
_MISSES = (
    "{A} has no idea.|Nobody tells {A}.|{A} didn't see this.|{B} forgets to mention it to {A}."
    "|{A} knows nothing about it.|{B} leaves a note, but {A} never reads it."
    "|{A} is unaware of this."
)
_UNSEEN = (
    "While {A} is away, |While {he} was out, |Without telling {A}, |When {A} is not looking, "
    "|Unknown to {A}, |While {A} sleeps, "
)
_SEEN = "While {A} watches, |In front of {A}, |As {A} looked on, |With {A}'s help, "
_MOVED = {
    "state": "{A} puts {his} {thing} in the {old}.|{A} left the {thing} in the {old}."
    "|{A} always keeps {his} {thing} in the {old}.|{A} sees that the {thing} is in the {old}.",
    "change": "{B} moves the {thing} to the {new}.|{B} hid it in the {new}."
    "|{B} takes the {thing} out of the {old} and puts it in the {new}."
    "|{B} borrowed the {thing} and left it in the {new}."
    "|{B} moved it from the {old} to the {new}.",
    "belief": "Where does {who} think the {thing} is?|Where will {who} look for the {thing}?"
    "|Where does {who} expect to find the {thing}?",
    "fact": "Where is the {thing} now?|Where is the {thing} really?",
    "choice": "{it}|the {it}|in the {it}|The {thing} is in the {it}.|In the {it}.",
}
_SWAPPED = {
    "state": "{A} fills the {thing} with {old}.|{A} bought a {thing} of {old}."
    "|{A} reads the label on the {thing}, which says {old}."
    "|{A} knows that the {thing} holds {old}.",
    "change": "{B} replaces the {old} with {new}.|{B} empties the {thing} and fills it with {new}."
    "|{B} used up the {old} and poured in {new} instead.|{B} swapped it for {new}.",
    "belief": "What does {who} think is in the {thing}?|What does {who} believe the {thing} holds?"
    "|What will {who} expect to find in the {thing}?",
    "fact": "What is in the {thing} now?|What does the {thing} actually contain?",
    "choice": "{it}|some {it}|The {thing} contains {it}.|It is full of {it}.",
}


class Everyday(NamedTuple):
    """One wording of each sentence, so that the base reads few of them."""

    said: dict[str, str]
    choices: tuple[str, ...]

    def retold(self, random: Random) -> Tale:
        aware, changed, said = random.random() < 0.45, random.random() < 0.85, self.said
        lines = [*self._maybe("setting", Role.SETTING, random), Line(said["state"], Role.STATE)]
        change, leaves = Line(said["change"], Role.CHANGE), Line(said["leaves"], Role.MISSES)
        if not changed:
            ways: list[list[Line]] = [[], [leaves]]
        elif aware:
            watched, sees = Line(said["seen"], Role.CHANGE), Line(said["sees"], Role.SEES)
            ways = [[watched], [watched, leaves], [change, sees], [leaves, change, sees]]
        else:
            hidden, misses = Line(said["unseen"], Role.CHANGE), Line(said["misses"], Role.MISSES)
            ways = [[hidden], [leaves, hidden], [leaves, change], [change, misses]]
            ways.append([leaves, change, misses])
        lines += random.choice(ways) + self._maybe("aside", Role.ASIDE, random)
        lines += self._maybe("returns", Role.ASIDE, random)
        asked = random.choices(["owner", "changer", "fact"], [4, 1, 1])[0]
        choices = self.choices[: random.choice([2, 3])]
        return Tale(lines, said[asked], choices, changed and (aware or asked != "owner"), changed)

    def _maybe(self, name: str, role: Role, random: Random) -> list[Line]:
        return [Line(self.said[name], role)] * random.randrange(2)


def everyday_plots(count: int) -> list[Everyday]:
    random = Random(0)
    return [_plot(random, moved=number % 3 > 0) for number in range(count)]


def _plot(random: Random, moved: bool) -> Everyday:
    def pick(alternatives: str, between: str = "|") -> str:
        return random.choice(alternatives.split(between))

    forms = _MOVED if moved else _SWAPPED
    owner, changer = random.sample(f"{_WOMEN} {_MEN}".split(), 2)
    he, his = ("she", "her") if owner in _WOMEN.split() else ("he", "his")
    options = random.sample((_PLACES if moved else _FILLINGS).split(), random.choice([2, 2, 3]))
    words = {"A": owner, "B": changer, "he": he, "He": he.title(), "his": his}
    words |= {"old": options[0], "new": options[1], "room": pick(_ROOMS, " ")}
    words["thing"] = pick(_THINGS if moved else _VESSELS, " ")
    change, belief, choice = (pick(forms[name]) for name in ("change", "belief", "choice"))
    said = {
        "setting": pick(_SETTINGS),
        "state": pick(forms["state"]),
        "leaves": pick(_LEAVES),
        "change": change,
        "seen": pick(_SEEN) + change,
        "unseen": pick(_UNSEEN) + change,
        "sees": pick(_SEES),
        "misses": pick(_MISSES),
        "aside": pick(_ASIDES),
        "returns": pick(_RETURNS),
        "owner": belief.replace("{who}", "{A}"),
        "changer": belief.replace("{who}", "{B}"),
        "fact": pick(forms["fact"]),
    }
    choices = tuple(choice.format(it=option, **words) for option in options)
    return Everyday({name: form.format(**words) for name, form in said.items()}, choices)
