"""Runs in Rasa's Python: for each JSON string read, prints the seconds that a model takes on it."""

import asyncio
import contextlib
import json
import logging
import sys
import time

from rasa.core.agent import Agent
from rasa.utils.log_utils import configure_structlog


async def main() -> None:
    configure_structlog(logging.ERROR)  # by default it logs each message, which would slow it
    with contextlib.redirect_stdout(sys.stderr):
        agent = Agent.load(sys.argv[1])
    for line in sys.stdin:
        start = time.perf_counter()
        await agent.parse_message(json.loads(line))
        print(time.perf_counter() - start, flush=True)


asyncio.run(main())
