"""Small regression networks over named features, run with NumPy alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from yoyaku.abstract.overlap import Floats

Features = Mapping[str, Floats]
# A two-page note or a thesis has counts far outside a journal's, which must not swamp the other features.
_WIDEST_DEVIATION = 4


def feature_matrix(features: Features, names: Sequence[str]) -> Floats:
    """The named columns, with counts brought to a logarithmic scale."""
    matrix = np.stack([features[name] for name in names], axis=1)
    compressed: Floats = np.sign(matrix) * np.log1p(np.abs(matrix))
    return compressed


def standardize(matrix: Floats, mean: Floats, deviation: Floats) -> Floats:
    return np.clip((matrix - mean) / deviation, -_WIDEST_DEVIATION, _WIDEST_DEVIATION)


@dataclass(frozen=True)
class Network:
    """An ensemble of networks with one ReLU layer. The weights' first axis runs over its members."""

    features: Sequence[str]
    mean: Floats
    deviation: Floats
    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats

    def predict(self, features: Features) -> Floats:
        """The members' mean output for each row, before any link function."""
        inputs = standardize(feature_matrix(features, self.features), self.mean, self.deviation)
        total = np.zeros(len(inputs))
        for hidden, bias, output in zip(self.hidden, self.hidden_bias, self.output, strict=True):
            total += np.maximum(inputs @ hidden + bias, 0) @ output
        return total / len(self.hidden) + float(self.output_bias.mean())
