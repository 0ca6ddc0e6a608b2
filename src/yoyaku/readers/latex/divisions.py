"""Commands that divide the text: headings, heads made by hand, items and lines."""

import re

from yoyaku.document import Role
from yoyaku.readers.blocks import BODY, LABEL_LEVEL
from yoyaku.readers.headings import named_role, strip_number
from yoyaku.readers.latex import vocabulary
from yoyaku.readers.latex.numbering import SECTIONS, Target
from yoyaku.readers.latex.tokens import Kind, Token, is_mark
from yoyaku.readers.latex.typesetter import Handler, Typesetter
from yoyaku.readers.prose import is_prose

BOLD = frozenset([r"\bf", r"\bfseries", r"\gt", r"\gtfamily"])
_AFTER_LABEL = frozenset([r"\\", r"\quad", r"\qquad", r"\hspace", r"\par", r"\newline", r"\end"])
_PARTICLE = re.compile("とは|[はがをの](?![ぁ-ゖ])|では|には")


def _heading(paper: Typesetter, token: Token) -> None:
    counter, stream, writer = token.text[1:], paper.stream, paper.writer
    if (following := stream.peek()) and is_mark(following, "}"):
        return  # \titleformat{\chapter} only names the command.
    level = SECTIONS.index(counter)
    numbered = not stream.take(r"\*") and level < SECTIONS.index("paragraph")
    stream.option()
    number = paper.numbering.step(counter) if numbered else ""
    text = paper.text(stream.argument())
    if writer.role is Role.ABSTRACT and any(vocabulary.field_role(each.name) for each in paper.environments):
        writer.add(Role.HEADING, text, token.location, LABEL_LEVEL)
    elif level >= SECTIONS.index("paragraph"):
        _add_label(paper, text, token)
    else:
        writer.close(1)
        paper.in_math = False
        paper.in_body |= not named_role(text)
        if paper.in_appendix and named_role(text) is not Role.ABSTRACT:
            writer.open(Role.BACK_MATTER)
            writer.add(Role.BACK_MATTER, text, token.location)
        else:
            writer.add(
                Role.HEADING, text and f"{number} {strip_number(text) if number else text}", token.location, level
            )


def _add_label(paper: Typesetter, text: str, token: Token) -> None:
    """A head that is run into its paragraph. Only one such as 「謝辞」 begins a part."""
    role = named_role(text)
    begins_part = role in (Role.BACK_MATTER, Role.REFERENCE) or (role and not paper.in_body)
    level = len(SECTIONS) if begins_part and paper.writer.role is Role.PARAGRAPH else LABEL_LEVEL
    paper.writer.add(Role.HEADING, text, token.location, level)


def bold(paper: Typesetter, token: Token) -> None:
    """Bold type at the start of a paragraph, and set off from the rest, is a head that was made by hand."""
    stream, writer = paper.stream, paper.writer
    if not writer.is_empty or writer.role not in BODY or stream.is_nested:
        return
    if is_mark(token, "{"):
        stream.push([token])
    tokens = stream.argument()
    text = "".join(each.text for each in tokens if each.kind is Kind.TEXT)
    following = stream.peek()
    is_set_off = text.endswith((":", "：", "】")) or not following or following.kind is Kind.PARAGRAPH
    if following and (following.text in _AFTER_LABEL or following.text[:1] in (":", "：", "\u3000")):
        is_set_off = True
    if named_role(text) and not (following and _PARTICLE.match(following.text)):
        is_set_off = is_set_off or not paper.in_body or named_role(text) is Role.BACK_MATTER
    if is_set_off and 0 < len(text) <= 40 and not is_prose(text) and (paper.in_body or named_role(text)):
        stream.take("[:：]")
        _add_label(paper, paper.text(tokens), token)
    else:
        stream.push([*tokens, token._replace(kind=Kind.MARK, text="}")])


def _item(paper: Typesetter, token: Token) -> None:
    stream, writer = paper.stream, paper.writer
    writer.end_paragraph()
    if writer.role is Role.PARAGRAPH and paper.environments and paper.environments[-1].name != "document":
        writer.open(Role.ITEM)
    if (label := stream.option()) is not None:
        text, following = paper.text(label), stream.peek()
        # 「\item[再現率] は…」 begins its sentence.
        if is_prose(text) or (following and _PARTICLE.match(following.text)):
            paper.write(text, token)
        else:
            writer.add(Role.HEADING, text, token.location, LABEL_LEVEL)
            stream.take("[:：]")
    elif paper.environments and (environment := paper.environments[-1]).name not in ("itemize", "description"):
        environment.items += 1
        paper.numbering.current = Target("item", str(environment.items))


def start_appendix(paper: Typesetter, token: Token) -> None:
    """All that follows is back matter."""
    paper.in_appendix = True
    paper.numbering.start_appendix()
    paper.writer.close(1)
    paper.writer.open(Role.BACK_MATTER)


def _part(paper: Typesetter, token: Token) -> None:
    paper.stream.take(r"\*")
    paper.stream.option()
    paper.writer.add(Role.HEADING, paper.text(paper.stream.argument()), token.location, LABEL_LEVEL)


def _own_line(paper: Typesetter, token: Token) -> None:
    paper.writer.end_paragraph()
    paper.stream.push([*paper.stream.argument(), token._replace(kind=Kind.PARAGRAPH)])


def _two_columns(paper: Typesetter, token: Token) -> None:
    paper.stream.push(paper.stream.option(across_paragraphs=True) or [])


HANDLERS: dict[str, Handler] = {
    **dict.fromkeys(SECTIONS, _heading),
    **dict.fromkeys(vocabulary.PARAGRAPH_ENDS, lambda paper, token: paper.writer.end_paragraph()),
    **dict.fromkeys(["centerline", "leftline", "rightline"], _own_line),
    "item": _item,
    "appendix": start_appendix,
    "part": _part,
    "twocolumn": _two_columns,
}
