import pytest

from dtom import InputError, show
from dtom.org.published import whole_term
from dtom.org.reading import read_specification
from dtom.org.xml_tree import MAX_BYTES
from tests.support.organisations import NORMS, ROLES, xml


def read(folder, text):
    (folder / "o.xml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_specification(folder / "o.xml")


def test_it_is_published_in_jacamos_terms_and_order(tmp_path):
    group = f"""{ROLES}<links><link from="cook" to="staff" type="authority"/></links>
        <subgroups><group-specification id="bar" max="1"/></subgroups>
        <formation-constraints><cardinality object="role" id="aide" min="1" max="4"/>
        <compatibility from="aide" to="cook" bi-dir="true"/></formation-constraints>"""
    goals = '<goal id="chop" type="achievement" ds="finely"><argument id="What"/></goal>'
    roles = '<role id="staff"/><role id="cook"><extends role="staff"/></role>'
    spec = read(tmp_path, xml(group, goals + '<goal id="boil" ttf="2 hours"/>', roles=roles))
    assert show(whole_term(spec)) == (
        "os(o,group_specification(crew,[role(aide,[],[soc],1,4,[cook],[]),"
        "role(cook,[],[soc,staff],1,2,[aide],[link(authority,staff,intra_group)])],"
        "[subgroup(0,1,group_specification(bar,[],[],properties([])))],properties([])),"
        '[scheme_specification(meal,goal(eat,performance,"",0,"infinity",[],plan(sequence,['
        'goal(chop,achievement,"finely",1,"infinity",[What],noplan),'
        'goal(boil,performance,"",all,"2 hours",[],noplan)])),'
        "[mission(m,1,2,[chop,boil],[])],properties([]))],[norm(n1,cook,obligation,meal.m)])"
    )


AROUND = '<goal id="{}"><plan operator="choice"><goal id="{}"/></plan></goal>'
NESTED = "".join(f'<goal id="g{n}"><plan operator="choice">' for n in range(60))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('<!DOCTYPE o [<!ENTITY a "b">]>' + xml(), 1, "DTD is not allowed"),
        ("", 1, "not well-formed"),
        ("<project/>", 1, "starts with <organisational-specification>"),
        (xml(group="<roles>"), 3, "expected </roles>, to close the <roles> of line 3"),
        (xml(goals='<goal id="chop" ds="a & b"/>'), 5, "write & as &amp;"),
        (xml(goals=NESTED), 5, "at most 100 deep"),
        (xml(group="<rolez/>"), 3, "did you mean roles?"),
        (xml(group='<roles><role id="cook" mn="1"/></roles>'), 3, "did you mean min?"),
        (xml(group='<roles><role min="1"/></roles>'), 3, "needs id="),
        (xml(group='<roles><role id="cook" min="two"/></roles>'), 3, "min is a whole number"),
        (xml(group='<roles><role id="cook" min="3" max="2"/></roles>'), 3, "less than min"),
        (xml(group=f'{ROLES}<links><link from="cook" to="x"/></links>'), 3, "no role x"),
        (xml(roles='<role id="a"><extends role="a"/></role>'), 2, "no earlier role a"),
        (xml(roles='<role id="a"/><role id="a"/>'), 2, "already is a role a"),
        (xml(operator="sequential"), 5, "operator is sequence or choice or parallel"),
        (xml(goals='<goal id="chop" ttf="soon"/>'), 5, '"soon" is not a length of time'),
        (xml(goals='<goal id="eat"/>'), 5, "inside itself"),
        (xml(goals=AROUND.format("a", "b") + AROUND.format("b", "a")), 5, "inside itself"),
        (xml(goals='<goal id="chop"/>'), 6, "no goal boil"),
        (xml(goals='<goal id="chop"><depends-on goal="boil"/></goal><goal id="boil"/>'), 5, "wait"),
        (xml(norms=NORMS.replace("cook", "cok")), 7, "no role cok; did you mean cook?"),
        (xml(norms=NORMS.replace('"m"', '"x"')), 7, "no mission x"),
        (xml(norms=NORMS.replace("/>", ' condition="p("/>')), 7, "not an AgentSpeak formula"),
        (xml(norms="<npl-norms>\nnorm n: p -> q.</npl-norms>"), 8, "expected fail(Why)"),
        (xml('<subgroups><include-group-specification uri="o.xml"/></subgroups>'), 3, "already"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_refused_with_its_line(tmp_path, text, line, cause):
    with pytest.raises(InputError) as refusal:
        read(tmp_path, text)
    assert str(refusal.value).startswith(f"{tmp_path / 'o.xml'}:{line}: ")
    assert cause in refusal.value.cause


def test_a_huge_file_is_refused(tmp_path):
    with pytest.raises(InputError, match="at most 10,000,000 bytes"):
        read(tmp_path, b" " * (MAX_BYTES + 1))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "iso-8859-1", "windows-1252"])
def test_a_declared_encoding_is_followed(tmp_path, encoding):
    text = xml(goals='<goal id="chop" ds="émincer"/><goal id="boil"/>')
    spec = read(tmp_path, f'<?xml version="1.0" encoding="{encoding}"?>{text}'.encode(encoding))
    assert spec.schemes["meal"].goals["chop"].description == "émincer"


def test_an_included_file_gives_a_subgroup_with_its_schemes(tmp_path):
    (tmp_path / "bar.xml").write_text(xml().replace("crew", "bar").replace("meal", "snack"))
    group = f'{ROLES}<subgroups><include-group-specification uri="bar.xml"/></subgroups>'
    spec = read(tmp_path, xml(group, norms=NORMS.replace("n1", "n2").replace('"m"', '"meal.m"')))
    assert list(spec.groups["crew"].subgroups) == ["bar"]
    assert {it.name: it.scheme for it in spec.norms.values()} == {"n1": "snack", "n2": "meal"}
