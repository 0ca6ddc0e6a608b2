"""Tell prose from the formulas, code, tables and figures that no graphics enclose."""

import re
from collections.abc import Sequence
from itertools import pairwise

from yoyaku.document import Role
from yoyaku.readers.pdf.measure import Body
from yoyaku.readers.pdf.numbering import bullet_end, enumerator_end
from yoyaku.readers.pdf.rows import MINOR, Row, stacks

_LONGEST_INTERRUPTION = 80
_EQUATION_NUMBER = re.compile(r"[(（][\d\ufffd]{1,2}(?:[.\-]\d{1,2})?[a-z]?[)）]$")
_OPERATOR = re.compile(r"[=＝≤≥≡≈∑Σ∏∫∈→←⇒+×−∀∃⊢]")
_SOURCE_NOTE = re.compile(r"[(（]?(?:出[典所]|資料|注\d?)[)）:：]")


def label_displays(rows: Sequence[Row], body: Body) -> None:
    """Label the remaining rows that are no prose: by their size, their fonts or their place in the column."""
    columns = list(stacks([row for row in rows if row.role is not Role.FURNITURE]))
    for stack in columns:
        for index, row in enumerate(stack):
            before = stack[index - 1] if index else None
            if not row.role and not _goes_on(before, row, body):
                row.role = _display_role(row, before, stack[index + 1] if index + 1 < len(stack) else None, body)
    _restore_quotations([row for row in rows if row.role not in (Role.FURNITURE, Role.FOOTNOTE)], body)
    for stack in columns:
        _label_cells(stack, body)
    _label_interruptions([row for row in rows if row.role in (None, Role.HEADING)], body)


def _goes_on(before: Row | None, row: Row, body: Body) -> bool:
    """A line of a paragraph may be all English, mathematics or a URL."""
    if not before or before.role or before.slack > 2.5 or before.has_stop or body.is_set_off(row.above):
        return False
    step = (row.left - before.left) / body.size
    hangs = (step > -2.5 or row.indent < 0.5) and step < (6 if row.has_stop or row.slack < 2 else 2.5)
    same_size = row.page.scanned or body.fits(row) or (not row.is_japanese and row.size > 0.85 * body.size)
    return hangs and same_size and not (row.gaps and not row.hiragana)


def _display_role(row: Row, before: Row | None, after: Row | None, body: Body) -> Role | None:
    text = row.text
    if row.monospaced > 0.6 and not (body.fits(row) and (row.hiragana > 3 or (row.is_japanese and row.slack < 0.5))):
        return Role.CODE
    if row.page.scanned and _is_tight(row, body):
        return Role.TABLE
    if not body.fits(row) and not (row.page.scanned and (_fills_line(row, body) or _leads_into(row, after, body))):
        return Role.TABLE if row.gaps else Role.FIGURE
    if before and before.role and before.role is not Role.HEADING and _SOURCE_NOTE.match(text):
        return Role.CAPTION
    if body.is_prose(row) or (row.hiragana > 4 and row.has_stop and row.indent < 1.5 and row.math > 0.1):
        return None
    is_item = bool(bullet_end(text) or enumerator_end(text))
    if _EQUATION_NUMBER.search(text[-9:]) and row.slack < 3 and (row.gaps or row.indent > 3):
        return Role.FORMULA
    if row.hiragana < 3 and (row.math > 0.25 or _OPERATOR.search(text)) and not (row.is_japanese and row.indent < 1.5):
        return Role.FORMULA
    if row.gaps > is_item and not (row.has_stop and row.hiragana > 2 and row.gaps == 1) and not _fills_line(row, body):
        return Role.TABLE
    if row.hiragana and (row.has_stop or row.slack < 2) and row.indent < 12:
        return None
    if row.indent > 4.5 and not is_item and not any(_flows_with(row, other, body) for other in (before, after)):
        return Role.FIGURE
    if not row.is_japanese and not is_item and row.slack > 3 and not (row.has_stop and row.indent < 1.5):
        return Role.FIGURE
    return None


def _is_tight(row: Row, body: Body) -> bool:
    """OCR cannot tell 9-point type from 10, but the lines of a table or a note stand closer than the body's."""
    nearest, furthest = sorted((row.above / body.pitch, row.below / body.pitch))
    is_flush = abs(row.indent) < 0.5 or (row.indent < 1.3 and row.slack < 1)
    return nearest < 0.87 and not 0.87 < furthest < 1.2 and not is_flush


def _fills_line(row: Row, body: Body) -> bool:
    """Justifying can stretch the gaps of a line, and OCR can misjudge its size or skip its symbols."""
    if row.page.scanned:
        return -0.6 < row.indent < 1.3 and row.gaps < 4 and row.hiragana > 5 and row.size > 0.9 * body.size
    return row.indent < 2.5 and row.slack < 1 and row.gaps < 2 and row.hiragana > (2 if row.indent < 1.2 else 4)


def _leads_into(row: Row, after: Row | None, body: Body) -> bool:
    """Whether the row is a full line whose sentence goes on in the body's type, whatever size OCR gave it."""
    is_full = -0.6 < row.indent < 1.5 and row.slack < 1 and row.hiragana > 3 and not (row.gaps or row.has_stop)
    return is_full and after is not None and body.fits(after) and after.hiragana > 0 and not body.is_set_off(row.below)


def _flows_with(row: Row, other: Row | None, body: Body) -> bool:
    """Whether two neighbours are lines of a paragraph that flows around a figure."""
    if not other or other.role or body.is_set_off(abs(other.base - row.base)) or not row.hiragana:
        return False
    aligned = abs(other.left - row.left) < 1.5 * body.size and other.width > 8 * body.size
    return (
        aligned and row.hiragana + other.hiragana > 5 and (row.width > 8 * body.size or row.has_stop or other.slack < 2)
    )


def _restore_quotations(rows: Sequence[Row], body: Body) -> None:
    """Sentences in slightly smaller type, between two paragraphs, are a quotation or a list."""
    start = 0
    for end, row in enumerate(rows):
        if row.role is Role.FIGURE and 0.84 * body.size < row.size < body.size and row.indent < 6:
            continue
        run = rows[start:end]
        enclosed = start > 0 and rows[start - 1].role in (None, Role.HEADING) and row.role in (None, Role.HEADING)
        # A quotation may be indented from both sides.
        wraps = len(run) > 1 and run[0].slack < 3 + max(run[1].indent, 0)
        is_prose = wraps and run[-1].has_stop and all(r.hiragana for r in run[:-1])
        if enclosed and is_prose and not _may_be_note(rows[start - 1], run, row, body):
            for member in run:
                member.role = None
        start = end + 1


def _may_be_note(before: Row, run: Sequence[Row], after: Row, body: Body) -> bool:
    """At the top or foot of a column, small type may also be a footnote without a mark, or a float's legend."""
    first, *others = stacks([before, *run, after])
    if not others:
        return False
    cuts_sentence = body.is_prose(before) and not before.has_stop and before.text[-1] not in "，、,:："
    is_far_below = len(first) > 1 and run[0].base - before.base > 2.5 * body.pitch
    return cuts_sentence or is_far_below or bool(run[0].marked or _SOURCE_NOTE.match(run[0].text))


def _label_cells(stack: Sequence[Row], body: Body) -> None:
    """A short line with no sentence in it belongs to the table or figure that it touches."""
    for order in (stack, stack[::-1]):
        for known, row in pairwise(order):
            if known.role in (Role.TABLE, Role.FIGURE, Role.CODE) and not row.role and not row.has_stop:
                close = abs(row.base - known.base) < 1.25 * body.pitch
                if close and row.slack > 3 and (row.indent > 1.5 or row.hiragana < 2) and not bullet_end(row.text):
                    row.role = known.role
                elif known.role is Role.TABLE and order is stack and row.slack > 8 and row.above < 2 * body.pitch:
                    aligned = abs(row.left - known.left) < 0.3 * row.size and row.width < 1.3 * known.width
                    row.role = Role.TABLE if aligned and known.width < 0.8 * (row.margin_right - row.left) else None


def _label_interruptions(rows: Sequence[Row], body: Body) -> None:
    """When a sentence breaks off at the end of a line, whatever stands before its sequel is part of a float."""
    for index, row in enumerate(rows):
        if row.role or row.has_stop or not body.is_prose(row):
            continue
        if any(0 < r.base - row.base < 1.25 * body.pitch and r.page is row.page for r in rows[index + 1 : index + 2]):
            continue
        for end in range(index + 1, min(index + _LONGEST_INTERRUPTION, len(rows))):
            other = rows[end]
            if other.role is Role.HEADING and (other.level < MINOR or body.is_larger(other)):
                break
            if not other.role and other.hiragana and body.fits(other) and (other.has_stop or other.slack < 2):
                if other.indent > row.indent + 0.5 and not body.is_prose(other):
                    continue
                if other.indent < row.indent + 0.5 and other.above > 1.4 * body.pitch:
                    for between in rows[index + 1 : end]:
                        between.role, between.level = Role.FIGURE, 0
                break
