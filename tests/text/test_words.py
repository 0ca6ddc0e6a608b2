from concurrent.futures import ThreadPoolExecutor

import pytest

from yoyaku.text.words import split_words, tokens


@pytest.mark.parametrize(
    "text", ["あ" * 16384, "㍿" * 6000, "\ufdfa" * 4000, "猫が眠る。" * 4000, "１０²個…", ""], ids=range(6)
)
def test_words_join_back_to_the_text(text):
    assert "".join(word.surface for word in split_words(text)) == text


def test_a_long_text_is_cut_between_sentences():
    assert tokens("研究者が眠る。" * 1000) == ["研究", "者", "が", "眠る"] * 1000


def test_tokens_are_folded_and_have_no_punctuation():
    assert tokens("ＢＥＲＴは，速い．") == ["BERT", "は", "速い"]


def test_content_words():
    words = split_words("3匹の猫が静かに眠ったことがある。")
    assert [word.lemma for word in words if word.is_content] == ["猫", "静か", "眠る"]


def test_threads_do_not_share_a_tokenizer():
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda text: len(tokens(text)), ["猫が眠る。" * 300] * 16)) == {900}
