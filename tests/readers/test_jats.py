import pytest

from yoyaku import Role

FRONT = """<front><article-meta>
<title-group><article-title xml:lang="en">A Study</article-title>
<trans-title-group xml:lang="ja"><trans-title>要約の研究</trans-title></trans-title-group></title-group>
<abstract xml:lang="en"><p>We study.</p></abstract>
<trans-abstract xml:lang="ja"><sec><title>目的</title><p>要旨だ。</p></sec></trans-abstract>
<kwd-group xml:lang="en"><kwd>summary</kwd></kwd-group>
<kwd-group xml:lang="ja"><kwd>要約</kwd><kwd>評価</kwd></kwd-group>
</article-meta></front>"""


def article(body, back="", declarations=""):
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE article PUBLIC "-//NLM//DTD JATS (Z39.96) Journal Publishing DTD v1.1 20151215//EN" "JATS.dtd" {declarations}>
<article xmlns:mml="http://www.w3.org/1998/Math/MathML">{FRONT}<body>{body}</body><back>{back}</back></article>"""


def test_an_article(read, outline):
    body = """<sec><label>1.</label><title>はじめに</title>
        <p>文は<fig><label>図1</label><caption><p>構成だ。</p></caption></fig>切れない。</p>
        <sec><title>1.1 背景</title><list><list-item><label>(1)</label><p>項目だ。</p></list-item></list></sec></sec>
        <sec><title>2. おわりに</title><p>結ぶ。</p></sec>"""
    back = (
        "<ack><p>感謝する。</p></ack><sec><title>補足</title><p>補う。</p></sec><ref-list><ref>本だ。</ref></ref-list>"
    )
    document = read("article.xml", article(body, back))
    assert (document.title, document.abstract, document.keywords) == ("要約の研究", "要旨だ。", ("要約", "評価"))
    assert outline(document) == [("はじめに", "文は切れない。\n項目だ。"), ("おわりに", "結ぶ。")]
    assert [(each.start.line, each.is_item) for each in document.sentences()] == [(11, False), (12, True), (13, False)]
    assert {Role.CAPTION, Role.REFERENCE, Role.BACK_MATTER} <= {aside.role for aside in document.asides}


@pytest.mark.parametrize(
    ("xml", "expected"),
    [
        ("10<sup>2</sup>&times;CO<sub>2</sub>", "10²×CO₂"),
        ('研究<sup><xref ref-type="bibr">1</xref>, <xref ref-type="bibr">2</xref>)</sup>', "研究[1,2]"),
        ('研究<xref ref-type="bibr"><sup>3</sup></xref><xref ref-type="fn">*1</xref>', "研究[3]"),
        ("<ruby><rb>語彙</rb><rt>ごい</rt></ruby>", "語彙"),
        ("<inline-formula><tex-math>$\\alpha^2$</tex-math></inline-formula>", "α²"),
        ("<mml:math><mml:mfrac><mml:mn>1</mml:mn><mml:mi>n</mml:mi></mml:mfrac></mml:math>", "1/n"),
        ("値は<disp-formula><label>(1)</label>x=1</disp-formula>", "値は［数式］"),
    ],
)
def test_inline_markup(read, sentences, xml, expected):
    assert sentences(read("article.xml", article(f"<p>{xml}である。</p>"))) == [expected + "である。"]


def test_external_entities_are_not_read(read, save, sentences):
    outside = save("outside.txt", "外の文")
    xml = article("<p>中の文だ。&x;</p>", declarations=f'[<!ENTITY x SYSTEM "{outside.as_uri()}">]')
    assert "外の文" not in "".join(sentences(read("article.xml", xml)))


@pytest.mark.parametrize("label", ["{}", "{}.", "第{}章"])
def test_a_numbered_section_is_body_whatever_its_name(read, outline, label):
    names = ["はじめに", "要旨", "文献", "考察"]
    body = "".join(
        f"<sec><label>{label.format(number)}</label><title>{name}</title><p>述べる。</p></sec>"
        for number, name in enumerate(names, 1)
    )
    document = read("article.xml", article(body))
    assert (document.abstract, outline(document)) == ("要旨だ。", [(name, "述べる。") for name in names])
