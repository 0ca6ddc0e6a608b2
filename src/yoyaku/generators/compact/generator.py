"""A compact model's folder as a generator."""

from pathlib import Path

import numpy as np

from yoyaku.errors import ModelError
from yoyaku.generators.compact.runtime import Runtime
from yoyaku.generators.compact.search import search
from yoyaku.generators.compact.weights import load_weights
from yoyaku.generators.folder import Description
from yoyaku.generators.protocol import Answer, Request, TooLongError


class CompactGenerator:
    def __init__(self, folder: Path, description: Description, name: str) -> None:
        if description.shape is None:
            raise ModelError(f"{folder}: not a compact model")
        self.name = name
        self.window = description.input_tokens - 2  # The task and the end take a token each.
        self.marking = description.marking
        self._longest = description.output_tokens
        weights, self._pieces = load_weights(folder)
        try:
            self.runtime = Runtime(weights, description.shape, description.embeddings)
        except Exception as error:  # ONNX Runtime's errors have no base class of their own.
            raise ModelError(f"{folder}: the model is damaged (its weights do not fit model.json: {error})") from error

    def measure(self, sentence: str) -> int:
        return len(self._pieces.encode(sentence))

    def generate(self, request: Request) -> Answer:
        source, marks = (np.array(part, np.int64) for part in self._pieces.encode_request(request))
        if len(source) - 2 > self.window:
            raise TooLongError(f"{self.name} reads {self.window} tokens at a time, and was given {len(source) - 2}")
        best = search(self.runtime.start(source, marks, self._longest), source, self._longest)
        return Answer(self._pieces.decode(best.tokens), is_cut_off=not best.is_finished)
