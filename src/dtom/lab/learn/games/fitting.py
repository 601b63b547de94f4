"""The three things that are fitted: imitation, the latent with its reward, and GRPO."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import torch
from torch import Tensor, nn
from torch.nn import functional

from dtom.lab.learn.games.evidence import Evidence
from dtom.lab.learn.games.examples import Examples
from dtom.lab.learn.games.networks import MindNetwork, Policy
from dtom.lab.learn.latent import UNKNOWN, Weights

BATCH = 128
SAMPLES, CLIP, DIVERGENCE = 8, 0.2, 0.04  # GRPO's, as in the paper
_UPDATES = 2  # on each batch of samples, the second of which the clip restrains
_SMOOTHING = 0.1  # without it, a sure imitator would never sample another action
_KEPT_BACK = 10  # one game in this many, to calibrate on
_IMPOSSIBLE = -1e4
# Gains are small beside the payoffs' spread, and at the paper's weights regression drowns them.
WEIGHTS = Weights(preference=15, sharpness=10)
# An imitator of a fixed rule is so sure that GRPO would never sample the better action, and at the
# paper's pull to it from the start, the first noisy groups would lead it anywhere.
_TEMPERATURE, _FIRST_DIVERGENCE = 2.5, 2.0
_IMITATION_RATE, _MIND_RATE, _POLICY_RATE = 3e-3, 4e-3, 2e-3

Count = Callable[[], object]


def imitate(policy: Policy, lessons: Examples, steps: int, count: Count) -> None:
    for _, descend in _descent(policy, steps, _IMITATION_RATE, count):
        batch = lessons[torch.randint(len(lessons), (BATCH,))]
        chances = _log_chances(policy, batch)
        taught = chances.gather(1, batch.actions[:, :1]).squeeze(1) * batch.was_valid
        any_valid = (chances * batch.valid).sum(1) / batch.valid.sum(1)
        descend(-((1 - _SMOOTHING) * taught + _SMOOTHING * any_valid).mean())


def fit_mind(
    mind: MindNetwork, examples: Examples, steps: int, count: Count, supervision: float = 1.0
) -> None:
    """`supervision` is the share of games whose annotations are used."""
    is_kept_back = examples.seeds % _KEPT_BACK == 0
    known, kept_back = examples[~is_kept_back], examples[is_kept_back]
    evidence = Evidence(known)
    mind.payoff_mean.copy_(evidence.mean)
    mind.payoff_spread.copy_(evidence.spread)
    games, game_of_row = known.seeds.unique(return_inverse=True)
    is_annotated = (torch.rand(len(games)) < supervision)[game_of_row]
    draws = _draws(evidence.shares(), steps)
    for step, descend in _descent(mind, steps, _MIND_RATE, count):
        rows, batch = draws[step], known[draws[step]]
        annotations = batch.annotations.where(is_annotated[rows, None], UNKNOWN)
        targets = evidence.targets(rows, batch, annotations)
        history = mind.history(batch.tokens, batch.weights)
        descend(mind.latent.loss(history, mind.actions, targets, step / steps, WEIGHTS))
    _calibrate(mind, kept_back)


def improve(policy: Policy, mind: MindNetwork, trials: Examples, steps: int, count: Count) -> None:
    """GRPO against the frozen reward, near the policy as it is at first."""
    with torch.no_grad():
        parts = [trials[rows] for rows in torch.arange(len(trials)).split(1024)]
        rewards = torch.cat([mind.rewards(mind.encode(it.tokens, it.weights)) for it in parts])
        warmed_up = torch.cat([_log_chances(policy, it, _TEMPERATURE) for it in parts])
    favourites = rewards.where(trials.valid, -torch.inf).argmax(1)
    draws = _draws(_shares_of_states(trials, favourites != warmed_up.argmax(1)), steps)
    for step, descend in _descent(policy, steps, _POLICY_RATE, count):
        rows = draws[step - step % _UPDATES]
        chances = _log_chances(policy, trials[rows], _TEMPERATURE)
        if step % _UPDATES == 0:
            samples = torch.multinomial(chances.detach().exp(), SAMPLES, replacement=True)
            before, paid = chances.detach().gather(1, samples), rewards[rows].gather(1, samples)
            advantages = (paid - paid.mean(1, True)) / (paid.std(1, keepdim=True) + 1e-4)
        ratios = (chances.gather(1, samples) - before).exp()
        gains = torch.minimum(ratios * advantages, ratios.clamp(1 - CLIP, 1 + CLIP) * advantages)
        divergence = (chances.exp() * (chances - warmed_up[rows])).sum(1)
        eased = min(step / (0.9 * steps), 1)
        pull = _FIRST_DIVERGENCE ** (1 - eased) * DIVERGENCE**eased
        descend(pull * divergence.mean() - gains.mean())


def _shares_of_states(trials: Examples, is_disputed: Tensor) -> Tensor:
    """In thirds: any; those with other actions tried; those where the reward also prefers one."""
    histories = trials.keys.unique(return_inverse=True)[1]
    any_state = 1 / histories.bincount()[histories].sqrt()  # or openings would crowd out the rest
    tried = any_state * ~trials.payoffs[:, 1].isnan()
    return sum(it / it.sum().clamp(min=1e-9) for it in (any_state, tried, tried * is_disputed))


def _draws(shares: Tensor, steps: int) -> Tensor:
    return torch.multinomial(shares, steps * BATCH, replacement=True).view(steps, BATCH)


def _calibrate(mind: MindNetwork, kept_back: Examples) -> None:
    """A temperature for each question, on games that it was not fitted to."""
    choices = torch.logspace(-0.5, 1, 16)
    losses = torch.zeros(len(choices), len(mind.temperatures))
    with torch.no_grad():
        for rows in torch.arange(len(kept_back)).split(512):
            part = kept_back[rows]
            logits = mind(part.tokens, part.weights)[0].mT
            for loss, choice in zip(losses, choices, strict=True):
                loss += functional.cross_entropy(
                    logits / choice, part.annotations, ignore_index=UNKNOWN, reduction="none"
                ).sum(0)
    # A small pull to 1, or a question that was never missed would be made ever surer.
    mind.temperatures.copy_(choices[(losses + choices.log().abs()[:, None]).argmin(0)])


def _descent(
    network: nn.Module, steps: int, rate: float, count: Count
) -> Iterator[tuple[int, Callable[[Tensor], None]]]:
    """Each step's number, with the function that takes its loss."""
    optimiser = torch.optim.AdamW(network.parameters(), rate, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (0.05 * steps), 1 - step / steps)
    )

    def descend(loss: Tensor) -> None:
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        count()

    network.train()
    yield from ((step, descend) for step in range(steps))
    network.eval()


def _log_chances(policy: Policy, batch: Examples, temperature: float = 1.0) -> Tensor:
    logits = policy(batch.tokens, batch.weights) / temperature
    return logits.where(batch.valid, _IMPOSSIBLE).log_softmax(1)
