"""Mend a sentence that a formula, a float or a converted page break cut in two."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from yoyaku.document import Role
from yoyaku.readers.blocks import BODY, Block, Line
from yoyaku.readers.prose import is_finished, is_prose
from yoyaku.text.script import has_japanese

FORMULA_MARK = "［数式］"
_INTERRUPTIONS = (Role.CAPTION, Role.FIGURE, Role.TABLE, Role.FOOTNOTE, Role.FURNITURE, Role.FORMULA)
_PARTICLE = re.compile(
    "と(?!ころ|く|り|ても|も)|で(?!は)|を|の(?!ち)|に|が|は(?!じめ)|より(?!詳|具体)|から|へ|か否か|かどうか"
)
_COMPLETE = re.compile(r"(?:(?:てい|であ|す|れ|な|え)る|[しっれい]た|ます|です|ない|示す|こと|[:：)）」\]])$")
_INTRODUCES = re.compile(r"(?:示す|である|ます|です|[通とお]り|[:：)）」\]])$")
_SHORTEST_CUT = 30


def rejoin(blocks: Iterable[Block], *, across_breaks: bool = True) -> list[Block]:
    """Join the halves. Without `across_breaks`, the author's paragraphs are trusted, and only formulas cut."""
    joined: list[Block] = []
    more: dict[int, list[Line]] = {}
    last: Block | None = None
    start = 0
    between: list[int] = []
    for block in blocks:
        # English in the middle of a Japanese word is the note on a first page, with the title and authors.
        is_note = last and block.role is Role.PARAGRAPH and not has_japanese(block.text) and _ends_in_word(last)
        if block.role in _INTERRUPTIONS or (is_note and across_breaks):
            between.append(len(joined))
            joined.append(block)
            continue
        lines = _continuation(last, [joined[index] for index in between], block, across_breaks) if last else ()
        if lines:
            more.setdefault(start, []).extend(lines)
            for index in between:
                if joined[index].role is Role.PARAGRAPH:
                    joined[index] = replace(joined[index], role=Role.FOOTNOTE)
        else:
            start = len(joined)
            joined.append(block)
        last = block if block.role in (*BODY, Role.ABSTRACT) and block.text else None
        between = []
    return [replace(b, lines=(*b.lines, *more[index])) if index in more else b for index, b in enumerate(joined)]


def _continuation(before: Block, between: Sequence[Block], after: Block, across_breaks: bool) -> Sequence[Line]:
    """The lines that go on with the sentence at the end of `before`; none if `after` begins anew."""
    roles = {block.role for block in between}
    if is_finished(before.text) or (Role.PARAGRAPH in roles and Role.CAPTION not in roles):
        return ()
    has_particle = bool(_PARTICLE.match(after.text))
    if Role.FORMULA in roles:
        # Without a stand-in, 「確率は」 and 「となる」 would read as a sentence that the author never wrote.
        formula = next(block for block in between if block.role is Role.FORMULA)
        goes_on = has_particle and after.role in (before.role, Role.PARAGRAPH)
        return (Line(FORMULA_MARK, formula.location), *after.lines) if goes_on else ()
    if not across_breaks or before.role is Role.ITEM or after.role is not before.role or not is_prose(after.text):
        return ()
    if after.lines[0].text.startswith("\u3000"):
        return ()
    text = before.text
    is_running = is_prose(text) or text[-1] in "、，," or (len(text) >= _SHORTEST_CUT and re.search("[、，,]", text))
    is_complete = (_INTRODUCES if between else _COMPLETE).search(text[-4:])
    return after.lines if (is_running and not is_complete) or (has_particle and Role.CAPTION in roles) else ()


def _ends_in_word(block: Block) -> bool:
    return block.role is Role.PARAGRAPH and has_japanese(block.text[-1])
