"""Label running heads and page numbers."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from yoyaku.document import Role
from yoyaku.readers.pdf.measure import Body
from yoyaku.readers.pdf.rows import Row, by_page
from yoyaku.text.normalize import fold

_PAGE_NUMBER = re.compile(
    r"[-–—―−~(\[ ]*(?:p\.? ?)?(?:[\d\ufffd]{1,4}(?: ?/ ?\d{1,4})?"
    r"|[ivx]{1,5}|[〇一二三四五六七八九十]{1,4})[-–—―−~)\] ]*"
)


def label_furniture(rows: Sequence[Row], body: Body) -> None:
    """Furniture stands at the top or foot of a page, and either recurs there or lies outside the text area."""
    pages = list(by_page(rows))
    outer = [row for page in pages for row in _outer_rows(page, body)]
    recurring: dict[str, list[Row]] = defaultdict(list)
    for row in outer:
        recurring[re.sub(r"[\W\d]", "", row.text)].append(row)
    for text, alike in recurring.items():
        for index, row in enumerate(alike):
            others = (other for other in alike[max(0, index - 4) : index + 5] if other.page is not row.page)
            repeats = sum(abs(other.base - row.base) < body.size for other in others)
            is_number = not text or _PAGE_NUMBER.fullmatch(fold(row.text))
            # 「第1章」 and 「第2章」 recur too, and so may a sentence's last words.
            if is_number or (repeats >= (1 if len(pages) < 6 else 2) and not body.is_larger(row) and not _is_text(row)):
                row.role = Role.FURNITURE
    _label_numbered_heads([row for row in outer if row.gaps and not body.is_larger(row)])
    _label_outside_text_area([row for row in outer if not row.role], pages, body)


def _label_numbered_heads(rows: Sequence[Row]) -> None:
    """A running head may change with every section, but the page number at its end keeps step with the pages."""
    by_offset: dict[int, list[Row]] = defaultdict(list)
    for row in rows:
        for number in set(re.findall(r"^\d{1,4}(?=\s)|(?<=\s)\d{1,4}$", row.text)):
            by_offset[int(number) - row.page.number].append(row)
    for heads in by_offset.values():
        if len({row.page.number for row in heads}) > 2:
            for row in heads:
                row.role = Role.FURNITURE


def _is_text(row: Row) -> bool:
    return (row.has_stop and row.hiragana > 1) or re.fullmatch(r"第\s*\d+\s*章", row.text) is not None


def _outer_rows(page: Sequence[Row], body: Body) -> Iterator[Row]:
    """The rows in the top and bottom margins that a gap parts from the rest."""
    height = page[0].page.height
    ordered = sorted(page, key=lambda row: row.base)
    for rows, depths in (
        (ordered, [row.base for row in ordered[:8]]),
        (ordered[::-1], [height - row.base for row in ordered[:-9:-1]]),
    ):
        count = 0
        for index, depth in enumerate(depths):
            if depth > 0.17 * height or depth - depths[0] > 3.2 * body.size:
                break
            gap = depths[index + 1] - depth if index + 1 < len(depths) else height
            if gap > min(1.2 * body.pitch, 2.2 * body.size) or _PAGE_NUMBER.fullmatch(rows[index].text):
                count = index + 1
            if body.is_prose(rows[index]) and gap < 1.2 * body.pitch:
                count = min(count, index)
                break
        yield from rows[:count]


def _label_outside_text_area(candidates: Sequence[Row], pages: Sequence[Sequence[Row]], body: Body) -> None:
    """This finds the running heads that change with the chapter, or that a short paper prints only once."""
    prose = [[r.base for r in page if body.is_prose(r) and min(r.above, r.below) < 1.2 * body.pitch] for page in pages]
    if sum(map(bool, prose)) < 2:
        return
    tops, bottoms = sorted(min(bases) for bases in prose if bases), sorted(max(bases) for bases in prose if bases)
    top, bottom = tops[len(tops) // 20], bottoms[-1 - len(tops) // 20]
    slots = [row.base for row in candidates if row.base < top]
    for row in candidates:
        if body.is_larger(row) or _is_text(row):
            continue
        if row.base < top - 1.2 * body.pitch:
            shared = sum(abs(base - row.base) < 2 for base in slots[:200]) >= max(2, min(len(pages) / 3, 20))
            if body.is_smaller(row) or shared or row.base < 0.07 * row.page.height:
                row.role = Role.FURNITURE
        elif row.base > bottom + 1.5 * body.pitch and row.base > 0.92 * row.page.height:
            row.role = Role.FURNITURE
