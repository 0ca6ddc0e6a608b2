import pytest

from yoyaku.document import Role

LEFT = "左の段にある文は，" + "とても" * 40 + "長く，段の終わりで切"
RIGHT = "れて，右の段へと続く．" + "右の段にある文も" + "かなり" * 35 + "長い．"


def chunks(text, length):
    return [text[start : start + length] for start in range(0, len(text), length)]


@pytest.mark.parametrize("gutter", [10, 20, 40])
@pytest.mark.parametrize("row_by_row", [False, True])
def test_two_columns_are_read_left_then_right(paper, gutter, row_by_row):
    left = LEFT[:-1] + "あ" * (-len(LEFT) % 22) + LEFT[-1]
    lines = [
        (100 + 16 * index, x, line)
        for x, text in ((70, left), (290 + gutter, RIGHT))
        for index, line in enumerate(chunks(text, 22))
    ]
    for y, x, line in sorted(lines) if row_by_row else lines:
        paper.text(x, y, line)
    assert "".join(paper.sentences()) == left + RIGHT
    assert len(paper.sentences()) == 2


def test_a_wide_caption_divides_the_page_into_bands(paper):
    for top, names in ((100, "甲乙"), (400, "丙丁")):
        for left, name in zip((70, 310), names, strict=True):
            paper.column(left, 22, top).prose(6).paragraph(f"{name}を読む．")
    paper.column(70, 46, 330).centred("図1 二つの段にまたがっている大きな図の説明", size=9)
    assert paper.sentences() == ["甲を読む．", "乙を読む．", "丙を読む．", "丁を読む．"]


def test_an_overfull_line_stays_in_its_column(paper):
    overfull = "はみ出す行は" + "x" * 33 + "だ．"
    paper.column(70, 22).prose(5).line(overfull).prose(5).paragraph("左が終わる．")
    paper.column(310, 22, 108).paragraph("右が始まる．").prose(12)
    assert paper.sentences() == [overfull, "左が終わる．", "右が始まる．"]


@pytest.mark.parametrize("font", ["vertical", "mincho"])
def test_vertical_text_is_read_from_the_right(paper, font):
    for x, line in ((300, "花が咲く。"), (320, "春が来た。")):
        if font == "vertical":
            paper.text(x, 100, line, font=font)
        else:
            for index, character in enumerate(line):
                paper.text(x, 100 + 10 * index, character)
    assert paper.sentences() == ["春が来た。", "花が咲く。"]
    left, top, right, bottom = next(paper.read().sentences()).start.box
    assert 310 < left < right < 335
    assert bottom - top == pytest.approx(50, abs=3)


def test_vertical_tiers_are_read_from_the_top_without_their_running_head(paper):
    upper = "上の段の文は" + "とても" * 38
    for top, text in ((100, upper), (340, "下の段へ" + "まだ" * 55 + "続く。")):
        for index, line in enumerate(chunks(text, 20)):
            paper.text(500 - 17 * index, top, line, font="vertical")
    paper.text(420, 80, "架空大学紀要", size=8).text(462, 570, "7", size=8)
    assert paper.sentences() == [upper + "下の段へ" + "まだ" * 55 + "続く。"]


def test_a_sentence_crosses_a_page_a_footnote_and_a_float(body):
    first = "頁をまたぐ文は" + "あ" * 36
    body.column(70, 44, 720).line(first, indent=1).skip(8).rule(70, 200).line("1) これは脚注である．", size=8)
    body.column(70, 44, 800).centred("1").page().image(1, 1, b"\x80", (150, 90, 450, 200))
    body.text(200, 150, "図の中の文字").column(70, 44, 220).centred("図1 全体の流れ", size=9).skip()
    body.line("ここで終わる．").prose()
    assert body.sentences() == [first + "ここで終わる．"]
    sentence = next(s for s in body.read().sentences() if s.text.startswith("頁"))
    assert [location.page for location in sentence.locations] == [1, 2]
    assert sentence.start.box == pytest.approx((80, 711.2, 510, 721.2), abs=0.5)
    assert body.texts(Role.FOOTNOTE) == ["1) これは脚注である．"]
    assert body.texts(Role.FIGURE) == ["図の中の文字"]


def test_a_rotated_page_gives_boxes_as_a_viewer_shows_them(paper):
    paper.rotate = 90
    (sentence,) = paper.text(100, 200, "回した頁の文である．").read().sentences()
    assert sentence.start.box == pytest.approx((640.8, 100, 650.8, 200), abs=0.5)


def test_line_numbers_are_left_out(paper):
    text = "行番号のある原稿は" + "とても" * 120 + "読みにくい．"
    for index, line in enumerate(chunks(text, 44)):
        paper.text(52, paper.y, str(index + 1), size=8).line(line)
    assert paper.sentences() == [text]


def test_a_wide_abstract_with_a_space_at_the_gutter_stays_whole(paper):
    first, second = "本稿では" + "あ" * 41, "そして" + "い" * 19
    paper.column(70, 45).centred("論文の題名について", 16).line(first).line(second, (second, {"gap": 0.7})).line(
        "終わる．"
    )
    paper.column(70, 22, 220).heading("1 はじめに").prose(8).column(300, 22, 220).prose(9)
    assert paper.read().abstract == first + second * 2 + "終わる．"
    assert paper.sentences() == []


def test_authors_side_by_side_do_not_break_a_sentence(paper):
    paper.column(70, 46).centred("二つの段にまたがる題名", 16).text(150, 150, "山田 太郎", 12).text(
        390, 150, "佐藤 花子", 12
    )
    paper.column(70, 22, 220).heading("1 はじめに").prose(8).line("切れる文が" + "あ" * 16, indent=1)
    paper.column(310, 22, 230).line("続く．").prose(9)
    assert paper.sentences() == ["切れる文が" + "あ" * 16 + "続く．"]
    assert "佐藤花子" in "".join(paper.texts(Role.FRONT_MATTER)).replace(" ", "")
