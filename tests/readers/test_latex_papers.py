"""The classes of Japanese societies, includes and archives."""

from itertools import pairwise

import pytest

import yoyaku
from yoyaku import InputError, Location

BODY = r"\section{はじめに}本文である．\subsection{概要}続きである．\section{おわりに}結論である．"
ABSTRACT = "要旨を述べる．"


def paper(text, preamble=""):
    return f"\\documentclass{{jsarticle}}{preamble}\n\\begin{{document}}\n{text}\n\\end{{document}}\n捨てる文だ．"


@pytest.mark.parametrize(
    ("preamble", "front", "back"),
    [
        pytest.param(
            "",
            r"""\title{要約の\\研究}\etitle{A Study}\affiliate{A}{大学\\Univ.}\author{山田}{Yamada}{A}[a@b.jp]
            \begin{abstract}要旨を述べる．\end{abstract}\begin{jkeyword}要約，評価\end{jkeyword}
            \begin{eabstract}We study.\end{eabstract}\begin{ekeyword}summary\end{ekeyword}\maketitle""",
            r"\begin{acknowledgment}感謝する．\end{acknowledgment}\begin{biography}\profile{m}{山田}{卒業した．}\end{biography}",
            id="ipsj",
        ),
        pytest.param(
            r"\jtitle{要約の研究}\etitle{A Study}\authorlist{\authorentry[a@b.jp]{山田}{Yamada}{A}}",
            r"\begin{jabstract}要旨を述べる．\end{jabstract}\begin{keyword}要約, 評価\end{keyword}\maketitle",
            r"\ack 感謝する．\begin{thebibliography}{9}\bibitem{a}本である．\end{thebibliography}",
            id="ieice",
        ),
        pytest.param(
            r"""\title{\jtitle{要約の研究}\etitle{A Study}}\jaddress{東京}\author{\jname{山田\first}\ename{Yamada}}
            \begin{abstract}We study summaries.\end{abstract}""",
            r"\begin{jabstract}要旨を述べる．\end{jabstract}\keywords{要約、評価}\maketitle",
            r"\section*{謝 辞}感謝する．",
            id="jsai",
        ),
        pytest.param(
            r"\title{要約の研究\thanks{助成を受けた．}}\jabstract{要旨を述べる．}\jkeywords{要約，評価}\受付{1}{2}{3}",
            r"\maketitle",
            r"\acknowledgment 感謝する．\begin{appendix}\section{証明}付録である．\end{appendix}",
            id="anlp",
        ),
        pytest.param(
            r"\title{{\large 2024年度 卒業論文}\\要約の研究\\A Study of Text Summaries}",
            r"\maketitle\section*{概要}要旨を述べる．\par\noindent\textbf{キーワード}：要約，評価",
            r"\paragraph{謝辞}感謝する．\appendix\section{証明}付録である．",
            id="jlreq",
        ),
        pytest.param(
            "",
            r"""\twocolumn[\begin{center}{\large 修士論文}\\{\LARGE\bf 要約の研究}\\山田太郎\end{center}

            \begin{center}{\bf 概要}\end{center}要旨を述べる．

            キーワード：要約，評価]""",
            "",
            id="by hand",
        ),
        pytest.param(
            r"\def\title{要約の研究}\newenvironment{jabstract}{\begin{quote}}{\end{quote}}",
            r"""\begin{titlepage}{\Huge\title}\par 提出した．\end{titlepage}
            \begin{jabstract}要旨を述べる．\\{\bf キーワード:} 要約，評価\end{jabstract}""",
            "",
            id="a university's own",
        ),
    ],
)
def test_classes(read, outline, preamble, front, back):
    document = read("paper.tex", paper(front + BODY + back, preamble))
    assert (document.title, document.abstract, document.keywords) == ("要約の研究", ABSTRACT, ("要約", "評価"))
    assert outline(document) == [("はじめに", "本文である．\n続きである．"), ("おわりに", "結論である．")]


def test_a_thesis_has_chapters(read, outline):
    text = r"""\begin{titlepage}\Large 令和6年度 修士論文\par
        \Huge 長い題名を\\折り返す研究\par\Large 山田太郎\end{titlepage}
        \chapter*{論文要旨}\section*{目的}要旨を述べる．\chapter*{謝辞}感謝する．\tableofcontents\part{前編}
        \chapter{序論}\section{背景}図\ref{f}に示す．\section*{参考文献}本である．
        \chapter{結論}\begin{figure}\caption{図}\label{f}\end{figure}結ぶ．
        \chapter*{研究業績}発表した．\chapter*{その他}受賞した．"""
    document = read("thesis.tex", paper(text))
    assert (document.title, document.abstract) == ("長い題名を折り返す研究", ABSTRACT)
    assert outline(document) == [("序論", "図2.1に示す．"), ("結論", "結ぶ．")]


def test_included_files_have_their_own_encodings_and_places(read):
    beside = {
        "章/1_序論.tex": "\\section{序論}\n一行目から\n二行目へ続く．\n\\input{章/b}\\endinput 捨てる．".encode(
            "cp932"
        ),
        "章/b.tex": "入れ子の文を\\sys{}で読む\\cite{x}．".encode("euc_jp"),
        "own.sty": r"\newcommand{\sys}{要約器}\def\cite#1{\@cite} 印字しない．",
        "main.bbl": r"\begin{thebibliography}{9}\bibitem{w}本．\bibitem{x}論文．\end{thebibliography}",
    }
    document = read("main.tex", paper("\\input 章/1_序論\n\n親の文だ．\\bibliography{a}", r"\usepackage{own}"), beside)
    assert [(sentence.text, sentence.locations) for sentence in document.sentences()] == [
        ("一行目から二行目へ続く．", (Location(line=2, file="章/1_序論.tex"), Location(line=3, file="章/1_序論.tex"))),
        ("入れ子の文を要約器で読む[2]．", (Location(line=1, file="章/b.tex"),)),
        ("親の文だ．", (Location(line=5),)),
    ]


def test_includes_do_not_loop(read, sentences, caplog):
    document = read("main.tex", paper(r"親だ．\input{a}"), {"a.tex": r"子だ．\input{./a}\input{main}"})
    assert sentences(document) == ["親だ．", "子だ．"]
    assert "a.tex includes itself" in caplog.text


@pytest.mark.parametrize("name", ["../outside", "{folder}/outside.tex", "link", "missing"])
def test_includes_stay_in_the_folder(save, sentences, caplog, name):
    outside = save("outside.tex", "外の文だ．")
    main = outside.parent / "paper" / "main.tex"
    main.parent.mkdir()
    main.write_text(paper("中の文だ．\\input{" + name.format(folder=outside.parent) + "}"), "utf-8")
    (main.parent / "link.tex").symlink_to(outside)
    assert sentences(yoyaku.read(main)) == ["中の文だ．"]
    assert "missing or outside the paper's folder" in caplog.text


@pytest.mark.parametrize("folder", ["", "論文/"])
def test_an_overleaf_archive(read, zipped, sentences, folder):
    members = {
        "sample.tex": paper("これは長い見本の文である．" * 9),
        "draft.tex": paper(r"\input{sections/a}"),
        "sections/a.tex": "本当の本文である．",
        "figure.png": b"\x89PNG",
    }
    document = read("project.zip", zipped({folder + name: content for name, content in members.items()}))
    assert sentences(document) == ["本当の本文である．"]
    assert next(document.sentences()).start.file == "sections/a.tex"


def test_macros_that_multiply_are_refused(read):
    names = "abcdefghijklmnopqrst"
    chain = "".join(rf"\def\x{a}{{" + rf"\x{b}" * 9 + "}" for a, b in pairwise(names))
    with pytest.raises(InputError, match="expand beyond the limit"):
        read("paper.tex", paper(r"\xa 本文だ．", chain))


@pytest.mark.parametrize("backslash", ["\\", "¥"])
def test_headings_typed_by_hand(read, outline, backslash):
    text = r"""\centerline{\Large 要約の研究}\centerline{概要}要旨を述べる．\par
        \noindent{\bf 1. はじめに}\\本文である．\par\noindent{\bf 2. おわりに}\\結ぶ．\par{\bf 謝辞} 感謝する．"""
    document = read("paper.tex", paper(text).replace("\\", backslash))
    assert (document.title, document.abstract) == ("要約の研究", ABSTRACT)
    assert outline(document) == [("はじめに", "本文である．"), ("おわりに", "結ぶ．")]


@pytest.mark.parametrize("name", ["文献", "関連文献", "出典"])
def test_a_paragraph_about_the_literature_is_body(read, sentences, name):
    text = rf"\section{{方法}}\paragraph{{{name}}}論文を集めた．\paragraph{{手順}}数えた．"
    text += r"\section{結果}増えた．\paragraph{文献}山田太郎：要約の本，2020．"
    assert sentences(read("a.tex", paper(text))) == ["論文を集めた．", "数えた．", "増えた．"]


def test_a_thesis_that_restyles_its_headings(read, outline):
    front = r"{\LARGE Bachelor Thesis}\par{\LARGE 要約の研究}\par"
    front += r"\section*{Abstract (English)}We study.\section*{Abstract (Japanese)}要旨だ．"
    document = read("a.tex", paper(front + r"\chapter{序論}述べる．", r"\titleformat{\chapter}[display]{}{}{1em}{}"))
    assert (document.title, document.abstract, outline(document)) == ("要約の研究", "要旨だ．", [("序論", "述べる．")])
