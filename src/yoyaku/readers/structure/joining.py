"""Mend a sentence that a formula, a float or a converted page break cut in two."""

import re
from collections.abc import Iterable

from yoyaku.document import Role
from yoyaku.readers.blocks import BODY, Block, Line
from yoyaku.readers.prose import is_finished, is_prose

FORMULA_MARK = "［数式］"
_INTERRUPTIONS = (Role.CAPTION, Role.FIGURE, Role.TABLE, Role.FOOTNOTE, Role.FURNITURE, Role.FORMULA)
_PARTICLE = re.compile("と(?!ころ|く|り|ても|も)|で(?!は)|を|の(?!ち)|に|が|は(?!じめ)|より(?!詳|具体)|から|へ")
_COMPLETE = re.compile(r"(?:(?:てい|であ|す|れ|な|え)る|[しっれい]た|ます|です|ない|示す|こと|[:：)）」\]])$")
_SHORTEST_CUT = 30


def rejoin(blocks: Iterable[Block], *, across_breaks: bool = True) -> list[Block]:
    """Join the halves. Without `across_breaks`, the author's paragraphs are trusted, and only formulas cut."""
    groups: list[tuple[Block, list[Line]]] = []
    last: Block | None = None
    lines: list[Line] = []
    formula: Block | None = None
    for block in blocks:
        if block.role in _INTERRUPTIONS:
            formula = block if block.role is Role.FORMULA else formula
            groups.append((block, []))
            continue
        if last and formula and _goes_on_after_formula(last, block):
            # Without a stand-in, 「確率は」 and 「となる」 would read as a sentence that the author never wrote.
            lines += [Line(FORMULA_MARK, formula.location), *block.lines]
        elif last and across_breaks and not formula and _goes_on(last, block):
            lines += block.lines
        else:
            lines = list(block.lines)
            groups.append((block, lines))
        last = block if block.role in (*BODY, Role.ABSTRACT) and block.text else None
        formula = None
    return [Block(b.role, tuple(lines), b.level) if len(lines) > len(b.lines) else b for b, lines in groups]


def _goes_on_after_formula(before: Block, after: Block) -> bool:
    return (
        after.role in (before.role, Role.PARAGRAPH)
        and bool(_PARTICLE.match(after.text))
        and not is_finished(before.text)
    )


def _goes_on(before: Block, after: Block) -> bool:
    text = before.text
    if before.role is Role.ITEM or after.role is not before.role or after.lines[0].text.startswith("\u3000"):
        return False
    if is_finished(text) or _COMPLETE.search(text[-4:]) or not is_prose(after.text):
        return False
    return is_prose(text) or (len(text) >= _SHORTEST_CUT and bool(re.search("[、，,]", text))) or text[-1] in "、，,"
