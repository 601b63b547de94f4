"""Small organisations for tests. What they are expected to do is what JaCaMo 1.3 does."""

from dtom import show
from tests.support.agents import Recorded, write

MEMBER = '{ include("$jacamo/templates/common-moise.asl") }\n'
OBEDIENT = MEMBER + '{ include("$moise/asl/org-obedient.asl") }\n'
ROLES = '<roles><role id="cook" min="1" max="2"/><role id="aide"/></roles>'
GOALS = '<goal id="chop" ttf="30 seconds"/><goal id="boil"/>'
MISSIONS = '<mission id="m" min="1" max="2"><goal id="chop"/><goal id="boil"/></mission>'
NORMS = '<norm id="n1" type="obligation" role="cook" mission="m"/>'


def xml(group=ROLES, goals=GOALS, missions=MISSIONS, norms=NORMS, roles="", operator="sequence"):
    """The group is on line 3, the goals on 5, the missions on 6 and the norms on 7."""
    return f"""<organisational-specification id="o" xmlns="http://moise.sourceforge.net/os">
    <structural-specification><role-definitions>{roles}</role-definitions>
    <group-specification id="crew">{group}</group-specification>
    </structural-specification><functional-specification><scheme id="meal">
    <goal id="eat"><plan operator="{operator}">{goals}</plan></goal>
    {missions}</scheme></functional-specification>
    <normative-specification>{norms}</normative-specification>
    </organisational-specification>"""


def project(folder, program="", players="a cook", agents="agent a", more="", **parts):
    """Every agent has the one program. The group is on line 3."""
    jcm = f"""mas p {{ {agents}
        organisation o {{
            group g: crew {{ responsible-for: s
                players: {players}
                {more} }}
            scheme s: meal
    }} }}"""
    files = {"p.jcm": jcm, "src/org/o.xml": xml(**parts)}
    write(folder, files | {f"{name}.asl": program for name in "abc"})
    return folder / "p.jcm"


class Driven(Recorded):
    """Agents a, b and c, who observe the boards o, g and s and do only what they are told."""

    def __init__(self, folder, **parts):
        program = """+!do(Action) <- Action; +outcome(ok).
        -!do(_)[env_failure_reason(reason(Why))] <- +outcome(Why).
        -!do(_)[error_msg(Text)] <- +outcome(Text).
        +oblFulfilled(obligation(Ag, _, Aim, _)) <- +signal(fulfilled(Ag, Aim)).
        +oblUnfulfilled(obligation(Ag, _, Aim, _)) <- +signal(missed(Ag, Aim)).
        +normFailure(Why) <- +signal(Why).
        +destroyed(Board) <- +signal(destroyed(Board)).
        +sanction(_, _, Ag, What) <- +signal(sanction(Ag, What))."""
        agents = "".join(f"agent {name} : p.asl {{ focus: o.o, o.g, o.s }}\n" for name in "abc")
        jcm = f"mas p {{ {agents} organisation o {{ group g: crew\n scheme s: meal }} }}"
        write(folder, {"p.jcm": jcm, "o.xml": xml(**parts), "p.asl": program + MEMBER})
        super().__init__(folder / "p.jcm")

    def do(self, agent, action):
        """Gives `ok`, the refusal or the error's text."""
        self.agents[agent].achieve(f"do({action})")
        self.run(until=self.now)
        [outcome] = self.agents[agent].query("outcome(_)")
        self.agents[agent].remove_belief(outcome)
        return show(outcome.args[0])

    def play(self, script):
        """Steps such as `a adoptRole(cook)`, between semicolons, which must all succeed."""
        for step in script.split(";"):
            assert self.do(*step.split(maxsplit=1)) == "ok", step
        return self

    def sees(self, pattern, agent="c"):
        return sorted(show(it.with_annots()) for it in self.agents[agent].query(pattern))

    def signals(self):
        """Those since this was last asked."""
        heard = self.agents["c"].query("signal(_)")
        for each in heard:
            self.agents["c"].remove_belief(each)
        return sorted(show(each.args[0]) for each in heard)

    def duties(self, kind="obligation"):
        return sorted(show(it.args[2]) for it in self.agents["c"].query(f"{kind}(_,_,_,_)"))

    def states(self):
        goals = self.agents["c"].query("goalState(s,_,_,_,_)")
        return {show(it.args[1]): show(it.args[4]) for it in goals}
