"""No input crashes a reader, and no reader loses body text."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import yoyaku

COMMON = [
    "\n",
    "\n\n",
    " ",
    "　",
    "\t",
    "本文だ。",
    "途中の",
    "1",
    "1. ",
    "2 ",
    "第1章",
    "概要",
    "目次",
    "謝辞",
    "はじめに",
    "a",
    "²",
]
MARKUP = {
    "tex": r"""{ } [ ] $ $$ ^ _ & ~ % # #1 \ \\ \[ \] \( \) \begin \end {document} {itemize} {figure} {align} {abstract}
        {verbatim} {tabular} \section \chapter * \item \def \a \newcommand \newenvironment \let \if0 \ifx \else \fi
        \cite \ref \label \footnote \caption \title \input \verb | \frac \bf \textbf \Huge \bibitem \appendix \nonumber
        \documentclass {jnlp} \UTF \" \SI \usepackage \endinput \setcounter \twocolumn \hbox \text \newtheorem \tag""",
    "md": r"# ## > - * ** ` ``` $ $$ [ ] ( ) ![ [^1] [^1]: [@a] | --- <sup> </sup> <div> <rt> ~~ \ \frac{ title: &#0;",
    "txt": "$ $$ ``` ・ (1) 図1 1.1 Ⅰ. 【 】 キーワード： …… 、 \f \r \x85 ① 参考文献 要旨　 - 付録",
    "html": r"<p> </p> <h1> </h1> <h2> <table> <td> <li> <sup> <math> <br> <article> <nav> <title> <!-- --> < & \( \)",
    "csv": 'text id , ; " \r \x00',
    "jsonl": r'{ } [ ] "text" "id" "sections" : , null "文だ。" "\ud800"',
}
PIECES = {suffix: re.split("[ \n]+", pieces) for suffix, pieces in MARKUP.items()}
TAGS = {
    "xml": "sec title label p sup sub xref fig caption list-item disp-formula tex-math math mfrac fn td alternatives",
    "docx": "w:p w:r w:t w:pPr w:rPr w:numPr w:tbl w:tr w:tc w:del w:sdt w:br w:sym w:txbxContent m:oMath m:d",
}
ELEMENTS = {suffix: tags.split() for suffix, tags in TAGS.items()}


def assert_read_or_refused(path):
    for outcome in yoyaku.read_all([path]):
        if isinstance(outcome, yoyaku.InputError):
            assert outcome.name and outcome.cause
        else:
            assert "\ufdd0" not in json.dumps(outcome.to_record(positions=True), ensure_ascii=False)


@pytest.mark.parametrize("suffix", PIECES)
@given(data=st.data())
def test_any_markup(save, suffix, data):
    pieces = data.draw(st.lists(st.sampled_from(COMMON + PIECES[suffix]), min_size=5, max_size=40))
    assert_read_or_refused(save(f"a.{suffix}", "".join(pieces)))


@pytest.mark.parametrize("suffix", ELEMENTS)
@settings(max_examples=50)
@given(data=st.data())
def test_any_tree(save, word_file, suffix, data):
    def elements(children):
        return st.builds("<{0}>{1}</{0}>".format, st.sampled_from(ELEMENTS[suffix]), st.lists(children).map("".join))

    xml = data.draw(st.recursive(st.sampled_from(COMMON), elements, max_leaves=20))
    content = word_file(xml) if suffix == "docx" else f"<article><body>{xml}</body></article>"
    assert_read_or_refused(save(f"a.{suffix}", content))


@pytest.mark.parametrize("suffix", ["docx", "zip"])
@given(position=st.integers(0, 10_000), byte=st.integers(0, 255))
def test_any_damage_to_an_archive(save, word_file, zipped, suffix, position, byte):
    whole = (
        word_file("<w:p><w:r><w:t>本文だ。</w:t></w:r></w:p>") if suffix == "docx" else zipped({"a.tex": "本文だ。"})
    )
    damaged = bytearray(whole)
    damaged[position % len(whole)] = byte
    assert_read_or_refused(save(f"a.{suffix}", bytes(damaged)))


WORDS = [
    "要約",
    "を",
    "の",
    "、",
    "は",
    "概要",
    "3次元",
    "「語」",
    "（注）",
    "BERT",
    "図1に",
    "2.5倍",
    "参考文献",
    "データ",
]
SENTENCE = st.lists(st.sampled_from(WORDS), min_size=1, max_size=12).map(
    lambda words: "本" + "".join(words) + "である。"
)
SECTIONS = st.lists(
    st.lists(st.lists(SENTENCE, min_size=1, max_size=3).map("".join), min_size=1, max_size=3), min_size=1, max_size=3
)
FORMS = {
    "tex": ("\\section{{{1}}}\n", "{}\n\n"),
    "md": ("## {} {}\n", "{}\n\n"),
    "txt": ("{}. {}\n", "{}\n"),
    "html": ("<h2>{1}</h2>", "<p>{}</p>"),
    "docx": ("<w:p><w:r><w:t>{}．{}</w:t></w:r></w:p>", "<w:p><w:r><w:t>{}</w:t></w:r></w:p>"),
}


@pytest.mark.parametrize("suffix", FORMS)
@settings(max_examples=40)
@given(sections=SECTIONS, width=st.sampled_from([20, 35, 999]))
def test_no_body_text_is_lost(read, word_file, suffix, sections, width):
    heading, paragraph = FORMS[suffix]
    names = ["はじめに", "語の重み", "おわりに"]
    source = ""
    for number, texts in enumerate(sections):
        source += heading.format(number + 1, names[number])
        for text in texts:
            source += paragraph.format("\n".join(text[start : start + width] for start in range(0, len(text), width)))
    document = read(f"a.{suffix}", word_file(source) if suffix == "docx" else source)
    found = [(section.title, "".join(section.text.split())) for section in document.sections]
    assert found == list(zip(names, map("".join, sections), strict=False))
