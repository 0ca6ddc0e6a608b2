"""What the trainer needs of a model, whichever kind it is."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import torch

from yoyaku.generators.compact.shape import Shape
from yoyaku.generators.protocol import Request
from yoyaku.training.generator.batches import Encoded


class Learner(Protocol):
    @property
    def module(self) -> torch.nn.Module:
        """Takes what `collate` gives, and returns the loss."""

    @property
    def shape(self) -> Shape | None: ...

    @property
    def overhead(self) -> int:
        """The tokens that a source has besides its sentences."""

    def measure(self, sentence: str) -> int: ...

    def encode(self, request: Request, target: str) -> Encoded: ...

    def collate(self, batch: Sequence[Encoded]) -> dict[str, torch.Tensor]: ...

    def optimizer(self, learning_rate: float | None) -> torch.optim.Optimizer: ...

    def save(self, folder: Path) -> None:
        """Write the weights and the tokenizer."""
