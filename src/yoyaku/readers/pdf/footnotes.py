"""Label the notes at the foot of a column."""

import re
from collections.abc import Sequence

from yoyaku.document import Role
from yoyaku.readers.pdf.measure import Body
from yoyaku.readers.pdf.rows import Row, stacks

_NOTE_START = re.compile(r"[*∗＊†‡※]|注?\s?\d{1,2}(?:[)）]|(?![\d.．]))")


def label_footnotes(rows: Sequence[Row], body: Body) -> None:
    """Footnotes end a column. They stand under a short rule, or are small and start with a mark."""
    for stack in stacks([row for row in rows if row.role is not Role.FURNITURE]):
        start = _under_rule(stack, body)
        if start is None:
            start = len(stack)
            while start and (body.is_smaller(stack[start - 1]) or not stack[start - 1].is_japanese):
                start -= 1
            marked = (i for i in range(start, len(stack)) if _starts_note(stack[i], body))
            start = next(marked, len(stack))
        for row in stack[start:]:
            if row.role in (None, Role.TABLE):
                row.role = Role.FOOTNOTE


def _starts_note(row: Row, body: Body) -> bool:
    low = row.base > 0.6 * row.page.height and row.indent < 3 and body.is_smaller(row) and not row.role
    return low and bool(row.marked or _NOTE_START.match(row.text))


def _under_rule(stack: Sequence[Row], body: Body) -> int | None:
    page = stack[0].page
    for index, row in enumerate(stack):
        if row.base < 0.5 * page.height or row.role is Role.CAPTION or row.indent > 4:
            continue
        top = max(stack[index - 1].base + 0.3 * body.size if index else 0, row.base - 2.5 * body.size)
        for rule in page.rules[:300]:
            if top < rule.top < row.base - 0.6 * row.size and abs(rule.left - row.margin_left) < 1.2 * body.size:
                is_short = 3 * body.size < rule.right - rule.left < 0.6 * (row.margin_right - row.margin_left)
                small = all(body.is_smaller(other) or not other.is_japanese for other in stack[index:])
                # A table or a frame has more rules of the same length.
                twins = sum(
                    abs(o.left - rule.left) + abs(o.right - rule.right) < 3
                    for o in page.rules[:300]
                    if o.top > 0.2 * page.height
                )
                is_foot = row.base > 0.75 * page.height and row.above > 1.4 * body.pitch and twins == 1
                if small or (is_short and row.marked) or (is_foot and not any(r.strong for r in stack[index:])):
                    return index
    return None
