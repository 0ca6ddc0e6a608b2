"""LaTeX reads as the printed paper does."""

import pytest

from yoyaku import Role


@pytest.fixture
def body(read):
    def body(text, preamble="", kind="jsarticle"):
        source = f"\\documentclass{{{kind}}}{preamble}\n\\begin{{document}}\\section{{序論}}\n{text}\n\\end{{document}}"
        return read("paper.tex", source)

    return body


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("自然言\n語処理と deep\nlearning を使う．", "自然言語処理とdeep learningを使う．"),
        ("精度は% 注釈\n  50\\%だ．% 消える．", "精度は50%だ．"),
        ("Trans%\nformerを使う．", "Transformerを使う．"),
        ("前を\n% 注釈だけの行\n読む．", "前を読む．"),
        ("``要約''と`語'の1--3章を見る．", "“要約”と‘語’の1–3章を見る．"),
        ("これは~{\\bf 要約} と\\ \\emph{BERT} だ．", "これは要約とBERTだ．"),
        ("Pang et~al.\\ は, 次を示した.", "Pang et al. は, 次を示した."),
        ("太郎 が 走る例を示すことにする．", "太郎 が 走る例を示すことにする．"),
        ("$10^2$個と$10^{-3}$倍と10$^{2}$人だ．", "10²個と10⁻³倍と10²人だ．"),
        ("$x_i \\leq \\alpha \\times y_{max}$である．", "xᵢ≤α×y_maxである．"),
        ("$2^{n/2}$と$x_\\mathrm{in}$と$a_{max}b$だ．", "2^(n/2)とxᵢₙとa_max bだ．"),
        ("$\\frac{a+b}{2}$と$2\\frac12$と$\\sqrt{n}$だ．", "(a+b)/2と2(1/2)と√nだ．"),
        ("\\(\\log n\\)と$\\hat{y} \\in \\mathbb{R}^d$と$30^\\circ$だ．", "log nとŷ∈ℝᵈと30°だ．"),
        ("$P(\\mbox{語 $w$})$と$a$$b$と$\\left(x\\right.$だ．", "P(語w)とabと(xだ．"),
        ("値は\\SI{3.5}{\\milli\\meter\\squared}でH\\textsubscript{2}Oだ．", "値は3.5 mm²でH₂Oだ．"),
        ('Schr\\"odingerと\\UTF{9AD9}橋と\\textcircled{1}だ．', "Schrödingerと髙橋と①だ．"),
        ("\\ruby{語彙}{ごい}を増やす．", "語彙を増やす．"),
        (
            "\\verb|a%b\\c|と\\url{http://a.jp/~b%20}と\\href{http://a.jp/%20}{本}だ．",
            "a%b\\cとhttp://a.jp/~b%20と本だ．",
        ),
        ("\\textcolor{red}{赤}を\\hspace*{1zw}\\vspace{-2mm}\\makebox[2cm][l]{見る}．", "赤を見る．"),
        ("\\baselineskip=12pt \\kern-.5em 字を\\hskip 1zw plus 1pt 組む．", "字を組む．"),
        ("\\unknown{知らない}命令も\\other{3mm}読む．", "知らない命令も読む．"),
        ("残す\\if0 消す\\ifx\\a\\b 中\\fi 消す\\fi だけだ．", "残すだけだ．"),
        ("\\iffalse 旧\\else 新\\fi 版と$a \\iff b$だ．", "新版とa⇔bだ．"),
        ("\\if 0\n消す．\n\\fi\n\\begin{comment}\n消す{．\n\\end{comment}\n残る．", "残る．"),
        ("研究\\cite{a}と研究~\\cite[p.3]{b, a}と報告$^{3)}$がある．", "研究[1]と研究[2,1]と報告[3]がある．"),
        ("\\citet{a}によれば正しい．", "文献[1]によれば正しい．"),
        ("図\\ref{none}に示す．", "図[?]に示す．"),
        ("確率は\\[ p = 1 \\]となる．", "確率は［数式］となる．"),
        ("\\keyword{要約}は\\name{山田}が作る．", "要約は山田が作る．"),
    ],
)
def test_a_sentence(body, sentences, source, printed):
    assert sentences(body("前置きとして日本語の文を一つ置く．\n\n" + source))[1:] == [printed]


@pytest.mark.parametrize(
    ("preamble", "source", "printed"),
    [
        (r"\newcommand{\sys}{要約器}", r"\sys{}を作る．", "要約器を作る．"),
        (r"\newcommand\q[2][山田]{#1の「#2」}", r"\q{本}と\q[鈴木]{絵}だ．", "山田の「本」と鈴木の「絵」だ．"),
        (r"\def\pair(#1,#2){#2と#1}", r"\pair(犬,猫)がいる．", "猫と犬がいる．"),
        (r"\newcommand{\memo}[1]{}", r"本文\memo{あとで直す}だ．", "本文だ．"),
        (r"\def\|{\verb|}", r"\|ls|を打つ．", "lsを打つ．"),
        (r"\def\a{輪\a}", r"\a{}になる．", "輪になる．"),
        (r"\let\old\emph\renewcommand{\emph}[1]{\old{#1}！}", r"\emph{A}だ．", "A！だ．"),
        (r"\newif\ifdraft\drafttrue", r"\ifdraft 草稿\else 完成\fi だ．", "草稿だ．"),
        (r"\newif\ifdraft", r"\ifdraft 草稿\else 完成\fi だ．", "完成だ．"),
        (r"\def\be{\begin{equation}}\def\ee{\end{equation}}", r"値は\be x=1\ee である．", "値は［数式］である．"),
        (r"\newenvironment{note}[1]{#1：}{}", r"\begin{note}{要点}短く書く．\end{note}", "要点：短く書く．"),
        (r"\renewcommand{\section}{\@startsection{section}}", "本文だ．", "本文だ．"),
        (r"\DeclareMathOperator*{\best}{best}\unknown{設定}", r"$\best$を選ぶ．", "bestを選ぶ．"),
    ],
)
def test_the_authors_macros(body, outline, preamble, source, printed):
    assert outline(body(source, preamble)) == [("序論", printed)]


def test_macros_that_the_journal_corpus_emptied(body, sentences):
    preamble = r"\newcommand{\modified}[1]{}\def\fig#1{}\def\tabref#1{}\newcommand{\COMMENT}[1]{}"
    floats = r"\begin{figure}\caption{図}\label{f}\end{figure}\begin{table}\caption{表}\label{t}\end{table}"
    text = r"\modified{結果を\fig{f}と\tabref{t}に示す．}\COMMENT{直す}" + floats
    assert sentences(body(text, preamble, "jnlp_1.4")) == ["結果を図1と表1に示す．"]


@pytest.mark.parametrize(
    ("source", "role", "aside"),
    [
        (r"\footnote{注である．}", Role.FOOTNOTE, "注である．"),
        (r"\begin{figure*}[t]\includegraphics[width=3cm]{a}\caption[短]{構成図}\end{figure*}", Role.CAPTION, "構成図"),
        (r"\begin{table}\begin{tabular}{|l|p{2cm}|}語 & 1\\\hline\end{tabular}\end{table}", Role.TABLE, "語 1"),
        (r"\begin{figure}\begin{itemize}\item 図の中だ．\end{itemize}\end{figure}", Role.FIGURE, "図の中だ．"),
    ],
)
def test_a_sentence_goes_on_past_a_float(body, sentences, source, role, aside):
    document = body(f"文は途中で{source}切れない．")
    assert sentences(document) == ["文は途中で切れない．"]
    assert [(each.role, each.text.replace(" ", "")) for each in document.asides] == [(role, aside.replace(" ", ""))]


@pytest.mark.parametrize(
    ("source", "role", "aside"),
    [
        ("\\begin{lstlisting}[caption=例]\nx = {1 % 2\n\\end{lstlisting}", Role.CODE, "x = {1 % 2"),
        ("$$ x^2 $$", Role.FORMULA, "x²"),
        (r"\paragraph{手法の概要}", Role.HEADING, "手法の概要"),
        (r"\subsection{索引}", Role.HEADING, "1.1 索引"),
        ("\n\n\\noindent{\\bf 前処理}\\quad ", Role.HEADING, "前処理"),
        ("\n\n\\textbf{前処理：}", Role.HEADING, "前処理："),
        (r"\begin{description}\item[注] ", Role.HEADING, "注"),
    ],
)
def test_what_stands_between_sentences(body, sentences, source, role, aside):
    document = body(f"前の文だ．{source}次の文だ．")
    assert sentences(document) == ["前の文だ．", "次の文だ．"]
    assert [(each.role, each.text) for each in document.asides] == [(role, aside)]


def test_items(body):
    document = body(r"二つある．\begin{enumerate}\item 速い\item[再現率] は高い．\end{enumerate}以上だ．")
    expected = [("二つある．", False), ("速い", True), ("再現率は高い．", True), ("以上だ．", False)]
    assert [(sentence.text, sentence.is_item) for sentence in document.sentences()] == expected


def test_references_get_the_printed_numbers(body, sentences):
    document = body(r"""
        \ref{s}章と\ref{ss}節の\tabref{t}，式\eqref{e}，\autoref{f}，定理\ref{th}，付録\ref{a}は\citeA{b}と\cite{a}による．
        \section{手法}\label{s}\subsection*{番号なし}\subsection{詳細}\label{ss}
        \begin{table}\caption{一}\end{table}\begin{table}\caption{二\label{t}}\end{table}
        \begin{figure}\caption{一}\ecaption{One}\label{f}\end{figure}
        \begin{align}a\nonumber\\b\\c\label{e}\end{align}\begin{thm}\label{th}\end{thm}
        \begin{thebibliography}{9}\bibitem[\protect\BCAY{山田 鈴木}{山田\JBA 鈴木}{2001}]{b}本．\bibitem{a}論文．
        \end{thebibliography}\appendix\section{証明}\label{a}付録の文だ．
        """, r"\newtheorem{thm}{定理}")  # fmt: skip
    assert sentences(document) == ["2章と2.1節の表2，式(2)，図1，定理1，付録Aは山田・鈴木[1]と[2]による．"]


@pytest.mark.parametrize("fault", ["\\footnote{閉じない", "$x", "\\[ x", "\\if0", "\\begin{verbatim}", "}", "\\item["])
def test_a_draft_that_does_not_compile_keeps_its_text(body, sentences, fault):
    assert sentences(body(f"前の文だ．{fault}\n\n後の文だ．\n\n最後の文だ．"))[-1] == "最後の文だ．"
