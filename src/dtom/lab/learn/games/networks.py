"""The policy and the mental model of a game. Each reads a history, and nothing else."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from dtom.lab.games.facts import Action
from dtom.lab.games.learnt.annotations import Question
from dtom.lab.games.learnt.features import action_tokens
from dtom.lab.learn.latent import Design, RecursiveLatent, Slot, layers

POLICY_WIDTH, MIND_WIDTH = 64, 128
DESIGN = Design(hidden=128)


class History(nn.Module):  # type: ignore[misc]
    """A weighted sum of its tokens' vectors."""

    def __init__(self, vocabulary: int, width: int) -> None:
        super().__init__()
        self.vectors = nn.Parameter(torch.randn(vocabulary, width) * 0.01)
        self.norm = nn.LayerNorm(width)

    def forward(self, tokens: Tensor, weights: Tensor) -> Tensor:
        counts = weights.new_zeros(tokens.shape[0], len(self.vectors)).scatter_add(
            1, tokens, weights
        )
        total = counts @ self.vectors
        return functional.gelu(self.norm(total))


class Policy(nn.Module):  # type: ignore[misc]
    def __init__(self, vocabulary: int, actions: int) -> None:
        super().__init__()
        self.history = History(vocabulary, POLICY_WIDTH)
        self.choice = layers(POLICY_WIDTH, 256, actions)

    def forward(self, tokens: Tensor, weights: Tensor) -> Tensor:
        return self.choice(self.history(tokens, weights))

    def widened(self, vocabulary: int) -> Policy:
        """A copy that knows more tokens, and as yet makes nothing of them."""
        wider, state = Policy(vocabulary, self.choice[-1].out_features), self.state_dict()
        vectors = state["history.vectors"]
        state["history.vectors"] = functional.pad(vectors, (0, 0, 0, vocabulary - len(vectors)))
        wider.load_state_dict(state)
        return wider


class MindNetwork(nn.Module):  # type: ignore[misc]
    """Gives the logits of each question's answers, and each action's reward as a payoff."""

    def __init__(
        self,
        vocabulary: int,
        actions: Sequence[Action],
        questions: Sequence[Question],
        design: Design | None = None,
    ) -> None:
        super().__init__()
        slots = [Slot(it.subject.order, it.subject.block, len(it.answers)) for it in questions]
        self.register_buffer("actions", _encoded(actions), persistent=False)
        self.register_buffer("payoff_mean", torch.zeros(()))
        self.register_buffer("payoff_spread", torch.ones(()))
        self.register_buffer("temperatures", torch.ones(len(questions)))
        self.history = History(vocabulary, MIND_WIDTH)
        self.latent = RecursiveLatent(MIND_WIDTH, self.actions.shape[1], slots, design or DESIGN)

    def encode(self, tokens: Tensor, weights: Tensor) -> Tensor:
        return self.latent(self.history(tokens, weights)).z

    def rewards(self, z: Tensor) -> Tensor:
        return self.latent.reward(z, self.actions) * self.payoff_spread + self.payoff_mean

    def forward(self, tokens: Tensor, weights: Tensor) -> tuple[Tensor, Tensor]:
        z = self.encode(tokens, weights)
        return self.latent.annotate(z) / self.temperatures[:, None], self.rewards(z)


def _encoded(actions: Sequence[Action]) -> Tensor:
    """[action, token], with no history in it."""
    each = [action_tokens(action) for action in actions]
    names = dict.fromkeys(name for tokens in each for name in tokens)
    table = torch.tensor([[tokens.get(name, 0.0) for name in names] for tokens in each])
    return table / table.abs().amax(0).clamp(min=1)
