"""A plan's form of a term, such as `bid(int(1,50))`, as a JSON schema, and a reply as such a term.

A model's text never meets the AgentSpeak parser. Each functor and atom of a result is one that the
plan wrote, and the rest is numbers and strings.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import inf, isfinite
from typing import Any, NamedTuple

from dtom.llm import replies
from dtom.logic import Literal, Term, is_ground, show, text_of

KIND = "kind"


class Misfit(ValueError):
    """The reply does not have the form."""


class Shape(NamedTuple):
    schema: dict[str, Any]
    hint: str
    """The same for a reader, as not every server shows its model the schema."""
    read: Callable[[Any], Term]


def shape_of_terms(forms: Term, more: dict[str, Shape] | None = None) -> Shape:
    """One form, or a list of them to choose from, each with `more` fields. Raises ValueError."""
    listed = forms if isinstance(forms, tuple) else (forms,)
    shapes: dict[str, Shape] = {}
    for form in listed:
        if not isinstance(form, Literal) or form.negated or not is_ground(form):
            raise ValueError(f"a form is like bid(int), with no variable or ~, not {show(form)}")
        if form.functor in shapes:
            raise ValueError(f"two forms are called {form.functor}")
        shapes[form.functor] = _term(form, more or {})
    if not shapes:
        raise ValueError("there is no form")

    def read(value: Any) -> Term:
        kind = value.get(KIND) if isinstance(value, dict) else None
        if not isinstance(kind, str) or kind.lower() not in shapes:
            raise Misfit(f'"{KIND}" is not {" or ".join(shapes)}')
        return shapes[kind.lower()].read(value)

    schemas = [shape.schema for shape in shapes.values()]
    hint = " or ".join(shape.hint for shape in shapes.values())
    return Shape({"anyOf": schemas} if len(schemas) > 1 else schemas[0], hint, read)


def list_of(item: Shape, most: object = replies.MAX_ITEMS) -> Shape:
    if not (isinstance(most, int | float) and 1 <= most <= replies.MAX_ITEMS):
        raise ValueError(f"a list holds at most 1 to {replies.MAX_ITEMS} items, not {most}")
    limit = int(most)

    def read(value: Any) -> Term:
        if not isinstance(value, list) or len(value) > limit:
            raise Misfit(f"expected a list of at most {limit}")
        return tuple(map(item.read, value))

    schema = {"type": "array", "items": item.schema, "maxItems": limit}
    return Shape(schema, f"[{item.hint}, ...]", read)


def shape_of_value(form: Term) -> Shape | None:
    """None for a constant, which the model is not asked for."""
    match form:
        case Literal(functor="int" | "number", args=()):
            return _number(form.functor == "int", -inf, inf)
        case Literal(functor="int" | "number", args=(int() | float() as a, int() | float() as b)):
            if a > b:
                raise ValueError(f"no number fits {show(form)}")
            return _number(form.functor == "int", a, b)
        case Literal(functor="text", args=()):
            return Shape(replies.TEXT, "text", _text)
        case Literal(functor="bool", args=()):
            return Shape(replies.YES_OR_NO, "true or false", _truth)
        case Literal(functor="one_of", args=((_, *_) as choices,)):
            return _one_of(tuple(choices))
        case Literal(functor="list", args=(item, *most)) if shape := shape_of_value(item):
            return list_of(shape, *most[:1])
        case Literal(functor="int" | "number" | "one_of" | "list"):
            types = "int(1,9), number(0,1), one_of([a,b]) or list(text)"
            raise ValueError(f"{show(form)} is not a type like {types}")
    return None


def _term(form: Literal, more: dict[str, Shape]) -> Shape:
    """The fields of `more` become annotations."""
    asked = {
        index: (text_of(arg.annots[0]) if isinstance(arg, Literal) and arg.annots else None, shape)
        for index, arg in enumerate(form.args)
        if (shape := shape_of_value(arg))
    }
    names = {index: name or f"arg{index + 1}" for index, (name, _) in asked.items()}
    fields = {names[index]: shape for index, (_, shape) in asked.items()} | more
    if KIND in fields or len(fields) < len(asked) + len(more):
        raise ValueError(f"in {show(form)}, give each argument a name of its own")

    def read(value: Any) -> Term:
        found = {name: _field(value, name, shape) for name, shape in fields.items()}
        args = [found[names[i]] if i in names else arg for i, arg in enumerate(form.args)]
        annots = [Literal(name, (found[name],)) for name in more]
        return Literal(form.functor, tuple(args)).annotated(*annots)

    kind = {KIND: {**replies.TEXT, "enum": [form.functor]}}
    hints = [f'"{KIND}": "{form.functor}"', *(f'"{n}": {s.hint}' for n, s in fields.items())]
    schema = replies.form(kind | {name: shape.schema for name, shape in fields.items()})
    return Shape(schema, f"{{{', '.join(hints)}}}", read)


def _field(value: dict[str, Any], name: str, shape: Shape) -> Term:
    if name not in value:
        raise Misfit(f'"{name}" is missing')
    try:
        return shape.read(value[name])
    except Misfit as error:
        raise Misfit(f'"{name}": {error}') from None


def _number(is_whole: bool, least: float, most: float) -> Shape:
    schema: dict[str, Any] = {"type": "integer" if is_whole else "number"}
    hint = "a whole number" if is_whole else "a number"
    if isfinite(least):
        least, most = (int(each) if each == int(each) else each for each in (least, most))
        schema |= {"minimum": least, "maximum": most}
        hint += f" from {least} to {most}"
    return Shape(schema, hint, partial(_within, is_whole, least, most, hint))


def _within(is_whole: bool, least: float, most: float, hint: str, value: Any) -> Term:
    is_number = type(value) in (int, float) and abs(value) < 2**53
    if not (is_number and least <= value <= most) or (is_whole and value != int(value)):
        raise Misfit(f"expected {hint}")
    return int(value) if is_whole else float(value)


def _one_of(choices: tuple[Term, ...]) -> Shape:
    by_text = {each if isinstance(each, str) else show(each): each for each in choices}
    in_any_capitals = {text.lower(): each for text, each in by_text.items()}
    hint = " or ".join(f'"{text}"' for text in by_text)

    def read(value: Any) -> Term:
        text = replies.as_text(value)
        if (found := by_text.get(text, in_any_capitals.get(text.lower()))) is None:
            raise Misfit(f"expected {hint}")
        return found

    return Shape({**replies.TEXT, "enum": list(by_text)}, hint, read)


def _text(value: Any) -> Term:
    if not isinstance(value, str):
        raise Misfit("expected text")
    return replies.as_text(value)


def _truth(value: Any) -> Term:
    if (answer := replies.as_answer(value)) is None:
        raise Misfit("expected true or false")
    return Literal("true" if answer else "false")
