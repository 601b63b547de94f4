import pytest

from tests.support.agents import write
from tests.support.organisations import MISSIONS, NORMS, ROLES, Driven

STARTED = "a adoptRole(cook); b adoptRole(cook); a addScheme(s)"
COMMITTED = f"{STARTED}; a commitMission(m)"
BOTH = f"{COMMITTED}; b commitMission(m)"
MAY_LEAVE = f'<properties><property id="mission_left" value="ignore"/></properties>{NORMS}'


@pytest.mark.parametrize(
    ("before", "step", "rule"),
    [
        (STARTED, "c adoptRole(chef)", "role_in_group(c,chef,g)"),
        (STARTED, "c adoptRole(cook)", "role_cardinality(cook,g,3,2)"),
        (STARTED, "a adoptRole(aide)", "role_compatibility(aide,cook,g)"),
        (STARTED, "a adoptRole(nope)", "role_compatibility(cook,nope,g)"),
        ("a adoptRole(aide)", "a addScheme(s)", "well_formed_responsible(g)"),
        (f"{STARTED}; b leaveRole(cook)", "a leaveRole(cook)", "well_formed_responsible(g)"),
        (STARTED, "c commitMission(m)", "mission_permission(c,m,s)"),
        (COMMITTED, "a removeScheme(s)", "mission_permission(a,m,s)"),
        (
            f"{COMMITTED}; a setCardinality(mission,m,1,1)[art(s)]",
            "b commitMission(m)",
            "mission_cardinality(m,s,2,1)",
        ),
        (COMMITTED, "a leaveMission(m)", "mission_left(a,m,s)"),
        (COMMITTED, "a goalAchieved(boil)", "ach_not_enabled_goal(s,boil,a)"),
        (COMMITTED, "b goalAchieved(chop)", "ach_not_committed_goal(s,chop,b)"),
        (COMMITTED, "a goalFailed(boil)", "fail_not_enabled_goal(s,boil)"),
        (
            f"{COMMITTED}; a goalAchieved(chop); a goalAchieved(boil); a leaveMission(m)",
            "b resetGoal(boil)",
            "mission_left(a,m,s)",
        ),
    ],
)
def test_a_refusal_is_signalled_and_changes_nothing(tmp_path, before, step, rule):
    mas = Driven(tmp_path).play(before)
    mas.signals()
    state = mas.organisations()
    assert mas.do(*step.split()) == f"fail({rule})"
    assert mas.signals() == [f"fail({rule})"]
    assert mas.organisations() == state


@pytest.mark.parametrize(
    ("roles", "constraint", "is_allowed"),
    [
        ("", 'from="aide" to="cook"', True),
        ("", 'from="cook" to="aide"', False),
        ("", 'from="cook" to="aide" bi-dir="true"', True),
        ("", 'from="aide" to="cook" scope="inter-group"', False),
        ('<role id="x"/><role id="cook"><extends role="x"/></role>', 'from="aide" to="x"', True),
    ],
)
def test_compatibility(tmp_path, roles, constraint, is_allowed):
    group = f"{ROLES}<formation-constraints><compatibility {constraint}/></formation-constraints>"
    mas = Driven(tmp_path, group=group, roles=roles).play("a adoptRole(cook)")
    assert (mas.do("a", "adoptRole(aide)") == "ok") == is_allowed


def test_an_obligation_to_commit_gives_way_to_a_permission(tmp_path):
    mas = Driven(tmp_path).play(STARTED)
    assert mas.duties() == ["committed(a,m,s)", "committed(b,m,s)"]
    assert set(mas.states().values()) == {"waiting"}
    mas.play("a commitMission(m)")
    assert mas.signals() == ["fulfilled(a,committed(a,m,s))"]
    assert (mas.duties(), mas.duties("permission")) == (["done(s,chop,a)"], ["committed(b,m,s)"])
    mas.play("b commitMission(m)")
    assert (mas.duties(), mas.duties("permission")) == (["done(s,chop,a)", "done(s,chop,b)"], [])
    assert mas.signals() == []


def test_a_player_of_a_subrole_has_the_duties_of_the_role(tmp_path):
    roles = '<role id="cook"/><role id="aide"><extends role="cook"/></role>'
    mas = Driven(tmp_path, roles=roles).play("a adoptRole(aide)")
    assert mas.sees("formationStatus(_)") == ["formationStatus(nok)"]
    mas.play("a addSchemeWhenFormationOk(s); b adoptRole(cook)")
    assert mas.duties() == ["committed(a,m,s)", "committed(b,m,s)"]


@pytest.mark.parametrize(
    ("attribute", "state", "duties"),
    [
        ("", "enabled", ["done(s,chop,b)"]),
        ('min="1"', "satisfied", ["done(s,boil,a)", "done(s,boil,b)", "done(s,chop,b)"]),
        ('type="achievement"', "satisfied", ["done(s,boil,a)", "done(s,boil,b)"]),
        ('type="maintenance"', "enabled", []),
    ],
)
def test_how_many_must_achieve_a_goal(tmp_path, attribute, state, duties):
    mas = Driven(tmp_path, goals=f'<goal id="chop" {attribute}/><goal id="boil"/>')
    mas.play(f"{BOTH}; a goalAchieved(chop)")
    assert mas.sees("goalState(s,chop,_,_,_)") == [f"goalState(s,chop,[a,b],[a],{state})"]
    assert mas.duties() == duties


@pytest.mark.parametrize(("operator", "root"), [("parallel", "waiting"), ("choice", "satisfied")])
def test_plans(tmp_path, operator, root):
    mas = Driven(tmp_path, operator=operator).play(f"{COMMITTED}; a goalAchieved(boil)")
    assert mas.states() == {"eat": root, "chop": "enabled", "boil": "satisfied"}


def test_a_missed_duty_is_not_given_again_and_can_be_done_late(tmp_path):
    mas = Driven(tmp_path).play(COMMITTED)
    mas.signals()
    mas.run(until=29.9)
    assert mas.signals() == []
    mas.run()
    assert (mas.now, mas.signals(), mas.duties()) == (30, ["missed(a,done(s,chop,a))"], [])
    mas.play("a goalAchieved(chop)")
    assert (mas.signals(), mas.duties()) == ([], ["done(s,boil,a)"])


def test_a_permission_lapses_but_does_not_keep_a_run_going(tmp_path):
    norms = NORMS.replace('"obligation"', '"permission" time-constraint="1 hour"')
    mas = Driven(tmp_path, norms=norms).play(STARTED)
    mas.run()
    assert (mas.now, len(mas.duties("permission"))) == (0, 2)
    mas.run(until=3600)
    assert (mas.duties("permission"), mas.signals()) == ([], [])


def test_a_reset_undoes_what_follows_and_obliges_again(tmp_path):
    mas = Driven(tmp_path).play(f"{COMMITTED}; a goalAchieved(chop); a goalAchieved(boil)")
    assert set(mas.states().values()) == {"satisfied"}
    mas.play("b resetGoal(chop)")
    assert mas.states() == {"eat": "waiting", "chop": "enabled", "boil": "waiting"}
    assert mas.duties() == ["done(s,chop,a)"]


def test_a_goals_arguments(tmp_path):
    goals = '<goal id="chop"><argument id="N" value="3"/></goal><goal id="boil"/>'
    mas = Driven(tmp_path, goals=goals)
    mas.play('a setArgumentValue(chop,"What","leek"); a setArgumentValue(boil,"How","very hot")')
    assert mas.sees("goalArgument(_,_,_,_)") == [
        'goalArgument(s,boil,"How","very hot")',
        'goalArgument(s,chop,"N",3)',
        'goalArgument(s,chop,"What",leek)',
    ]


def test_only_the_owner_commands_and_can_reassign(tmp_path):
    mas = Driven(tmp_path, norms=MAY_LEAVE).play(f"{COMMITTED}; c setOwner(c)[art(s)]")
    assert mas.do("a", 'admCommand("goalSatisfied(chop)")[art(s)]').startswith("not_allowed")
    assert mas.do("a", "destroyScheme(s)").startswith('"you can not destroy')
    mas.play("c admCommand(leaveMission(a,m))[art(s)]; c admCommand(commitMission(b,m))[art(s)]")
    assert mas.sees("commitment(_,_,_)") == ["commitment(b,m,s)"]
    assert "done(s,chop,b)" in mas.duties()


def test_a_destroyed_scheme_takes_its_beliefs_and_timers(tmp_path):
    mas = Driven(tmp_path).play(COMMITTED)
    mas.signals()
    mas.play("b destroyScheme(s)").run()
    assert (mas.now, mas.signals()) == (0, ["destroyed(g.s)", "destroyed(s)"])
    assert mas.sees("schemes(_)") == ["schemes([])"]
    assert not (mas.states() or mas.duties() or mas.sees("scheme(_,_,_)"))
    mas.play("b createScheme(s,meal,_); b addScheme(s)")
    assert mas.duties() == ["committed(a,m,s)", "committed(b,m,s)"]
    assert mas.do("a", "createScheme(s,meal,_)") == '"Artifact with id s already exists!"'


def test_a_killed_agent_loses_its_roles_and_missions(tmp_path):
    mas = Driven(tmp_path).play(f"{BOTH}; c .kill_agent(a)")
    assert mas.sees("play(_,_,_)") == ["play(b,cook,g)"]
    assert mas.sees("commitment(_,_,_)") == ["commitment(b,m,s)"]
    assert mas.play("b goalAchieved(chop)").states()["chop"] == "satisfied"


def test_subgroups(tmp_path):
    bar = '<group-specification id="bar" min="1" max="1"><roles><role id="cook" min="1"/></roles>'
    mas = Driven(tmp_path, group=f"{ROLES}<subgroups>{bar}</group-specification></subgroups>")
    mas.play("a adoptRole(cook); a addSchemeWhenFormationOk(s)")
    mas.play("b createGroup(h,bar,_); c createGroup(i,bar,_); b setParentGroup(g)")
    assert mas.do("c", "setParentGroup(g)") == "fail(subgroup_cardinality(bar,g,2,1))"
    assert "inside itself" in mas.do("a", "setParentGroup(h)")
    assert mas.sees("formationStatus(_)") == ["formationStatus(nok)"]
    mas.play("b adoptRole(cook)")
    assert mas.sees("subgroups(_)") + mas.sees("groups(_)") == ["subgroups([h])", "groups([g,h])"]
    assert mas.duties() == ["committed(a,m,s)", "committed(b,m,s)"]


def test_a_norms_condition(tmp_path):
    second = """<norm id="n2" type="obligation" role="aide" mission="m"
        condition="unfulfilled(obligation(_,_,committed(_,m,S),_))"/>"""
    mas = Driven(tmp_path, norms=NORMS.replace("/>", ' time-constraint="1 minute"/>') + second)
    mas.play("a adoptRole(cook); b adoptRole(aide); a addScheme(s)")
    assert mas.duties() == ["committed(a,m,s)"]
    mas.run()
    assert mas.duties() == ["committed(b,m,s)"]


def test_an_exception_is_raised_and_handled(tmp_path):
    policy = """<notification-policy id="p" target="chop" type="exception"
        condition="failed(_,chop)">
        <report id="blunt"><argument id="knife" arity="1"/>
        <raise-goal id="tell"/><handle-goal id="buy"/></report></notification-policy>"""
    missions = MISSIONS.replace("</mission>", '<goal id="tell"/><goal id="buy"/></mission>')
    mas = Driven(tmp_path, missions=policy + missions).play(COMMITTED)
    assert "exc_condition_not_holding" in mas.do("a", "raiseException(blunt,[knife(1)])")
    assert mas.play("a goalFailed(chop)").duties() == ["done(s,tell,a)"]
    assert mas.do("a", "raiseException(blunt,[])") == "fail(exc_arg_missing(s,blunt,knife,1))"
    mas.play("a raiseException(blunt,[knife(1)]); a goalAchieved(tell)")
    assert mas.sees("raised(_,_)[raiser(a)]") == ["raised(blunt,[knife(1)])"]
    assert mas.duties() == ["done(s,buy,a)"]
    assert mas.play("a goalAchieved(buy); a goalReleased(chop)").duties() == ["done(s,boil,a)"]


def test_a_normative_program(tmp_path):
    program = """scope main {
        over(A) :- hours(A, H) & H > 10.  // a -> in a comment
        norm rest: over(A) -> obligation(A, rest, rested(A), `now` + `1 day`)
            if unfulfilled: fine(A).
        sanction-rule fine(A) : hours(A, H) -> sanction(A, pay(H * 2)).
        norm limit: hours(A, H) & H > 16 -> fail(too_long(A)).
        norm wash: play(A, cook, _) -> permission(A, true, washed(A), `never`).
    }"""
    write(tmp_path, {"n.npl": program})
    mas = Driven(tmp_path).play('c createNormativeBoard(n,_); c focus(n); c load("n.npl")')
    assert mas.do("c", "addFact(hours(a,17))") == "fail(too_long(a))"
    mas.play("c addFact(hours(a,11)); c addFact(hours(b,12)); c addFact(hours(c,13))")
    assert mas.duties() == ["rested(a)", "rested(b)", "rested(c)"]
    mas.signals()
    mas.play("c addFact(rested(a)); c removeFact(hours(c,_))").run()
    assert mas.now == 86400
    assert mas.signals() == ["fulfilled(a,rested(a))", "missed(b,rested(b))", "sanction(b,pay(24))"]
    assert mas.play("c doSubscribeDFP(g); b adoptRole(cook)").duties("permission") == ["washed(b)"]
