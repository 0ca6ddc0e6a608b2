"""A Hugging Face model as a learner."""

import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from yoyaku.errors import ModelError
from yoyaku.generators.huggingface.model import Seq2Seq
from yoyaku.generators.protocol import Request
from yoyaku.text.spelling import standardize
from yoyaku.training.generator.batches import Encoded, pad
from yoyaku.training.generator.settings import Settings

logger = logging.getLogger(__name__)

_LEARNING_RATE = 3e-4
_IGNORED = -100


class HuggingFaceLearner:
    shape = None

    def __init__(self, settings: Settings, sentences: Sequence[str]) -> None:
        """Characters of the sentences that the tokenizer lacks are added to it, so that none is lost."""
        torch.manual_seed(settings.seed)
        self._pair = pair = Seq2Seq(settings.base, settings.embeddings)
        self.module, self.overhead = pair.model, pair.overhead
        if pair.hard_limit and max(settings.input_tokens, settings.output_tokens) > pair.hard_limit:
            raise ModelError(f"{settings.base} takes {pair.hard_limit} tokens; lower input_tokens and output_tokens")
        characters = sorted({character for sentence in sentences for character in standardize(sentence)})
        if missing := [c for c in characters if pair.tokenizer.unk_token_id in pair.encode(c)]:
            logger.warning("added %d characters that the tokenizer of %s lacks", len(missing), settings.base)
            pair.tokenizer.add_tokens(missing)
            if len(pair.tokenizer) > len(pair.model.get_input_embeddings().weight):
                self._grow_embeddings()

    def _grow_embeddings(self) -> None:
        """New rows are drawn like the old ones. At the old ones' mean, which is the default, all would look alike."""
        model = self._pair.model
        known = len(model.get_input_embeddings().weight)
        model.resize_token_embeddings(len(self._pair.tokenizer), mean_resizing=False)
        with torch.no_grad():
            for table in (model.get_input_embeddings().weight, model.get_output_embeddings().weight):
                spread, centre = torch.std_mean(table[:known], dim=0)
                table[known:] = centre + spread * torch.randn_like(table[known:])
        if self._pair.importance:
            self._pair.importance.follow(model)

    def measure(self, sentence: str) -> int:
        return len(self._pair.encode(sentence))

    def encode(self, request: Request, target: str) -> Encoded:
        options = {"split_special_tokens": True, "verbose": False}
        labels = self._pair.tokenizer(text_target=standardize(target), **options)["input_ids"]
        return Encoded.of(*self._pair.encode_request(request), labels)

    def collate(self, batch: Sequence[Encoded]) -> dict[str, torch.Tensor]:
        arrays = {
            "input_ids": pad([example.source for example in batch], self._pair.tokenizer.pad_token_id),
            "attention_mask": pad([np.ones_like(example.source) for example in batch], 0),
            "labels": pad([example.target for example in batch], _IGNORED),
        }
        if self._pair.importance:
            arrays["marks"] = pad([example.marks for example in batch], 0)
        return {name: torch.from_numpy(array) for name, array in arrays.items()}

    def optimizer(self, learning_rate: float | None) -> torch.optim.Optimizer:
        return torch.optim.AdamW(self.module.parameters(), learning_rate or _LEARNING_RATE, weight_decay=0)

    def save(self, folder: Path) -> None:
        self._pair.save(folder)
