"""Jason's environments and grid worlds, under Java's names in snake case."""
