import random

import pytest

from yoyaku.guard import Fault, Guard, Verdict

SOURCE = [
    "本稿では，論文の要約手法を提案する．",
    "関連する研究は多い．",
    "手順は二つある．",
    "1）まず語を数える．",
    "次に文を並べる．",
    "実験の結果，提案手法はLexRankの精度を５ポイント上回った．",
]


@pytest.mark.parametrize(
    ("sentence", "sources"),
    [
        ("本稿では、論文の要約手法を提案する。", (0,)),
        ("提案手法はLexRankの精度を5ポイント上回る。", (5,)),
        ("本研究では論文の要約手法を提案し、提案手法はLexRankの精度を5ポイント上回った。", (5, 0)),
        ("1）まず語を数えた。", (3,)),
    ],
)
def test_a_sentence_is_linked_to_its_sources_closest_first(sentence, sources):
    assert Guard(SOURCE).check(sentence) == Verdict(sources, ())


@pytest.mark.parametrize(("source", "sentence"), [(SOURCE, "猫が眠る。"), (SOURCE, ""), ([], "猫。"), ([""], "")])
def test_a_sentence_like_no_other_has_no_sources(source, sentence):
    assert Guard(source).check(sentence) == Verdict((), (Fault("unsupported", sentence),))


def test_a_name_may_come_from_the_sentence_before():
    guard = Guard(["山田が記者会見を開いた。", "同氏は計画の延期を表明した。"])
    assert guard.check("山田は計画の延期を表明した。") == Verdict((1, 0), ())


def test_one_string_is_refused():
    with pytest.raises(TypeError, match="sequence of sentences"):
        Guard("一つの文。")


def test_the_source_is_found_among_thousands_alike():
    guard = Guard([f"第{n}地区の人口は{7 * n + 3}人であった。" for n in range(3000)])
    assert guard.check("第2500地区の人口は17503人である。") == Verdict((2500,), ())
    assert guard.check("第2500地区の人口は17510人である。").faults


@pytest.mark.parametrize("piece", ["1", "1,", "1.", "一", "十", "a", "ア", "（", "ない", "語は", "1万", "²"])
def test_a_long_monotonous_sentence_is_checked(piece):
    assert Guard([piece * 600 + "である。"]).check(piece * 599 + "でない9件。").faults


def test_any_text_gets_a_verdict_that_quotes_it():
    rng = random.Random(0)
    pieces = [
        *"0１.,-〜%万十数²（）「、。 はがをの不㍿\n",
        "ない",
        "しか",
        "精度",
        "向上",
        "BERT",
        "以上",
        "可能性",
        "割",
        "ﾃﾞｰﾀ",
    ]
    for _ in range(400):
        *source, sentence = ("".join(rng.choices(pieces, k=rng.randrange(14))) for _ in range(4))
        verdict = Guard(source).check(sentence)
        assert len(set(verdict.sources)) == len(verdict.sources)
        assert set(verdict.sources) <= {0, 1, 2}
        assert verdict.sources or verdict.faults
        assert all(fault.text in sentence for fault in verdict.faults)
