import pytest

from yoyaku.document import Role

TITLE = "日本語論文の自動要約について"
ABSTRACT = (
    "本稿では，論文を要約する手法を提案する．"
    + "実験の結果，提案手法は従来の手法よりも良い要約を作ることが分かった．" * 2
)
ENGLISH = "We propose a method that summarizes papers, and show that it works well. " * 3
NAMES = ["はじめに", "文の選び方", "おわりに"]


def titles(paper):
    return [section.title for section in paper.read().sections]


def add_sections(paper, numbers=("1 ", "2 ", "3 "), **style):
    for number, name in zip(numbers, NAMES, strict=True):
        paper.heading(number + name, **style).prose()
    return paper


@pytest.mark.parametrize(
    "numbers",
    [
        ("1 ", "2 ", "3 "),
        ("1.", "2.", "3."),
        ("１．", "２．", "３．"),
        ("第1章 ", "第2章 ", "第3章 "),
        ("Ⅰ　", "Ⅱ　", "Ⅲ　"),
        ("一　", "二　", "三　"),
        ("", "", ""),
        ("", "1 ", ""),
    ],
)
@pytest.mark.parametrize("style", [{}, {"size": 10}, {"font": "mincho"}, {"size": 10, "font": "mincho"}])
def test_sections(paper, numbers, style):
    assert titles(add_sections(paper.centred(TITLE, 16), numbers, **style)) == NAMES


def test_subsections_and_numbered_lists_are_no_sections(body):
    for number in range(1, 6):
        body.line(f"{number}. 手順の名前", font="gothic", indent=1)
    body.prose().heading("2 方法").heading("2.1 準備", size=11).prose().heading("3 結果").prose()
    assert titles(body) == ["はじめに", "方法", "結果"]


@pytest.mark.parametrize(
    ("printed", "title"),
    [("2 背　　景", "背景"), ("2 3次元の地図", "3次元の地図"), ("2 概要", "概要"), ("2 節の選び方", "節の選び方")],
)
def test_section_titles(body, printed, title):
    assert titles(body.heading(printed).prose()) == ["はじめに", title]


def test_a_heading_of_two_lines(body):
    long = "とても長い" * 7
    body.heading("2 " + long).line("見出し", size=12, font="gothic", indent=1).prose()
    assert titles(body) == ["はじめに", long + "見出し"]


def test_headings_with_unreadable_numbers(paper):
    for name in NAMES:
        paper.skip(10).line(("\x01", {"font": "unmapped"}), (name, {"gap": 1}), size=12, font="gothic").prose()
    assert titles(paper) == NAMES


def test_the_outline_finds_headings_in_plain_type(paper):
    paper.bookmarks = [("雪の朝", 1), ("春の夜", 1)]
    assert titles(paper.line("雪の朝").prose().line("春の夜").prose()) == ["雪の朝", "春の夜"]


@pytest.mark.parametrize("label", ["", "概要：", "あらまし　", "【要旨】", "Summary. ", None])
@pytest.mark.parametrize("english_first", [False, True])
def test_front_matter(paper, label, english_first):
    paper.centred(TITLE, 15).centred("Summarizing Japanese Papers", 17).centred("山田　太郎", 12).skip()
    if english_first:
        paper.paragraph("Abstract: " + ENGLISH, indent=0, inset=2).skip()
    if label is None:
        paper.centred("要　旨", font="gothic")
    paper.paragraph((label or "") + ABSTRACT, indent=0, inset=2).line("キーワード：要約，論文", indent=2).skip()
    if not english_first:
        paper.paragraph(ENGLISH, indent=0, inset=2)
    document = add_sections(paper).read()
    assert (document.title, document.abstract, document.keywords) == (TITLE, ABSTRACT, ("要約", "論文"))
    assert titles(paper) == NAMES
    assert paper.sentences() == []


def test_an_english_abstract_is_not_the_abstract(paper):
    paper.centred(TITLE, 16).paragraph("Summary. " + ENGLISH, indent=0, inset=2)
    assert add_sections(paper).read().abstract is None
    assert paper.sentences() == []


@pytest.mark.parametrize("word", ["要約文", "キーワード抽出"])
def test_a_label_word_inside_the_abstract_is_no_label(paper, word):
    abstract = "ここでは，" + "あ" * 35 + word + "について，その性質を詳しく述べる．"
    paper.centred(TITLE, 16).paragraph(abstract, indent=0, inset=2)
    assert add_sections(paper).read().abstract == abstract


def test_an_untitled_introduction_is_body(paper):
    paper.centred(TITLE, 16).paragraph(ABSTRACT).heading("一　雪の朝").prose().heading("二　春の夜").prose()
    assert titles(paper) == ["", "雪の朝", "春の夜"]
    assert paper.read().abstract is None


def test_a_text_with_no_headings(paper):
    document = paper.centred(TITLE, 16).paragraph(ABSTRACT).read()
    assert (document.title, document.abstract, document.sections[0].text) == (TITLE, None, ABSTRACT)


@pytest.mark.parametrize("abstract_first", [True, False])
def test_a_thesis(paper, abstract_first):
    paper.skip(100).centred("令和5年度 修士論文", 26).skip().centred(TITLE[:8], 20).centred(TITLE[8:], 20)
    paper.skip(100).centred("架空大学大学院", 14).centred("山田　太郎", 14).page()
    if abstract_first:
        paper.heading("概要", 20).centred(TITLE, 14).paragraph(ABSTRACT).page()
    paper.heading("目次", 20)
    for number, name in enumerate(NAMES, 1):
        paper.line(f"第{number}章 {name}", (". " * 20 + str(number), {"gap": 2}), font="gothic")
    for number, name in enumerate(NAMES, 1):
        paper.page().heading(f"第{number}章", 18).heading(name, 22).prose().heading(f"{number}.1 細目").prose()
    paper.page().heading("参考文献", 20).line("[1] 鈴木一郎．架空の本．")
    if not abstract_first:
        paper.page().centred(TITLE, 14).paragraph(ABSTRACT)
    document = paper.read()
    assert (document.title, document.abstract, titles(paper)) == (TITLE, ABSTRACT, NAMES)
    assert paper.sentences() == []


@pytest.mark.parametrize(
    ("heading", "role"),
    [
        ("参考文献", Role.REFERENCE),
        ("文　　献", Role.REFERENCE),
        ("4 参考文献", Role.REFERENCE),
        ("謝辞", Role.BACK_MATTER),
        ("付録A 証明", Role.BACK_MATTER),
        ("注", Role.FOOTNOTE),
    ],
)
def test_back_matter(paper, heading, role):
    add_sections(paper).heading(heading).paragraph("ここは本文ではない．")
    assert (titles(paper), paper.sentences()) == (NAMES, [])
    assert "ここは本文ではない．" in paper.texts(role)


def test_run_in_acknowledgements(paper):
    add_sections(paper).line(("謝辞", {"font": "gothic"}), ("皆様に感謝する．", {"gap": 1}), indent=1)
    assert paper.sentences() == []


def test_the_body_resumes_after_a_chapters_references(body):
    body.heading("参考文献").line("[1] 鈴木一郎．架空の本．").heading("2 方法").paragraph("本文に戻る．").prose()
    assert body.sentences() == ["本文に戻る．"]


def test_a_citation_at_the_top_of_a_page_opens_no_reference_list(body):
    opening = "この点は" + "あ" * 37 + "文献"
    body.line(opening, indent=1).page().line("[1]等が述べている．").prose()
    assert body.sentences() == [opening + "[1]等が述べている．"]


@pytest.mark.parametrize(
    ("first", "back", "is_abstract"), [("背景", "今後", False), ("概要", "今後", False), ("背景", "参考文献", True)]
)
def test_a_lead_is_an_abstract_only_in_a_paper(paper, first, back, is_abstract):
    lead = "市は来月から，三つの図書館の開館時間を夜九時まで延ばす．" * 4
    paper.centred(TITLE, 16).paragraph(lead).heading(first).prose().heading("住民の声").prose().heading(back).prose()
    document = paper.read()
    assert document.abstract == (lead if is_abstract else None)
    assert document.sections[0].text.startswith(lead) != is_abstract


@pytest.mark.parametrize(
    ("chapters", "expected"),
    [
        (["第1章|序論", "第2章|文献", "第3章|結論", "第4章|謝辞"], ["序論", "文献", "結論"]),
        (["はしがき", "第1章|序論", "第2章|方法", "おわりに"], ["はしがき", "序論", "方法", "おわりに"]),
        (["第1章|序論", "第2章|方法", "注", "補論　海外の例"], ["序論", "方法", "補論　海外の例"]),
    ],
)
def test_chapters_with_special_names(paper, chapters, expected):
    paper.centred(TITLE, 24)
    for chapter in chapters:
        number, _, name = chapter.rpartition("|")
        paper.page()
        if number:
            paper.heading(number, 18)
        paper.heading(name, 22).prose()
    assert titles(paper) == expected


def test_a_lead_in_larger_type(paper):
    document = paper.centred(TITLE, 18).paragraph(ABSTRACT, indent=0, size=12).skip().prose(9).read()
    assert document.sections[0].text.startswith(ABSTRACT + "\n")


def test_keywords_close_the_abstract(paper):
    opening = "図書館の話から始めよう．" * 10
    paper.centred(TITLE, 16).paragraph("要旨：" + ABSTRACT, indent=0).line("キーワード：要約，論文").skip()
    document = add_sections(paper.paragraph(opening)).read()
    assert (document.abstract, titles(paper), document.sections[0].text) == (ABSTRACT, ["", *NAMES], opening)


@pytest.mark.parametrize("inset", [2, 4])
def test_a_quotation_in_smaller_type(body, inset):
    quotation = "図書館は町の記憶をしまう場所である，と彼は書いた．" * 4
    body.paragraph(quotation, indent=0, inset=inset, size=9).prose()
    assert quotation in body.read().sections[0].text


@pytest.mark.parametrize("subheading", ["{}.2 続き", "第2節 続き", "話の続き"])
@pytest.mark.parametrize("size", [8.5, 10])
def test_a_subsection_resumes_the_body_after_notes(paper, subheading, size):
    paper.centred(TITLE, 18)
    for number, name in enumerate(NAMES, 1):
        paper.page().heading(f"第{number}章 {name}", 14).heading("話の始め").prose(5).heading("注")
        paper.paragraph("(1) これは注である．", indent=0, size=size)
        paper.heading(subheading.format(number)).paragraph("本文に戻る．").prose()
    assert (titles(paper), paper.sentences()) == (NAMES, ["本文に戻る．"] * 3)


@pytest.mark.parametrize("font", ["gothic", "mincho"])
def test_the_bodys_type_resumes_the_body_after_small_notes(body, font):
    body.heading("注", 10, font).paragraph("(1) " + "これは注である．" * 9, indent=0, size=9)
    assert body.skip().paragraph("本文に戻る．").prose().heading("2 方法").prose().sentences() == ["本文に戻る．"]


def test_notes_at_the_end_may_be_grouped_by_chapter(paper):
    add_sections(paper).heading("注").heading("第1章", 11).paragraph("(1) これは注である．")
    assert paper.heading("文の選び方について", 11).paragraph("(1) これも注である．").sentences() == []


@pytest.mark.parametrize(
    ("headings", "expected"),
    [
        (["はじめに", "略歴", "作品の特徴"], ["はじめに", "略歴", "作品の特徴"]),
        (["1 はじめに", "略歴", "2 おわりに"], ["はじめに", "おわりに"]),
        (["1 はじめに", "文献", "2 おわりに"], ["はじめに", "おわりに"]),
    ],
)
def test_an_unnumbered_topic_in_the_middle_of_the_body(paper, headings, expected):
    paper.centred(TITLE, 16)
    for heading in headings:
        paper.heading(heading).paragraph("彼はここで生まれた．" * 6).prose()
    paper.heading("略歴").paragraph("著者は大学を卒業した．")
    assert (titles(paper), paper.sentences()) == (expected, ["彼はここで生まれた．"] * 18)


@pytest.mark.parametrize(
    ("first", "style", "gap"),
    [("1 歴史", {}, 0), ("1 はじめに", {}, 16), ("1 はじめに", {"size": 9}, 0), ("1 はじめに", {"inset": 3}, 0)],
)
def test_an_introduction_right_after_a_run_in_abstract(paper, first, style, gap):
    opening = "図書館の話から始めよう．" * 10
    paper.centred(TITLE, 16).paragraph("要旨：" + ABSTRACT, indent=0, **style).skip(gap).paragraph(opening)
    document = paper.heading(first).prose(6).heading("2 おわりに").prose(6).read()
    assert (document.abstract, document.sections[0].text) == (ABSTRACT, opening)


def test_a_run_in_abstract_of_two_paragraphs(paper):
    paper.centred(TITLE, 16).paragraph("要旨：" + ABSTRACT, indent=0).paragraph(ABSTRACT)
    assert (add_sections(paper).read().abstract, titles(paper)) == (f"{ABSTRACT}\n{ABSTRACT}", NAMES)


@pytest.mark.parametrize("front", ["要旨", ""])
@pytest.mark.parametrize("label", ["{}", "【{}】"])
@pytest.mark.parametrize("numbered", [False, True])
@pytest.mark.parametrize("keywords", [False, True])
def test_a_structured_abstract(paper, front, label, numbered, keywords):
    paper.centred(TITLE, 16).heading(front)
    parts = {name: f"ここには{name}を短く書いてある．" * 4 for name in ("目的", "方法", "結果", "結論")}
    for name, text in parts.items():
        paper.heading(label.format(name)).paragraph(text)
    if keywords:
        paper.line("キーワード：要約，論文")
    names = ["緒言", "方法", "結果", "結論"]
    for number, name in enumerate(names, 1):
        paper.heading(f"{number} {name}" if numbered else name).prose()
    document = paper.read()
    assert (document.title, document.abstract) == (TITLE, "\n".join(parts.values()))
    assert (titles(paper), paper.sentences()) == (names, [])


def test_a_short_paper_is_no_structured_abstract(paper):
    names = ["目的", "方法", "結果", "結論"]
    paper.centred(TITLE, 16).heading("抄録")
    for name in names:
        paper.heading(name).prose()
    assert titles(paper.line("キーワード：要約，論文").heading("参考文献").line("[1] 架空の本．")) == names


@pytest.mark.parametrize("label", ["目次", ""])
@pytest.mark.parametrize("numbers", [("1 ", "2 ", "3 "), ("Ⅰ　", "Ⅱ　", "Ⅲ　"), ("", "", "")])
@pytest.mark.parametrize("style", [{}, {"size": 12, "font": "gothic"}])
def test_contents_without_page_numbers_above_the_body(paper, label, numbers, style):
    paper.centred(TITLE, 16).heading(label)
    for number, name in zip(numbers, NAMES, strict=True):
        paper.skip(10).line(number + name, **style)
    sections = add_sections(paper, numbers).read().sections
    assert [(section.title, section.text[:4]) for section in sections] == [(name, "これは紙") for name in NAMES]


QUOTATION = "図書館は町の記憶をしまう場所である，と彼は書いた．" * 4


@pytest.mark.parametrize("on_first_page", [0, 44, len(QUOTATION)])
def test_a_quotation_at_the_top_or_foot_of_a_column(body, on_first_page):
    body.prose(30).paragraph(QUOTATION[:on_first_page], indent=0, inset=2, size=9)
    body.page().paragraph(QUOTATION[on_first_page:], indent=0, inset=2, size=9).prose(8)
    assert QUOTATION in body.read().sections[0].text


def test_small_type_far_below_the_body_is_no_quotation(body):
    body.prose(30).skip(40).paragraph(QUOTATION, indent=0, size=9).page().prose(8)
    assert body.sentences() == []
