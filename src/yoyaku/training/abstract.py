"""Train the section selector and the sentence ranker from papers with abstracts."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import median

import numpy as np

from yoyaku.abstract.features import cue_features
from yoyaku.abstract.model import Model, load_vocabulary
from yoyaku.abstract.network import Features, Network
from yoyaku.abstract.selector import section_features, section_probabilities
from yoyaku.document import Document
from yoyaku.errors import ModelError
from yoyaku.training.estimators import Member, fit_cues, fit_network
from yoyaku.training.examples import Example, is_pair, make_example

logger = logging.getLogger(__name__)

LEAST_PAPERS = 10
_FOLDS = 5
_UNTITLED_EVERY = 7  # Some titles are hidden, since drafts and pasted text have none.
_PLACE_SCALE = 4  # Brings the targets to about unit variance.
_BODY_SAMPLE = 0.3  # Most body sentences teach the same thing: that they are not in the abstract.


def train(documents: Iterable[Document], *, seed: int = 0) -> Model:
    """Fit a model on the documents that have both a body and an abstract."""
    vocabulary = load_vocabulary()
    examples: list[Example] = []
    skipped = articles = 0
    for document in documents:
        if not is_pair(document):
            skipped += 1
            continue
        articles += not document.has_sections
        untitled = len(examples) % _UNTITLED_EVERY == _UNTITLED_EVERY - 1
        examples.append(make_example(replace(document, title=None) if untitled else document, vocabulary))
        if len(examples) % 100 == 0:
            logger.info("aligned %d papers", len(examples))
    if len(examples) < LEAST_PAPERS:
        raise ModelError(f"training needs {LEAST_PAPERS} papers with both an abstract and a body; got {len(examples)}")
    if not any(example.match.any() for example in examples):
        raise ModelError("the abstracts share no words with their papers; are they in another language?")
    if skipped:
        logger.warning("left out %d documents that lack an abstract or a body", skipped)

    # Each stage feeds the next with predictions for papers that it did not see, as it will in use.
    count = len(examples)
    folds = [(range(k, count, _FOLDS), [i for i in range(count) if i % _FOLDS != k]) for k in range(_FOLDS)]
    features = [dict(example.features) for example in examples]
    logger.info("fitting cue phrases on %d papers", count)
    for held_out, rest in folds:
        cues = fit_cues([examples[i] for i in rest])
        for i in held_out:
            features[i] |= cue_features(np.array([cues.score(set(phrases)) for phrases in examples[i].cues]))
    logger.info("fitting the section selector")
    sections = [section_features(example.paper, columns) for example, columns in zip(examples, features, strict=True)]
    for held_out, rest in folds:
        selector = _fit_selector([examples[i] for i in rest], [sections[i] for i in rest], seed)
        for i in held_out:
            paper = examples[i].paper
            features[i]["selector"] = section_probabilities(selector, paper, features[i])[paper.section]
    logger.info("fitting the sentence ranker")
    return Model(
        vocabulary,
        fit_cues(examples),
        _fit_selector(examples, sections, seed),
        _fit_ranker(examples, features, seed),
        _fit_placer(examples, features, seed),
        typical_chars=round(median(example.abstract_chars for example in examples)),
        knows_articles=articles >= LEAST_PAPERS,
    )


def _fit_selector(examples: Sequence[Example], features: Sequence[Features], seed: int) -> Network:
    aligned = np.concatenate([example.aligned for example in examples]).astype(np.float64)
    members = [Member(aligned, decay=12, steps=1500)] * 5
    return fit_network(features, members, np.ones(len(aligned)), loss="log_loss", units=32, seed=seed)


def _fit_ranker(examples: Sequence[Example], features: Sequence[Features], seed: int) -> Network:
    match = np.concatenate([example.match for example in examples])
    salience = np.concatenate([example.salience for example in examples])
    is_framing = np.concatenate([example.paper.is_framing for example in examples])
    sampled = np.random.default_rng(seed).random(len(match)) < _BODY_SAMPLE
    usable = np.concatenate([example.paper.usable for example in examples])
    weights = np.where(is_framing | (match > 0), 1, sampled / _BODY_SAMPLE) * (usable if usable.any() else 1)
    # Members that differ in target and in regularization do better together than any one kind.
    schedules = [(0.3, 1700), (2, 2200), (0.5, 900)]
    members = [Member(target, *schedule) for target in (5 * salience, 3 * match) for schedule in schedules] * 3
    return fit_network(features, members, weights, loss="poisson", units=64, seed=seed)


def _fit_placer(examples: Sequence[Example], features: Sequence[Features], seed: int) -> Network:
    places = np.concatenate([example.place for example in examples]) - 0.5
    weights = np.concatenate([example.place_weight for example in examples])
    members = [Member(_PLACE_SCALE * places, decay=2, steps=2500)] * 6
    network = fit_network(features, members, weights, loss="squared_error", units=64, seed=seed)
    return replace(network, output=network.output / _PLACE_SCALE, output_bias=network.output_bias / _PLACE_SCALE)
