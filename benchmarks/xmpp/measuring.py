"""What both sides of the comparison share."""

import asyncio
import random
import time

import psutil

IDLE_SECONDS = 10


def pairs(agents, messages):
    """Who writes to whom. No pair comes twice, so no report supersedes another."""
    for number in random.Random(0).sample(range(agents * (agents - 1)), messages):
        sender, offset = divmod(number, agents - 1)
        yield sender, (sender + 1 + offset) % agents


async def idle_figures():
    await asyncio.sleep(1)
    used = time.process_time()
    await asyncio.sleep(IDLE_SECONDS)
    return {
        "idle": 100 * (time.process_time() - used) / IDLE_SECONDS,
        "memory": psutil.Process().memory_info().rss / 1e6,
    }
