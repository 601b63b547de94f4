"""Mary's conversation with her agent, on the virtual clock. The reader is staged."""

from dtom.hosts import MemoryHost
from dtom.lab.replay import Player
from dtom.lab.replay.player import view
from dtom.nlu import Claim, Reading, Reference
from tests.support.scripts import StagedReader, script


class Talk:
    def __init__(self, colleagues=("peter", "jane", "Sam Lee", "Sam Patel"), **settings):
        self.reader = StagedReader()
        settings = {"fusion": "robust", "help": "Ring 116 123.", **settings}
        self.player = Player(script(people=["mary", *colleagues], **settings), reader=self.reader)
        self.members = self.player.people.members
        self.conversation = self.members["mary"].conversation

    def say(self, text, reading=None, speaker="mary", may_fail=False, **options):
        self.reader.next = reading or Reading("other", 1.0)
        turn = self.members[speaker].conversation.hear(text, **options)
        self.wait(0)
        assert turn.done
        assert may_fail or not (turn.fault or self.player.system.failures)
        return turn

    def wait(self, seconds):
        system = self.player.system
        MemoryHost(system, self.player.inbox).run(until=system.now + seconds)

    def known_to(self, name):
        return {str(a): c for a, c in self.members[name].tom.attitudes().items()}

    def reports(self):
        return sorted(map(str, view(self.members["mary"].tom).reports))

    @property
    def notices(self):
        return [line for line in self.player.result.conversation if line.person == "jane"]


def report(*claims, intent="report", references=()):
    made = tuple(Reference(says, people, 0.95, *plural) for says, people, *plural in references)
    return Reading(intent, 0.95, tuple(Claim(*claim) for claim in claims), references=made)


def understood(turn):
    return [(str(it.statement.fact), it.confidence, it.is_noted) for it in turn.claims]
