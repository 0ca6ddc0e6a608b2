"""The sizes of a compact model, and the constants that its two implementations share."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

NORM_EPSILON = 1e-5


@dataclass(frozen=True, slots=True)
class Shape:
    vocabulary: int = 8000
    width: int = 256
    heads: int = 4
    hidden: int = 768
    encoder_layers: int = 4
    decoder_layers: int = 2

    @property
    def head_width(self) -> int:
        return self.width // self.heads

    def rotations(self, length: int) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """The cosines and sines of rotary position embeddings, a row a position and a column a pair of channels."""
        angles = np.outer(np.arange(length), 1000.0 ** -np.linspace(0, 1, self.head_width // 2))
        return np.cos(angles).astype(np.float32), np.sin(angles).astype(np.float32)
