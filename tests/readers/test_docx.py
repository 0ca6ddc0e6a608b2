import pytest

from yoyaku import Role

PROSE = "本文の段落である。"


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(content, properties="", type=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{content if content.startswith('<') else run(content, type)}</w:p>"


def styled(text, style):
    return paragraph(text, f'<w:pStyle w:val="{style}"/>')


def style(id, name, more=""):
    return f'<w:style w:type="paragraph" w:styleId="{id}"><w:name w:val="{name}"/>{more}</w:style>'


def table(*cells):
    return "<w:tbl><w:tr>" + "".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in cells) + "</w:tr></w:tbl>"


RAISED = '<w:vertAlign w:val="superscript"/>'
SQUARE = "<m:oMath><m:sSup><m:e><m:r><m:t>x</m:t></m:r></m:e><m:sup><m:r><m:t>2</m:t></m:r></m:sup></m:sSup></m:oMath>"
BOX = f"<w:txbxContent>{paragraph('図の文字')}</w:txbxContent>"


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (f"<w:r><w:ruby><w:rt>{run('ごい')}</w:rt><w:rubyBase>{run('語彙')}</w:rubyBase></w:ruby></w:r>", "語彙"),
        (f"<w:del><w:r><w:delText>旧語</w:delText></w:r></w:del><w:ins>{run('新語')}</w:ins>", "新語"),
        (f"<w:moveFrom>{run('元')}</w:moveFrom><w:moveTo>{run('先')}</w:moveTo>", "先"),
        (run("隠し", "<w:vanish/>") + run("表示", '<w:vanish w:val="0"/>'), "表示"),
        (f"<w:r><w:instrText>REF _Ref1</w:instrText></w:r><w:hyperlink>{run('語')}</w:hyperlink>", "語"),
        (run("10") + run("-", RAISED) + run("2", RAISED), "10⁻²"),
        (run("研究") + run("1", RAISED) + run(",2)", RAISED), "研究[1,2]"),
        (SQUARE + '<w:r><w:sym w:font="Symbol" w:char="F061"/></w:r>', "x²α"),
        (
            f"<mc:AlternateContent><mc:Choice>{BOX}</mc:Choice><mc:Fallback>{BOX}</mc:Fallback></mc:AlternateContent>{run('語')}",
            "語",
        ),
    ],
)
def test_runs(read, word_file, sentences, content, expected):
    assert sentences(read("paper.docx", word_file(paragraph(content + run("を増やす。"))))) == [expected + "を増やす。"]


def test_a_deleted_paragraph_mark_joins_paragraphs(read, word_file, sentences):
    body = paragraph("前半と", "<w:rPr><w:del/></w:rPr>") + paragraph("後半だ。")
    assert sentences(read("paper.docx", word_file(body))) == ["前半と後半だ。"]


def test_what_is_not_body(read, word_file, sentences):
    body = paragraph(PROSE) + paragraph("表1.　結果") + table("猫だ。", "3") + paragraph(SQUARE + run("(1)"))
    document = read("paper.docx", word_file(body, footnotes=f"<w:footnote>{paragraph('注だ。')}</w:footnote>"))
    assert sentences(document) == [PROSE]
    assert [aside.role for aside in document.asides] == [
        Role.CAPTION,
        Role.TABLE,
        Role.TABLE,
        Role.FORMULA,
        Role.FOOTNOTE,
    ]


LARGE = '<w:sz w:val="36"/>'
COVER = (
    paragraph("卒業論文", type='<w:sz w:val="48"/>') + paragraph("要約の", type=LARGE) + paragraph("研究", type=LARGE)
)
LISTED = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>'
NUMBERING = (
    '<w:abstractNum w:abstractNumId="0"><w:lvl><w:start w:val="1"/><w:numFmt w:val="decimal"/>'
    '<w:lvlText w:val="第%1章"/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
)
STYLES = (
    style("a3", "Title")
    + style("1", "heading 1", '<w:pPr><w:outlineLvl w:val="0"/></w:pPr>')
    + style("a5", "学会用", '<w:basedOn w:val="1"/>')
    + style("a6", "Abstract")
)


@pytest.mark.parametrize(
    ("front", "first", "second"),
    [
        (styled("要約の研究", "a3") + styled("要旨だ。", "a6"), styled("研究の動機", "1"), styled("語の重み", "a5")),
        (COVER + paragraph("概　要") + paragraph("要旨だ。"), paragraph("1．研究の動機"), paragraph("2．語の重み")),
        (COVER + table("要旨：要旨だ。"), paragraph("研究の動機", LISTED), paragraph("語の重み", LISTED)),
        (
            COVER + paragraph("【要旨】要旨だ。"),
            paragraph("研究の動機", type="<w:b/>"),
            paragraph("語の重み", type="<w:b/>"),
        ),
    ],
    ids=["styles", "typed numbers", "automatic numbers", "bold type"],
)
def test_headings(read, word_file, outline, front, first, second):
    body = front + first + paragraph(PROSE) + second + paragraph(PROSE) + paragraph("参考文献") + paragraph("本だ。")
    document = read("paper.docx", word_file(body, styles=STYLES, numbering=NUMBERING))
    assert (document.title, document.abstract) == ("要約の研究", "要旨だ。")
    assert outline(document) == [("研究の動機", PROSE), ("語の重み", PROSE)]


def test_an_abstract_bound_at_the_back(read, word_file, outline):
    texts = ["1. はじめに", PROSE, "参考文献", "本だ。", "要約の", "研究", "山田太郎", "要旨だ。"]
    document = read("paper.docx", word_file(COVER + "".join(map(paragraph, texts))))
    assert (document.abstract, outline(document)) == ("要旨だ。", [("はじめに", PROSE)])


def test_text_in_a_frame_is_body(read, word_file, sentences):
    assert sentences(read("form.docx", word_file(table(PROSE * 4)))) == [PROSE] * 4


def test_chapters_without_the_style_of_their_subsections(read, word_file, outline):
    cover = paragraph("要約研究", type=LARGE) + "<w:p/>" + paragraph("山田太郎", type=LARGE)
    chapters = (
        paragraph(f"{n}　{name}") + styled(f"{n}.1 節", "1") + paragraph(PROSE)
        for n, name in ((1, "動機"), (2, "重み"))
    )
    document = read("paper.docx", word_file(cover + "".join(chapters), styles=STYLES))
    assert (document.title, outline(document)) == ("要約研究", [("動機", PROSE), ("重み", PROSE)])
