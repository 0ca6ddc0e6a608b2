"""Find the rows that look like headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from yoyaku.document import Role
from yoyaku.readers.headings import is_usual
from yoyaku.readers.pdf.file import Bookmark
from yoyaku.readers.pdf.measure import Body
from yoyaku.readers.pdf.names import letters
from yoyaku.readers.pdf.numbering import Number, bullet_end, enumerator_end, heading_number
from yoyaku.readers.pdf.rows import Row, joined_text

_LONGEST = 70
_CHAPTER_FORMS = ("章", "部", "節")
# 「1) 」, 「3つの」 and 「2章では」 start with a number, but not with that of a heading.
_NO_TITLE = re.compile(r"[)）%％,，、]|つ[のめ目]|[年月]\s?\d|[のをがに](?![ぁ-ん])")
_NO_PLAIN_TITLE = re.compile(_NO_TITLE.pattern + "|[章節](?:[でにはのをとが，、]|$)")


@dataclass(slots=True, eq=False)
class Candidate:
    """Rows that may be a heading. `weight` tells how much they look like one; `bookmark` is an outline level."""

    rows: list[Row]
    position: int
    number: Number | None
    title: str
    weight: float
    bookmark: int | None

    @property
    def count(self) -> int:
        return self.number.path[0] if self.number else 0

    @property
    def style(self) -> tuple[float, bool]:
        return style_of(self.rows[0])

    def label(self, level: int) -> None:
        for row in self.rows:
            row.role, row.level, row.continues = Role.HEADING, level, row is not self.rows[0]


def style_of(row: Row) -> tuple[float, bool]:
    """The size and weight that headings of one rank share. OCR can tell neither."""
    return (0, False) if row.page.scanned else (round(row.size * 2) / 2, row.strong)


def find_candidates(rows: Sequence[Row], body: Body, outline: Sequence[Bookmark]) -> Iterator[Candidate]:
    bookmarks = {(mark.page, _title_key(mark.title)): mark.level for mark in reversed(outline)}
    taken = 0
    for position, row in enumerate(rows):
        if position < taken or len(row.text) > _LONGEST or row.size < (0.6 if row.page.scanned else 0.88) * body.size:
            continue
        before = rows[position - 1] if position else None
        number = heading_number(row.text)
        larger = body.is_larger(row) and not (row.page.scanned and row.slack < 2)
        if number and (_NO_TITLE if larger or row.strong else _NO_PLAIN_TITLE).match(row.text, number.end):
            number = None
        if before and before.page is row.page and before.base < row.base and body.runs_on(before, row) and not larger:
            continue
        members = [row, *_continuation(rows[position : position + 4], number, body)]
        title = joined_text(members)[number.end if number else 0 :]
        bookmark = bookmarks.get((row.page.number, _title_key(title)))
        weight = _weight(members, number, title, larger, body)
        if weight is not None and (weight >= 1.5 or number or bookmark or (is_usual(title) and row.slack > 2)):
            taken = position + len(members)
            yield Candidate(members, position, number, title, weight + 2 * bool(bookmark), bookmark)


def _title_key(title: str) -> str:
    number = heading_number(title)
    return letters(title[number.end :] if number else title)


def _continuation(rows: Sequence[Row], number: Number | None, body: Body) -> Iterator[Row]:
    """The further lines of a heading: a wrapped title, or the title under a lone 「第1章」."""
    before = rows[0]
    for row in rows[1:]:
        if row.page is not before.page or row.base <= before.base:
            return
        if before is rows[0] and number and number.form in _CHAPTER_FORMS and number.end == len(before.text):
            belongs = row.slack > 2 or body.is_larger(row)
        else:
            stands_out = body.is_larger(before) or before.strong
            alike = abs(row.size - before.size) < (0.12 if row.is_japanese == before.is_japanese else 0.15) * row.size
            alike = alike and (row.strong if before.strong and row.is_japanese else body.is_larger(row) or row.strong)
            close = row.base - before.base < max(2 * row.size, 1.1 * body.pitch)
            wrapped = before.slack < 3 or (
                number is not None and 0.8 < row.indent - before.indent < 5 and before.slack < 8
            )
            further = heading_number(row.text)
            belongs = stands_out and alike and close and wrapped and not (further and len(further.path) > 1)
        if not belongs:
            return
        yield row
        before = row


def _weight(rows: Sequence[Row], number: Number | None, title: str, larger: bool, body: Body) -> float | None:
    """How much the rows look like a heading, or None if they cannot be one."""
    row, last = rows[0], rows[-1]
    if not any(map(str.isalpha, title)) and not (number and "\ufffd" in title):
        return None
    if row.math > 0.4 or row.monospaced > 0.9 or row.gaps > 1 + (len(title) < 8) or len(title) > _LONGEST:
        return None
    if (row.indent > 6 and not row.is_centred) or (not number and (bullet_end(title) or "=" in title)):
        return None
    prominent = larger or row.strong or (number is not None and row.lead > number.end)
    if last.has_stop and title[-1] not in "?？" and not (larger and number):
        return None
    # OCR cannot tell the size of a title of two or three characters.
    smaller = body.is_smaller(row) and not (row.page.scanned and len(title) < 6)
    if not prominent and (last.slack < 1.5 or smaller or title[-1] in "，、,"):
        return None
    if not number and not prominent and enumerator_end(title):
        return None
    if not number and not larger and (last.slack < 1 or body.is_smaller(row) or len(rows) > 1):
        return None  # A sentence in bold, or a keyword of an algorithm.
    spaced = body.is_set_off(row.above)
    return 1.5 * larger + 1.5 * row.strong + 1.0 * spaced + 0.3 * body.is_set_off(last.below) + 0.1
