"""Commands for what is numbered and stands beside the text: captions, notes, examples and cited works."""

import re

from yoyaku.document import Role
from yoyaku.readers.latex import vocabulary
from yoyaku.readers.latex.numbering import SECTIONS
from yoyaku.readers.latex.tokens import Token, source_of
from yoyaku.readers.latex.typesetter import Handler, Typesetter
from yoyaku.readers.names import names


def _caption(paper: Typesetter, token: Token) -> None:
    stream, name = paper.stream, token.text[1:]
    starred = stream.take(r"\*")
    floats = [each.name for each in paper.environments if each.name in vocabulary.FLOAT_COUNTERS]
    counter = vocabulary.FLOAT_COUNTERS[floats[-1]] if floats else "figure"
    if name == "captionof":
        counter = stream.name()
    elif name.startswith(("fig", "tbl", "tab")):
        counter = "figure" if name.startswith("fig") else "table"
    if not starred and name not in ("ecaption", "subcaption") and counter not in SECTIONS:
        paper.numbering.step(counter)
    stream.option()
    paper.typeset(stream.argument(), Role.CAPTION)


def _footnote(paper: Typesetter, token: Token) -> None:
    paper.stream.option()
    outer = paper.numbering.current
    paper.numbering.step("footnote")
    paper.typeset(paper.stream.argument(), Role.FOOTNOTE)
    paper.numbering.current = outer


def _work(paper: Typesetter, token: Token) -> None:
    paper.writer.end_paragraph()
    label, key = paper.stream.option() or [], paper.stream.name()
    # An author-year style labels a work \BCAY{authors}{short}{year} or Authors(year).
    with paper.stream.only(label):
        if paper.stream.until(lambda t: t.text == r"\BCAY") is not None:
            paper.stream.argument()
            label = paper.stream.argument()
    author = re.match(r"[^(\d\ufdd0]*", paper.text(label))
    if author and len(author[0].strip()) > 1:
        paper.numbering.authors[key] = author[0].strip(" ,")
    paper.write(f"[{paper.numbering.list_work(key)}] ", token)


def _example(paper: Typesetter, token: Token) -> None:
    """A linguist's numbered example."""
    paper.stream.option()
    paper.numbering.step("example")
    paper.typeset(paper.stream.argument(), Role.ITEM)


def _listing_file(paper: Typesetter, token: Token) -> None:
    paper.numbering.step_listing(source_of(paper.stream.option() or []))
    paper.stream.argument()


def _set_counter(paper: Typesetter, token: Token) -> None:
    counter, value = paper.stream.name(), paper.stream.name()
    if re.fullmatch("[0-9]{1,2}", value):
        paper.numbering.counts[counter] = int(value)


def _step_counter(paper: Typesetter, token: Token) -> None:
    paper.numbering.step(paper.stream.name())


HANDLERS: dict[str, Handler] = {
    **dict.fromkeys(names("caption ecaption hangcaption subcaption captionof"), _caption),
    **dict.fromkeys(["figcaption", "tblcaption", "tabcaption"], _caption),
    **dict.fromkeys(["footnote", "footnotetext", "endnote"], _footnote),
    **dict.fromkeys(["enumsentence", "eenumsentence"], _example),
    "bibitem": _work,
    "lstinputlisting": _listing_file,
    "setcounter": _set_counter,
    "refstepcounter": _step_counter,
}
