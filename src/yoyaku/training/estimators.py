"""Fit the model's parts with scikit-learn, and keep only their arrays. It loads slowly, so it is imported late."""

import warnings
from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from yoyaku.abstract.cues import CueModel
from yoyaku.abstract.network import Features, Network, feature_matrix, standardize
from yoyaku.abstract.overlap import Floats
from yoyaku.training.examples import Example

_LEAST_PAPERS_A_PHRASE = 5
_BATCH = 256


def fit_cues(examples: Sequence[Example]) -> CueModel:
    """Fit the three linear models of CUE_SCORES on body sentences and the abstracts' own."""
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.linear_model import LogisticRegression, Ridge
    from sklearn.preprocessing import normalize

    papers = Counter(phrase for example in examples for phrase in set().union(*example.cues))
    least = min(_LEAST_PAPERS_A_PHRASE, max(papers.values()))
    phrases = sorted(phrase for phrase, count in papers.items() if count >= least)
    rows = [cues for e in examples for cues in e.cues] + [cues for e in examples for cues in e.abstract_cues]
    counts = CountVectorizer(analyzer=list, vocabulary=phrases, lowercase=False, dtype=np.float64).transform(rows)
    matrix = normalize(counts)
    framing = np.concatenate([e.paper.is_framing for e in examples])
    salience = np.concatenate([e.salience for e in examples])
    body = len(framing)
    own = np.ones(len(rows) - body)
    # The hard contrast for an abstract's sentences is the rest of the introduction and conclusion.
    contrast = np.flatnonzero(np.append(framing & (np.concatenate([e.match for e in examples]) < 0.5), own))
    contrast = np.union1d(contrast, [salience.argmin()])
    places = np.concatenate([e.place for e in examples] + [e.abstract_places for e in examples])
    weights = np.concatenate([*(e.place_weight for e in examples), own])
    models = [
        Ridge(alpha=3).fit(matrix[:body], salience, np.where(framing, 1, 0.3)),
        LogisticRegression(C=2, max_iter=300).fit(matrix[contrast], contrast >= body),
        Ridge(alpha=1).fit(matrix[weights > 0], places[weights > 0], weights[weights > 0]),
    ]
    return CueModel(
        phrases,
        np.stack([np.ravel(model.coef_) for model in models], axis=1),
        np.concatenate([np.ravel(model.intercept_) for model in models]),
    )


class Member(NamedTuple):
    """One network of an ensemble. Training is counted in steps, so that a small corpus is not left half learned."""

    target: Floats
    decay: float
    steps: int


def fit_network(
    features: Sequence[Features],
    members: Sequence[Member],
    weights: Floats,
    *,
    loss: Literal["squared_error", "poisson", "log_loss"],
    units: int,
    seed: int,
) -> Network:
    """Fit an ensemble on the rows of positive weight."""
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.neural_network import MLPClassifier, MLPRegressor

    names = list(features[0])
    used = weights > 0
    matrix = np.concatenate([feature_matrix(columns, names) for columns in features])[used]
    mean, deviation = matrix.mean(axis=0), matrix.std(axis=0) + 1e-3
    inputs = standardize(matrix, mean, deviation).astype(np.float32)
    batch = min(_BATCH, len(inputs))
    fitted = []
    for number, (target, decay, steps) in enumerate(members):
        epochs = int(np.clip(steps * batch // len(inputs), 3, 200))
        settings = {"hidden_layer_sizes": (units,), "alpha": decay, "batch_size": batch, "max_iter": epochs}
        settings |= {"random_state": seed * len(members) + number}
        network = MLPClassifier(**settings) if loss == "log_loss" else MLPRegressor(loss=loss, **settings)
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # Stopping early is the point.
            network.fit(inputs, target[used].astype(np.float32), sample_weight=weights[used])
        fitted.append(network)
    return Network(
        names,
        mean,
        deviation,
        hidden=np.stack([network.coefs_[0] for network in fitted]),
        hidden_bias=np.stack([network.intercepts_[0] for network in fitted]),
        output=np.stack([network.coefs_[1][:, 0] for network in fitted]),
        output_bias=np.concatenate([network.intercepts_[1] for network in fitted]),
    )
