"""Label the text that graphics enclose."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from yoyaku.document import Role
from yoyaku.readers.pdf.measure import Body
from yoyaku.readers.pdf.page import Box
from yoyaku.readers.pdf.rows import Row, by_page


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
