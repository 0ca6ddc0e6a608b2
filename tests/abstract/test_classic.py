import numpy as np
import pytest

from yoyaku.abstract.baselines import lexrank_scores, luhn_score, term_counts
from yoyaku.abstract.topics import lda, lsa, take_turns
from yoyaku.text.words import split_words


def analysed(*sentences):
    return [split_words(sentence) for sentence in sentences]


@pytest.mark.parametrize(("marks", "score"), [("x..x..x", 9 / 7), ("x....x", 4 / 6), ("x.....xx", 2), ("...", 0)])
def test_luhn_scores_the_best_cluster(marks, score):
    assert luhn_score([mark == "x" for mark in marks]) == pytest.approx(score)


def test_lexrank_is_the_stationary_distribution_of_the_cosine_graph():
    sentences = analysed("猫と犬と鳥。", "猫と魚。", "犬と犬と骨。", "鳥と空。", "雨。")
    rows, terms, counts = term_counts(sentences)
    matrix = np.zeros((5, terms.max() + 1))
    matrix[rows, terms] = counts
    matrix *= np.log(1 + 5 / (matrix > 0).sum(axis=0))
    matrix /= np.linalg.norm(matrix, axis=1, keepdims=True)
    cosines = matrix @ matrix.T
    exact = np.linalg.solve(np.eye(5) - 0.85 * cosines / cosines.sum(axis=0), np.full(5, 0.15 / 5))
    assert lexrank_scores(sentences) == pytest.approx(exact)
    assert exact.argmax() == 0


def test_each_topic_takes_its_best_unused_sentence():
    assert take_turns(np.array([[0.9, 0.8], [0.1, 0.7], [0.5, 0.0], [0.0, 0.1]])) == [0, 1, 2, 3]


@pytest.mark.parametrize("method", [lsa, lda])
def test_the_first_two_choices_cover_both_topics(method):
    ranked = method(analysed("猫と犬と鳥。", "猫と犬と鳥と猫と犬。", "株と円。", "株と円と株。"))
    assert sorted(ranked) == [0, 1, 2, 3]
    assert {ranked[0] // 2, ranked[1] // 2} == {0, 1}
