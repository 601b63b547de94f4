"""What a trained latent holds, and what its reward needs of it.

The model's own decoders read one block each, so they would pass these tests by construction.
These are fresh linear probes, which may read all of z.
"""

import torch
from torch.nn import functional

from dtom.lab.learn.latent import BLOCKS, UNKNOWN, WIDTH, span

RIDGE = 1e-2
BINS = 10


def encoded(mind, examples):
    parts = (examples[rows] for rows in torch.arange(len(examples)).split(1024))
    return torch.cat([mind.encode(part.tokens, part.weights) for part in parts])


def preference_accuracy(mind, z, examples):
    """Of pairs of actions that were tried at one turn and paid differently, those in order."""
    rewards = mind.rewards(z).gather(1, examples.actions)
    is_better = examples.payoffs[:, :, None] > examples.payoffs[:, None, :]
    return (rewards[:, :, None] > rewards[:, None, :])[is_better].float().mean().item()


def shuffled(z, where, rounds):
    """That part of each row comes from another game, at the same round."""
    mixed = z.clone()
    for each in rounds.unique():
        rows = (rounds == each).nonzero().squeeze(1)
        mixed[rows, where] = z[rows[torch.randperm(len(rows))], where]
    return mixed


class Probes:
    def __init__(self, z, annotations, questions):
        self.questions = questions
        self.sizes = [len(question.answers) for question in questions]
        self.mean, self.spread = z.mean(0), z.std(0).mean()
        inputs = self._inputs(z)
        pairs = zip(annotations.clamp(min=0).T, self.sizes, strict=True)
        wanted = torch.cat([functional.one_hot(column, size) for column, size in pairs], 1)
        gram = inputs.T @ inputs + RIDGE * len(z) * torch.eye(inputs.shape[1])
        self.weights = torch.linalg.solve(gram, inputs.T @ wanted.float())

    def answers(self, z):
        scores = (self._inputs(z) @ self.weights).split(self.sizes, 1)
        return torch.stack([each.argmax(1) for each in scores], 1)

    def asking(self, order, block=None):
        subjects = (question.subject for question in self.questions)
        wanted = (it.order == order and block in (None, it.block) for it in subjects)
        return torch.tensor([*wanted])

    def accuracy(self, z, annotations, order):
        counted = (annotations != UNKNOWN) & self.asking(order)
        return (self.answers(z) == annotations)[counted].float().mean().item()

    def _inputs(self, z):
        return functional.pad((z - self.mean) / self.spread, (0, 1), value=10.0)


def interventions(mind, probes, fitted, test, rounds):
    """`fitted` and `test` are each z with its examples; `rounds` has the rounds of each."""
    (fit_z, fit), (z, examples), second = fitted, test, slice(WIDTH, None)
    blind = Probes(shuffled(fit_z, second, rounds[0]), fit.annotations, probes.questions)
    mixed = shuffled(z, second, rounds[1])
    found = {
        "preference, z scrambled": preference_accuracy(
            mind, shuffled(z, slice(None), rounds[1]), examples
        ),
        "second order, z2 shuffled": probes.accuracy(mixed, examples.annotations, 2),
        "second order, z2 shuffled and probes refitted": blind.accuracy(
            mixed, examples.annotations, 2
        ),
    }
    before = probes.answers(z)
    for swapped in BLOCKS:
        moved = probes.answers(shuffled(z, span(1, swapped), rounds[1])) != before
        for block in BLOCKS:
            share = moved[:, probes.asking(1, block)].float().mean().item()
            found[f"{swapped} block swapped: {block} answers changed"] = share
    return found


def calibration_error(certainties, are_right):
    """Expected, over ten bins of equal width."""
    bins = (certainties * BINS).long().clamp(max=BINS - 1)
    gaps = torch.zeros(BINS).index_add_(0, bins, certainties - are_right.float())
    return (gaps.abs().sum() / len(certainties)).item()
