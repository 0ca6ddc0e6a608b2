"""Run a compact model with ONNX Runtime."""

from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from yoyaku.generators.compact.graph import decoder_graph, encoder_graph
from yoyaku.generators.compact.search import Step
from yoyaku.generators.compact.shape import Shape
from yoyaku.generators.compact.trail import Ints
from yoyaku.generators.compact.weights import Weights


class Runtime:
    """Safe to share between threads."""

    def __init__(self, weights: Weights, shape: Shape, embeddings: int) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # A step is too short to share out.
        options.log_severity_level = 4  # Errors arrive as exceptions.
        self._shape = shape
        self._encoder, self._decoder = (
            onnxruntime.InferenceSession(build(weights, shape, embeddings), options, ["CPUExecutionProvider"])
            for build in (encoder_graph, decoder_graph)
        )

    def start(self, source: Ints, marks: Ints, longest: int) -> Step:
        """Read a source, and return the function that takes the decoder's steps, at most `longest` of them."""
        shape, length = self._shape, len(source)
        cosines, sines = (table.repeat(2, axis=1) for table in shape.rotations(max(length, longest)))
        turns = {"cosines": cosines[:length, None], "sines": sines[:length, None]}
        memory = self._encoder.run(None, {"source": source, "marks": marks} | turns)
        inputs: dict[str, Any] = {"source": source} | {f"memory{n}": array for n, array in enumerate(memory)}
        pasts = [f"past{n}" for n in range(2 * shape.decoder_layers)]
        inputs |= dict.fromkeys(pasts, np.zeros((1, shape.heads, 0, shape.head_width), np.float32))
        outputs = [output.name for output in self._decoder.get_outputs()]

        def step(tokens: Ints, parents: Ints, kinds: Ints) -> NDArray[np.float32]:
            at = inputs["past0"].shape[2]
            inputs.update(tokens=tokens, parents=parents, kinds=kinds, cosines=cosines[at], sines=sines[at])
            probabilities, *present = self._decoder.run(outputs, inputs)
            inputs.update(zip(pasts, present, strict=True))
            return np.asarray(probabilities)

        return step
