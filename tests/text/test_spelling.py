import pytest
from hypothesis import given
from hypothesis import strategies as st

from yoyaku.text.spelling import respell, standardize


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("本稿では，ＢＥＲＴ（大）を使う．", "本稿では、BERT(大)を使う。"),
        ("誤差は０．２５で，１，０００件ある．", "誤差は0.25で、1,000件ある。"),
        ("まず,語を数える.次に,誤差0.5を得た.", "まず、語を数える。次に、誤差0.5を得た。"),
        ("10²個と①とm³", "10²個と①とm³"),
        ("拡張子.txtとSmith, J. et al.の例", "拡張子.txtとSmith, J. et al.の例"),
        ("1〜3と1～3", "1〜3と1～3"),
    ],
)
def test_standardize(text, expected):
    assert standardize(text) == expected


@pytest.mark.parametrize(
    ("text", "source", "expected"),
    [
        ("2つを比べ、25%を得た。", "２つを比べた，その差は25％だった．", "２つを比べ，25％を得た．"),
        ("手法(新)を使う。", "手法（新）と1)を，2)を使う．", "手法（新）を使う．"),
        ("値は０．５である．", "値は0.5だ。", "値は0.5である。"),
        ("Ca(OH)2(粉)を使う。", "水（液）とCa(OH)2（粉）を使う．", "Ca(OH)2（粉）を使う．"),
        ("ＸＹを使う！", "何かを使う。", "ＸＹを使う！"),
    ],
)
def test_respell_follows_the_source(text, source, expected):
    assert respell(text, source) == expected


@given(st.text("あ語aＡ1１,.，．、。()（） ²"))
def test_standardizing_keeps_the_length(text):
    assert len(standardize(text)) == len(text) == len(respell(text, text))
