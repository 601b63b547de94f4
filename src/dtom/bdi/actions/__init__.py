"""Jason's standard internal actions. Importing a module adds its actions to `registry.standard`."""

from dtom.bdi.actions import (  # noqa: F401
    agents,
    beliefs,
    chance,
    clock,
    communication,
    containers,
    directory,
    intentions,
    kinds,
    lists,
    maths,
    output,
    plans,
    shortcuts,
    text,
)
