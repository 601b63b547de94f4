"""An agent with a theory of mind, and those who speak to it."""

from dtom import show
from dtom.bdi import Program
from dtom.hosts import MemoryHost
from dtom.project.system import new_system


class Team:
    """Bob, and speakers who act one after another, once he has."""

    def __init__(self, bob="tom.enable", plans="", **speakers):
        self.lines = []
        self.system = new_system(output=lambda name, text: self.lines.append(text))
        self.bob = self.system.add_agent("bob", Program.from_text(f"!go. +!go <- {bob}. {plans}"))
        for turn, (name, body) in enumerate(speakers.items(), 1):
            self.system.add_agent(name, Program.from_text(f"!go. +!go <- .wait({turn}00); {body}."))
        MemoryHost(self.system).run(until=60)

    def ask(self, answer, question):
        [found] = self.bob.query(f".findall({answer}, {question}, _Found)")
        return show(found.args[2])

    def figures(self, pattern):
        found = self.bob.query(f"tom.conclusion({pattern}, C)")
        return {show(it.args[0]): round(it.args[1], 3) for it in found}

    @property
    def beliefs(self):
        return set(map(show, self.bob.beliefs))


def told(fact):
    return f".send(bob, tell, {fact})"
