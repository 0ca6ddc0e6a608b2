import ast
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from yoyaku.errors import ModelError
from yoyaku.generators import answers
from yoyaku.generators.answers import Reading, read_answer
from yoyaku.generators.protocol import Answer


@pytest.mark.parametrize(
    "text",
    [
        "雪で延期。",
        "<think>考える</think>雪で延期。",
        "考える</think>雪で延期。",
        "<think>\n\n</think>\n\n雪で延期。",
        "<think>考える</think>雪で<think>また考える</think>延期。",
        "<Thinking>It snowed.</Thinking>雪で延期。",
        "[THINK]考える[/THINK]雪で延期。",
        "<|channel|>analysis<|message|>考える<|end|><|channel|>final<|message|>雪で延期。<|return|>",
        "<pad> 雪で延期。</s>",
        "雪で延期。<|im_end|>",
        "\x00雪で\u202e延期。",
        "以下は要約です：雪で延期。",
        "以下は要約です：\n\n雪で延期。",
        "はい、承知しました。以下に本文の要約を示します。\n雪で延期。",
        "この論文の要旨は次の通りです。雪で延期。",
        "要約（100字）：雪で延期。",
        "**要約:** 雪で延期。",
        "**背景**\n雪で延期。",
        "【要約】雪で延期。",
        "Sure! Here is the summary:\n雪で延期。",
        "## 要約\n雪で延期。\n---",
        "```text\n雪で延期。\n```",
        "- 雪で延期。",
        "> * 雪で延期。",
        "・雪で延期。",
        "1. 雪で延期。",
        "**雪**で*延期*。",
        "__雪__で`延期`。",
        "[雪](https://example.org/snow)で延期。",
        "「雪で延期。」",
        "雪で延期。（5文字）",
        "雪で延期。\n以上が要約です。ほかにもあればお知らせください。",
    ],
)
def test_wrapping_is_removed(text):
    assert read_answer(Answer(text)) == Reading(("雪で延期。",), ())


@pytest.mark.parametrize(
    "sentence",
    [
        "A*とIDA*を比べた。",
        "2**3と4**2は異なる。",
        "*は5%水準、**は1%水準で有意である。",
        "その／*この／*あの気になる。",
        "`shot'と``bucks''を比べた。",
        "a * b * cを求める。",
        "max_lenと__init__と_x_を使う。",
        "#1の試料はC#で解析した。",
        "p<0.05かつn>30である。",
        "<b>タグを除いた。",
        "3.5倍に速くなった。",
        "2020年に始めた。",
        "1）語を数える。",
        "-5度で凍った。",
        "10²個を数えた。",
        "1,000,000,000,000語で学習した。",
        "CAGCAGCAGCAGの反復を調べた。",
        "ますます、いろいろな手法が現れた。",
        "要約は以下の手順で生成する。",
        "以下では要約の手法を述べる。",
        "要約の精度が向上した。",
        "BERTで失敗した。",
        "Bidirectional Encoder Representations from Transformers Large Modelを使う。",
        "髙橋と𠮷田は森鷗外の語彙と𩸽の剝製を調べた。",
        "深圳で調査した。",
        "精度95%。",
        "市長は「延期する。理由は雪だ。」と述べた。",
    ],
)
def test_a_good_sentence_is_untouched(sentence):
    assert read_answer(Answer(sentence)) == Reading((sentence,), ())


@pytest.mark.parametrize(
    "sentence",
    [
        "1. 語を数える。",
        "# で始まる行は注釈である。",
        "記号**強調**を使う。",
        "「实验」は実験を指す。",
        "韓国語の눈は雪である。",
        "It worked.",
        "<extra_id_0>で区間を隠す。",
        "未知語は<unk>に置き換える。",
        "文末に</s>を付ける。",
        "推論は<think>で始まる。",
        "推論は</think>で終わる。",
        "ぽんぽこぽんぽこぽんぽこと鳴る。",
        "以下に提案手法の概要を示します。",
    ],
)
def test_the_source_is_never_held_against_an_answer(sentence):
    reading = read_answer(Answer(sentence), f"前の文である。{sentence}")
    assert ("".join(reading.sentences), reading.faults) == (sentence, ())


def test_a_character_of_the_source_may_be_used_anew():
    assert read_answer(Answer("邓の説を退けた。"), "邓は反対した。").sentences == ("邓の説を退けた。",)


def test_reasoning_is_removed_from_an_answer_about_reasoning():
    answer = Answer("<think>考える</think>推論は<think>で始まる。")
    assert read_answer(answer, "<think>と</think>で囲む。").sentences == ("推論は<think>で始まる。",)


@pytest.mark.parametrize(
    ("text", "sentences", "faults"),
    [
        ("これは**「要約」**です。", ["これは「要約」です。"], []),
        ("1．雪が降った。\n2．延期した。", ["雪が降った。", "延期した。"], []),
        ("精度が向上した。" * 30, ["精度が向上した。"], ["loop"]),
        ("雪だ。延期だ。" * 9 + "雪だ．", ["雪だ。", "延期だ。"], ["loop"]),
        ("誤差は1.5である。誤差は15である。", ["誤差は1.5である。", "誤差は15である。"], []),
        ("精度が" + "大きく" * 20 + "向上した。", ["精度が大きく向上した。"], ["loop"]),
        ("雪だ。" + "精度が" * 20, ["雪だ。"], ["loop"]),
        ("雪だ。値は1" + "0" * 60 + "である。", ["雪だ。"], ["loop"]),
        pytest.param("あ" * 50_000, [], ["loop"], id="long"),
        ("实验で效果を确认した。", [], ["language"]),
        ("効果を确认した。雪だ。", ["雪だ。"], ["language"]),
        ("實驗確認了效果。", [], ["language"]),
        ("It worked.", [], ["language"]),
        ("It worked. 精度が向上した。", ["精度が向上した。"], ["language"]),
        ("精度が向上した。It worked.", ["精度が向上した。"], ["language"]),
        ("The word 要約 means a summary.", [], ["language"]),
        ("The particle は marks the topic.", [], ["language"]),
        ("精度が향상した。", [], ["language"]),
        ("<unk>が向上した。雪だ。", ["雪だ。"], ["language"]),
        ("\ufffdが向上した。", [], ["language"]),
        ("精度が ⁇ した。", [], ["language"]),
        ("", [], ["empty"]),
        (" \n。。", [], ["empty"]),
        ("<think>考える</think>", [], ["empty"]),
        ("以下は要約です：", [], ["empty"]),
    ],
)
def test_what_is_dropped_is_reported(text, sentences, faults):
    assert read_answer(Answer(text)) == Reading(tuple(sentences), tuple(faults))


@pytest.mark.parametrize(
    ("text", "sentences", "faults"),
    [
        ("雪だ。会場は", ["雪だ。"], ["cut-off"]),
        ("雪だ。会\ufffd", ["雪だ。"], ["cut-off"]),
        ("雪だ。誤差は0.", ["雪だ。"], ["cut-off"]),
        ("雪だ。市長は「延期する。", ["雪だ。"], ["cut-off"]),
        ("雪だ。雪だ。雪", ["雪だ。"], ["cut-off", "loop"]),
        ("会場は", [], ["cut-off"]),
        ("雪だ。", ["雪だ。"], ["cut-off"]),
    ],
)
def test_a_cut_off_answer_loses_its_unfinished_sentence(text, sentences, faults):
    assert read_answer(Answer(text, is_cut_off=True)) == Reading(tuple(sentences), tuple(faults))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<extra_id_0>", "not fine-tuned; run `yoyaku train`"),
        ("<pad> <extra_id_0> 雪だ。<extra_id_1>", "not fine-tuned"),
        ("<think>考え", "middle of its reasoning"),
        ("<think>考える</think><think>また", "middle of its reasoning"),
    ],
)
def test_an_unusable_model_is_an_error(text, cause):
    with pytest.raises(ModelError, match=cause):
        read_answer(Answer(text))


@given(st.lists(st.sampled_from([*"雪だ。．*_`#「」\n 1.-", "**", "要約：", "</think>", "It"])), st.booleans())
def test_any_text_gives_distinct_sentences_or_a_fault(pieces, is_cut_off):
    reading = read_answer(Answer("".join(pieces), is_cut_off))
    assert reading.sentences or reading.faults
    assert len(set(reading.sentences)) == len(reading.sentences)


def test_it_needs_nothing_of_the_chat_package():
    tree = ast.parse(Path(answers.__file__).read_text("utf-8"))
    imports = [ast.unparse(node) for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    assert not [line for line in imports if "httpx" in line or "chat" in line]
