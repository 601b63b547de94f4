"""The network that reads priorities, and its training.

Each item has its own history vector and latent, from the same weights.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from dtom.lab.learn.latent import Design, RecursiveLatent, Slot, Targets, Weights
from dtom.lab.learn.text.encoder import TextEncoder
from dtom.lab.learn.text.mentions import ITEMS, PACKS
from dtom.lab.learn.text.negotiation import FACTS, VIEWS, NegotiationInputs, Turn, word_features
from dtom.lab.learn.text.priorities import ORDERS
from dtom.lab.learn.text.training.casino import STRATEGIES, Side
from dtom.lab.learn.text.training.committee import (
    Committee,
    Inputs,
    Report,
    Schedule,
    Standard,
    drop_channels,
    tensors,
)
from dtom.nlu.base import Array

SCHEDULE = Schedule(members=4, steps=240, rate=4e-3, decay=0.05)

_BATCH = 32
_NARROW, _WIDE = 8, 32
_LEAST_USES = 6  # in different messages, for a word feature to be learnt
_WORDS_DROPPED, _CHANNELS_DROPPED = 0.4, 0.3
_WORD_GAIN, _VECTOR_GAIN = 0.15, 0.15  # these inputs are many, so they learn by heart if let run
_SHARPNESS = 0.75  # at 1, the certainties of dialogues kept out of training are too high
_POINTS = torch.tensor([5.0, 4.0, 3.0])
_WEIGHTS = Weights(preference=0.1, regression=0.3, from_latents=0.1, annotations=1, divergence=0.02)
# CaSiNo does not say what each made of the other, so the second order learns the other's true rank.
_SLOTS = [
    Slot(1, "belief", len(ITEMS)),
    Slot(1, "intent", PACKS + 1),
    *[Slot(1, "thought", 2)] * len(STRATEGIES),
    Slot(2, "belief", len(ITEMS)),
]
_RANKS = torch.tensor([[order.index(item) for item in ITEMS] for order in ORDERS])


class _Known(NamedTuple):
    orders: Tensor
    annotations: Tensor
    """[dialogue, item, slot]"""


def fit_priorities(
    sides: Sequence[Side], encoder: TextEncoder, report: Report, seed: int = 0
) -> bytes:
    """The model, as ONNX. The base's reading is reported as the first four fifths of the work."""
    torch.manual_seed(seed)
    random, vocabulary = Random(seed), _vocabulary(sides)
    inputs = NegotiationInputs(encoder, vocabulary, remembered=None)
    for number, side in enumerate(sides):
        inputs([side.turns])
        report(0.8 * number / len(sides))
    shuffled = (side for _ in count() for side in random.sample(sides, len(sides)))

    def draw() -> tuple[dict[str, Array], _Known]:
        batch = list(islice(shuffled, _BATCH))
        return inputs([_view(side, random) for side in batch]), _known(batch)

    sample = inputs([side.turns for side in random.sample(sides, min(len(sides), 400))])
    members = [_Network(encoder.base.width, len(vocabulary)) for _ in range(SCHEDULE.members)]
    committee = Committee(_Prepare(tensors(sample)), members, _SHARPNESS)
    committee.fit(draw, SCHEDULE, lambda done: report(0.8 + 0.2 * done))
    return committee.export(inputs([sides[0].turns]), {"vocabulary": "\n".join(vocabulary)})


def _vocabulary(sides: Sequence[Side]) -> list[str]:
    def features(side: Side) -> Iterator[str]:
        for turn in side.turns:
            yield from {feature for _, feature in word_features(turn.text) if turn.by_partner}

    uses = Counter(feature for side in sides for feature in features(side))
    return ["", *sorted(feature for feature, times in uses.items() if times >= _LEAST_USES)]


def _view(side: Side, random: Random) -> list[Turn]:
    messages = random.choice([1, 2, 3, 4, 5, 5, 5, 5, 5, 7, 7, 10])
    return side.opening(messages, alone=random.random() < 0.25)


def _known(sides: Sequence[Side]) -> _Known:
    annotations = [[it.ranks, it.packs_won, *it.strategies, it.other_ranks] for it in sides]
    orders = [ORDERS.index(side.order) for side in sides]
    return _Known(torch.tensor(orders), torch.tensor(annotations).mT)


class _Prepare(nn.Module):  # type: ignore[misc]
    """Takes from each of the base's vectors what only says which item it is."""

    def __init__(self, sample: Inputs) -> None:
        super().__init__()
        items, vectors = sample["items"][1:], sample["vectors"][1:]
        self.register_buffer("means", items.T @ vectors / items.sum(0).clamp(min=1)[:, None])
        self.standard = Standard(vectors - items @ self.means)

    def forward(self, inputs: Inputs) -> Inputs:
        return inputs | {"vectors": self.standard(inputs["vectors"] - inputs["items"] @ self.means)}


class _Network(nn.Module):  # type: ignore[misc]
    def __init__(self, width: int, words: int) -> None:
        super().__init__()
        self.vectors = nn.Parameter(torch.randn(VIEWS * width, _NARROW) * 0.003)
        self.words = nn.Parameter(torch.randn(words, _NARROW) * 0.01)
        mention = 2 * _NARROW + FACTS
        self.rank = nn.Linear(mention, len(ITEMS))
        self.message = nn.Linear(2 * mention + _NARROW, _WIDE)
        self.reply = nn.Linear(4 * _WIDE, 2 * _WIDE)
        self.evidence = nn.Linear(2 * _WIDE, 4 * _WIDE)
        self.mind = RecursiveLatent(4 * _WIDE, PACKS + 1, _SLOTS, Design(hidden=_WIDE))

    def forward(self, inputs: Inputs) -> Tensor:
        return self._orders(self._histories(inputs)[0], 1.0)

    def loss(self, inputs: Inputs, known: _Known, progress: float) -> Tensor:
        histories, mentions = self._histories(inputs)
        points = _POINTS[known.annotations[..., 0].flatten(), None] * torch.arange(PACKS + 1)
        targets = Targets(
            known.annotations.flatten(0, 1),
            (points - 6) / 4,
            points[:, :, None] > points[:, None, :],
        )
        paper = self.mind.loss(histories, torch.eye(PACKS + 1), targets, progress, _WEIGHTS)
        # Each mention also answers for its speaker's rank alone: ten lessons from one dialogue.
        facts, ranks = inputs["facts"], known.annotations[:, None]
        speakers = torch.where(facts[..., -2] > 0, ranks[..., 0], ranks[..., -1])
        named = facts[..., 0] > 0
        alone = functional.cross_entropy(self.rank(mentions[named]), speakers[named]).nan_to_num()
        whole = functional.cross_entropy(self._orders(histories, progress), known.orders)
        return whole + 0.5 * paper + 0.5 * alone

    def _orders(self, histories: Tensor, progress: float) -> Tensor:
        logits = self.mind.annotate(self.mind(histories, progress).z)[:, 0, : len(ITEMS)]
        return logits.reshape(-1, len(ITEMS) ** 2) @ functional.one_hot(_RANKS).flatten(1).T.float()

    def _histories(self, inputs: Inputs) -> tuple[Tensor, Tensor]:
        """[dialogue × item, width], and the mentions that they are made of."""
        facts, rows = inputs["facts"], inputs["rows"]
        read = inputs["vectors"] @ drop_channels(self.vectors.T, _CHANNELS_DROPPED, self.training).T
        read = _VECTOR_GAIN * functional.embedding(rows, read) * (rows > 0)[..., None]
        near, gist = self._word_sums(inputs["words"], rows).split([len(ITEMS), 1], 2)
        mentions = torch.cat([read, near, facts], -1)
        rivals = (mentions.sum(2, keepdim=True) - mentions) / 2
        said = functional.gelu(
            self.message(torch.cat([mentions, rivals, gist.expand_as(near)], -1))
        )
        said, speaker = functional.dropout(said, 0.1, self.training), facts[..., -2:-1]
        said = torch.cat([said * (speaker > 0), said * (speaker < 0)], -1)
        before = torch.cat([torch.zeros_like(said[:, :1]), said[:, :-1]], 1)
        said = said + functional.gelu(self.reply(torch.cat([said, before], -1)))
        total = (functional.glu(self.evidence(said)) * facts[..., -1:]).sum(1) / 2
        histories = torch.cat([total, total.mean(1, keepdim=True).expand_as(total)], -1)
        return histories.reshape(-1, 4 * _WIDE), mentions

    def _word_sums(self, words: Tensor, rows: Tensor) -> Tensor:
        gain = _WORD_GAIN
        if self.training:
            words, gain = (
                words[torch.rand(len(words)) > _WORDS_DROPPED],
                gain / (1 - _WORDS_DROPPED),
            )
        dialogues, messages, _ = rows.shape
        sums = torch.zeros(dialogues * messages * (len(ITEMS) + 1), _NARROW)
        learnt = self.words.index_select(0, words[:, 1])
        sums = sums.scatter_add(0, words[:, :1].expand(-1, _NARROW), learnt)
        return gain * sums.view(dialogues, messages, len(ITEMS) + 1, _NARROW)
