"""The compact model in PyTorch. `graph.py` is the same network for ONNX Runtime."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from yoyaku.generators.compact.pieces import PAD
from yoyaku.generators.compact.shape import NORM_EPSILON, Shape
from yoyaku.generators.compact.trail import KINDS

Pair = tuple[Tensor, Tensor]
_HIDDEN = -1e4


def _split(states: Tensor, heads: int) -> Tensor:
    return torch.unflatten(states, -1, (heads, -1)).transpose(1, 2)


def _merge(states: Tensor) -> Tensor:
    return states.transpose(1, 2).flatten(2)


def _rotate(states: Tensor, turns: Tensor) -> Tensor:
    pairs = torch.view_as_complex(torch.unflatten(states.float(), -1, (-1, 2)))
    return torch.view_as_real(pairs * turns).flatten(-2).to(states.dtype)


def _linear(inputs: int, outputs: int, *, is_last: bool = False) -> nn.Linear:
    """The last layer of a block starts at zero, so that the block starts as the identity."""
    layer = nn.Linear(inputs, outputs, bias=False)
    nn.init.normal_(layer.weight, std=0 if is_last else inputs**-0.5)
    return layer


class SelfAttention(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.heads = shape.heads
        self.norm = nn.LayerNorm(shape.width, NORM_EPSILON)
        self.inner = _linear(shape.width, 3 * shape.width)
        self.outer = _linear(shape.width, shape.width, is_last=True)

    def forward(self, states: Tensor, turns: Tensor, visible: Tensor | None, past: Pair | None) -> tuple[Tensor, Pair]:
        """With neither `visible` nor `past`, a token sees those before it."""
        query, key, value = (_split(part, self.heads) for part in self.inner(self.norm(states)).chunk(3, -1))
        query, key = _rotate(query, turns), _rotate(key, turns)
        if past:
            key, value = torch.cat([past[0], key], 2), torch.cat([past[1], value], 2)
        is_causal = visible is None and past is None
        attended = functional.scaled_dot_product_attention(query, key, value, visible, is_causal=is_causal)
        return self.outer(_merge(attended)), (key, value)


class FeedForward(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(shape.width, NORM_EPSILON)
        self.inner = _linear(shape.width, shape.hidden)
        self.outer = _linear(shape.hidden, shape.width, is_last=True)

    def forward(self, states: Tensor) -> Tensor:
        update: Tensor = self.outer(self.inner(self.norm(states)).relu_())
        return update


class Look(nn.Module):
    """Attention scores over the source, with a bias for each kind of position on the trail."""

    def __init__(self, shape: Shape, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.query = _linear(shape.width, heads * shape.head_width)
        self.key = _linear(shape.width, heads * shape.head_width)
        self.trail = nn.Linear(shape.width, heads * KINDS)

    def forward(self, states: Tensor, key: Tensor, kinds: Tensor) -> Tensor:
        """Padding is of the kind `KINDS`."""
        query = _split(self.query(states), self.heads) * key.shape[-1] ** -0.5
        biases = functional.pad(_split(self.trail(states), self.heads), (0, 1), value=_HIDDEN)
        return torch.matmul(query, key.transpose(2, 3)) + biases.gather(
            3, kinds[:, None].expand(-1, self.heads, -1, -1)
        )

    def keys(self, memory: Tensor) -> Tensor:
        return _split(self.key(memory), self.heads)


class EncoderLayer(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.attention = SelfAttention(shape)
        self.feed = FeedForward(shape)


class DecoderLayer(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.attention = SelfAttention(shape)
        self.norm = nn.LayerNorm(shape.width, NORM_EPSILON)
        self.look = Look(shape, shape.heads)
        self.value = _linear(shape.width, shape.width)
        self.outer = _linear(shape.width, shape.width, is_last=True)
        self.feed = FeedForward(shape)


class Network(nn.Module):
    """A pre-norm Transformer with rotary positions, tied embeddings and a copy gate (See, Liu and Manning, 2017).

    `embeddings` is 0, or the number of Suzuki and Yamamoto's model. Row 1 of `importance` is their "important" vector.
    """

    def __init__(self, shape: Shape, embeddings: int = 0, dropout: float = 0.0) -> None:
        super().__init__()
        self.shape, self.embeddings = shape, embeddings
        self.tokens = nn.Embedding(shape.vocabulary, shape.width)
        nn.init.normal_(self.tokens.weight, std=0.5)
        self.importance = nn.Parameter(torch.zeros(2, shape.width), requires_grad=bool(embeddings))
        self.neighbours = _linear(2 * shape.width, shape.width, is_last=True)
        self.encoder: Any = nn.ModuleList(EncoderLayer(shape) for _ in range(shape.encoder_layers))
        self.encoder_norm = nn.LayerNorm(shape.width, NORM_EPSILON)
        self.decoder: Any = nn.ModuleList(DecoderLayer(shape) for _ in range(shape.decoder_layers))
        self.decoder_norm = nn.LayerNorm(shape.width, NORM_EPSILON)
        self.pointer = Look(shape, 1)
        self.gate = nn.Linear(shape.width, 1)
        self.output = _linear(shape.width, shape.width, is_last=True)
        self.prior = nn.Parameter(torch.zeros(shape.vocabulary))
        self.dropout = nn.Dropout(dropout)

    def turns(self, length: int) -> Tensor:
        return torch.complex(*map(torch.from_numpy, self.shape.rotations(length))).to(self.prior.device)

    def encode(self, source: Tensor, marks: Tensor) -> list[Tensor]:
        """What the decoder needs of a source: each layer's keys and values, then the pointer's keys."""
        is_token = source != PAD
        states = self.tokens(source) * is_token[..., None]
        padded = functional.pad(states, (0, 0, 1, 1))
        states = states + self.neighbours(torch.cat([padded[:, :-2], padded[:, 2:]], -1))
        if self.embeddings:
            states = states + functional.embedding(marks.long(), self.importance)
        turns = self.turns(source.shape[1])
        for layer in self.encoder:
            states = states + self.dropout(layer.attention(states, turns, is_token[:, None, None], None)[0])
            states = states + self.dropout(layer.feed(states))
        states = self.encoder_norm(states)
        memory = []
        for layer in self.decoder:
            memory += [layer.look.keys(states), _split(layer.value(states), self.shape.heads)]
        return [*memory, self.pointer.keys(states)]

    def decode(
        self, tokens: Tensor, turns: Tensor, kinds: Tensor, memory: list[Tensor], past: list[Pair] | None = None
    ) -> tuple[Tensor, Tensor, list[Pair]]:
        """The last states, the pointer's scores, and each layer's keys and values so far."""
        states = self.tokens(tokens)
        if self.embeddings == 2:
            states = states + self.importance[1]
        present = []
        for n, layer in enumerate(self.decoder):
            update, pair = layer.attention(states, turns, None, past[n] if past else None)
            present.append(pair)
            states = states + self.dropout(update)
            weights = layer.look(layer.norm(states), memory[2 * n], kinds).softmax(-1)
            states = states + self.dropout(layer.outer(_merge(weights @ memory[2 * n + 1])))
            states = states + self.dropout(layer.feed(states))
        states = self.decoder_norm(states)
        return states, self.pointer(states, memory[-1], kinds)[:, 0], present

    def logits(self, states: Tensor) -> Tensor:
        return functional.linear(self.output(states) * self.shape.width**-0.5, self.tokens.weight, self.prior)

    def forward(self, source: Tensor, marks: Tensor, kinds: Tensor, labels: Tensor) -> dict[str, Tensor]:
        """The mean negative log-likelihood of the labels. The decoder starts from the padding token."""
        kinds = kinds.masked_fill((source == PAD)[:, None], KINDS)
        shifted = functional.pad(labels[:, :-1], (1, 0), value=PAD)
        states, scores, _ = self.decode(shifted, self.turns(labels.shape[1]), kinds, self.encode(source, marks))
        counted = labels != PAD
        copied = (scores.float().softmax(-1) * (source[:, None] == labels[..., None])).sum(-1)[counted]
        states = states[counted]
        written = -functional.cross_entropy(self.logits(states), labels[counted], reduction="none")
        gate = self.gate(states)[:, 0].float()
        copied = functional.logsigmoid(gate) + (copied + 1e-12).log()
        return {"loss": -torch.logaddexp(copied, functional.logsigmoid(-gate) + written).mean()}
