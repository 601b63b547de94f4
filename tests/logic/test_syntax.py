import math
import pickle
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dtom.bdi import Program
from dtom.errors import InputError
from dtom.logic import Literal, ParseError, Var, parse_literal, parse_term, show
from dtom.logic.parser import MAX_TERM_LENGTH
from dtom.logic.term_parser import MAX_DEPTH
from dtom.logic.terms import (
    UNDEFINED,
    Body,
    Expr,
    OpenList,
    Plan,
    Rule,
    Step,
    Trigger,
    VarLiteral,
)

texts = st.text(st.characters(exclude_categories=()), max_size=8) | st.text(
    "\\\"',u0 \n", max_size=6
)
names = (
    st.sampled_from(
        [
            "p",
            "josé",
            "李明",
            "not",
            "if",
            "mod",
            "end",
            "true",
            "this_ns",
            ".print",
            "a.b",
            "Élan",
            "_x",
            "",
        ]
    )
    | texts
)
variables = st.sampled_from(["X", "Y", "_", "_tail", "Éa"]).map(Var)
numbers = st.integers() | st.floats(allow_nan=False)
OPERATORS = ["+", "-", "*", "/", "**", "div", "mod", "<", ">=", "==", "\\==", "=", "=..", "&", "|"]


def tuples(items, least=0):
    return st.lists(items, min_size=least, max_size=3).map(tuple)


def literals(terms):
    namespaces = st.sampled_from(["default", "default", "ns", "Odd one"])
    return st.builds(Literal, names, tuples(terms), tuples(terms), st.booleans(), namespaces)


def forms(op, kind, *parts):
    return st.builds(kind, st.sampled_from(op), st.tuples(*parts))


def compounds(terms):
    goals = literals(terms).map(lambda goal: Literal("p") if goal.functor == "true" else goal)
    simple = forms(["", "!", "!!", "?", "+", "++", "+>", "-", "--", "-+"], Step, goals)
    blocks = st.builds(Body, st.just(";"), tuples(simple, 1))
    steps = (
        simple
        | forms(["if", "for", "while"], Step, terms, blocks)
        | forms(["if"], Step, terms, blocks, blocks)
        | forms(["|&|", "|||"], Step, blocks, blocks)
    )
    bodies = st.builds(Body, st.just(";"), tuples(steps))
    triggers = forms(["+!", "-!", "+?", "^!"], Trigger, goals)
    return st.one_of(
        literals(terms),
        tuples(terms),
        forms(["|"], OpenList, terms, variables),
        forms(OPERATORS, Expr, terms, terms),
        forms(["-", "not"], Expr, terms),
        forms(["", "~"], VarLiteral, variables, variables, tuples(terms)),
        forms([":-"], Rule, goals, terms),
        bodies,
        triggers,
        forms(["<-"], Plan, goals, triggers, terms, st.just(UNDEFINED), bodies, st.just(())),
    )


terms = st.recursive(numbers | texts | variables | names.map(Literal), compounds, max_leaves=12)


@settings(max_examples=600, derandomize=True, deadline=None)
@given(terms)
def test_any_term_printed_and_parsed_is_the_same_term(term):
    text = show(term)
    assert parse_term(text) == term
    assert not re.search("[\x00-\x1f\ud800-\udfff\ufffe\uffff]", text)


@settings(max_examples=600, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*"()[]{},.;:|&+-!?~@^'\"aX1_ ", "::", "<-", ":-", "not", "if"])))
def test_any_text_parses_or_is_refused_with_a_message(pieces):
    for read in (parse_term, parse_literal, Program.from_text):
        try:
            read("".join(pieces))
        except InputError as error:
            assert error.cause


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (
            "b( mary , ~s(jane) )[source(x), certainty(0.7)]",
            "b(mary,~s(jane))[certainty(0.7),source(x)]",
        ),
        ("p[b,a,b]", "p[a,b]"),
        ("[2.0, .5, 1e-5, 12345678.5, 1e22, -3]", "[2,0.5,1.0E-5,1.23456785E7,1.0E22,-3]"),
        ("1 - 2 - 3 * 4 ** 5 ** 6", "((1-2)-(3*(4**(5**6))))"),
        ("not a & b | c", "((not (a) & b) | c)"),
        ("[a|[b|T]]", "[a,b|T]"),
        ("'plain'('Two words')", "plain('Two words')"),
        ("a /* gone */ // too", "a"),
    ],
)
def test_terms_print_as_in_jason(text, shown):
    assert show(parse_term(text)) == shown


def test_numbers_that_are_not_finite_survive_a_message():
    assert parse_term(show((math.inf, -math.inf))) == (math.inf, -math.inf)
    assert math.isnan(parse_term(show(math.nan)))


def test_a_pickled_literal_does_not_carry_its_hash():
    literal = parse_literal("p(a)[b]")
    hash(literal)
    copy = pickle.loads(pickle.dumps(literal))
    assert copy == literal
    assert not copy.known_hash


@pytest.mark.parametrize(
    ("source", "line", "column", "cause"),
    [
        ("a.\n+!g <- .print(1)\n   .print(2).", 3, 3, "expected ';' or '.'"),
        ('a.\r\nb("open).', 2, 2, "quote is not closed"),
        ("a. /* never", 1, 3, "comment is not closed"),
        ("p(a,,b).", 1, 4, "expected a term"),
        ("Belief.", 1, 0, "a name starts in lower case"),
        ("!g <- act.", 1, 3, "a plan starts with +!"),
        ("+!g <- 42.", 1, 7, "cannot be a step"),
        ("+!g <- act", 1, 10, "found the end"),
        ('{ include("absent.asl") }', 1, 2, "cannot find absent.asl"),
        ("+!g : X != 1.", 1, 8, "write \\=="),
        ("+!g <- if (a) { } else if (b) { }.", 1, 23, "write elif"),
        ("{ end }", 1, 0, "has no { begin"),
    ],
)
def test_a_syntax_error_shows_its_line_and_a_caret(source, line, column, cause):
    with pytest.raises(ParseError) as raised:
        Program.from_text(source, "bad.asl")
    message, excerpt, caret = str(raised.value).split("\n")
    assert message.startswith(f"bad.asl:{line}: ")
    assert cause in message
    assert excerpt[4:] == source.splitlines()[line - 1]
    assert caret[4:] == " " * column + "^"


def test_the_limits_of_depth_and_length():
    depth = MAX_DEPTH - 1
    deepest = "f(" * depth + "x" + ")" * depth
    assert show(parse_literal(deepest)) == deepest
    for text in ("f(" * 100_000, "[" * 100_000, "{" * 100_000, "-" * 100_000, "1+" * 100_000):
        with pytest.raises(ParseError, match="nested"):
            parse_term(text)
    with pytest.raises(ParseError, match="at most"):
        parse_term("a" * (MAX_TERM_LENGTH + 1))


def test_a_bom_is_skipped_and_a_comment_may_be_in_any_encoding(tmp_path):
    file = tmp_path / "a.asl"
    file.write_bytes("\ufeffa.\r\nb(josé).\r\n".encode())
    assert list(map(show, Program.from_file(file).beliefs)) == ["a", "b(josé)"]
    file.write_bytes("// año\na. /* “ç” */ b.".encode("cp1252"))
    assert list(map(show, Program.from_file(file).beliefs)) == ["a", "b"]


@pytest.mark.parametrize(
    ("clause", "encoding", "line"),
    [
        ("b(josé).", "latin-1", 2),
        ('b("5 €").', "cp1252", 2),
        ("b('é').", "latin-1", 2),
        ("b.", "utf-16", 1),
    ],
)
def test_other_text_that_is_not_utf_8_is_refused_with_its_line(tmp_path, clause, encoding, line):
    file = tmp_path / "a.asl"
    file.write_bytes(f"a. // año\n{clause}".encode(encoding))
    with pytest.raises(InputError, match=rf"a\.asl:{line}: this is not UTF-8 text; save it as"):
        Program.from_file(file)


def test_a_file_that_includes_itself_and_a_label_used_twice(tmp_path):
    (tmp_path / "a.asl").write_text('{ include("a.asl") }')
    with pytest.raises(InputError, match="includes itself"):
        Program.from_file(tmp_path / "a.asl")
    with pytest.raises(InputError, match=":2: there already is a plan with the label one"):
        Program.from_text("@one +!a.\n@one +!b.")
