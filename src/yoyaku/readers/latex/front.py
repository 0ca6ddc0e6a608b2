"""The preamble, the title, and the commands that give the abstract, keywords and authors."""

from yoyaku.document import Role
from yoyaku.readers.blocks import BODY, Block
from yoyaku.readers.latex import vocabulary
from yoyaku.readers.latex.tokens import Kind, Token
from yoyaku.readers.latex.typesetter import Typesetter
from yoyaku.readers.prose import is_prose
from yoyaku.readers.structure.title import compose_title, could_be_title
from yoyaku.text.script import has_japanese

_DECLARED = max(vocabulary.FONT_SIZES.values()) + 1


def start_preamble(paper: Typesetter, token: Token) -> None:
    """\\documentclass."""
    paper.writer.end_paragraph()
    paper.stream.option()
    paper.may_be_emptied = paper.stream.name().startswith("jnlp")
    paper.preamble_start = len(paper.writer.blocks)


def end_preamble(paper: Typesetter) -> None:
    """A preamble prints nothing: what seems text in it is the arguments of commands that are not known."""
    paper.writer.end_paragraph()
    if (start := paper.preamble_start) is not None:
        paper.writer.blocks[start:] = [block for block in paper.writer.blocks[start:] if block.role not in BODY]
        paper.preamble_start = None


def field(paper: Typesetter, token: Token, role: Role) -> None:
    """A command such as \\jtitle, \\jabstract or \\author."""
    stream = paper.stream
    stream.take(r"\*")
    stream.option()
    if (tokens := stream.group()) is None:
        if role in (Role.ABSTRACT, Role.BACK_MATTER):  # As a heading does, it opens a part up to the next one.
            paper.writer.open(role)
    elif role is Role.TITLE and not paper.in_body:
        paper.titles.append((_DECLARED, paper.lines(tokens), token.location))
    elif paper.in_body and role is not Role.BACK_MATTER and token.text != r"\thanks" and _in_sentence(paper):
        stream.push(tokens)  # In a sentence, \keyword or \name only marks a word.
    elif not tokens and role is Role.BACK_MATTER:
        paper.writer.open(role)
    else:
        paper.typeset(tokens, role)
        while role is Role.FRONT_MATTER and (tokens := stream.group() or stream.option()):
            paper.typeset(tokens, role)


def _in_sentence(paper: Typesetter) -> bool:
    following = paper.stream.peek()
    return not paper.writer.is_empty or (following is not None and following.kind is Kind.TEXT)


def subtitle(paper: Typesetter, token: Token) -> None:
    """\\subtitle."""
    paper.subtitle = paper.text(paper.stream.argument())


def large_type(paper: Typesetter, token: Token) -> None:
    """On a cover that was made by hand, the title is what has the largest type."""
    if paper.in_body or paper.stream.is_nested:
        return
    tokens = paper.stream.before(
        lambda t: t.kind is Kind.PARAGRAPH or t.text in (r"\begin", r"\end") or t.text[1:] in vocabulary.FONT_SIZES, 200
    )
    printed = [each for each in tokens if each.kind is Kind.TEXT]
    if printed and not any(each.text in (r"\section", r"\chapter", r"\input", r"\include") for each in tokens):
        paper.titles.append((vocabulary.FONT_SIZES[token.text[1:]], paper.lines(tokens), token.location))
    paper.stream.push(tokens)


def title_block(paper: Typesetter) -> list[Block]:
    """The title, if there is one: a Japanese one before an English one, and a declared one before the largest."""
    choices = []
    for index, (size, lines, location) in enumerate(paper.titles):
        # A long title is often set as several groups of one size.
        for next_size, more, _ in paper.titles[index + 1 : index + 4]:
            if size == _DECLARED or next_size != size or not could_be_title(compose_title(more)) or len(lines) > 1:
                break
            lines = [*lines, *more] if size > vocabulary.FONT_SIZES["Large"] else lines
        text = compose_title(lines)
        if text and (size == _DECLARED or (could_be_title(text) and not is_prose(text))):
            choices.append(((has_japanese(text) and (size == _DECLARED or size > 2), size), text, location))
    if not choices:
        return []
    _, text, location = max(choices, key=lambda choice: choice[0])
    return [Block.of(Role.TITLE, f"{text} {paper.subtitle}" if has_japanese(paper.subtitle) else text, location)]
