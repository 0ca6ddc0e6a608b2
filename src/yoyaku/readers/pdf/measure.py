"""Measure the body text, against which everything else on the page is judged."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from statistics import median

from yoyaku.readers.pdf.columns import SPANNING, nearest_page
from yoyaku.readers.pdf.rows import Row


@dataclass(frozen=True, slots=True)
class Body:
    """The size of the body's type, and the distance between its baselines.

    `rag` is the room, in ems, that a full line may leave at its end: little where lines are justified.
    """

    size: float
    pitch: float
    rag: float

    def is_smaller(self, row: Row) -> bool:
        if row.page.scanned:
            return row.size < (0.88 if row.is_japanese else 0.6) * self.size
        return row.size < 0.94 * self.size

    def is_larger(self, row: Row) -> bool:
        if row.page.scanned:
            return row.size > (1.15 if row.is_japanese else 1.3) * self.size
        return row.size > (1.04 if row.is_japanese else 1.13) * self.size

    def fits(self, row: Row) -> bool:
        return not self.is_smaller(row) and not self.is_larger(row)

    def is_prose(self, row: Row) -> bool:
        """Whether the row is plainly a full line of a paragraph."""
        # OCR leaves a gap where it gave a Latin word too narrow a box.
        unbroken = not row.gaps or (row.page.scanned and row.gaps == 1 and row.hiragana > 5 and row.slack < 0.7)
        return row.slack < 2 and row.indent < 4 and unbroken and self.fits(row) and row.hiragana >= 3

    def is_set_off(self, distance: float) -> bool:
        """Whether two baselines are further apart than those of a paragraph."""
        return distance > 1.25 * self.pitch

    def runs_on(self, upper: Row, lower: Row) -> bool:
        """Whether `upper` is a full line in mid-sentence, and `lower` stands right under it."""
        return self.is_prose(upper) and not upper.has_stop and not self.is_set_off(lower.base - upper.base)


def measure(rows: Sequence[Row]) -> Body:
    """Also gives each row the edges of its column."""
    weighted = [(row.size, row.hiragana + 0.01 * len(row.text)) for row in rows]
    size = _mode(weighted, 0.04 if any(row.page.scanned for row in rows) else 0.01)
    lines = [row for row in rows if abs(row.size - size) < 0.1 * size and row.width > 8 * size and not row.gaps]
    pitches = [(row.above, 1.0) for row in lines if size < row.above < 4 * size]
    _set_margins(rows, lines, size)
    slacks = [abs(row.slack) for row in lines if row.slack < 2 and row.text[-1].isalpha()]
    justified = len(slacks) > 20 and sum(slack > 0.3 for slack in slacks) < 0.05 * len(slacks)
    rag = 0.8 if justified and not any(row.page.scanned for row in rows) else 2.1
    return Body(size, _mode(pitches, 0.05) if pitches else 1.6 * size, rag)


def _mode(weighted: Iterable[tuple[float, float]], tolerance: float) -> float:
    """The value with the most weight within a relative tolerance of it."""
    weights: dict[float, float] = defaultdict(float)
    for value, weight in weighted:
        weights[round(value, 1)] += weight
    common = [value for value, _ in Counter(weights).most_common(50)]
    near = {v: [other for other in common if abs(other - v) <= tolerance * v] for v in common}
    best = near[max(common, key=lambda value: sum(weights[other] for other in near[value]))]
    return sum(value * weights[value] for value in best) / sum(weights[value] for value in best)


def _set_margins(rows: Sequence[Row], lines: Sequence[Row], size: float) -> None:
    """Lines of the document's full measure show the edges. A page without any takes them from a neighbour."""
    by_layout: dict[tuple[int, int, bool], list[Row]] = defaultdict(list)
    for row in lines:
        if row.column != SPANNING:
            by_layout[row.columns, row.column, row.page.vertical].append(row)
    edges: dict[tuple[int, int, bool], dict[int, tuple[float, float]]] = {}
    for layout, members in by_layout.items():
        full = _mode(((row.width, row.width**2) for row in members), 0.01)
        # Where paragraphs are short, their indented first lines outnumber the full ones.
        wider = [row.width for row in members if 0.7 * size < row.width - full < 2.3 * size]
        if 4 * len(wider) > sum(abs(row.width - full) < 0.3 * size for row in members):
            full = median(wider)
        flush = [row for row in members if abs(row.width - full) < 0.7 * size]
        on_page = {number: list(group) for number, group in groupby(flush, lambda row: row.page.number)}
        edges[layout] = {
            number: (sorted(row.left for row in group)[len(group) // 4], median(row.right for row in group))
            for number, group in on_page.items()
        }
    numbers = {layout: list(pages) for layout, pages in edges.items()}
    for page_number, group in groupby(rows, lambda row: row.page.number):
        members = list(group)
        columns, vertical = members[0].columns, members[0].page.vertical
        margins = {}
        for column in range(columns):
            if known := numbers.get(layout := (columns, column, vertical)):
                margins[column] = edges[layout][nearest_page(known, page_number)]
            else:
                own = [row for row in members if row.column == column] or members
                margins[column] = min(row.left for row in own), max(row.right for row in own)
        margins[SPANNING] = margins[0][0], margins[columns - 1][1]
        for row in members:
            row.margin_left, row.margin_right = margins[row.column]
