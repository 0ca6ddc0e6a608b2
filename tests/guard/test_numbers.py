import random

import pytest

from yoyaku.guard import Fault, Guard
from yoyaku.guard.numerals import find_numerals


def faults(source, written):
    return Guard([f"試料の測定値は{source}であった。"]).check(f"試料の測定値は{written}だった。").faults


@pytest.mark.parametrize(
    ("source", "written"),
    [
        ("１２．５％", "12.5%"),
        ("25%", "二十五パーセント"),
        ("30%", "3割"),
        ("35,000人", "3万5000人"),
        ("三万五千人", "35000名"),
        ("1.2億円", "1億2000万円"),
        ("二〇〇五年", "2005年"),
        ("二人", "2人"),
        ("三つ", "3個"),
        ("3文", "3つの文"),
        ("0.50", ".5"),
        ("−3.5℃", "マイナス3.5度"),
        ("5 km", "5キロメートル"),
        ("3ヶ月", "3か月"),
        ("10²個", "10^2個"),
        ("3〜5%", "3%から5%"),
        ("3-5%", "3～5%"),
        ("約40件", "40件程度"),
        ("10件以上", "少なくとも10件"),
        ("$20", "20ドル"),
    ],
)
def test_a_number_may_be_written_another_way(source, written):
    assert faults(source, written) == ()
    assert faults(written, source) == ()


@pytest.mark.parametrize(
    ("source", "written"),
    [
        ("12.5%", "125%"),
        ("12.5%", "12%"),
        ("12,345件", "1,345件"),
        ("2000万円", "2000円"),
        ("3億円", "3万円"),
        ("三件", "四件"),
        ("二人", "三人"),
        ("数十件", "数百件"),
        ("10²個", "102個"),
        ("10²個", "10³個"),
        ("10⁻³", "10³"),
        ("1e-3", "1e-5"),
        ("3件", "3%"),
        ("3件", "3"),
        ("5ポイント", "5%"),
        ("5 mg", "5 g"),
        ("5 mM", "5 mm"),
        ("5 mg/kg", "5 mg"),
        ("5 m²", "5 m"),
        ("-3.5", "3.5"),
        ("10件以上", "10件以下"),
        ("10件以下", "10件未満"),
        ("10文以上", "10文"),
        ("最大30%", "30%"),
        ("3分の1", "1分の3"),
        ("1/3", "3/1"),
        ("½", "¼"),
    ],
)
def test_a_changed_number_fails(source, written):
    assert "number" in {fault.kind for fault in faults(source, written)}
    assert "number" in {fault.kind for fault in faults(written, source)}


def test_one_end_of_a_range_is_not_the_range():
    assert faults("3〜5%", "5%") == (Fault("number", "5%"),)


def test_the_fault_quotes_the_sentence_as_written():
    assert faults("80%", "９０％") == (Fault("number", "９０％"),)


@pytest.mark.parametrize("word", ["一般的", "十分", "一定", "統一的", "四国産"])
def test_a_kanji_numeral_inside_a_word_is_no_number(word):
    assert "number" not in {fault.kind for fault in faults("妥当", word)}


def in_kanji(number):
    for size, name in ((10**8, "億"), (10**4, "万"), (1000, "千"), (100, "百"), (10, "十")):
        if number >= size:
            count, rest = divmod(number, size)
            return (in_kanji(count) if count > 1 or size > 1000 else "") + name + in_kanji(rest)
    return ["", *"一二三四五六七八九"][number]


def test_every_spelling_has_the_same_value():
    rng = random.Random(0)
    for number in (rng.randrange(1, 10 ** rng.randrange(1, 12)) for _ in range(300)):
        for spelling in (str(number), f"{number:,}", in_kanji(number)):
            assert [numeral.value for numeral in find_numerals(spelling)] == [str(number)]


def test_a_number_that_the_source_lacks_never_passes():
    rng = random.Random(0)
    guard = Guard(["精度は81.5%で、再現率は70%であった。", "実験には1,200文を用いた。"])
    for _ in range(200):
        text = rng.choice(["精度は81.5%で、再現率は70%だった。", "実験には1,200文を使った。"])
        at = rng.randrange(len(text))
        assert guard.check(text[:at] + str(rng.randrange(3, 7)) + text[at:]).faults


@pytest.mark.parametrize("changed", ["10%", "10件以上"])
def test_a_like_number_elsewhere_in_the_sentence_is_no_excuse(changed):
    guard = Guard(["横軸の10%の部分は、10件以上ある語のうち信頼度が10%以上の属性を示す。"])
    sentence = f"横軸の10%の部分は、10件以上ある語のうち信頼度が{changed}の属性を示す。"
    assert [fault.kind for fault in guard.check(sentence).faults] == ["number"]


@pytest.mark.parametrize("amount", ["半分", "半数", "過半数", "半減", "倍増", "倍"])
def test_an_amount_in_words_needs_a_source_too(amount):
    assert "number" in {fault.kind for fault in faults("3割", amount)}
