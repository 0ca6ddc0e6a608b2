import pytest


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<ruby>語彙<rp>（</rp><rt>ごい</rt><rp>）</rp></ruby>を増やす。", ["語彙を増やす。"]),
        ("<p>10<sup>2</sup>個の研究<sup><a href='#r'>3</a></sup>がある。", ["10²個の研究[3]がある。"]),
        ("<p>自然言\n  語処理と <b>deep</b>\n<i>learning</i>&amp;だ。", ["自然言語処理と deep learning&だ。"]),
        ("<p>値は<math><msup><mi>x</mi><mn>2</mn></msup></math>と\\(y_1\\)だ。", ["値はx²とy₁だ。"]),
        ("一行目だ。<br>二行目は、<br>続く。", ["一行目だ。", "二行目は、続く。"]),
        ("<script>a='文だ。'</script><!-- 注だ。 --><span hidden>隠す</span><p>見える。", ["見える。"]),
        ("<p>本文だ。<figure><figcaption>図だ。</figcaption></figure><pre>式だ。</pre>", ["本文だ。"]),
        ("<p>本文だ。次の文だ。<table><tr><td>猫だ。<td>3</table>", ["本文だ。", "次の文だ。"]),
        (
            "<table><tr><td><a href='/'>表紙</a><td>一つだ。二つだ。三つだ。</table>",
            ["一つだ。", "二つだ。", "三つだ。"],
        ),
        ("<div class='sidebar'>一つだ。二つだ。</div><div class='ad'>広告だ。</div>", ["一つだ。", "二つだ。"]),
    ],
)
def test_text(read, sentences, html, expected):
    assert sentences(read("page.html", html)) == expected


def test_a_news_page(read, outline):
    page = """<!DOCTYPE html><title>大雪で延期 | 町の新聞</title>
        <header><h1>町の新聞</h1><nav><ul><li><a href="/">表紙</a></ul></nav></header>
        <main><article><h1>大雪で延期</h1><p class="date">1月5日</p>
        <p>市は延期を決めた。理由は雪だ。</p>
        <h2>今後</h2><ul><li>来週に開く。</ul><div class="share-buttons">共有する。</div></article>
        <aside><article><h2>別の記事</h2><p>晴れた。</p></article></aside></main><footer>転載を禁じる。</footer>"""
    document = read("page.html", page)
    assert document.title == "大雪で延期"
    assert outline(document) == [("", "市は延期を決めた。理由は雪だ。"), ("今後", "来週に開く。")]
    assert [(each.start.line, each.is_item) for each in document.sentences()] == [(4, False), (4, False), (5, True)]


@pytest.mark.parametrize(
    "page",
    [
        """<meta name="citation_title" content="要約の研究"><meta name="citation_keywords" content="要約">
        <div>サインインしてください。</div><div class="global-article-title">要約の研究</div>
        <div id="article-overiew-abstract-wrap"><div class="section-title-18">抄録</div><p>要旨だ。</p>
        <div id="sec01"><div class="section-title-18">1. はじめに</div><p class="global-para-14">本文だ。</p>
        <span class="global-bold-txt font-size14 span-block">1.1 背景</span><p>続く。</p></div>
        <div id="article-overiew-references-wrap"><div class="section-title-18">引用文献</div>
        <ul><li>本だ。</ul></div></div>""",
        """<title>要約の研究</title><header id="title-block-header"><h1 class="title">要約の<br>研究</h1>
        <p class="author">山田</p><div class="abstract"><div class="abstract-title">概要</div><p>要旨だ。</p></div>
        <p>キーワード：要約</p></header>
        <h1><span>1</span> はじめに</h1><p>本文だ<a class="footnote-ref"><sup>1</sup></a>。</p>
        <h2>背景</h2><p>続く。</p><section class="footnotes"><ol><li><p>注だ。</p></ol></section>""",
    ],
    ids=["J-STAGE", "pandoc"],
)
def test_a_paper(read, outline, page):
    document = read("page.html", page)
    assert (document.title, document.abstract, document.keywords) == ("要約の研究", "要旨だ。", ("要約",))
    assert outline(document) == [("はじめに", "本文だ。\n続く。")]


BODY = "<p>一つだ。二つだ。三つだ。</p>"
TEXT = "一つだ。二つだ。三つだ。"


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        (f"<main><h1>大雪で延期</h1><p>市が決めた。<article>{BODY}</article></main>", [("", f"市が決めた。\n{TEXT}")]),
        (
            "<h1>大雪で延期</h1><div class=share><p>共有する。</div><p hidden>隠す。<p>市が決めた。"
            f"<div itemprop=articleBody>{BODY}</div>",
            [("", f"市が決めた。\n{TEXT}")],
        ),
        (f"<h1>町の新聞</h1><p>町の話を届ける。<article><h1>大雪で延期</h1>{BODY}</article>", [("", TEXT)]),
        (
            f"<h1>大雪で延期</h1><article><h2>雪</h2>{BODY}</article><article><h2>式典</h2><p>延ばす。</article>",
            [("雪", TEXT), ("式典", "延ばす。")],
        ),
        (
            f"<h1>大雪で延期</h1><article>{BODY}</article><article><h2><a href=/a>別</a></h2><p>晴れた。</article>",
            [("", TEXT)],
        ),
        (
            f"<h2>雪</h2>{BODY}<section id=related-work><h2>関連研究</h2><p>先例がある。</section>"
            "<section id=related-posts><h2>関連記事</h2><p>晴れた。</section>",
            [("雪", TEXT), ("関連研究", "先例がある。")],
        ),
        (f"<h2>雪</h2>{BODY}<aside><h2>人気</h2></aside><p>続く。", [("雪", f"{TEXT}\n続く。")]),
        (
            f"{BODY}<figure><blockquote>雪だ。</blockquote><figcaption>市長</figcaption></figure>",
            [("", f"{TEXT}\n雪だ。")],
        ),
    ],
)
def test_the_whole_article_is_read_and_no_more(read, outline, html, expected):
    assert outline(read("page.html", f"<title>大雪で延期 | 町の新聞</title>{html}")) == expected
