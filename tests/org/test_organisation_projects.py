import cProfile
import json
import pstats
import re
import shutil

import pytest

from dtom import InputError
from dtom.lab.replay.player import Player
from dtom.project.scenario import load
from tests.support import ROOT
from tests.support.agents import Recorded, write
from tests.support.organisations import MEMBER, MISSIONS, NORMS, OBEDIENT, project
from tests.support.pages import example, files

COOK = '+!chop[scheme(S)] <- .print("chop ", S). +!boil <- .print(boil).' + OBEDIENT
GUIDE = "guides/organisations.md"
RELEASE = ROOT / "examples" / "release"


def ran(file, **options):
    mas = Recorded(file)
    assert mas.run(**options) == 0
    return mas


def test_agents_that_are_obliged_together_all_commit(tmp_path):
    mas = ran(project(tmp_path, COOK, "a cook, b cook", "agent a\nagent b"))
    lines = ["I am obliged to commit to m on s... doing so", "chop s", "boil"]
    assert (mas.said("a"), mas.said("b"), mas.said("dtom")) == (lines, lines, [])
    [scheme] = json.loads(json.dumps(mas.organisations()))[0]["schemes"]
    assert scheme["finished"]
    assert scheme["goals"]["boil"]["achieved_by"] == ["a", "b"]


def test_a_duty_is_signalled_with_its_history(tmp_path):
    watch = "+!chop <- .wait(100). +oblFulfilled(O) <- .print(O)."
    line = ran(project(tmp_path, watch + COOK)).said("a")[2]
    assert re.sub(r'"\d{4}-[^"]*"', "T", line) == (
        "obligation(a,(enabled(s,chop) & not (failed(s,chop))),done(s,chop,a),T)"
        '[created(T),done(-29900),fulfilled(T),norm(ngoal,[["A",a],["S",s],["D","30 seconds"],'
        '["G",chop],["M",m],["What",done(s,chop,a)]])]'
    )


def test_agents_can_set_it_all_up_and_ask_about_it(tmp_path):
    project(tmp_path)
    start = """!start. +!start <- makeArtifact(o, "ora4mas.nopl.OrgBoard", ["src/org/o.xml"], O);
        focus(O); ?role_mission(cook, S, M); ?mission_goal(M, G); ?role_cardinality(cook, _, Max);
        .print(S, " ", M, " ", G, " ", Max); createGroup(g, crew, Group); focus(Group);
        adoptRole(cook); createScheme(s, meal, _); addScheme(s)[artifact_id(Unbound)].
        { include("$moise/asl/org-rules.asl") }"""
    write(tmp_path, {"a.asl": start + COOK})
    said = ran(tmp_path / "a.asl").said("a")
    assert (said[0], said[-1]) == ("meal m chop 2", "boil")


@pytest.mark.parametrize(
    ("program", "parts", "reason"),
    [
        (COOK, {"players": "a aide"}, "in the group g, the role cook has 0 players and needs 1"),
        (MEMBER, {}, "the mission m has 0 agents and needs 1: a should commit, and did not"),
        (COOK, {"norms": NORMS.replace("obligation", "permission")}, "a may commit, and did not"),
        (COOK, {"norms": NORMS.replace("cook", "aide")}, "nobody plays the role aide"),
        (COOK, {"norms": ""}, "no norm gives it to a role"),
        (
            MEMBER,
            {"norms": NORMS.replace("/>", ' time-constraint="1 day"/>')},
            "a missed the deadline to commit",
        ),
        (
            "+!chop <- .wait(60000)." + COOK,
            {},
            "a missed the deadline (30 seconds) for the goal chop",
        ),
        ("+!boil <- .wait(never)." + COOK, {}, "a did not achieve the goal boil"),
        ("+!boil <- goalFailed(boil); .wait(never)." + COOK, {}, "the goal boil has failed"),
        (COOK, {"missions": MISSIONS.replace('<goal id="boil"/>', "")}, "so nobody can achieve it"),
    ],
)
def test_a_stuck_scheme_says_why(tmp_path, program, parts, reason):
    [line] = ran(project(tmp_path, program, **parts)).said("dtom")
    assert line.startswith("the scheme s is stuck: ")
    assert line.endswith(reason)


def test_a_scheme_with_no_group_names_the_roles_that_are_not_filled(tmp_path):
    file = project(tmp_path, players="a aide")
    file.write_text(file.read_text().replace("responsible-for: s", ""))
    [line] = ran(file).said("dtom")
    assert "no group is responsible for it; in the group g, the role cook has 0 players" in line


def test_of_two_norms_with_one_id_the_first_counts(tmp_path):
    mas = ran(project(tmp_path, COOK, norms=NORMS + "\n" + NORMS.replace("cook", "aide")))
    [slip] = mas.said("dtom")
    assert slip.endswith("o.xml:8: this norm is ignored: line 7 has the id n1")
    assert mas.said("a")[-1] == "boil"


def test_a_time_with_no_unit_sets_no_deadline(tmp_path):
    goals = '<goal id="chop" ttf="30"/><goal id="boil"/>'
    project(tmp_path, goals=goals)
    start = """!start. +!start <- makeArtifact(o, "ora4mas.nopl.OrgBoard", ["o.xml"], _);
        createGroup(g, crew, G); focus(G); adoptRole(cook); createScheme(s, meal, _); addScheme(s).
        +!chop <- .wait(3600000)."""
    write(tmp_path, {"a.asl": start + COOK})
    mas = ran(tmp_path / "a.asl")
    [slip] = mas.said("dtom")
    assert slip.endswith('o.xml:5: ttf has no unit, so it sets no deadline: write "30 seconds"')
    assert mas.said("a")[-1] == "boil"


def test_a_duty_in_hand_is_no_reason_when_the_run_is_stopped(tmp_path):
    assert ran(project(tmp_path, "+!boil <- .stopMAS." + COOK)).said("dtom") == []


def test_a_refused_initial_role_is_tried_again(tmp_path):
    leaves = "!go. +!go : .my_name(a) <- .wait(300); leaveRole(cook). +!go." + MEMBER
    agents = "agent a\nagent b\nagent c { roles: cook in o.g }"
    mas = ran(project(tmp_path, leaves, "a cook\nb cook\nzed cook", agents))
    assert [it["players"] for it in mas.organisations()[0]["groups"][0]["roles"]] == [
        [],
        ["c", "b"],
    ]
    assert "b cannot play cook in g" in mas.said("dtom")[1]
    assert "p.jcm:8: the project has no agent zed" in mas.said("dtom")[0]


@pytest.mark.parametrize(
    ("parts", "line", "cause"),
    [
        ({"more": "group h: crw"}, 5, "no type of group crw; did you mean crew?"),
        ({"more": "group h: crew"}, 5, "subgroup_in_group(h,crew,g)"),
        ({"more": "group s: crew"}, 5, "id s already exists"),
        ({"players": "a"}, 4, "expected an agent and its role"),
        ({"agents": "agent a { roles: cook in h }"}, 1, "no group h"),
    ],
)
def test_a_fault_in_the_project_file_names_its_line(tmp_path, parts, line, cause):
    with pytest.raises(InputError) as refusal:
        Recorded(project(tmp_path, **parts))
    assert (refusal.value.line, cause in refusal.value.cause) == (line, True)


def crowd(folder, size):
    role = f'<roles><role id="cook" min="{size}"/></roles>'
    missions = MISSIONS.replace('min="1" max="2"', f'min="{size}"')
    program = "+!chop : .my_name(Me) & play(Me, cook, _). +goalState(s, eat, _, _, satisfied)."
    agents = f"agent a {{ instances: {size} }}"
    return project(folder, program + COOK, agents=agents, group=role, missions=missions)


def many_goals(folder, size):
    goals = "".join(f'<goal id="g{n}"/>' for n in range(size))
    missions = f'<mission id="m" min="1">{goals}</mission>'
    program = "+!_[scheme(_)]." + OBEDIENT
    return project(folder, program, goals=goals, missions=missions, operator="parallel")


def many_schemes(folder, size):
    loop = (
        f"for (.range(N, 1, {size})) {{ .concat(s, N, S); createScheme(S, meal, _); addScheme(S) }}"
    )
    return project(folder, f"!start. +!start <- {loop}." + COOK)


@pytest.mark.parametrize("write_project", [crowd, many_goals, many_schemes])
def test_the_work_grows_in_step_with_the_size(tmp_path, write_project):
    def calls(size):
        profile = cProfile.Profile()
        mas = profile.runcall(ran, write_project(tmp_path, size))
        assert all(scheme["finished"] for scheme in mas.organisations()[0]["schemes"])
        return pstats.Stats(profile).total_calls

    calls(2)  # imports
    assert calls(160) < 4.2 * calls(40)


def test_the_guides_example(tmp_path):
    write(tmp_path, files(GUIDE) | {"cafe.xml": example(GUIDE, "xml")})
    assert ran(tmp_path / "cafe.jcm").lines == example(GUIDE, "console").splitlines()[1:]


def test_a_personal_agent_is_a_player(tmp_path):
    examples = files(GUIDE) | {"cafe.xml": example(GUIDE, "xml")}
    examples["office.yaml"] += "steps: [{at: 1m, from: Bea, say: /ready}]"
    write(tmp_path, examples)
    result = Player(load(tmp_path / "office.yaml")).play()
    lines = [(line.at, line.text) for line in result.conversation]
    assert lines[0] == (0, "Please grind the beans, and say /ready.")
    assert lines[-1] == (60, "Now brew, please.")


def test_a_replay_says_why_a_scheme_is_stuck(tmp_path, capsys):
    examples = files(GUIDE) | {"cafe.xml": example(GUIDE, "xml")}
    examples["people.jcm"] = examples["people.jcm"].replace("players: bea barista", "")
    write(tmp_path, examples)
    Player(load(tmp_path / "office.yaml")).play()
    assert re.search("the scheme first is stuck: .*barista", capsys.readouterr().err)


@pytest.mark.parametrize("transport", ["memory", "xmpp"])
def test_a_lead_reassigns_the_mission_of_an_overloaded_colleague(transport):
    mas = ran(RELEASE / "release.jcm", transport=transport)
    assert mas.said("ana")[1:] == [
        "ben may be overloaded; I will wait and see",
        "I believe that ben is overloaded, so dora takes over the writing",
        "published",
    ]
    assert (mas.said("dora")[-1], mas.said("dtom")) == ("write_notes is done", [])


def test_with_no_theory_of_mind_the_release_is_late(tmp_path):
    file = shutil.copytree(RELEASE, tmp_path / "release") / "release.jcm"
    file.write_text(re.sub("beliefs: notices.*", "", file.read_text()))
    [line] = ran(file).said("dtom")
    assert line.endswith("ben missed the deadline (1 day) for the goal write_notes")
