"""Label what precedes the first section: the title, the author's abstract, keywords, and the rest."""

from collections.abc import Sequence
from itertools import takewhile

from yoyaku.document import Role
from yoyaku.readers.headings import is_opening
from yoyaku.readers.pdf.abstract import has_labels, label_abstract, label_keywords
from yoyaku.readers.pdf.measure import Body
from yoyaku.readers.pdf.names import part_named
from yoyaku.readers.pdf.numbering import heading_number
from yoyaku.readers.pdf.rows import Row, joined_text
from yoyaku.readers.pdf.title import label_title
from yoyaku.readers.prose import is_about_paper

_KEPT = (Role.FURNITURE, Role.FOOTNOTE, Role.CAPTION, Role.FRONT_MATTER)


def label_front(rows: Sequence[Row], body: Body) -> None:
    rows = [row for row in rows if row.role not in _KEPT]
    if not rows:
        return
    start = next((i for i, row in enumerate(rows) if row.role is Role.HEADING and row.level == 1), None)
    bounded = start is not None and _opens_paper(rows, start, body)
    front = rows[:start] if start is not None else [row for row in rows if row.page.number <= rows[0].page.number + 1]
    label_title(front if bounded else [row for row in front if row.page is rows[0].page], body)
    rest = [row for row in front if row.role is not Role.TITLE]
    label_keywords(rest, body)
    if not any(row.role is Role.ABSTRACT for row in rest):
        label_abstract(rest, body, bounded)
    if start is not None:
        _label_authors_over_columns(rows[start:], [row for row in rest if row.role is Role.ABSTRACT], body)
    # Prose in the body's own type belongs to the body, unless the first section is plainly still to come.
    first = _end_of_front(rest, body) if bounded else 0
    end = next((i for i in range(first, len(rest)) if _is_body(rest[i], body)), len(rest))
    for row in rest[:end]:
        if row.role not in (Role.ABSTRACT, Role.KEYWORDS):
            row.role, row.level = Role.FRONT_MATTER, 0


def restore_lead(rows: Sequence[Row], body: Body) -> None:
    """An article may set its first paragraph in larger type, right above the others."""
    first = next((index for index, row in enumerate(rows) if not row.role), 0)
    above = (row for row in reversed(rows[:first]) if row.page is rows[first].page)
    lead = list(takewhile(lambda row: row.role is Role.FRONT_MATTER and body.is_larger(row) and row.hiragana, above))
    if len(lead) > 1 and lead[0].has_stop:
        for row in lead:
            row.role = None


def _end_of_front(rows: Sequence[Row], body: Body) -> int:
    """An introduction without a heading may follow the abstract or its keywords on their page."""
    last = max((index for index, row in enumerate(rows) if row.role in (Role.ABSTRACT, Role.KEYWORDS)), default=0)
    after = rows[last + 1 :]
    if not after or not any(row.role is Role.ABSTRACT for row in rows):
        return len(rows)
    is_introduction = sum(body.is_prose(row) for row in after if row.page is rows[last].page) > 1
    return last if is_introduction and not any(part_named(row.text) for row in after) else len(rows)


def _label_authors_over_columns(rows: Sequence[Row], abstract: Sequence[Row], body: Body) -> None:
    """Authors set side by side, with nothing across the gutter below them, are read as the top of each column."""
    first = next((row for row in abstract if row.column == 0), rows[0])
    beside = (row for row in takewhile(lambda row: row.page is first.page, rows) if row.column > 0)
    for row in beside:
        if row.base > first.base - 2.5 * body.pitch or row.hiragana > 2 or row.level == 1 or _is_body(row, body):
            break
        row.role, row.level = Role.FRONT_MATTER, 0


def _opens_paper(rows: Sequence[Row], start: int, body: Body) -> bool:
    """An essay may start with an untitled introduction, but not before 「はじめに」 or a chapter on a new page."""
    heading = rows[start]
    number = heading_number(heading.text)
    if is_opening(heading.text[number.end if number else 0 :]):
        return number is not None or _is_paper(rows, start, body)
    starts_page = start > 0 and rows[start - 1].page is not heading.page
    return number is not None and number.path[0] <= 1 and (starts_page or number.form == "章")


def _is_paper(rows: Sequence[Row], start: int, body: Body) -> bool:
    """A blog or a press release has a plain 「はじめに」 or 「背景」 too, and its lead is body."""
    if rows[0].page is not rows[start].page or any(part_named(row.text) is Role.REFERENCE for row in rows[start:]):
        return True
    return has_labels(rows[:start], body) or is_about_paper(joined_text(rows[:start]))


def _is_body(row: Row, body: Body) -> bool:
    if row.role in (Role.ABSTRACT, Role.KEYWORDS, Role.FRONT_MATTER):
        return False
    return body.is_prose(row) or (body.fits(row) and row.has_stop and row.hiragana > 1)
