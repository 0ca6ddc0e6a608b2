"""Label what interrupts the prose: captions, figures, tables, footnotes, formulas and code."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from yoyaku.document import Role
from yoyaku.readers.pdf.furniture import by_page
from yoyaku.readers.pdf.measure import Body
from yoyaku.readers.pdf.numbering import bullet_end, enumerator_end
from yoyaku.readers.pdf.page import Box
from yoyaku.readers.pdf.rows import MINOR, Row

_LONGEST_INTERRUPTION = 80
_CAPTION = re.compile(
    r"[【\[<〈]?(?:(?P<table>付?表|Table|TABLE|Tab\.)|付?図表?|写真|Fig(?:ure|\.)?|FIG\.?|リスト|Listing|Algorithm|アルゴリズム"
    r"|(?:ソース)?コード|プログラム)\s*(?:[A-Z][.·\-]?\s?)?(?:[\dⅠ-Ⅻ\ufffd]+(?:[.．\-－‐−–]\d+)*)(?P<rest>.*)"
)
# 「図1に示す」 and 「表2(a)は」 open a sentence, not a caption.
_MENTION = re.compile(
    r"\s*(?:[(（]?[a-z][)）]?|[(（].{1,6}[)）]|[左右上下中][側段部]?)?\s*(?:[はにのをでがとへやも，、,)）〜~・]|から|より|および|及び|[．。]$)"
)
_EQUATION_NUMBER = re.compile(r"[(（][\d\ufffd]{1,2}(?:[.\-]\d{1,2})?[a-z]?[)）]$")
_OPERATOR = re.compile(r"[=＝≤≥≡≈∑Σ∏∫∈→←⇒+×−∀∃⊢]")
_NOTE_START = re.compile(r"[*∗＊†‡※]|注?\s?\d{1,2}(?:[)）]|(?![\d.．]))")
_SOURCE_NOTE = re.compile(r"[(（]?(?:出[典所]|資料|注\d?)[)）:：]")


def stacks(rows: Sequence[Row]) -> Iterator[list[Row]]:
    """The rows of each stretch of column, from the top."""
    stack: list[Row] = []
    for row in rows:
        if stack and (row.page is not stack[-1].page or row.column != stack[-1].column or row.base < stack[-1].base):
            yield stack
            stack = []
        stack.append(row)
    if stack:
        yield stack


def runs_on(upper: Row, lower: Row, body: Body) -> bool:
    """Whether `upper` is a full line in mid-sentence, and `lower` stands right under it."""
    return body.is_prose(upper) and not upper.has_stop and not body.is_set_off(lower.base - upper.base)


def label_captions(rows: Sequence[Row], body: Body) -> None:
    for stack in stacks([row for row in rows if not row.role]):
        for before, row in zip([None, *stack], stack, strict=False):
            if before and before.role is Role.CAPTION and _continues_caption(before, row, body):
                row.role, row.continues = Role.CAPTION, not _CAPTION.match(row.text)
            elif (match := _CAPTION.match(row.text)) and not (before and runs_on(before, row, body) and body.fits(row)):
                row.role = Role.CAPTION if _is_caption(row, match["rest"], body) else None


def _is_caption(row: Row, rest: str, body: Body) -> bool:
    if row.indent > 2.5 or ((row.strong or row.lead) and not body.is_prose(row)):
        return True
    if _MENTION.match(rest):
        return False
    return not body.fits(row) or row.lead > 0 or rest[:1] in ":：.． \u3000" or not (body.is_prose(row) or row.has_stop)


def _continues_caption(before: Row, row: Row, body: Body) -> bool:
    if row.base - before.base > 1.12 * body.pitch or abs(row.size - before.size) > 0.12 * before.size or row.gaps:
        return False
    if not body.fits(row):
        return before.width > 0.5 * (row.margin_right - row.margin_left)
    starts_paragraph = before.has_stop and 0.5 < row.indent < 1.5
    return (before.slack < 2.5 and not starts_paragraph) or (
        row.is_centred and before.width > row.width > 0.0 and before.slack < 6
    )


def label_drawn(rows: Sequence[Row], body: Body) -> None:
    """Label the text inside a picture, or between the rules of a table."""
    for page_rows in by_page([row for row in rows if row.role in (None, Role.CAPTION)]):
        page = page_rows[0].page
        frames = [] if page.scanned else [(box, Role.FIGURE) for box in page.pictures[:200]]
        for box, role in frames + [(box, Role.TABLE) for box in _between_rules(page.rules)]:
            inside = [row for row in page_rows if _holds(box, row)]
            flush = sum(body.is_prose(row) and row.indent < 0.2 and row.slack < 0.2 for row in inside)
            # A background lies under prose, and prose or a caption lies between two tables.
            if flush or (
                role is Role.TABLE and any(r.role is Role.CAPTION or _is_sentence(r, box, body) for r in inside)
            ):
                continue
            for row in inside:
                row.role = row.role or role


def _is_sentence(row: Row, box: Box, body: Body) -> bool:
    return body.fits(row) and row.hiragana > 2 and not row.gaps and row.left < box.left + 1 and row.has_stop


def _between_rules(rules: Sequence[Box]) -> Iterator[Box]:
    alike: dict[tuple[int, int], list[Box]] = defaultdict(list)
    for rule in _joined(rules):
        if rule.right - rule.left > 60:
            alike[round(rule.left / 4), round(rule.right / 4)].append(rule)
    for group in list(alike.values())[:50]:
        for upper, lower in pairwise(group[:200]):
            if lower.top - upper.top > 5:
                yield Box(upper.left, upper.top, upper.right, lower.bottom)


def _joined(rules: Sequence[Box]) -> list[Box]:
    """Word processors draw a table's rule cell by cell."""
    joined: list[Box] = []
    for rule in sorted(rules, key=lambda rule: (round(rule.top), rule.left)):
        if joined and abs(rule.top - joined[-1].top) < 1 and joined[-1].left <= rule.left < joined[-1].right + 3:
            joined[-1] = joined[-1]._replace(right=max(rule.right, joined[-1].right))
        else:
            joined.append(rule)
    return joined


def _holds(box: Box, row: Row) -> bool:
    across = box.left - row.size < row.left and row.right < box.right + row.size
    return across and box.top < row.base - 0.35 * row.size < box.bottom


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


def label_displays(rows: Sequence[Row], body: Body) -> None:
    """Label the remaining rows that are no prose: by their size, their fonts or their place in the column."""
    for stack in stacks([row for row in rows if row.role is not Role.FURNITURE]):
        for index, row in enumerate(stack):
            before = stack[index - 1] if index else None
            if not row.role and not _goes_on(before, row, body):
                row.role = _display_role(row, before, stack[index + 1] if index + 1 < len(stack) else None, body)
        _restore_quotations(stack, body)
        _label_cells(stack, body)
    _label_interruptions([row for row in rows if row.role in (None, Role.HEADING)], body)


def _goes_on(before: Row | None, row: Row, body: Body) -> bool:
    """A line of a paragraph may be all English, mathematics or a URL."""
    if not before or before.role or before.slack > 2.5 or before.has_stop or body.is_set_off(row.above):
        return False
    hangs = -2.5 < (row.left - before.left) / body.size < (6 if row.has_stop or row.slack < 2 else 2.5)
    same_size = row.page.scanned or body.fits(row) or (not row.is_japanese and row.size > 0.85 * body.size)
    return hangs and same_size and not (row.gaps and not row.hiragana)


def _display_role(row: Row, before: Row | None, after: Row | None, body: Body) -> Role | None:
    text = row.text
    if row.monospaced > 0.6 and not (row.hiragana > 3 and body.fits(row)):
        return Role.CODE
    if not body.fits(row) and not (row.page.scanned and _fills_line(row, body)):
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
    if row.indent > 4.5 and not is_item and not (row.hiragana > 3 and after and _is_wrapped(row, after, body)):
        return Role.FIGURE
    if not row.is_japanese and not is_item and row.slack > 3 and not (row.has_stop and row.indent < 1.5):
        return Role.FIGURE
    return None


def _fills_line(row: Row, body: Body) -> bool:
    """Justifying can stretch the gaps of a line, and OCR can misjudge its size or skip its symbols."""
    if row.page.scanned:
        return row.indent < 1.5 and row.slack < 3 and row.gaps < 3 and row.hiragana > 5 and row.size > 0.9 * body.size
    return row.indent < 2.5 and row.slack < 1 and row.gaps < 2 and row.hiragana > 4


def _is_wrapped(row: Row, after: Row, body: Body) -> bool:
    return not body.is_set_off(row.below) and abs(after.left - row.left) < 1.5 * body.size and row.width > 8 * row.size


def _restore_quotations(stack: Sequence[Row], body: Body) -> None:
    """Sentences in slightly smaller type, between two paragraphs, are a quotation or a list."""
    start = 0
    for end, row in enumerate(stack):
        if row.role is Role.FIGURE and 0.84 * body.size < row.size < body.size and row.indent < 6:
            continue
        run = stack[start:end]
        enclosed = start > 0 and stack[start - 1].role in (None, Role.HEADING) and row.role in (None, Role.HEADING)
        is_prose = len(run) > 1 and run[0].slack < 3 and run[-1].has_stop and all(r.hiragana for r in run[:-1])
        if enclosed and is_prose:
            for member in run:
                member.role = None
        start = end + 1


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
        if row.role or row.has_stop or not body.is_prose(row) or not body.is_set_off(row.below):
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
