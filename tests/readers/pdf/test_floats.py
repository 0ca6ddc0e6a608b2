import pytest

from yoyaku.document import Role

CELL = {"gap": 4}


@pytest.mark.parametrize("caption", ["図1 全体の流れ", "表 2: 正解率の比較", "Fig. 3 Overview", "図4-1. 結果の例"])
@pytest.mark.parametrize("size", [9, 10])
def test_captions(body, caption, size):
    body.skip(60).centred(caption, size=size).skip().prose()
    assert body.texts(Role.CAPTION) == [caption]
    assert body.sentences() == []


@pytest.mark.parametrize(
    "sentence", ["図1に流れを示す．", "表 2 はその結果である．", "表1・2に結果を示す．", "図3(a)を見る．"]
)
def test_a_sentence_about_a_figure_is_no_caption(body, sentence):
    assert body.skip().paragraph(sentence).sentences() == [sentence]


@pytest.mark.parametrize("ruled", [False, True])
def test_tables(body, ruled):
    for cells in (("手法", "正解率"), ("ひとつめの手法", "0.51"), ("ふたつめの手法", "0.62")):
        if ruled:
            body.rule(150, 400)
        body.line(cells[0], (cells[1], CELL), indent=10)
    body.rule(150, 400).skip().prose()
    assert body.sentences() == []
    assert "0.62" in "".join(body.texts(Role.TABLE))


def test_prose_between_two_tables_is_kept(body):
    for _ in range(2):
        body.rule(70, 510).line("手法", ("正解率", CELL), indent=2).rule(70, 510).skip()
        body.prose(2).paragraph("表の間の文である．").skip()
    assert body.sentences() == ["表の間の文である．"] * 2


def test_a_formula_inside_a_sentence_leaves_a_mark(body):
    body.line("その確率は", indent=1).skip(6).line(("p = a + b", {"font": "math"}), ("(1)", {"gap": 18}), indent=20)
    body.skip(6).line("と書ける．").prose()
    assert body.sentences() == ["その確率は［数式］と書ける．"]
    assert body.texts(Role.FORMULA) == ["p = a + b (1)"]


def test_code(body):
    body.line("print(x)", font="mono", indent=2).prose()
    assert body.texts(Role.CODE) == ["print(x)"]


def test_a_quotation_in_smaller_type_is_body(body):
    quotation = "引用された文は" + "とても" * 20 + "長い．"
    assert body.paragraph(quotation, indent=0, inset=2, size=9).prose().sentences() == [quotation]


@pytest.mark.parametrize(("size", "ruled"), [(8, True), (8, False), (10, True)])
def test_footnotes(body, size, ruled):
    body.column(70, 44, 750)
    if ruled:
        body.rule(70, 250)
    body.line("*1 連絡先は次のとおりである．", size=size)
    assert body.texts(Role.FOOTNOTE) == ["*1 連絡先は次のとおりである．"]


@pytest.mark.parametrize("heads", [["架空学会誌 第3巻"] * 4, ["第1章 序論", "第2章 方法", "第3章 結果", "第4章 考察"]])
def test_running_heads_and_page_numbers(paper, heads):
    for number, head in enumerate(heads, 1):
        paper.text(70, 60, head).text(500, 60, str(number + 10)).text(280, 800, f"- {number} -").prose(6).page()
    assert paper.sentences() == []
    assert len(paper.texts(Role.FURNITURE)) == 8


def test_text_that_a_clip_hides_is_not_read(body):
    body.draw("q 0 0 50 50 re W n").paragraph("隠された文である．").draw("Q").paragraph("見える文である．")
    assert body.sentences() == ["見える文である．"]


def test_an_indented_sentence_about_a_figure_is_no_caption(body):
    sentence = "図5に示すように，" + "とても" * 15 + "分かりやすい．"
    assert body.skip().line(sentence[:41], indent=3).line(sentence[41:], indent=3).sentences() == [sentence]
