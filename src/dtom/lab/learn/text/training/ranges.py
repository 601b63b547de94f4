"""What running the base in 8 bits needs: its graph, and the range of each matrix's inputs.

`python -m dtom.lab.learn.text.training.ranges` writes them again. Both models depend on them.
"""

from __future__ import annotations

from collections import defaultdict
from pathlib import Path

import torch
from safetensors.numpy import save

from dtom.lab.learn.text.encoder import GRAPH, RANGES, SHIPPED, reader_base
from dtom.nlu.tokens import Splitter
from dtom.nlu.training.graph import build_graph
from dtom.nlu.training.network import Network

_SAMPLE = Path(__file__).with_name("sample.txt")  # lines of text, some with "|" and a hypothesis


def write_encoder(folder: Path) -> None:
    base = reader_base()
    network, splitter, seen = Network(base), Splitter(base.folder), defaultdict(list)
    network.inputs = {}
    for line in _SAMPLE.read_text(encoding="utf-8").splitlines():
        first, *second = (splitter.split(text).ids for text in line.split("|"))
        tokens = first + [token for ids in second for token in ids[1:]]
        with torch.no_grad():
            network(torch.from_numpy(base.embed(tokens))[None], torch.ones(1, len(tokens)).bool())
        for name, states in network.inputs.items():
            seen[name].append(states[0, 1:-1])
    ranges = {}
    for name, parts in seen.items():
        spread, centre = torch.std_mean(torch.cat(parts), 0)
        ranges[f"{name}.centre"] = centre.half().numpy()
        ranges[f"{name}.spread"] = (spread + 0.1 * spread.median()).sqrt().half().numpy()
    (folder / RANGES).write_bytes(save(ranges))
    (folder / GRAPH).write_bytes(build_graph(base))


if __name__ == "__main__":
    write_encoder(SHIPPED)
