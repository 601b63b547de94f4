"""The recursive latent and the reward that reads it, over any encoding of a history.

z1 is what the partner believes, intends and thinks; z2, drawn from the history and z1, is what
the partner makes of my mind. Annotations are only ever targets: nothing here takes one as input.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

BLOCKS = {"belief": 48, "intent": 40, "thought": 40}
WIDTH = sum(BLOCKS.values())
UNKNOWN = -1  # in place of an annotation that is not given

_REWARD_RANK = 96
_FIRST_LOG_VARIANCE = -4.0  # or the noise would drown the history before it is read


class Slot(NamedTuple):
    """One annotation: a choice among `size` values, which one block of one order gives back."""

    order: int
    block: str
    size: int


@dataclass(frozen=True)
class Design:
    """The paper's by default. The rest is for its analyses."""

    orders: int = 2
    flat: bool = False
    """One Gaussian as wide as both orders, with no blocks."""
    hidden: int = 256


@dataclass(frozen=True)
class Weights:
    preference: float = 1.0
    regression: float = 1.0
    from_latents: float = 0.5
    annotations: float = 0.3
    divergence: float = 0.1
    sharpness: float = 1.0
    """The log-odds of a preference for each unit of reward."""


class Latents(NamedTuple):
    z: Tensor
    """[example, WIDTH for each order]"""
    divergences: Tensor
    """From N(0, I), for each order: the mean over examples and dimensions."""


class Targets(NamedTuple):
    annotations: Tensor
    """[example, slot]: a value's index, or UNKNOWN."""
    rewards: Tensor
    """[example, candidate]: about unit variance, or NaN where it is not known."""
    preferred: Tensor
    """[example, one of the first candidates, any]: how much it counts that it beats the other."""
    candidates: Tensor | None = None
    """[example, candidate]: their places, if all examples share one list of actions."""
    are_paired: bool = False
    """Whether an example's rewards share their luck, so that the rest count against the first."""


def span(order: int, block: str) -> slice:
    """Where a block is in z."""
    names = list(BLOCKS)
    start = WIDTH * (order - 1) + sum(BLOCKS[name] for name in names[: names.index(block)])
    return slice(start, start + BLOCKS[block])


def layers(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, outputs))


class RecursiveLatent(nn.Module):  # type: ignore[misc]
    """`history` and `action` are the widths of the two encodings, which the caller makes."""

    def __init__(
        self, history: int, action: int, slots: Sequence[Slot], design: Design | None = None
    ) -> None:
        super().__init__()
        self.design = design = design or Design()
        self.slots = list(slots)
        width, hidden = WIDTH * design.orders, design.hidden
        sizes = [width] if design.flat else [WIDTH] * design.orders
        self.gaussians = nn.ModuleList(
            layers(history + WIDTH * below, hidden, 2 * size) for below, size in enumerate(sizes)
        )
        self.decoder = _Decoder(self.slots, design)
        self.situation = nn.Sequential(
            layers(width, hidden, hidden), nn.GELU(), nn.Linear(hidden, _REWARD_RANK)
        )
        self.candidate = layers(action, hidden, _REWARD_RANK)
        self.expected = layers(width, hidden // 4, 1)

    def forward(self, history: Tensor, progress: float = 1.0) -> Latents:
        """Samples while training, and gives the means after. `progress` runs from 0 to 1."""
        drawn: list[Tensor] = []
        divergences = []
        for gaussian in self.gaussians:
            below = [z.detach() if progress < 0.1 else z for z in drawn]
            mean, log_variance = gaussian(torch.cat([history, *below], -1)).chunk(2, -1)
            log_variance = (log_variance + _FIRST_LOG_VARIANCE).clamp(-10, 2)
            noise = torch.randn_like(mean) * (log_variance / 2).exp() if self.training else 0
            drawn.append(mean + noise)
            divergences.append((mean**2 + log_variance.exp() - 1 - log_variance).mean() / 2)
        return Latents(torch.cat(drawn, -1), torch.stack(divergences))

    def annotate(self, z: Tensor) -> Tensor:
        """Logits, [example, slot, value]. Values past a slot's size have no chance."""
        return self.decoder(z)

    def reward(self, z: Tensor, actions: Tensor) -> Tensor:
        """[example, candidate], for [candidate, action] or [example, candidate, action]."""
        scores = self.situation(z).unsqueeze(-2) @ self.candidate(actions).transpose(-1, -2)
        return scores.squeeze(-2) * _REWARD_RANK**-0.5 + self.expected(z)

    def loss(
        self,
        history: Tensor,
        actions: Tensor,
        targets: Targets,
        progress: float,
        weights: Weights | None = None,
    ) -> Tensor:
        weights = weights or Weights()
        z, divergences = self(history, progress)
        scores, known = self.reward(z, actions), ~targets.rewards.isnan()
        if targets.candidates is not None:
            scores = scores.gather(1, targets.candidates)
        rewards, first = targets.rewards.nan_to_num(), targets.preferred.shape[1]
        margins = (scores[:, :first, None] - scores[:, None]) * weights.sharpness
        total = weights.preference * _mean(functional.softplus(-margins), targets.preferred)
        errors = scores - rewards
        if targets.are_paired:
            errors = torch.cat([errors[:, :1], errors[:, 1:] - errors[:, :1]], 1)
        total = total + weights.regression * _mean(errors**2, known)
        total = total + weights.from_latents * _mean((self.expected(z) - rewards) ** 2, known)
        total = total + weights.annotations * self._annotation_loss(z, targets.annotations)
        for below, divergence in enumerate(divergences):  # the second order's starts later
            ramp = min(max((progress - 0.2 * below) / 0.3, 0), 1)
            total = total + weights.divergence * ramp * divergence
        return total

    def _annotation_loss(self, z: Tensor, annotations: Tensor) -> Tensor | float:
        if not self.slots:
            return 0.0
        losses = self.decoder.surprise(z, annotations.clamp(min=0))
        given, orders = annotations != UNKNOWN, torch.tensor([it.order for it in self.slots])
        return sum(_mean(losses, given & (orders == it + 1)) for it in range(self.design.orders))


class _Decoder(nn.Module):  # type: ignore[misc]
    """Each slot is a linear reading of its own block alone, or of the whole of a flat latent."""

    def __init__(self, slots: Sequence[Slot], design: Design) -> None:
        super().__init__()
        width, values = WIDTH * design.orders, sum(slot.size for slot in slots)
        self.weight = nn.Parameter(torch.randn(width, values) * 0.05)
        self.bias = nn.Parameter(torch.zeros(values))
        reads = torch.zeros(width, values)
        places = torch.full((len(slots), max((slot.size for slot in slots), default=1)), values)
        belongs, start = torch.zeros(values, len(slots)), 0
        for number, (order, block, size) in enumerate(slots):
            reads[slice(None) if design.flat else span(order, block), start : start + size] = 1
            places[number, :size] = torch.arange(start, start + size)
            belongs[start : start + size, number] = 1
            start += size
        self.register_buffer("reads", reads, persistent=False)
        self.register_buffer("places", places, persistent=False)
        self.register_buffer("belongs", belongs, persistent=False)

    def forward(self, z: Tensor) -> Tensor:
        return functional.pad(self._logits(z), (0, 1), value=-1e4)[:, self.places]

    def surprise(self, z: Tensor, answers: Tensor) -> Tensor:
        """Each slot's cross-entropy, without the padding that would be a fifth of a step's work."""
        logits = self._logits(z).clamp(-60, 60)
        return (logits.exp() @ self.belongs).log() - logits.gather(1, self.places[:, 0] + answers)

    def _logits(self, z: Tensor) -> Tensor:
        return z @ (self.weight * self.reads) + self.bias


def _mean(values: Tensor, counted: Tensor) -> Tensor:
    return (values * counted).sum() / counted.sum().clamp(min=1)
