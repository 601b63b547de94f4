"""Runs one benchmark on python-agentspeak, in that package's own environment.

Standard input is JSON: for each agent's name, the text of its program.
"""

import io
import json
import os
import sys
import time

import agentspeak
import agentspeak.runtime
import agentspeak.stdlib

actions = agentspeak.Actions(agentspeak.stdlib.actions)
actions.add_function(".nano_time", (), time.process_time_ns)


@actions.add(".stopMAS", 0)
def stop(agent, term, intention):
    sys.stdout.flush()
    os._exit(0)


environment = agentspeak.runtime.Environment()
for name, text in json.load(sys.stdin).items():
    source = io.StringIO(text)
    source.name = name
    environment.build_agent(source, actions, name=name)
environment.run()
