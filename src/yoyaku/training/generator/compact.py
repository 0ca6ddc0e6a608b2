"""Our own model as a learner, new or from a folder."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import torch

from yoyaku.errors import ModelError
from yoyaku.generators.compact.network import Network
from yoyaku.generators.compact.pieces import END, PAD, learn_pieces
from yoyaku.generators.compact.shape import Shape
from yoyaku.generators.compact.trail import kinds_along
from yoyaku.generators.compact.weights import load_weights, save_weights
from yoyaku.generators.protocol import Request
from yoyaku.training.generator.batches import Encoded, pad
from yoyaku.training.generator.muon import Muon
from yoyaku.training.generator.settings import Settings

_FROM_SCRATCH, _FINE_TUNING = 2e-3, 2e-4
_TOKENIZER_SENTENCES = 150_000


class CompactLearner:
    overhead = 2

    def __init__(self, settings: Settings, base: tuple[Path, Shape] | None, sentences: Sequence[str]) -> None:
        """Without a `base`, a tokenizer is learned from the sentences."""
        self._quantizes = settings.quantize
        self._learning_rate = _FINE_TUNING if base else _FROM_SCRATCH
        if base:
            weights, self._pieces = load_weights(base[0])
        else:
            sample = Random(settings.seed).sample(sentences, min(len(sentences), _TOKENIZER_SENTENCES))
            try:
                self._pieces = learn_pieces(sample, settings.shape.vocabulary)
            except RuntimeError as error:
                raise ModelError(f"cannot learn a tokenizer; try a larger shape.vocabulary ({error})") from error
        self.shape = base[1] if base else replace(settings.shape, vocabulary=len(self._pieces))
        torch.manual_seed(settings.seed)
        self.module = Network(self.shape, settings.embeddings, settings.dropout)
        if base:
            self.module.load_state_dict({name: torch.tensor(array) for name, array in weights.items()})

    def measure(self, sentence: str) -> int:
        return len(self._pieces.encode(sentence))

    def encode(self, request: Request, target: str) -> Encoded:
        return Encoded.of(*self._pieces.encode_request(request), [*self._pieces.encode(target), END])

    def collate(self, batch: Sequence[Encoded]) -> dict[str, torch.Tensor]:
        source, marks, labels = (pad([getattr(e, part) for e in batch], PAD) for part in ("source", "marks", "target"))
        arrays = {"source": source, "marks": marks, "kinds": kinds_along(source, labels), "labels": labels}
        return {name: torch.from_numpy(array) for name, array in arrays.items()}

    def optimizer(self, learning_rate: float | None) -> torch.optim.Optimizer:
        return Muon(self.module, learning_rate or self._learning_rate)

    def save(self, folder: Path) -> None:
        weights = {name: tensor.cpu().numpy() for name, tensor in self.module.state_dict().items()}
        save_weights(weights, self._pieces, folder, quantized=self._quantizes)
