import pytest

from yoyaku.document import Role

UP, DOWN = {"size": 7, "rise": 4}, {"size": 7, "rise": -1.5}
GLUE, SPACE = {"gap": 0.25}, {"gap": 0.33}


@pytest.mark.parametrize(
    ("runs", "expected"),
    [
        (["本稿では", ("BERT", GLUE), ("を", GLUE), ("3", GLUE), ("回使う．", GLUE)], "本稿ではBERTを3回使う．"),
        (["ここに", ("large", GLUE), ("model", SPACE), ("を使う．", GLUE)], "ここにlarge modelを使う．"),
        (["ここに large model をそのまま使う．"], "ここに large model をそのまま使う．"),
        (["語の数は10", ("2", UP), "個である．"], "語の数は10²個である．"),
        (["誤差は10", ("-3", UP), "である．"], "誤差は10⁻³である．"),
        (["広さは5km", ("2", UP), "である．"], "広さは5km²である．"),
        (["値は", ("x", {"font": "math"}), ("k", UP), "である．"], "値はx^kである．"),
        (["排出したCO", ("2", DOWN), "を測る．"], "排出したCO₂を測る．"),
        (["試料の", ("14", UP), "Cを測る．"], "試料の¹⁴Cを測る．"),
        (
            ["確率は", ("1", UP | {"gap": 0.3}), ("20", {"size": 7, "rise": -3.4, "gap": -0.525}), "である．"],
            "確率は1/20である．",
        ),
        *(
            (["この手法", (mark, UP), "を用いる．"], "この手法を用いる．")
            for mark in ("1", "*1", "†", "1)", "1),2)", "[3]", "注1", "(12)")
        ),
        (["公開されたGPT-4", ("2", UP), "を用いる．"], "公開されたGPT-4を用いる．"),
        (["前の研究[1]を用いる．"], "前の研究[1]を用いる．"),
        (["記号", ("\x01\x02", {"font": "unmapped"}), "を用いる．"], "記号\ufffd\ufffdを用いる．"),
        (["詳しくは", "図", ("1", GLUE), ("に", GLUE), "示す．"], "詳しくは図1に示す．"),
        ([("重要語", {"font": "gothic"}), "をまず選ぶ．"], "重要語をまず選ぶ．"),
    ],
)
def test_a_line_is_spelled_as_its_author_typed_it(body, runs, expected):
    assert body.line(*runs, indent=1).prose().sentences() == [expected]


@pytest.mark.parametrize(
    ("end", "start", "expected"),
    [
        ("自然言", "語処理", "自然言語処理"),
        ("deep", "learning", "deep learning"),
        ("summa-", "rization", "summarization"),
        ("state-of-", "the-art", "state-of-the-art"),
        ("TF-", "IDF", "TF-IDF"),
        ("n-", "gram", "n-gram"),
    ],
)
def test_wrapped_words(body, end, start, expected):
    opening = "あ" * (43 - (len(end) // 2 if end.isascii() else len(end)))
    body.line(opening + end, indent=1).line(start + "を使う．")
    assert body.sentences() == [f"{opening}{expected}を使う．"]


def test_ruby_is_left_out(body):
    body.text(body.left + 10, body.y - 9.5, "ごい", size=5).line("語彙を増やす．", indent=1)
    assert body.sentences() == ["語彙を増やす．"]


def test_bold_by_printing_twice_is_read_once(body):
    body.text(body.left + 10.3, body.y, "二度刷りの文である．").line("二度刷りの文である．", indent=1)
    assert body.sentences() == ["二度刷りの文である．"]


def test_a_run_in_head_is_no_part_of_the_sentence(body):
    body.line(("評価尺度", {"font": "gothic"}), ("再現率を用いる．", {"gap": 1}), indent=1)
    assert body.sentences() == ["再現率を用いる．"]
    assert body.texts(Role.HEADING) == ["1 はじめに", "評価尺度"]


@pytest.mark.parametrize("marks", [("・", "・"), ("●", "●"), ("(1)", "(2)"), ("1.", "2."), ("①", "②")])
def test_list_items_lose_their_marks(body, marks):
    for mark, text in zip(marks, ("語を数える．", "文を選ぶ．"), strict=True):
        body.line(mark, (text, {"gap": 0.5}), indent=1)
    assert body.prose().texts(Role.ITEM) == ["語を数える．", "文を選ぶ．"]


def test_a_long_item_does_not_run_into_the_paragraph_below(body):
    item = "長い項目" * 10
    body.line("・" + item, indent=1).line("これらを比べる．")
    assert body.sentences() == [item, "これらを比べる．"]


def test_a_line_that_is_mostly_a_url_is_prose(body):
    text = ("掲示板", ("https://example.org/" + "x" * 58, {"font": "mono"}), "を")
    assert body.line(*text, indent=1).line("調べる．").sentences() == [f"掲示板{text[1][0]}を調べる．"]
