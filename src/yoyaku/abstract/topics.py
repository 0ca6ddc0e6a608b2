"""The thesis's topic-based methods (its section 2.3.3): each topic in turn gives its best unused sentence."""

from itertools import cycle, islice
from typing import Any

import numpy as np

from yoyaku.abstract.baselines import Sentences, best_first, lead, term_counts
from yoyaku.abstract.overlap import Floats

_LDA_TOPICS = 40
# The thesis keeps every concept. A tenth of a paper's sentences never needs more than these, and time stays linear.
_MOST_CONCEPTS = 100


def lsa(sentences: Sentences) -> list[int]:
    """Gong and Liu's selection, from the singular vectors of the word counts, the strongest concept first."""
    from sklearn.utils.extmath import randomized_svd

    if (counts := _count_matrix(sentences)) is None:
        return lead(sentences)
    # A singular vector's sign is arbitrary; `flip_sign` makes each one's largest entry positive.
    concepts = min(_MOST_CONCEPTS, *counts.shape)
    weights, _, _ = randomized_svd(counts, concepts, flip_sign=True, random_state=0)
    return take_turns(weights)


def lda(sentences: Sentences) -> list[int]:
    """The same selection from LDA's topic mixtures, each sentence a document, the largest topic first."""
    from sklearn.decomposition import LatentDirichletAllocation

    if (counts := _count_matrix(sentences)) is None:
        return lead(sentences)
    weights = LatentDirichletAllocation(_LDA_TOPICS, random_state=0).fit_transform(counts)
    return take_turns(weights[:, best_first(weights.sum(axis=0))])


def take_turns(weights: Floats) -> list[int]:
    """Rank all rows by letting the columns choose in turn."""
    queues = [iter(np.argsort(-column, kind="stable")) for column in weights.T]
    taken: dict[int, None] = {}
    for queue in islice(cycle(queues), len(weights)):
        taken[next(int(row) for row in queue if row not in taken)] = None
    return list(taken)


def _count_matrix(sentences: Sentences) -> Any:
    from scipy.sparse import csr_array

    rows, terms, counts = term_counts(sentences)
    return csr_array((counts, (rows, terms)), shape=(len(sentences), terms.max() + 1)) if len(terms) else None
