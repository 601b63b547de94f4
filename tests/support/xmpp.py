"""For tests of agents on XMPP."""

import asyncio
import time

from dtom.bdi import Program, System


def system_of(**programs):
    """A system with these agents. What they print collects in its `lines`."""
    lines = []
    system = System(output=lambda name, text: lines.append(f"[{name}] {text}"))
    system.lines = lines
    for name, text in programs.items():
        system.add_agent(name, Program.from_text(text))
    return system


async def eventually(condition, timeout=30):
    deadline = time.monotonic() + timeout
    while not condition():
        assert time.monotonic() < deadline, "it did not happen in time"
        await asyncio.sleep(0.01)
