"""The network that answers questions on prose, and its training.

The latent's history is the story. A candidate is a choice, encoded as the chances that it is
the answer under the first belief and under the new one, so that only the latent can decide.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count, islice
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from dtom.lab.learn.latent import UNKNOWN, Design, RecursiveLatent, Slot, Targets, Weights
from dtom.lab.learn.text.encoder import TextEncoder
from dtom.lab.learn.text.prose import CUES, OVERLAPS, ProseInputs, batch
from dtom.lab.learn.text.training.committee import (
    Committee,
    Inputs,
    Report,
    Schedule,
    Standard,
    drop_channels,
    tensors,
)
from dtom.lab.learn.text.training.tales import Role, Source, Tale
from dtom.nlu.base import Array

SCHEDULE = Schedule(members=4, steps=400, rate=5e-3, decay=0.1)

_BATCH = 32
_NARROW, _WIDE = 12, 32
_CHANNELS_DROPPED = 0.3
_VECTOR_GAIN = 0.1  # the channels are many, so they would be learnt by heart
_BLUR = 0.6  # noise on them, or the story's other evidence would never be needed
_SHARPNESS = 1.0
_ABSENT = -1e4
_WEIGHTS = Weights(annotations=1, regression=0.2, from_latents=0, divergence=0.02)
# Whether their belief is new, whether they act on a new one, and whether the world has changed.
# No story says what anyone thinks of another's mind, so there is no second order.
_SLOTS = [Slot(1, "belief", 2), Slot(1, "intent", 2), Slot(1, "thought", 2)]


class _Known(NamedTuple):
    annotations: Tensor
    roles: Tensor
    """[tale, sentence]"""
    of_action: Tensor


class _Read(NamedTuple):
    history: Tensor
    fits: Tensor
    """[tale, choice, 2]: logits that it is the answer under the first belief, and the new one."""
    roles: Tensor
    """[2, tale, sentence, role]: from the sentence alone, and in its story."""
    support: Tensor
    """[tale, sentence, choice]"""
    reacts: Tensor
    """[tale, choice]: whether it sounds more like reacting than like carrying on."""


def fit_stories(
    plots: Sequence[Source], encoder: TextEncoder, report: Report, seed: int = 0
) -> bytes:
    """The model, as ONNX. The base's reading is reported as the first four fifths of the work."""
    torch.manual_seed(seed)
    random, inputs, sample = Random(seed), ProseInputs(encoder, remembered=None), []
    for number, plot in enumerate(plots):
        sample += [inputs(plot.retold(random).question) for _ in range(4)][:2]
        report(0.8 * number / len(plots))
    tales = (it.retold(random) for _ in count() for it in random.sample(plots, len(plots)))

    def draw() -> tuple[dict[str, Array], _Known]:
        drawn = list(islice(tales, _BATCH))
        return batch([inputs(tale.question) for tale in drawn]), _known(drawn)

    members = [_Network(encoder.base.width) for _ in range(SCHEDULE.members)]
    committee = Committee(_Prepare(tensors(batch(sample))), members, _SHARPNESS)
    committee.fit(draw, SCHEDULE, lambda done: report(0.8 + 0.2 * done))
    return committee.export(batch(sample[:1]), {})


def _known(tales: Sequence[Tale]) -> _Known:
    annotations = [
        [it.updated, it.updated if it.of_action else UNKNOWN, it.changed] for it in tales
    ]
    roles = [torch.tensor([line.role for line in tale.lines]) for tale in tales]
    return _Known(
        torch.tensor(annotations).long(),
        pad_sequence(roles, True, UNKNOWN),
        torch.tensor([tale.of_action for tale in tales]),
    )


class _Prepare(nn.Module):  # type: ignore[misc]
    def __init__(self, sample: Inputs) -> None:
        super().__init__()
        present = sample["present"][..., 0] > 0
        self.texts = Standard(sample["sentences"][present[..., 0]])
        self.verdicts = Standard(sample["verdicts"][present])

    def forward(self, inputs: Inputs) -> Inputs:
        texts = {name: self.texts(inputs[name]) for name in ("sentences", "choices")}
        return inputs | texts | {"verdicts": self.verdicts(inputs["verdicts"])}


class _Network(nn.Module):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        super().__init__()
        self.texts = nn.Parameter(torch.randn(_NARROW, 2 * width) * 0.01)
        self.verdicts = nn.Parameter(torch.randn(_NARROW, 2 * width) * 0.01)
        self.role_alone, self.role = nn.Linear(_NARROW, len(Role)), nn.Linear(_WIDE, len(Role))
        self.support = nn.Linear(_NARROW + OVERLAPS, 1)
        self.pair = nn.Linear(2 * (_NARROW + OVERLAPS) + _NARROW + CUES, _WIDE)
        self.contexts = nn.ModuleList(nn.Linear(6 * _WIDE, _WIDE) for _ in range(2))
        self.fits = nn.Linear(_WIDE, 2)
        self.story = nn.Linear(_WIDE, _WIDE)
        self.mind = RecursiveLatent(_WIDE, 2, _SLOTS, Design(orders=1, hidden=_WIDE))

    def forward(self, inputs: Inputs) -> Tensor:
        read = self._read(inputs)
        return self.mind.reward(self.mind(read.history).z, self._candidates(read))

    def loss(self, inputs: Inputs, known: _Known, progress: float) -> Tensor:
        read, offered = self._read(inputs), inputs["present"][:, 0, :, 0] > 0
        right = functional.one_hot(known.annotations[:, 0], offered.shape[1]).bool()
        targets = Targets(
            known.annotations,
            (2.0 * right - 1).masked_fill(~offered, torch.nan),
            right[:, :, None] & (offered & ~right)[:, None, :],
        )
        paper = self.mind.loss(read.history, self._candidates(read), targets, progress, _WEIGHTS)
        return paper + self._lessons(read, known)

    def _lessons(self, read: _Read, known: _Known) -> Tensor:
        """What each part should find, which 150 stories are too few to teach by answers alone."""

        def surprise(logits: Tensor, right: Tensor) -> Tensor:
            logits = logits.reshape(-1, logits.shape[-1])
            return functional.cross_entropy(
                logits, right.flatten(), ignore_index=UNKNOWN
            ).nan_to_num()

        first_then_new = torch.arange(2).expand(len(read.fits), -1)
        supported = torch.full_like(known.roles, UNKNOWN)
        supported[(known.roles == Role.STATE) | (known.roles == Role.CARRIES_ON)] = 0
        supported[(known.roles == Role.CHANGE) | (known.roles == Role.REACTS)] = 1
        return (
            surprise(read.fits.mT, first_then_new)
            + surprise(read.roles, known.roles.expand(2, -1, -1))
            + 0.5 * surprise(read.support, supported)
            + 0.5 * surprise(read.reacts[:, :2], torch.where(known.of_action, 1, UNKNOWN))
        )

    def _candidates(self, read: _Read) -> Tensor:
        """The two beliefs have different answers, so each pair of choices is weighed."""
        first, new = read.fits.unbind(-1)
        places = torch.arange(first.shape[1])
        pairs = first[:, :, None] + new[:, None, :] + _ABSENT * (places[:, None] == places)
        pairs = pairs.flatten(1).softmax(1).view_as(pairs)
        return 4 * torch.stack([pairs.sum(2), pairs.sum(1)], -1) - 2

    def _read(self, inputs: Inputs) -> _Read:
        def narrow(name: str, weights: Tensor) -> Tensor:
            kept = drop_channels(weights, _CHANNELS_DROPPED, self.training)
            narrowed = _VECTOR_GAIN * (inputs[name] @ kept.T)
            return narrowed + _BLUR * torch.randn_like(narrowed) if self.training else narrowed

        present = inputs["present"]
        sentences, choices = narrow("sentences", self.texts), narrow("choices", self.texts)
        pairs = torch.cat([narrow("verdicts", self.verdicts), 2 * inputs["overlaps"]], -1) * present
        # Against the best rival and not the mean, so that a further wrong choice changes little.
        lead = pairs - (pairs + _ABSENT * (1 - present)).amax(2, keepdim=True) * present
        alone = torch.cat([sentences, inputs["cues"]], -1)[:, :, None]
        states = self.pair(torch.cat([pairs, lead, alone.expand(-1, -1, pairs.shape[2], -1)], -1))
        states = functional.relu(states) * present
        for context in self.contexts:
            around = _around(states, inputs["links"])
            states = (states + functional.relu(context(around))) * present
        absent = _ABSENT * (1 - present)
        fits = self.fits(states.amax(1)) + absent[:, 0]
        sounds = self.role_alone(choices)
        reacts = sounds[..., Role.REACTS] - sounds[..., Role.CARRIES_ON]
        return _Read(
            (self.story(states.amax(2)) + absent[:, :, 0]).amax(1),
            fits + torch.stack([-reacts, reacts], -1) / 4,
            torch.stack([self.role_alone(sentences), self.role(states.amax(2))]),
            (self.support(pairs) + absent)[..., 0],
            reacts,
        )


def _around(states: Tensor, links: Tensor) -> Tensor:
    """For [tale, sentence, choice, width], none of it negative: each with what is elsewhere."""
    places = torch.arange(states.shape[1])
    earlier = (places[:, None] > places).float()[:, :, None, None]
    before, after = ((states[:, None] * it).amax(2) for it in (earlier, earlier.transpose(0, 1)))
    previous = torch.cat([torch.zeros_like(states[:, :1]), states[:, :-1]], 1)
    linked = (links[..., 0] @ states.flatten(2)).view_as(states)
    any_choice = states.amax(2, keepdim=True).expand_as(states)
    return torch.cat([states, before, after, previous, linked, any_choice], -1)
