"""Commands that divide the text: headings, environments, items, captions and notes."""

import re

from yoyaku.document import Role
from yoyaku.readers import limits
from yoyaku.readers.blocks import BODY, LABEL_LEVEL
from yoyaku.readers.headings import named_role, strip_number
from yoyaku.readers.latex import front, vocabulary
from yoyaku.readers.latex.inline import drop_lengths, take_arguments
from yoyaku.readers.latex.numbering import SECTIONS, Target, has_placeholder
from yoyaku.readers.latex.tokens import Kind, Token, is_mark
from yoyaku.readers.latex.typesetter import Handler, Typesetter
from yoyaku.readers.prose import is_prose

BOLD = frozenset([r"\bf", r"\bfseries", r"\gt", r"\gtfamily"])
_AFTER_LABEL = frozenset([r"\\", r"\quad", r"\qquad", r"\hspace", r"\par", r"\newline", r"\end"])
_PARTICLE = re.compile("とは|[はがをの](?![ぁ-ゖ])|では|には")


def _heading(paper: Typesetter, token: Token) -> None:
    counter, stream, writer = token.text[1:], paper.stream, paper.writer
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
    if is_set_off and 0 < len(text) <= 40 and not is_prose(text) and (paper.in_body or named_role(text)):
        stream.take("[:：]")
        _add_label(paper, paper.text(tokens), token)
    else:
        stream.push([*tokens, token._replace(kind=Kind.MARK, text="}")])


def _begin(paper: Typesetter, token: Token) -> None:
    full_name = paper.stream.name()
    name = full_name.rstrip("*")
    limits.check_nesting(len(paper.environments))
    if _expand_own(paper, token, f"begin {full_name}"):
        return
    if name == "document":
        front.end_preamble(paper)
    elif name in ("appendix", "appendices"):
        _appendix(paper, token)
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


def _appendix(paper: Typesetter, token: Token) -> None:
    paper.in_appendix = True
    paper.numbering.start_appendix()
    paper.writer.close(1)
    paper.writer.open(Role.BACK_MATTER)


def _part(paper: Typesetter, token: Token) -> None:
    paper.stream.take(r"\*")
    paper.stream.option()
    paper.writer.add(Role.HEADING, paper.text(paper.stream.argument()), token.location, LABEL_LEVEL)


def _theorem(paper: Typesetter, token: Token) -> None:
    paper.stream.take(r"\*")
    name, shared = paper.stream.name(), paper.stream.option()
    take_arguments(paper, "-o")
    paper.theorems[name] = f"theorem {shared[0].text if shared else name}"


def _set_counter(paper: Typesetter, token: Token) -> None:
    counter, value = paper.stream.name(), paper.stream.name()
    if re.fullmatch("[0-9]{1,2}", value):
        paper.numbering.counts[counter] = int(value)


def _step_counter(paper: Typesetter, token: Token) -> None:
    paper.numbering.step(paper.stream.name())


def _example(paper: Typesetter, token: Token) -> None:
    """A linguist's numbered example."""
    paper.stream.option()
    paper.numbering.step("example")
    paper.typeset(paper.stream.argument(), Role.ITEM)


def _two_columns(paper: Typesetter, token: Token) -> None:
    paper.stream.push(paper.stream.option(across_paragraphs=True) or [])


HANDLERS: dict[str, Handler] = {
    **dict.fromkeys(SECTIONS, _heading),
    **dict.fromkeys(["\\", "newline", "tabularnewline", "cr"], _new_line),
    **dict.fromkeys(["nonumber", "notag", "tag"], _no_number),
    **dict.fromkeys(
        ["caption", "ecaption", "hangcaption", "subcaption", "captionof", "figcaption", "tblcaption", "tabcaption"],
        _caption,
    ),
    **dict.fromkeys(["footnote", "footnotetext", "endnote"], _footnote),
    **dict.fromkeys(["enumsentence", "eenumsentence"], _example),
    **dict.fromkeys(vocabulary.PARAGRAPH_ENDS, lambda paper, token: paper.writer.end_paragraph()),
    "begin": _begin,
    "end": _end,
    "item": _item,
    "bibitem": _work,
    "appendix": _appendix,
    "part": _part,
    "newtheorem": _theorem,
    "setcounter": _set_counter,
    "refstepcounter": _step_counter,
    "twocolumn": _two_columns,
    "[": lambda paper, token: paper.begin_display(),
    "]": lambda paper, token: paper.end_display(),
}
