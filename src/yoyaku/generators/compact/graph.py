"""The network of `network.py` as two ONNX graphs with 8-bit matrices: the encoder, and one step of the decoder.

They are built from the weights on loading, so a model is stored once, and no folder can bring a graph of its own.
A row of the states is a source token in the encoder, and a hypothesis in the decoder.
"""

from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from yoyaku.generators.compact.shape import NORM_EPSILON, Shape
from yoyaku.generators.compact.weights import Weights, quantize

_OPSETS = {"": 18, "com.microsoft": 1}
_IR_VERSION = 8
_FLOAT, _INTEGER = TensorProto.FLOAT, TensorProto.INT64


class _Graph:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, weights: Weights, shape: Shape) -> None:
        self.weights, self.shape = weights, shape
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._inputs: list[Any] = []

    def input(self, name: str, kind: int, *sizes: int | str) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, sizes))
        return name

    def node(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """An input that is not a name becomes a constant."""
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        result = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [result], **attributes))
        return result

    def _constant(self, value: Any) -> str:
        array = np.asarray(value)
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(array.astype("f") if array.dtype == "d" else array, name))
        return name

    def serialize(self, outputs: list[str]) -> bytes:
        results = [helper.make_tensor_value_info(name, _FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, "compact", self._inputs, results, self._constants)
        opsets = [helper.make_opsetid(domain, version) for domain, version in _OPSETS.items()]
        return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION).SerializeToString())

    def product(self, states: str, matrix: Any, bias: Any = "") -> str:
        integers, scale = quantize(matrix)
        # Signed weights overflow the 16-bit sums of processors without VNNI.
        unsigned, zero = integers.T.view(np.uint8) ^ 0x80, np.full(len(scale), 0x80, np.uint8)
        return self.node("DynamicQuantizeMatMul", states, unsigned, scale, zero, bias, domain="com.microsoft")

    def linear(self, states: str, name: str, scale: float = 1) -> str:
        return self.product(states, scale * self.weights[f"{name}.weight"], self.weights.get(f"{name}.bias", ""))

    def norm(self, states: str, name: str) -> str:
        scale, bias = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        return self.node("LayerNormalization", states, scale, bias, epsilon=NORM_EPSILON)

    def split(self, states: str, heads: int, order: tuple[int, ...] = (1, 0, 2)) -> str:
        return self.node("Transpose", self.node("Reshape", states, [0, heads, -1]), perm=order)

    def merge(self, states: str) -> str:
        return self.node("Reshape", self.node("Transpose", states, perm=(1, 0, 2)), [0, -1])

    def feed(self, states: str, name: str) -> str:
        hidden = self.node("Relu", self.linear(self.norm(states, f"{name}.norm"), f"{name}.inner"))
        return self.node("Add", states, self.linear(hidden, f"{name}.outer"))

    def project(self, states: str, name: str, layout: list[int]) -> tuple[str, str, str]:
        """Self-attention's queries, keys and values, the first two rotated."""
        width = self.shape.head_width
        states = self.norm(states, f"{name}.norm")
        matrices = np.split(self.weights[f"{name}.inner.weight"], 3)
        matrices[0] = matrices[0] / width**0.5
        query, key, value = (self.node("Reshape", self.product(states, matrix), layout) for matrix in matrices)
        quarter_turn = np.kron(np.eye(width // 2), [[0, 1], [-1, 0]])

        def rotate(pairs: str) -> str:
            turned = self.node("Mul", self.node("MatMul", pairs, quarter_turn), "sines")
            return self.node("Add", self.node("Mul", pairs, "cosines"), turned)

        return rotate(query), rotate(key), value

    def keys(self, memory: str, name: str, heads: int) -> str:
        return self.split(self.linear(memory, f"{name}.key", self.shape.head_width**-0.5), heads, (1, 2, 0))

    def look(self, states: str, name: str, keys: str, heads: int) -> str:
        scores = self.node("MatMul", self.split(self.linear(states, f"{name}.query"), heads), keys)
        kinds = self.node("Expand", "kinds", [heads, 1, 1])
        biases = self.node("GatherElements", self.split(self.linear(states, f"{name}.trail"), heads), kinds, axis=2)
        return self.node("Softmax", self.node("Add", scores, biases))


def encoder_graph(weights: Weights, shape: Shape, embeddings: int) -> bytes:
    """From `source`, `marks`, `cosines` and `sines` to the memory."""
    graph = _Graph(weights, shape)
    node = graph.node
    states = node("Gather", weights["tokens.weight"], graph.input("source", _INTEGER, "source"))
    marks = graph.input("marks", _INTEGER, "source")
    for name in ("cosines", "sines"):
        graph.input(name, _FLOAT, "source", 1, shape.head_width)
    before, after = (node("Pad", states, [shift, 0, -shift, 0]) for shift in (1, -1))
    states = node("Add", states, graph.linear(node("Concat", before, after, axis=1), "neighbours"))
    states = node("Add", states, node("Gather", weights["importance"] * bool(embeddings), marks))
    for n in range(shape.encoder_layers):
        query, key, value = graph.project(states, f"encoder.{n}.attention", [0, shape.heads, -1])
        scores = node("MatMul", node("Transpose", query, perm=(1, 0, 2)), node("Transpose", key, perm=(1, 2, 0)))
        attended = node("MatMul", node("Softmax", scores), node("Transpose", value, perm=(1, 0, 2)))
        states = node("Add", states, graph.linear(graph.merge(attended), f"encoder.{n}.attention.outer"))
        states = graph.feed(states, f"encoder.{n}.feed")
    states = graph.norm(states, "encoder_norm")
    memory = []
    for n in range(shape.decoder_layers):
        memory.append(graph.keys(states, f"decoder.{n}.look", shape.heads))
        memory.append(graph.split(graph.linear(states, f"decoder.{n}.value"), shape.heads))
    return graph.serialize([*memory, graph.keys(states, "pointer", 1)])


def decoder_graph(weights: Weights, shape: Shape, embeddings: int) -> bytes:
    """From each hypothesis's last token to the probabilities of its next, and its keys and values so far."""
    graph = _Graph(weights, shape)
    node, heads, width = graph.node, shape.heads, shape.head_width
    table = weights["tokens.weight"] + weights["importance"][1] * (embeddings == 2)
    states = node("Gather", table, graph.input("tokens", _INTEGER, "rows"))
    graph.input("kinds", _INTEGER, "rows", "source")
    for name in ("cosines", "sines"):
        graph.input(name, _FLOAT, width)
    parents = graph.input("parents", _INTEGER, "rows")
    present = []
    for n in range(shape.decoder_layers):
        query, *pair = graph.project(states, f"decoder.{n}.attention", [0, heads, 1, -1])
        for index, new in enumerate(pair, 2 * n):
            past = graph.input(f"past{index}", _FLOAT, "parents", heads, "written", width)
            present.append(node("Concat", node("Gather", past, parents), new, axis=2))
        scores = node("FusedMatMul", query, present[-2], transB=1, domain="com.microsoft")
        attended = node("Reshape", node("MatMul", node("Softmax", scores), present[-1]), [0, -1])
        states = node("Add", states, graph.linear(attended, f"decoder.{n}.attention.outer"))
        keys = graph.input(f"memory{2 * n}", _FLOAT, heads, width, "source")
        values = graph.input(f"memory{2 * n + 1}", _FLOAT, heads, "source", width)
        looks = graph.look(graph.norm(states, f"decoder.{n}.norm"), f"decoder.{n}.look", keys, heads)
        states = node("Add", states, graph.linear(graph.merge(node("MatMul", looks, values)), f"decoder.{n}.outer"))
        states = graph.feed(states, f"decoder.{n}.feed")
    states = graph.norm(states, "decoder_norm")
    keys = graph.input(f"memory{2 * shape.decoder_layers}", _FLOAT, 1, width, "source")
    pointer = node("Squeeze", graph.look(states, "pointer", keys, 1), [0])
    gate = node("Gemm", states, weights["gate.weight"], weights["gate.bias"], transB=1)
    logits = graph.product(
        graph.linear(states, "output", shape.width**-0.5), weights["tokens.weight"], weights["prior"]
    )
    written = node("Mul", node("Softmax", logits), node("Sigmoid", node("Neg", gate)))
    source = node("Expand", graph.input("source", _INTEGER, "source"), node("Shape", pointer))
    copied = node("Mul", pointer, node("Sigmoid", gate))
    return graph.serialize([node("ScatterElements", written, source, copied, axis=1, reduction="add"), *present])
