"""A compact model's weights on disk, as 32-bit floats or as 8-bit integers with a scale for each row."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load, save

from yoyaku.errors import ModelError
from yoyaku.generators.compact.pieces import Pieces

Weights = dict[str, NDArray[Any]]

_SCALE = ".scale"
_FEWEST_ROWS = 8


def quantize(matrix: NDArray[np.float32], largest: int = 127) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    scale = np.maximum(np.abs(matrix).max(axis=1), 1e-12) / np.float32(largest)
    return np.rint(matrix / scale[:, None]).astype(np.int8), scale


def save_weights(weights: Weights, pieces: Pieces, folder: Path, *, quantized: bool) -> None:
    stored = dict(weights)
    for name, array in weights.items():
        if quantized and array.ndim == 2 and len(array) >= _FEWEST_ROWS:
            stored[name], stored[name + _SCALE] = quantize(array)
    (folder / "model.safetensors").write_bytes(save(stored))
    (folder / "pieces.model").write_bytes(pieces.model)


def load_weights(folder: Path) -> tuple[Weights, Pieces]:
    """The weights as floats, and the tokenizer."""
    try:
        weights = load((folder / "model.safetensors").read_bytes())
        for name in [name for name in weights if name + _SCALE in weights]:
            weights[name] = weights[name] * weights.pop(name + _SCALE)[:, None]
        pieces = Pieces((folder / "pieces.model").read_bytes())
        if len(pieces) != len(weights["tokens.weight"]):
            raise ValueError("pieces.model and model.safetensors are from different models")
    except (OSError, RuntimeError, ValueError, KeyError, SafetensorError) as error:
        raise ModelError(f"{folder}: the model is damaged ({error})") from error
    return weights, pieces
