"""Environments, and the rows of displayed formulas."""

import re

from yoyaku.document import Role
from yoyaku.readers import limits
from yoyaku.readers.latex import front, vocabulary
from yoyaku.readers.latex.divisions import start_appendix
from yoyaku.readers.latex.inline import drop_lengths, take_arguments
from yoyaku.readers.latex.numbering import Target, has_placeholder
from yoyaku.readers.latex.tokens import Kind, Token
from yoyaku.readers.latex.typesetter import Handler, Typesetter


def _begin(paper: Typesetter, token: Token) -> None:
    full_name = paper.stream.name()
    name = full_name.rstrip("*")
    limits.check_nesting(len(paper.environments))
    if _expand_own(paper, token, f"begin {full_name}"):
        return
    if name == "document":
        front.end_preamble(paper)
    elif name in ("appendix", "appendices"):
        start_appendix(paper, token)
    role = vocabulary.ENVIRONMENT_ROLES.get(name) or vocabulary.field_role(name)
    if role is Role.TITLE or (name == "summary" and paper.in_body):
        role = None
    _break_paragraph(paper, name)
    environment = paper.begin(name, role)
    if name in vocabulary.DISPLAYS or name == "math":
        paper.in_math = True
    signatures = vocabulary.ENVIRONMENT_ARGUMENTS
    take_arguments(paper, signatures.get(full_name) or signatures.get(name) or ("" if paper.in_math else "o"))
    drop_lengths(paper)
    if full_name in vocabulary.DISPLAYS and name != "displaymath":
        paper.numbering.step("equation")
        environment.row_is_numbered = True
    elif name in paper.theorems:
        paper.numbering.step(paper.theorems[name])


def _end(paper: Typesetter, token: Token) -> None:
    full_name = paper.stream.name()
    name = full_name.rstrip("*")
    if _expand_own(paper, token, f"end {full_name}"):
        return
    paper.end(name)
    _break_paragraph(paper, name)
    if name == "document" and not paper.is_inside(name):
        paper.stream.clear()


def _expand_own(paper: Typesetter, token: Token, key: str) -> bool:
    """Expand one end of an environment, if the author defined it."""
    if (macro := paper.macros.get(key)) is None or key in token.origin:
        return False
    if not macro.body:
        _break_paragraph(paper, key)
    macro.expand(token, key, paper.stream)
    return True


def _break_paragraph(paper: Typesetter, name: str) -> None:
    """An environment with a role breaks the paragraph, or floats, as that role does."""
    if not (paper.in_math or name in vocabulary.INLINE_ENVIRONMENTS or name in vocabulary.ENVIRONMENT_ROLES):
        paper.writer.end_paragraph()


def _new_line(paper: Typesetter, token: Token) -> None:
    paper.stream.take(r"\*")
    if (option := paper.stream.option()) and not re.match(r"[-+.\d\\]", option[0].text):
        bracket = token._replace(kind=Kind.TEXT)
        paper.stream.push([bracket._replace(text="["), *option, bracket._replace(text="]")])
    if not paper.in_math:
        paper.writer.end_paragraph()
        return
    paper.writer.space()
    display = paper.environments[-1] if paper.environments else None
    if display and display.name in vocabulary.ROWS_NUMBERED and (display.items or display.row_is_numbered):
        paper.numbering.step("equation")
        display.row_is_numbered = True


def _no_number(paper: Typesetter, token: Token) -> None:
    if display := next((each for each in paper.environments if each.row_is_numbered), None):
        paper.numbering.counts["equation"] -= 1
        display.row_is_numbered, display.items = False, 1
    if token.text == r"\tag":
        paper.stream.take(r"\*")
        if not has_placeholder(tag := paper.text(paper.stream.argument())):
            paper.numbering.current = Target("equation", tag)


def _theorem(paper: Typesetter, token: Token) -> None:
    paper.stream.take(r"\*")
    name, shared = paper.stream.name(), paper.stream.option()
    take_arguments(paper, "-o")
    paper.theorems[name] = f"theorem {shared[0].text if shared else name}"


HANDLERS: dict[str, Handler] = {
    **dict.fromkeys(["\\", "newline", "tabularnewline", "cr"], _new_line),
    **dict.fromkeys(["nonumber", "notag", "tag"], _no_number),
    "begin": _begin,
    "end": _end,
    "newtheorem": _theorem,
    "[": lambda paper, token: paper.begin_display(),
    "]": lambda paper, token: paper.end_display(),
}
