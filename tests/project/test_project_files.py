import pytest

from dtom import InputError
from tests.support.agents import Recorded, write

SHOW = "+!show(X) : b(Y) <- .print(X, Y)."
COUNTER = """
from dtom import Artifact, operation

class Counter(Artifact):
    def __init__(self, start=0, *more):
        self.count = self.define("count", start, *more)

    @operation
    def inc(self):
        self.count.value += 1
"""
MAS2J = """/* a comment, with a } in it */
MAS shop {
    infrastructure: Local(pool, 4)
    agents:
        ann [beliefs="b(\\"x, y\\"), c", goals="show(1)", verbose=1] at "here";  // ann.asl
        bob ann.asl [beliefs="b(2)", goals="show([a])"] #2 agentArchClass jaca.CAgentArch;
        josé "ann.asl" #1;
    classpath: "lib/x.jar";
    aslSourcePath: "mind";
}
"""
JCM = """// a comment
mas shop {
    agent ann {
        beliefs: b("x, // y"), c
                 ~d[source(bob)]
        goals: show(1)
    }
    agent bob : ann.asl {
        instances: 2
        beliefs: b(2)
        goals: show([a])
        focus: n::w.c
    }
    agent twins : mind/ann.asl {
        instances: josé, kim
        join: w
    }
    workspace w {
        artifact c: tools.Counter(3, Big, "a b", [x, -1.5]) {
            focused-by: ann, kim
        }
    }
    asl-path: mind, "other place"
}
"""
AS_SAVED = {
    "clean": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "spacious": lambda text: text.replace("\n", " \t\n\n").replace("    ", "\t"),
}


def run(folder, files):
    write(folder, files)
    mas = Recorded(folder / next(iter(files)))
    mas.status = mas.run()
    return mas


@pytest.mark.parametrize("saved", AS_SAVED)
def test_mas2j(tmp_path, saved):
    mas = run(tmp_path, {"p.mas2j": AS_SAVED[saved](MAS2J), "mind/ann.asl": SHOW})
    assert list(mas.agents) == ["ann", "bob1", "bob2", "josé"]
    assert mas.lines == ["[ann] 1x, y", "[bob1] [a]2", "[bob2] [a]2"]


@pytest.mark.parametrize("saved", AS_SAVED)
def test_jcm(tmp_path, saved):
    files = {"mind/ann.asl": SHOW, "src/env/tools/Counter.py": COUNTER}
    mas = run(tmp_path, {"p.jcm": AS_SAVED[saved](JCM), **files})
    assert list(mas.agents) == ["ann", "bob1", "bob2", "josé", "kim"]
    assert mas.lines == ["[ann] 1x, // y", "[bob1] [a]2", "[bob2] [a]2"]

    def holders(query):
        return [name for name, agent in mas.agents.items() if agent.query(query)]

    assert holders('count(3, "Big", "a b", ["x", -1.5])') == ["ann", "kim"]
    assert holders("n::count(3, _, _, _)") == ["bob1", "bob2"]
    assert holders("joinedWsp(_, w, _)") == list(mas.agents)
    assert holders("~d[source(bob)]") == ["ann"]


def test_a_jcm_adds_to_one_that_it_uses(tmp_path):
    files = {
        "p.jcm": "mas p uses base { agent a { goals: show(1) } }",
        "base.jcm": "mas base uses p { agent a : x.asl { beliefs: b(2) } }",
        "src/agt/x.asl": SHOW,
    }
    assert run(tmp_path, files).lines == ["[a] 12"]


@pytest.mark.parametrize("file", ["Counter.py", "artifacts/counter.py", "artifacts/all.py"])
def test_jasons_environment_is_an_artifact_that_all_observe(tmp_path, file):
    files = {"a.asl": "!g. +!g <- inc. +count(7)[source(percept)] <- .print(seven).", file: COUNTER}
    mas = run(tmp_path, {"p.mas2j": "MAS p { environment: my.Counter(5) agents: a #2; }", **files})
    assert sorted(mas.lines) == ["[a1] seven", "[a2] seven"]


def test_a_library_of_actions(tmp_path):
    library = """
from os import getcwd

def distance(a, b):
    return abs(a - b)

def towns(agent):
    yield from [(agent.name, 1), ("rome", 2)]

def far(a):
    return a > 5
"""
    source = """!g. !h. +!g : geo.far(9) & not geo.far(1) <- geo.distance(1, 4, D);
        .findall([T,N], geo.towns(T, N), L); .print(D, L, geo.distance(9, 2) + 1, just.an.atom).
    +!h <- .wait(1); geo.getcwd(X). -!h."""
    mas = run(tmp_path, {"a.asl": source, "geo.py": library})
    assert mas.said("a") == ['3[["a",1],["rome",2]]8just.an.atom']
    [complaint] = mas.said("dtom")
    assert "no Python action geo.getcwd" in complaint


@pytest.mark.parametrize(
    ("step", "advice"),
    [
        ('makeArtifact(c, "tools.MyCounter", [], _)', "in artifacts/my_counter.py"),
        ('makeArtifact(o, "ora4mas.simple.SimpleOrgBoard", [], _)', "ora4mas.nopl.OrgBoard"),
        ("X = my.sin(1)", "`def sin(...)` in my.py"),
        ("jia.distance(1, 2, D)", "`def distance(...)` in jia.py"),
    ],
)
def test_java_is_reported_even_if_a_plan_handles_the_failure(tmp_path, step, advice):
    source = f'{{ register_function("my.sin") }} !g. !g. +!g <- {step}. -!g.'
    mas = run(tmp_path, {"a.asl": source})
    [line] = mas.lines
    assert advice in line
    assert mas.status == 2


@pytest.mark.parametrize(
    ("file", "text", "line", "cause"),
    [
        ("p.mas2j", "MAS p {\nenvironment: MarsEnv\nagents: a; }", 2, "MarsEnv(dtom.Environment)"),
        ("p.mas2j", "MAS p { agents:\n\na agentClass my.Ag; }", 3, "my.Ag is a Java class"),
        ("p.mas2j", "MAS p { agents: a agentArchClass A beliefBaseClass B; }", 1, "base B is"),
        ("p.mas2j", "MAS p { infrastructure: Jade agents: a; }", 1, "--transport xmpp"),
        ("p.mas2j", "MAS p { agents: a; directives: d = my.D; }", 1, "write out the plans"),
        ("p.mas2j", "MAS p { agents:\n a\n}", 3, "expected ';'\n    }\n    ^"),
        ("p.mas2j", "MAS p { agents: a; a; }", 1, "already an agent called a"),
        ("p.mas2j", "MAS p { agents:\n nobody; }", 2, "no file nobody.asl"),
        ("p.mas2j", "MAS p { agents: a #99999999999; }", 1, "100,000 instances"),
        ("p.mas2j", 'MAS p { agents:\n a [goals="g(("]; }', 2, "expected"),
        ("p.mas2j", 'MAS p { agents: a [beliefs="3"]; }', 1, "3 is not a literal"),
        ("p.mas2j", "", 1, "the file ends"),
        ("p.jcm", "mas p { agent a\norganisation o: o.xml { group g: h { } } }", 2, "no file"),
        ("p.jcm", "mas p { agent a {\n roles: boss in g\n } }", 2, "no group g"),
        ("p.jcm", "mas p { agent a {\n ag-arch: my.Arch\n } }", 2, "my.Arch is a Java class"),
        ("p.jcm", "mas p { workspace w {\n artifact c: a.Java() } }", 2, "cannot run Java"),
        ("p.jcm", "mas p { workspace w {\n artifact c: Broken() } }", 2, "ZeroDivisionError"),
        ("p.jcm", "mas p { agent a {\n focus: w.c\n } }", 2, "no artifact w.c"),
        ("p.jcm", "mas p { agent a {\n join: w\n } }", 2, "no workspace w"),
        ("p.jcm", "mas p { workspace w {\n agents: zed\n } }", 2, "no agent zed"),
        ("p.jcm", "mas p { agent a {\n beliefs: b(1\n", 2, "closed"),
        ("p.jcm", "mas p { agent a\n agnet b }", 2, "expected 'agent'"),
        ("p.jcm", "mas p { workspace w {\n parent: v } }", 2, "no workspace v"),
        ("p.jcm", "mas p { workspace w {\n parent: w } }", 2, "inside itself"),
        ("p.jcm", "mas p uses other { }", 1, "no project file"),
    ],
)
def test_what_cannot_run_is_refused_with_its_line(tmp_path, file, text, line, cause):
    broken = "import dtom\nclass Broken(dtom.Artifact):\n    def __init__(self): 1 / 0"
    with pytest.raises(InputError) as refusal:
        run(tmp_path, {file: text, "a.asl": "", "broken.py": broken})
    assert (refusal.value.file.name, refusal.value.line) == (file, line)
    assert cause in refusal.value.cause


def test_an_option_with_no_effect_is_mentioned(tmp_path):
    files = {"p.jcm": "mas p { agent a {\n belief: b\n } }", "a.asl": ""}
    assert "p.jcm:2: the option belief has no effect" in run(tmp_path, files).lines[0]


def test_a_project_runs_without_jacamos_web_interface(tmp_path):
    jcm = 'mas p { agent a\n platform: jacamo.rest.JCMRest("--restPort 8080")\n }'
    note, said = run(tmp_path, {"p.jcm": jcm, "a.asl": "!g. +!g <- .print(hi)."}).lines
    assert note.endswith("p.jcm:2: jacamo.rest.JCMRest is not started, and the run goes on")
    assert said == "[a] hi"


@pytest.mark.parametrize("sources", ["java", "src/main/java"])
def test_python_is_found_beside_the_java_that_it_ports(tmp_path, sources):
    files = {
        "p.jcm": "mas p { agent a\n workspace w { artifact c: my.Counter(3) { focused-by: a } } }",
        "a.asl": "+count(N) <- my.twice(N, M); .print(M).",
        f"{sources}/my/Counter.java": "",
        f"{sources}/my/Counter.py": COUNTER,
        f"{sources}/my/twice.java": "",
        f"{sources}/my/twice.py": "def twice(n): return 2 * n",
    }
    assert run(tmp_path, files).lines == ["[a] 6"]


def test_keyed_beliefs_kept_in_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {
        "p.mas2j": """MAS p { agents: a beliefBaseClass jason.bb.ChainBB(
            jason.bb.TextPersistentBB, jason.bb.IndexedBB("runs(key,_)")); }""",
        "a.asl": """!g. +!g : runs(a, N) <- +runs(a, N + 1); .print(.count(runs(_, _)), N).
            +!g <- +runs(a, 1); +runs(b, "x\\n").""",
    }
    assert [run(tmp_path, files).lines for _ in range(3)] == [[], ["[a] 21"], ["[a] 22"]]


def test_a_projects_goals_start_first_and_its_beliefs_are_tried_last(tmp_path):
    files = {
        "p.jcm": "mas my-app { agent a { beliefs: b(project) goals: show(1) } }",
        "a.asl": f"b(program). !show(2). {SHOW}",
    }
    assert run(tmp_path, files).lines == ["[a] 1program", "[a] 2program"]


def test_a_workspace_may_have_a_parent(tmp_path):
    jcm = """mas p { agent a { focus: room.bell }
        workspace room { parent: house
            artifact bell: cartago.tools.Latch() }
        workspace house { } }"""
    source = "!g. +!g : joinedWsp(_, room, Path) <- set[wsp(room)]; .print(Path)."
    write(tmp_path, {"p.jcm": jcm, "a.asl": source})
    mas = Recorded(tmp_path / "p.jcm")
    mas.run()
    assert mas.lines == ["[a] /main/house/room"]
