import numpy as np
import pytest

from yoyaku.abstract.draft import arrange, repeats, with_context, word
from yoyaku.abstract.paper import Paper
from yoyaku.readers.corpus import from_record


def make(*sections):
    return Paper(from_record({"sections": [{"text": text} for text in sections]}))


@pytest.mark.parametrize(
    ("chosen", "expected"),
    [
        ([0, 1], "辞書は便利だ。しかし、作成は難しい。"),
        ([1], "作成は難しい。"),
        ([0, 2], "辞書は便利だ。また、値段は高い。"),
        ([2], "値段は高い。"),
        ([0, 3], "辞書は便利だ。本研究では語を集める。"),
        ([3, 4], "本研究では語を集める。品詞も調べる。"),
    ],
)
def test_a_connective_stays_only_where_it_is_true(chosen, expected):
    paper = make(
        "辞書は便利だ。しかし、作成は難しい。また、値段は高い。そこで本研究では語を集める。本研究では、品詞も調べる。"
    )
    assert "".join(word(paper, chosen)) == expected


def test_a_dependent_sentence_brings_its_antecedent_or_stays_out():
    paper = make("索引を作る。これにより検索が速くなる。図1に例を示す。これは単純だ。", "この方法は安い。")
    assert [with_context(paper, sentence, []) for sentence in range(5)] == [[0], [0, 1], [], [], []]
    assert with_context(paper, 1, [0]) == [1]


def test_a_finding_brings_the_one_that_opposes_it():
    paper = make("背景を述べる。", "男性の死亡率は低下した。一方、女性の死亡率は上昇した。")
    assert with_context(paper, 1, []) == [1, 2]


def test_an_aim_restated_in_the_conclusion_is_a_repeat():
    paper = make("本稿では、河川の水位を予測する手法を提案する。橋は古い。", "水位予測の新しい手法を提案した。")
    assert repeats(paper, 0, 2)
    assert not repeats(paper, 0, 1)


@pytest.mark.parametrize(
    "sections",
    [
        ["背景を述べる。", "新薬で男性患者の死亡率は低下した。新薬で女性患者の死亡率は低下した。"],
        ["背景を述べる。", "新薬で男性患者の死亡率は低下した。", "新薬で女性患者の死亡率は上昇した。"],
        ["背景を述べる。本研究では、睡眠と成績の関係を調査した。", "本研究では、因果関係は確認できなかった。"],
        ["背景を述べる。補助金の効果は分かっていません。", "補助金の効果は一時的だと分かりました。"],
    ],
)
def test_a_different_finding_is_no_repeat(sections):
    assert not repeats(make(*sections), 1, 2)


@pytest.mark.parametrize("text", ["死亡率は低下しました。", "差が分かりました。", "率は低かった（p=0.01）。"])
def test_findings_are_known_in_any_style(text):
    assert make("背景を述べる。", text).is_finding.tolist() == [False, True]


def test_order_is_background_aim_method_result_whatever_the_learned_places():
    paper = make("洪水は多い。本稿では予測法を提案する。", "誤差が減ることがわかった。", "雨量を使う。これは安い。")
    assert arrange(paper, range(5), np.array([0.9, 0.8, 0.1, 0.5, 0.9])) == [0, 1, 3, 4, 2]
