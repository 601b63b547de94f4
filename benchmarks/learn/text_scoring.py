"""What casino.py and bigtom.py share: folds, intervals, and a ranker on counts of words."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
import torch

FOLDS = 5


def words(text: str) -> list[str]:
    """Words, and pairs of them."""
    single = re.findall(r"\w+", text.lower())
    return single + [f"{first} {second}" for first, second in pairwise(single)]


def interval(values: Sequence[float], groups: Sequence[int] | None = None) -> str:
    """The mean in percent, and its 95% bootstrap interval. A group is drawn as a whole."""
    _, group = np.unique(range(len(values)) if groups is None else groups, return_inverse=True)
    sums, sizes = np.bincount(group, values), np.bincount(group)
    draws = np.random.default_rng(0).integers(len(sums), size=(4000, len(sums)))
    low, high = 100 * np.quantile(sums[draws].sum(1) / sizes[draws].sum(1), [0.025, 0.975])
    return f"{100 * np.mean(values):.1f} ({low:.1f} to {high:.1f})"


def calibration_error(certainties: Sequence[float], right: Sequence[bool]) -> float:
    """Expected, over ten bins of equal width."""
    bins = (np.array(certainties) * 10).astype(int).clip(max=9)
    return float(np.abs(np.bincount(bins, np.subtract(certainties, right))).sum() / len(right))


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print()
    for row in (heads, ["---"] * len(heads), *rows):
        print("|", " | ".join(map(str, row)), "|", flush=True)


Case = Sequence[Sequence[str]]
"""A bag of words for each thing that gets a score."""


class WordRanker:
    """Logistic regression on log counts. A row of `outcomes` weighs the scores of a case's bags."""

    def __init__(
        self, cases: Sequence[Case], right: Sequence[int], outcomes: Sequence, penalty: float
    ) -> None:
        seen = sorted({word for case in cases for bag in case for word in bag})
        self._places = {word: place for place, word in enumerate(seen)}
        self._outcomes = torch.tensor(outcomes, dtype=torch.float32)  # [outcome, bag, score]
        self._weights = torch.zeros(len(seen), self._outcomes.shape[2], requires_grad=True)
        counts, labels = self._counts(cases), torch.tensor(right)
        optimiser = torch.optim.LBFGS([self._weights], max_iter=60, line_search_fn="strong_wolfe")

        def loss() -> torch.Tensor:
            optimiser.zero_grad()
            total = torch.nn.functional.cross_entropy(self._logits(counts), labels, reduction="sum")
            total = (total + penalty * self._weights.square().sum() / 2) / len(cases)
            total.backward()
            return total

        optimiser.step(loss)

    def choose(self, cases: Sequence[Case]) -> list[int]:
        return self._logits(self._counts(cases)).argmax(1).tolist()

    def _counts(self, cases: Sequence[Case]) -> torch.Tensor:
        bags = [bag for case in cases for bag in case]
        known = self._places
        cells = [(row, known[it]) for row, bag in enumerate(bags) for it in bag if it in known]
        places, shape = torch.tensor(cells).T, (len(bags), len(known))
        counts = torch.sparse_coo_tensor(
            places, torch.ones(len(cells)), shape, check_invariants=True
        )
        return counts.coalesce().log1p()

    def _logits(self, counts: torch.Tensor) -> torch.Tensor:
        outcomes = self._outcomes.flatten(1)
        return torch.sparse.mm(counts, self._weights).view(-1, outcomes.shape[1]) @ outcomes.T
