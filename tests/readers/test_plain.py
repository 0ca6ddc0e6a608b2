import textwrap

import pytest

from yoyaku import Role, read_text

LONG = "本研究では、日本語の論文を対象として、節の構造を利用した要約の手法を提案し、その効果を実験によって確かめる。"


@pytest.mark.parametrize(
    ("text", "title", "expected"),
    [
        ("自然言\n語処理と deep\nlearning", None, ["自然言語処理と deep learning"]),
        ("自然言\n語処理を学ぶ。", None, ["自然言語処理を学ぶ。"]),
        ("論文を対象と\nして要約する。", None, ["論文を対象として要約する。"]),
        ("次期監督は岡田氏\n西日本の新聞が伝えた。", "次期監督は岡田氏", ["西日本の新聞が伝えた。"]),
        ("山田　太郎が発表した。句点のない文", None, ["山田　太郎が発表した。", "句点のない文"]),
        ("自 動 要 約 に large language model を 使 う", None, ["自動要約にlarge language modelを使う"]),
        (
            "大雪で式典を延期\n市は延期を決めた。\n来週に開く。",
            "大雪で式典を延期",
            ["市は延期を決めた。", "来週に開く。"],
        ),
        ("式典を延期へ\n2024年1月5日\n\n市は、\n延期を決めた。", "式典を延期へ", ["市は、延期を決めた。"]),
        ("結果を示す。\n図1 実験の結果\n図 1 に傾向が見える。", None, ["結果を示す。", "図 1 に傾向が見える。"]),
        (
            "二つある。\n・速い\n(2) 安い\n(1) と (2) を比べる。",
            None,
            ["二つある。", "速い", "(2) 安い", "(1) と (2) を比べる。"],
        ),
        (
            "見よ。\n図3　に示す。\n図4　はじめの状態\n写真 1 枚で伝わる。",
            None,
            ["見よ。", "図3　に示す。", "写真 1 枚で伝わる。"],
        ),
        ("値は $10^2$ 個で、$5から$10に上がる。", None, ["値は10²個で、$5から$10に上がる。"]),
        ("表を示す。\n語\t数\n猫\t3\n```\nx = 1\n```\n以上だ。", None, ["表を示す。", "以上だ。"]),
        (
            "前の文だ。次は途中で切\n\n- 3 -\n\n(注1): 脚注だ。\n\nれた文だ。",
            None,
            ["前の文だ。", "次は途中で切れた文だ。"],
        ),
        ("概要\n短くまとめる。\n本文はこちらだ。", None, ["本文はこちらだ。"]),
    ],
)
def test_text_without_sections(sentences, text, title, expected):
    document = read_text(text)
    assert (document.title, sentences(document)) == (title, expected)


@pytest.mark.parametrize(
    "marks",
    [
        ("1. ", "2. ", "3. "),
        ("１．", "２．", "３．"),
        ("1 ", "2 ", "3 "),
        ("1", "2", "3"),
        ("第1章 ", "第2章 ", "第3章 "),
        ("第 1 章\n\n", "第 2 章\n\n", "第 3 章\n\n"),
        ("第一章　", "第二章　", "第三章　"),
        ("Ⅰ．", "Ⅱ．", "Ⅲ．"),
        ("1. ", "2 ", "4. "),
        ("■", "■", "■"),
    ],
)
@pytest.mark.parametrize("name", ["paper.txt", "paper.md"])
def test_numbered_headings(read, outline, marks, name):
    first, second, third = marks
    document = read(
        name,
        f"要約の研究\n\n山田太郎\n\nあらまし　要旨を述べる。\n\n"
        f"キーワード：要約，評価\n\n{first}はじめに\n\n手順を示す。\n\n"
        f"1. 集める\n2. 数える\n3. 選ぶ\n\n{second}語の重み\n\n2.1 概要\n\n重みを決める。\n\n"
        f"{third}おわりに\n\n結論だ。\n\n"
        "謝辞\n\n感謝する。\n\n参考文献\n\n1. 山田: 要約の本, 2020\n",
    )
    assert (document.title, document.abstract, document.keywords) == ("要約の研究", "要旨を述べる。", ("要約", "評価"))
    assert outline(document) == [
        ("はじめに", "手順を示す。\n集める\n数える\n選ぶ"),
        ("語の重み", "重みを決める。"),
        ("おわりに", "結論だ。"),
    ]


@pytest.mark.parametrize("leader", ["", "\t3", " …… … 3"])
def test_contents_are_not_sections(outline, leader):
    contents = "".join(f"{line}{leader}\n" for line in ("第1章 序論", "1.1 背景", "第2章 結論", "謝辞", "参考文献"))
    text = f"修士論文\n\n要約の研究\n\n目次\n{contents}\n第1章 序論\n1.1 背景\n本文だ。\n第2章 結論\n結ぶ。"
    document = read_text(text)
    assert (document.title, outline(document)) == ("要約の研究", [("序論", "本文だ。"), ("結論", "結ぶ。")])


def test_usual_names_outrank_numbers_that_start_again(outline):
    text = "緒言\n述べる。\n方法\n1. 対象\n集めた。\n2. 手順\n測った。\n結果\n1. 身長\n伸びた。\n考察\n考えた。"
    assert [title for title, _ in outline(read_text(text))] == ["緒言", "方法", "結果", "考察"]


def test_an_abstract_without_a_heading_is_not_body_but_a_news_lead_is():
    paper = read_text(f"要約の研究\n{LONG * 2}\n1. はじめに\n本文だ。\n2. 手法\n述べる。")
    news = read_text(f"雪への備え\n{LONG * 2}\n1. 食料を買う\n三日分だ。\n2. 外出を控える\n危ないからだ。")
    assert (paper.abstract, paper.sections[0].title) == (LONG * 2, "はじめに")
    assert (news.abstract, news.sections[0].text) == (None, LONG * 2)


@pytest.mark.parametrize("width", [16, 25, 28, 40])
@pytest.mark.parametrize(("indent", "gap"), [("　", "\n"), ("", "\n\n")])
def test_hard_wrapping_changes_nothing(outline, width, indent, gap):
    parts = ["要約の研究", "1. はじめに", indent + LONG * 3, indent + LONG * 2, "2. おわりに", indent + LONG]
    wrapped = gap.join("\n".join(textwrap.wrap(part, width, drop_whitespace=False)) for part in parts)
    document = read_text(wrapped)
    assert document.title == "要約の研究"
    assert outline(document) == [("はじめに", f"{LONG * 3}\n{LONG * 2}"), ("おわりに", LONG)]


def test_places_and_asides():
    document = read_text("最初の文だ。\r\n\r\n次の文は、\r\n二行だ。\r\n表1：結果", id="memo")
    assert document.id == "memo"
    assert [[place.line for place in each.locations] for each in document.sentences()] == [[1], [3, 4]]
    assert [(aside.role, aside.location.line) for aside in document.asides] == [(Role.CAPTION, 5)]


LEAD = "市は来月から、三つの図書館の開館時間を夜九時まで延ばす。仕事帰りにも使いたいという住民の声に応えた。" * 2


@pytest.mark.parametrize(
    ("front", "first", "back", "is_abstract"),
    [
        (LEAD, "はじめに", "", False),
        (LEAD, "背景", "", False),
        (LEAD, "概要", "", False),
        (LEAD, "1. 予約する", "## 参考文献", False),
        (LEAD, "1. はじめに", "", True),
        (LEAD, "はじめに", "## 参考文献", True),
        (LEAD + "\n\nキーワード：図書館", "はじめに", "", True),
        (LONG * 2, "はじめに", "", True),
        (LONG * 2, "1. 予約の仕組み", "## 参考文献", True),
    ],
)
def test_a_lead_is_an_abstract_only_in_a_paper(read, front, first, back, is_abstract):
    document = read("a.md", f"# 図書館の話\n\n{front}\n\n## {first}\n\n述べる。\n\n## 予約\n\n続く。\n\n{back}")
    expected = ["述べる。", "続く。"] if is_abstract else [front, "述べる。", "続く。"]
    assert [section.text for section in document.sections] == expected
    assert (document.abstract is not None) == is_abstract


def test_keywords_close_the_abstract(read, outline):
    document = read("a.md", "# 図書館の話\n## 要旨\n要旨だ。\n\nキーワード：本\n\n前置きだ。\n## 歴史\n述べる。")
    assert (document.abstract, outline(document)) == ("要旨だ。", [("", "前置きだ。"), ("歴史", "述べる。")])


@pytest.mark.parametrize(
    ("headings", "body"),
    [
        ("第1章 序論|第2章 文献|第3章 付録雑誌の分析|第4章 結論|第5章 謝辞", "0123"),
        ("1 はじめに|2 略歴|3 利益相反|4 おわりに|5 利益相反|6 文献", "0123"),
        ("はじめに|略歴|おわりに|略歴", "012"),
        ("序章 問題の設定|第1章 歴史|第2章 制度|参考文献|補論 海外の例|終章 これから|参考文献", "01245"),
        ("はしがき|第1章 序論|第2章 結論|注・引用文献", "012"),
        ("Summary|1. はじめに|2. おわりに|参考文献 (References)", "12"),
        ("要旨／Abstract|1. はじめに|2. おわりに|謝辞 Acknowledgements", "12"),
        ("研究要旨|1. はじめに|2. おわりに", "12"),
    ],
)
@pytest.mark.parametrize(("name", "mark"), [("paper.txt", ""), ("paper.md", "## ")])
def test_which_named_parts_are_body(read, headings, body, name, mark):
    parts = (f"{mark}{heading}\n\nこれは{n}の文だ。" for n, heading in enumerate(headings.split("|")))
    document = read(name, "図書館の研究\n\n" + "\n\n".join(parts))
    assert [section.text for section in document.sections] == [f"これは{n}の文だ。" for n in body]


def test_an_abstract_numbered_zero_is_no_section(read, outline):
    document = read("a.md", "# 図書館の研究\n## 0. 概要\n要旨だ。\n## 1. はじめに\n述べる。")
    assert (document.abstract, outline(document)) == ("要旨だ。", [("はじめに", "述べる。")])


@pytest.mark.parametrize(("name", "mark"), [("paper.txt", ""), ("paper.md", "## ")])
def test_a_structured_abstract(read, outline, name, mark):
    text = "要旨|#目的|問う。|#方法|測る。|#結果|伸びた。|#緒言|述べる。|#方法|集めた。|#結果|示す。"
    document = read(name, f"図書館の研究\n\n{mark}" + text.replace("#", mark).replace("|", "\n\n"))
    assert document.abstract == "問う。\n測る。\n伸びた。"
    assert outline(document) == [("緒言", "述べる。"), ("方法", "集めた。"), ("結果", "示す。")]


@pytest.mark.parametrize("label", ["注", "注釈", "【注】"])
@pytest.mark.parametrize("marks", [("(1) ", "(2) "), ("1) ", "2) "), ("1. ", "2. "), ("＊1　", "＊2　"), ("①", "②")])
@pytest.mark.parametrize("resumed", ["1.2 目的\n", "第2節 目的\n", ""])
def test_the_body_resumes_after_a_chapters_notes(outline, label, marks, resumed):
    notes = f"{label}\n{marks[0]}注である。\n注の続きである。\n{marks[1]}次の注である。\n"
    text = f"要約の研究\n第1章 序論\n述べる。\n{notes}{resumed}本文に戻る。\n第2章 結論\n結ぶ。\n{notes}"
    assert outline(read_text(text)) == [("序論", "述べる。\n本文に戻る。"), ("結論", "結ぶ。")]


@pytest.mark.parametrize("label", ["注釈", "参考文献"])
@pytest.mark.parametrize("resumed", ["2.2 課題", "第2節 課題"])
def test_a_subsection_ends_unmarked_notes_and_references(outline, label, resumed):
    text = f"要約の研究\n第1章 序論\n述べる。\n第2章 結論\n結ぶ。\n{label}\n山田の本による。\n{resumed}\n本文に戻る。"
    assert outline(read_text(text)) == [("序論", "述べる。"), ("結論", "結ぶ。\n本文に戻る。")]


def test_a_remark_under_a_bare_note_label_stays_in_the_body():
    assert "大事な点だ。" in read_text("1 はじめに\n述べる。\n注\n大事な点だ。\n2 おわりに\n結ぶ。").sections[0].text


@pytest.mark.parametrize(
    ("second", "rest", "is_abstract"),
    [
        ("次の段落だ。", "1 歴史", False),
        ("次の段落だ。", "1 はじめに", True),
        ("次の段落だ。", "キーワード：本\n\n1 歴史", True),
        ("【結果】伸びた。", "1 歴史", True),
    ],
)
def test_what_follows_a_run_in_abstract(second, rest, is_abstract):
    document = read_text(f"図書館の研究\n\n要旨：要旨だ。\n\n{second}\n\n{rest}\n\n述べる。\n\n2 おわりに\n\n結ぶ。")
    assert document.abstract == ("要旨だ。\n" + second if is_abstract else "要旨だ。")
    assert document.sections[0].text == ("述べる。" if is_abstract else second)
