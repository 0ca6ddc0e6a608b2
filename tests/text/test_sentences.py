import pytest
from hypothesis import given
from hypothesis import strategies as st

from yoyaku.text.sentences import split_sentences


@pytest.mark.parametrize(
    "marked",
    [
        "本稿では，新手法を提案する．|精度は向上した．",
        "本稿では,新手法を提案する.|精度は向上した.",
        "誤差は０．２５であった．|次に速度を測る．",
        "誤差は0.25であった.|3回測った.",
        "市長は「延期する。理由は雪だ。」と述べた。|会場は閉じた。",
        "1）語を数える。|結果（表2を見よ。|次に考察する。",
        "結果（表2を見よ。|1）語を数える。|2）並べる。",
        "山田　太郎が発表した。|句点のない文",
        "「雪だ。」|会場は閉じた。",
        "「雪だ。」と彼は言った。",
        "Smith et al. は手法を提案した．|Fig. 2 に示す．",
        "J. Smithが作ったNode.jsとexample.comを使う.|BERTも使う.",
        "A. 分類を行う．",
        "1. 語を数える．|2. 並べる．",
        "有効性を示した[3].|次に進む.",
        "精度は95%.|再現率は90%.",
        "用いたのはBERT．|次に進む．",
        "本当か？|調べた！|なぜか？という問いが残る。",
        "Yahoo!ニュースを使う。",
        "有効である（ただし例外がある．詳細は略す）．|次に進む．",
        "手法が提案された．[1]",
        "相関は.45であった．|差は有意（p＜．05）だった．",
        "モーニング娘。が解散した。|はじめに会見した。",
        "J．S．ミルとジョン・F．ケネディは論じた．|Fig．1を見よ．",
        "与えたのはビタミンD.| その結果, 治った.",
        "彼は〈雪だ。帰る。〉と書いた。",
    ],
)
def test_boundaries(marked):
    assert split_sentences(marked.replace("|", "")) == [sentence.strip() for sentence in marked.split("|")]


def test_a_line_break_ends_a_sentence():
    assert split_sentences("見出し\n本文である。 次の文。") == ["見出し", "本文である。", "次の文。"]


@given(st.text("あ漢ア aZ1１。．.！?「」（）()[]、\n", max_size=60))
def test_only_white_space_is_lost(text):
    sentences = split_sentences(text)
    assert "".join("".join(sentences).split()) == "".join(text.split())
    assert all(sentence and sentence == sentence.strip() for sentence in sentences)
