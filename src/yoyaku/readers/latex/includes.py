"""Commands that read another file."""

import logging
import posixpath

from yoyaku.document import Role
from yoyaku.errors import InputError
from yoyaku.readers import limits
from yoyaku.readers.blocks import BODY
from yoyaku.readers.latex.tokens import Kind, Token, source_of, tokenize
from yoyaku.readers.latex.typesetter import Typesetter

_logger = logging.getLogger(__name__)


def open_main(paper: Typesetter) -> None:
    """Start reading the main file."""
    tokens = _tokenize(paper, paper.sources.text, None)
    paper.open_files.append(paper.sources.main)
    paper.stream.push(tokens)


def include(paper: Typesetter, token: Token) -> None:
    """\\input and its relatives."""
    stream = paper.stream
    stream.take(r"\*")
    folder = stream.name() if token.text.endswith("import") else ""
    if (tokens := stream.group()) is None:
        tokens = stream.before(lambda t: t.kind not in (Kind.TEXT, Kind.MARK) or t.text == "{", 20)
    name = "".join(source_of(paper.macros[t.text].body) if t.text in paper.macros else t.text for t in tokens)
    name = posixpath.join(folder, name.strip().strip('"'))
    beside = posixpath.join(posixpath.dirname(token.location.file or ""), name)
    if token.text == r"\include":
        paper.writer.end_paragraph()
    found = any(_open(paper, token, file) for file in (f"{name}.tex", name, f"{beside}.tex", beside))
    # A missing table or preamble costs no text.
    if not found and paper.preamble_start is None and paper.writer.role in (*BODY, Role.ABSTRACT):
        _logger.warning("%s: %s is missing or outside the paper's folder, and is left out", paper.sources.main, name)


def bibliography(paper: Typesetter, token: Token) -> None:
    """BibTeX's output, where it was kept, has the numbers that citations print."""
    paper.stream.argument()
    _open(paper, token, posixpath.splitext(paper.sources.main)[0] + ".bbl")


def load(paper: Typesetter, name: str) -> list[Token] | None:
    """A file's tokens, or None if it is not there."""
    if name not in paper.files:
        try:
            if (text := paper.sources.load(name)) is None:
                return None
        except InputError as error:
            raise InputError(f"{name}: {error.cause}") from error
        paper.files[name] = _tokenize(paper, text, name)
    return paper.files[name]


def _open(paper: Typesetter, token: Token, name: str) -> bool:
    name = posixpath.normpath(name)
    if name in paper.open_files:
        _logger.warning("%s: %s includes itself, and is read once", paper.sources.main, name)
        return True
    if (tokens := load(paper, name)) is None:
        return False
    limits.check_nesting(len(paper.open_files))
    paper.open_files.append(name)
    paper.stream.push([*tokens, Token(Kind.END_OF_FILE, name, token.location)])
    return True


def end_input(paper: Typesetter, token: Token) -> None:
    """\\endinput."""
    while (following := paper.stream.pop()) and following.kind is not Kind.END_OF_FILE:
        pass
    paper.stream.push([following] if following else [])


def _tokenize(paper: Typesetter, text: str, name: str | None) -> list[Token]:
    paper.characters += len(text)
    limits.check_characters(paper.characters)
    tokens = tokenize(text, name)
    paper.stream.allow(len(tokens) + len(text) // 20)
    return tokens
