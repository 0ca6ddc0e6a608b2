import pytest

from yoyaku.metrics import Score, rouge, rouge_signature
from yoyaku.metrics.rouge import rouge_l, rouge_n


@pytest.mark.parametrize(
    ("output", "reference", "expected"),
    [
        ("猫が眠る。", "猫が眠る。", (1, 1, 1)),
        ("ＢＥＲＴは，速い．", "BERTは速い", (1, 1, 1)),
        ("BERTは速い。", "BERTで失敗した。", (2 / 8, 0, 2 / 8)),
        ("犬が猫を追う", "猫が犬を追う", (1, 1 / 4, 3 / 5)),
        ("", "猫が眠る。", (0, 0, 0)),
        ("。", "", (0, 0, 0)),
    ],
)
def test_f(output, reference, expected):
    assert [score.f for score in rouge(output, reference).values()] == pytest.approx(expected)


def test_a_repeated_word_counts_only_as_often_as_the_reference_has_it():
    assert rouge_n(["猫", "猫", "猫", "犬"], ["猫", "鳥"], 1) == Score(1 / 4, 1 / 2, 1 / 3)


def test_a_subsequence_may_skip_words():
    assert rouge_l(["猫", "が", "庭", "で", "眠る"], ["猫", "眠る"]) == Score(2 / 5, 1, 4 / 7)


def test_signature_names_the_units():
    assert "units:sudachi-A" in rouge_signature()
