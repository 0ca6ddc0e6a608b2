"""The classic extractive methods. Each ranks sentences, given as their words, best first."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from yoyaku.abstract.overlap import Floats, Ints
from yoyaku.text.words import Word

Sentences = Sequence[Sequence[Word]]

_SIGNIFICANT_SHARE = 0.1
_WIDEST_GAP = 4
_DAMPING = 0.85


def lead(sentences: Sentences) -> list[int]:
    """The opening sentences."""
    return list(range(len(sentences)))


def luhn(sentences: Sentences) -> list[int]:
    """Luhn (1958): a sentence's best cluster of frequent words scores their count squared over its length."""
    counts = Counter(word.lemma for words in sentences for word in words if word.is_content)
    frequent = counts.most_common(max(round(_SIGNIFICANT_SHARE * len(counts)), 1))
    significant = {lemma for lemma, count in frequent if count > 1}
    return best_first(np.array([luhn_score([w.lemma in significant for w in s if w.is_token]) for s in sentences]))


def luhn_score(is_significant: Sequence[bool]) -> float:
    places = np.flatnonzero(is_significant)
    clusters = np.split(places, np.flatnonzero(np.diff(places) > _WIDEST_GAP + 1) + 1)
    return max(
        (len(cluster) ** 2 / int(cluster[-1] - cluster[0] + 1) for cluster in clusters if len(cluster)), default=0
    )


def lexrank(sentences: Sentences) -> list[int]:
    """Erkan and Radev (2004): PageRank over the sentences' TF-IDF cosines."""
    return best_first(lexrank_scores(sentences))


def lexrank_scores(sentences: Sentences) -> Floats:
    """Continuous LexRank. With no threshold the cosines factor as X Xᵀ, so no sentence-by-sentence matrix is made."""
    count = len(sentences)
    rows, terms, frequencies = term_counts(sentences)
    weights = frequencies * np.log(1 + count / np.bincount(terms)[terms])
    weights /= np.sqrt(np.bincount(rows, weights**2))[rows]

    def spread(values: Floats) -> Floats:
        return np.asarray(np.bincount(rows, weights * np.bincount(terms, weights * values[rows])[terms], count))

    degrees = np.maximum(spread(np.ones(count)), 1)
    scores = np.full(count, 1 / count)
    for _ in range(200):
        previous, scores = scores, (1 - _DAMPING) / count + _DAMPING * spread(scores / degrees)
        if np.abs(scores - previous).sum() < 1e-8:
            break
    return scores


def term_counts(sentences: Sentences) -> tuple[Ints, Ints, Floats]:
    """The sentence-by-term matrix of content words, as the row, column and count of each entry."""
    columns: dict[str, int] = {}
    entries = [
        (row, columns.setdefault(lemma, len(columns)), count)
        for row, words in enumerate(sentences)
        for lemma, count in Counter(word.lemma for word in words if word.is_content).items()
    ]
    rows, terms, counts = np.array(entries, np.int64).reshape(-1, 3).T
    return rows, terms, counts.astype(np.float64)


def best_first(scores: Floats) -> list[int]:
    order: list[int] = np.argsort(-scores, kind="stable").tolist()
    return order
