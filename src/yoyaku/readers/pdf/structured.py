"""Find an abstract whose 「目的」, 「方法」 and 「結果」 stand on lines of their own, just as headings do."""

from collections.abc import Sequence

from yoyaku.document import Role
from yoyaku.readers.headings import is_abstract_part, is_opening
from yoyaku.readers.pdf.abstract import has_labels
from yoyaku.readers.pdf.candidates import find_candidates
from yoyaku.readers.pdf.measure import Body
from yoyaku.readers.pdf.names import letters, part_named
from yoyaku.readers.pdf.rows import Row, joined_text

_LONGEST = 1500
_MOST_ROWS = 300


def label_structured_abstract(rows: Sequence[Row], body: Body) -> None:
    """A short paper has the same labels, so another beginning must follow them."""
    rows = [row for row in rows if row.role in (None, Role.FIGURE, Role.TABLE)][:_MOST_ROWS]
    start = next((index for index, row in enumerate(rows) if _is_label(row)), None)
    if start is None or any(map(body.is_prose, rows[:start])):
        return
    headings = {c.position: c for c in find_candidates(rows, body, ()) if c.weight >= 1.5 or is_opening(c.title)}
    names: set[str] = set()
    end = start
    for row in rows[start:]:
        if _is_label(row):
            if letters(row.text) in names or (len(names) > 2 and is_opening(row.text)):
                break
            names.add(letters(row.text))
        elif end in headings or _ends_abstract(row, rows[end - 1], body):
            break
        end += 1
    later = [c for position, c in headings.items() if position >= end and not part_named(c.title)]
    if len(names) < 3 or not later or len(joined_text(rows[start:end])) > _LONGEST:
        return
    is_announced = start > 0 and part_named(rows[start - 1].text) is Role.ABSTRACT
    begins_again = any(is_opening(c.title) or letters(c.title) in names for c in later)
    if begins_again or (is_announced and later[0].count == 1):
        for row in rows[start:end]:
            row.role = Role.FRONT_MATTER if _is_label(row) else Role.ABSTRACT


def _is_label(row: Row) -> bool:
    return len(row.text) < 16 and is_abstract_part(row.text)


def _ends_abstract(row: Row, before: Row, body: Body) -> bool:
    return before.has_stop and (not row.is_japanese or has_labels([row], body))
