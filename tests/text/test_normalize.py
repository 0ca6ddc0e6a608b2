import pytest

from yoyaku.text.normalize import clean, unwrap
from yoyaku.text.script import is_japanese


@pytest.mark.parametrize(
    ("raw", "shown"),
    [
        ("\u2f42章を\u2f0a\u2f12", "文章を入力"),
        ("\u2ed1い", "長い"),
        ("神\u2f3eの\u2ec4と\u2ed8", "神戸の西と青"),
        ("10²個", "10²個"),
        ("①ＡＢＣ，ｶﾅ．\ufa19田", "①ＡＢＣ，ｶﾅ．\ufa19田"),
        ("テ\u3099ータ", "データ"),
        ("テ\u309bータとハ\u309cン", "データとパン"),
        ("あ\u309b", "あ\u309b"),
        ("e\u0301の e\ufb03cient", "éの efficient"),
        ("自 動 要 約 に large language model を 使 う", "自動要約にlarge language modelを使う"),
        ("山田 太郎が発表した", "山田 太郎が発表した"),
        ("山田　太郎", "山田　太郎"),
        ("\ufeff　要\u200b約\x1b\x00 \t\r", "要約"),
    ],
)
def test_clean(raw, shown):
    assert clean(raw) == shown


@pytest.mark.parametrize(
    ("wrapped", "joined"),
    [
        ("自然言\n語処理と deep\nlearning", "自然言語処理と deep learning"),
        ("BERT\nを使う", "BERTを使う"),
        ("state-of-\nthe-art", "state-of-the-art"),
        ("　一行目\n\n  二行目", "一行目二行目"),
    ],
)
def test_unwrap(wrapped, joined):
    assert unwrap(wrapped.split("\n")) == joined


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("猫が眠る。", True),
        ("Large Language Model の性能を測る。", True),
        ("We study the particle は in a corpus of spoken Japanese.", False),
        ("本文提出了一种新的自动摘要方法。", False),
        ("본 논문에서는 새로운 방법을 제안한다.", False),
        ("", False),
    ],
)
def test_is_japanese(text, expected):
    assert is_japanese(text) is expected
