"""Suzuki and Yamamoto's important-sentence embeddings, added to a pretrained model without changing its code."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.utils.hooks import RemovableHandle


class Importance(nn.Module):
    """Row 1 of `vectors` is "important". They start at zero, so the model starts as it was.

    Set `marks` before calling `generate`, or pass them to the model's `forward`.
    """

    def __init__(self, model: Any, embeddings: int) -> None:
        super().__init__()
        table = model.get_input_embeddings().weight
        self.vectors = nn.Parameter(table.new_zeros(2, table.shape[1]))
        # T5's embeddings are a thousand times BART's, and a step of the optimizer must count in both.
        self.scale = nn.Buffer(table.detach().std())
        self.marks: Tensor | None = None
        self._marks_decoder = embeddings == 2
        self._is_encoding = False
        model.register_forward_pre_hook(self._take_marks, with_kwargs=True)
        encoder, decoder = model.get_encoder(), model.get_decoder()
        # The two may share one embedding module, so it has to be told whose turn it is.
        encoder.register_forward_pre_hook(lambda *_: setattr(self, "_is_encoding", True))
        decoder.register_forward_pre_hook(lambda *_: setattr(self, "_is_encoding", False))
        self._hooks: list[RemovableHandle] = []
        self.follow(model)

    def follow(self, model: Any) -> None:
        """Hook onto the model's embeddings, which resizing may have replaced."""
        for hook in self._hooks:
            hook.remove()
        embeddings = {stack.get_input_embeddings() for stack in (model.get_encoder(), model.get_decoder())}
        self._hooks = [embedding.register_forward_hook(self._add) for embedding in embeddings]

    def _take_marks(self, model: nn.Module, args: Any, kwargs: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
        self.marks = kwargs.pop("marks", self.marks)
        return args, kwargs

    def _add(self, embedding: nn.Module, args: Any, states: Tensor) -> Tensor:
        if self._is_encoding and self.marks is not None:
            return states + self.scale * torch.embedding(self.vectors, self.marks)
        return states + self.scale * self.vectors[1] if self._marks_decoder and not self._is_encoding else states
