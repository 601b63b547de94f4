"""The training loop."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from random import Random

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from ..base import MAX_TOKENS, WIDTH, Array, Base
from ..heads import HEADS, POOLED, targets
from ..labels import Parse
from ..tokens import Splitter, Tokens
from .augment import Augmenter
from .network import Network

TOKENS_A_BATCH = 256
LEARNING_RATE = 1e-3
WARM_UP = 0.06

Batch = list[tuple[Parse, Tokens]]


def fit(
    examples: Sequence[Parse],
    base: Base,
    splitter: Splitter,
    epochs: int,
    progress: Callable[[float], None],
) -> dict[str, Array]:
    """Adapters and heads. `progress` is told the share done after each step."""
    torch.manual_seed(0)
    random = Random(0)
    network = Network(base)
    augmenter = Augmenter(examples, random)
    batches = [
        batch
        for _ in range(epochs)
        for batch in _batches([augmenter.vary(e) for e in examples], splitter, random)
    ]
    weights = network.adapters | _new_heads(batches)
    with torch.no_grad():  # the heads learn far sooner from standardised features
        samples = (_features(batch, base, network) for batch in batches[:8])
        sample = torch.cat([features[present] for features, present in samples])
    mean, spread = sample.mean(0), 2 * sample.std(0)
    optimiser = torch.optim.AdamW(weights.values(), LEARNING_RATE, (0.9, 0.98), fused=True)
    for step, batch in enumerate(batches):
        done = (step + 0.5) / len(batches)
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(done / WARM_UP, 1 - done)
        features, present = _features(batch, base, network)
        loss = _loss(batch, (features - mean) / spread, present, weights)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        progress((step + 1) / len(batches))
    weights = {name: weight.detach() for name, weight in weights.items()}
    with torch.no_grad():
        weights |= _input_ranges(batches[:8], base, network)
    for head in HEADS:
        weights[head] /= spread
        weights[f"{head}_bias"] -= weights[head] @ mean
    for head in POOLED:
        weights[f"{head}_focus"] /= spread
    return {name: weight.numpy() for name, weight in weights.items()}


def _batches(examples: list[Parse], splitter: Splitter, random: Random) -> list[Batch]:
    """Messages of about one length together, so that little time goes on padding."""
    pairs = [(example, splitter.split(example.text)) for example in examples]
    pairs.sort(key=lambda pair: len(pair[1].ids) + random.random())
    batches: list[Batch] = [[]]
    for example, tokens in pairs:
        if len(tokens.ids) > MAX_TOKENS:
            break
        if (len(batches[-1]) + 1) * len(tokens.ids) > TOKENS_A_BATCH:
            batches.append([])
        batches[-1].append((example, tokens))
    random.shuffle(batches)
    return batches


def _new_heads(batches: list[Batch]) -> dict[str, Tensor]:
    """Heads that start by answering how common each class is."""
    wanted = [targets(*pair) for batch in batches for pair in batch]
    heads = {f"{head}_focus": torch.zeros(WIDTH) for head in POOLED}
    for head, classes in HEADS.items():
        answers = torch.tensor([target for each in wanted for target in each[head]])
        heads[head] = torch.zeros(len(classes), WIDTH)
        heads[f"{head}_bias"] = (answers.bincount(minlength=len(classes)) + 1).log()
    return {name: weight.requires_grad_() for name, weight in heads.items()}


def _input_ranges(batches: list[Batch], base: Base, network: Network) -> dict[str, Tensor]:
    """What `encoder.py` needs to quantise well. The root shares the spread with the weights."""
    seen, ranges = defaultdict(list), {}
    network.inputs = {}
    for batch in batches:
        _, present = _features(batch, base, network)
        for name, states in network.inputs.items():
            seen[name].append(states[:, 1:-1][present[:, 1:]])  # without the start and end tokens
    for name, parts in seen.items():
        spread, ranges[f"{name}.centre"] = torch.std_mean(torch.cat(parts), 0)
        ranges[f"{name}.spread"] = (spread + 0.1 * spread.median()).sqrt()
    return ranges


def _features(batch: Batch, base: Base, network: Network) -> tuple[Tensor, Tensor]:
    """A vector for each token after the start token, and which of them are not padding."""
    embedded = [torch.from_numpy(base.embed(tokens.ids)) for _, tokens in batch]
    present = pad_sequence([torch.ones(len(rows), dtype=torch.bool) for rows in embedded], True)
    return network(pad_sequence(embedded, True), present)[:, 1:], present[:, 1:]


def _loss(batch: Batch, features: Tensor, present: Tensor, weights: dict[str, Tensor]) -> Tensor:
    words = [features[row, [w.token - 1 for w in pair[1].words]] for row, pair in enumerate(batch)]
    inputs = {"words": torch.cat(words)}
    for head in POOLED:
        focus = (features @ weights[f"{head}_focus"]).masked_fill(~present, -1e4).softmax(-1)
        inputs[head] = (focus[..., None] * features).sum(1)
    total = torch.zeros(())
    for head, read in inputs.items():
        wanted = torch.tensor([t for pair in batch for t in targets(*pair)[head]], dtype=torch.long)
        scores = functional.linear(read, weights[head], weights[f"{head}_bias"])
        loss = functional.cross_entropy(scores, wanted, reduction="sum")
        total = total + loss * (0.5 if head == "intent" else 1.0)
    return total / len(batch)
