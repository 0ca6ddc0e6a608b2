import pytest

from yoyaku import Role


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("これは**「要約」**です。", "これは「要約」です。"),
        ("これは*「要約」*と***（語）***と _強調_ です。", "これは「要約」と（語）と 強調 です。"),
        ("`a**b**c`と\\*印だ。", "a**b**cと*印だ。"),
        ("積は2*3*4である。", "積は2*3*4である。"),
        ("[本](http://a.jp)と[絵][1]を~~見ない~~見る。\n\n[1]: http://b.jp", "本と絵を見る。"),
        ("<ruby>語彙<rp>(</rp><rt>ごい</rt><rp>)</rp></ruby>を増やす。", "語彙を増やす。"),
        ("10<sup>2</sup>個のCO<sub>2</sub><sup>(注1)</sup>を測る。", "10²個のCO₂を測る。"),
        ("式 $a_1 * b_2 * c$ と<EOS>を使う<!-- 注釈 -->。", "式a₁*b₂*cと<EOS>を使う。"),
        ("研究[@a; @b]を図[@fig:x]に示す[^1]。\n\n[^1]: 脚注だ。", "研究[1,2]を図1に示す。"),
        ("自然言\n語処理と deep\nlearning を&amp;で結ぶ。", "自然言語処理と deep learning を&で結ぶ。"),
        ("確率は\n$$\np = 1\n$$\nとなる。", "確率は［数式］となる。"),
        ("> 引用の文だ。\n\n> [1] J. Smith, Testing, 2014.", "引用の文だ。"),
        ("    字下げした文だ。", "字下げした文だ。"),
        ("<div>\n<p>HTMLの文だ。</p>\n</div>", "HTMLの文だ。"),
    ],
)
def test_markup_leaves_no_trace(read, sentences, source, expected):
    assert sentences(read("paper.md", source)) == [expected]


@pytest.mark.parametrize(
    ("source", "role"),
    [
        ("![構成を示す。](a.png){width=50%}", Role.CAPTION),
        ("| 語 |\n|---|\n| 猫だ。 |", Role.TABLE),
        ("```python\n# 注釈だ。\n```", Role.CODE),
        ("~~~\n注釈だ。\n~~~", Role.CODE),
        ("<table><tr><th>語</th><td>猫だ。</td></tr></table>", Role.TABLE),
    ],
)
def test_what_is_not_body(read, sentences, source, role):
    document = read("paper.md", f"前の文だ。\n\n{source}\n\n次の文だ。")
    assert sentences(document) == ["前の文だ。", "次の文だ。"]
    assert {aside.role for aside in document.asides} == {role}


@pytest.mark.parametrize(
    "source",
    [
        "# 要約の研究\n山田\n## 概要\n要旨だ。\n## 1. 序論\n本文だ。\n### 1.1 背景\n"
        "## 2. 結論 {#sec:end}\n結ぶ。\n## 文 献\n本だ。",
        "# 要約の研究\n# 概要\n要旨だ。\n# 序論\n本文だ。\n# 結論\n結ぶ。\n# 付録\n# 証明\n示す。",
        "---\ntitle: '要約の研究'\nabstract: |\n  要\n  旨だ。\n---\n# 序論\n本文だ。\n## 背景\n# 結論\n結ぶ。",
        "# 卒業論文\n# 要約の研究\n## 要旨\n### 目的\n要旨だ。\n## 1序論\n本文だ。\n## 1.1 背景\n#### 2 結論\n結ぶ。",
        "要約の研究\n===\n**概要**：要旨だ。\n\n##　序論\n本文だ。\n##結論\n結ぶ。",
        "# 要約の研究\n## 目次\n1. [序論](#a)\n2. [結論](#b)\n## 序論\n本文だ。\n## 結論\n結ぶ。\n## 要旨\n要旨だ。",
        "% 要約の研究\n% 山田\n\n# 概要\n要旨だ。\n\n# 序論\n本文だ。\n\n# 結論\n結ぶ。",
    ],
)
def test_structure(read, outline, source):
    document = read("paper.md", source)
    assert (document.title, document.abstract) == ("要約の研究", "要旨だ。")
    assert outline(document) == [("序論", "本文だ。"), ("結論", "結ぶ。")]


def test_lines_and_items(read):
    document = read("paper.md", "---\nkeywords: [要約, 評価]\n---\n一文目だ。\n二文目だ。\n\n- 項目\n  1. 内側だ。")
    assert document.keywords == ("要約", "評価")
    assert [(each.start.line, each.is_item) for each in document.sentences()] == [
        (4, False),
        (5, False),
        (7, True),
        (8, True),
    ]


@pytest.mark.parametrize("front", ["", "---\ntitle: 図書館の研究\nabstract: 一覧に載せる文だ。\n---\n"])
@pytest.mark.parametrize("subtitle", ["", "## 夜間の利用を考える\n"])
def test_a_title_and_subtitle_set_as_headings(read, outline, front, subtitle):
    text = "### 要旨\n要旨だ。\n\n**キーワード**：本、夜\n## 1. 歴史\n述べる。\n## 2. 結論\n結ぶ。"
    document = read("a.md", f"{front}# 図書館の研究\n{subtitle}{text}")
    assert (document.title, document.abstract, document.keywords) == ("図書館の研究", "要旨だ。", ("本", "夜"))
    assert outline(document) == [("歴史", "述べる。"), ("結論", "結ぶ。")]
