"""A running office, as its channels see it."""

from __future__ import annotations

from contextlib import AbstractAsyncContextManager
from typing import Protocol

from dtom.live.agents import Agents
from dtom.live.gate import Gate
from dtom.live.identity import Identity
from dtom.live.joining import Joining
from dtom.live.limits import Allowances, Limits
from dtom.live.post import Post
from dtom.live.rights import Rights
from dtom.live.shards import Shard
from dtom.live.talk import Talk
from dtom.live.telemetry import Monitor
from dtom.live.views import Views


class Office:
    def __init__(
        self, agents: Agents, shard: Shard, limits: Limits, public_url: str, post: Post
    ) -> None:
        allowances = Allowances(limits)
        self.agents = agents
        self.scenario = agents.scenario
        self.public_url = public_url
        self.gate = Gate(agents, Allowances(limits))
        self.identity = Identity(
            agents.scenario, agents.database, agents.participants, shard, allowances
        )
        self.post = post
        self.joining = Joining(self.scenario, agents.database, post, public_url, Allowances(limits))
        self.views = Views(agents, post)
        self.rights = Rights(agents, self.gate, self.views, allowances)
        self.talk = Talk(agents, self.views, self.rights, allowances)
        self.monitor = Monitor(agents, self.gate, self.views)
        self.chores = (
            agents.keep_sweeping,
            agents.keep_refreshing,
            self.gate.keep_looking_up,
            self.identity.keep_watching,
        )


class Channel(Protocol):
    """A way for people to reach the office. It is open for as long as its context lasts.

    It gives their messages to `office.talk`, and may pass on `office.agents.ledger.notices()`.
    """

    def __call__(self, office: Office) -> AbstractAsyncContextManager[object]: ...
