"""What the trials say of each action, pooled over the turns that a player cannot tell apart."""

from __future__ import annotations

import torch
from torch import Tensor

from dtom.lab.learn.games.examples import Examples
from dtom.lab.learn.latent import Targets

# Each action also counts as tried this often with the usual result, so one lucky try is not enough.
_DOUBT = 0.15
_AGAINST_THE_HABIT = 20  # the weight of the pair that a better policy turns on; others have 1


class Evidence:
    """Payoffs are standardised by `mean` and `spread`."""

    def __init__(self, examples: Examples) -> None:
        self._examples = examples
        self._keys, self._history = examples.keys.unique(return_inverse=True)
        histories, actions = len(self._keys), examples.valid.shape[1]
        trials, history = examples[examples.is_trial], self._history[examples.is_trial]
        self.mean = trials.payoffs.nanmean()
        self.spread = (trials.payoffs - self.mean).square().nanmean().sqrt().clamp(min=1e-6)
        payoffs = (trials.payoffs - self.mean) / self.spread
        self._values = _sums(history, payoffs[:, 0], histories) / _sums(history, 1, histories)
        gains = payoffs[:, 1:] - payoffs[:, :1]  # on one seed, so the luck cancels
        was_tried = ~gains.isnan()
        cells, gains = (
            (history[:, None] * actions + trials.actions[:, 1:])[was_tried],
            gains[was_tried],
        )
        tries, usual = _sums(cells, 1, histories * actions), gains.mean().clamp(max=0)
        self._totals = _sums(cells, gains, len(tries)).view(histories, actions)
        pooled = (self._totals.flatten() + _DOUBT * usual) / (tries + _DOUBT)
        self._gains = pooled.where(tries > 0, torch.nan).view(histories, actions)

    def promising(self, most: int) -> dict[int, list[int]]:
        """For each history's key, the places of the actions that have paid better than its own."""
        totals, places = self._totals.topk(min(most, self._totals.shape[1]))
        better = totals > 1e-6
        rows = better.any(1).nonzero().flatten()
        return {int(self._keys[row]): places[row, better[row]].tolist() for row in rows}

    def shares(self) -> Tensor:
        """How often to draw each row: two in three are of histories in which actions were tried."""
        is_tried = (~self._gains.isnan()).any(1)[self._history] & self._examples.is_trial
        tried = is_tried / self._history.bincount()[self._history].sqrt()
        return 2 * tried / tried.sum().clamp(min=1e-9) + 1 / len(tried)

    def targets(self, rows: Tensor, batch: Examples, annotations: Tensor) -> Targets:
        """The candidates are the recorded action, the best that is known, and then all.

        The best is preferred even to those never tried, or GRPO would follow mere guesses.
        """
        history, is_trial, taken = (
            self._history[rows],
            batch.is_trial[:, None],
            batch.actions[:, :1],
        )
        value = self._values[history, None].where(is_trial, torch.nan)
        gains = self._gains[history]
        best = gains.nan_to_num(-torch.inf).scatter(1, taken, 0.0).argmax(1, keepdim=True)
        everything = torch.arange(gains.shape[1]).expand_as(gains)
        preferred = torch.zeros(len(rows), 2, 2 + gains.shape[1])
        preferred[:, 1, :1] = _AGAINST_THE_HABIT * (best != taken)
        preferred[:, 1, 2:] = batch.valid & (everything != best)
        return Targets(
            annotations,
            torch.cat([value, value + gains.gather(1, best), value + gains], 1),
            preferred,
            torch.cat([taken, best, everything], 1),
            are_paired=True,
        )


def _sums(places: Tensor, values: Tensor | int, size: int) -> Tensor:
    return torch.zeros(size).index_add_(0, places, torch.ones(len(places)) * values)
