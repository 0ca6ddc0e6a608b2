"""Muon (Jordan and others, 2024) for a network's matrices, and Adam for the rest.

PyTorch's own Muon works in bfloat16, which most CPUs only emulate.
"""

from typing import Any

import torch
from torch import Tensor, nn

_QUINTIC = (3.4445, -4.7750, 2.0315)
_ITERATIONS = 4
_MOMENTUM = 0.92
_SECOND_MOMENT = 0.98
_EMBEDDING_SPEED = 12  # Embeddings are of unit scale, and a row is seldom updated.


class Muon(torch.optim.Optimizer):
    """Updates are scaled as Adam's are, so that one learning rate serves both."""

    def __init__(self, network: nn.Module, learning_rate: float) -> None:
        matrices = {id(m.weight) for m in network.modules() if isinstance(m, nn.Linear) and m.bias is None}
        named = dict(network.named_parameters())
        tables = [named.pop(name) for name in ("tokens.weight", "importance", "prior")]
        groups: list[dict[str, Any]] = [
            {"params": [p for p in named.values() if id(p) in matrices], "is_matrix": True},
            {"params": [p for p in named.values() if id(p) not in matrices]},
            {"params": tables, "lr": _EMBEDDING_SPEED * learning_rate},
        ]
        super().__init__(groups, {"lr": learning_rate, "is_matrix": False})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for parameter in group["params"]:
                if (gradient := parameter.grad) is None:
                    continue
                state = self.state[parameter]
                if not state:
                    state.update(step=torch.zeros(()), mean=torch.zeros_like(parameter))
                    if not group["is_matrix"]:
                        state["square"] = torch.zeros_like(parameter)
                state["step"] += 1
                mean = state["mean"].lerp_(gradient, 1 - _MOMENTUM)
                if group["is_matrix"]:
                    update = _orthogonalize(gradient.lerp(mean, _MOMENTUM))
                    parameter.sub_(update, alpha=group["lr"] * 0.3 * max(parameter.shape) ** 0.5)
                else:
                    square = state["square"].mul_(_SECOND_MOMENT).addcmul_(gradient, gradient, value=1 - _SECOND_MOMENT)
                    steps = state["step"].item()
                    unbiased = (1 - _SECOND_MOMENT**steps) ** 0.5 / (1 - _MOMENTUM**steps)
                    parameter.addcdiv_(mean, square.sqrt().add_(1e-9), value=-group["lr"] * unbiased)


def _orthogonalize(matrix: Tensor) -> Tensor:
    """Newton-Schulz iteration, which brings every singular value near 1."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalize(matrix.T).T
    a, b, c = _QUINTIC
    gram = matrix @ matrix.T
    scale = gram.norm() + 1e-20
    gram, whitening = gram / scale, torch.eye(len(gram), device=gram.device)
    # Iterating on the small Gram matrix spares the products with the wide one.
    for iteration in range(_ITERATIONS):
        factor = torch.addmm(gram, gram, gram, beta=b, alpha=c)
        factor.diagonal().add_(a)
        whitening = factor @ whitening if iteration else factor
        if iteration < _ITERATIONS - 1:
            gram = factor @ gram @ factor
    return torch.mm(whitening / scale.sqrt(), matrix)
