"""A row is one printed line of a column, with the traits from which its role is judged."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import inf

from yoyaku.document import Role
from yoyaku.readers.blocks import Line
from yoyaku.readers.pdf.page import Box, Page
from yoyaku.text.script import count_hiragana, has_japanese

# The level of a heading that has no number to rank it.
MINOR = 6
_STOP = re.compile(r"[。．.！？!?｡][」』）)”]?(?:\s*[\[［][\d,\s\-–]+[\]］])?$")


@dataclass(slots=True, eq=False)
class Row:
    text: str
    page: Page
    column: int
    columns: int
    left: float
    right: float
    base: float
    size: float
    strong: bool = False  # All in bold, or in another Japanese typeface than the body.
    lead: int = 0  # How many characters at its start are strong.
    lead_gap: float = 0.0  # The space after those, in ems.
    gaps: int = 0  # Gaps as wide as those between the cells of a table.
    math: float = 0.0  # The share of its characters in mathematical fonts.
    monospaced: float = 0.0
    marked: int = 0  # How many characters at its start are raised, as the mark of a footnote is.
    above: float = inf  # From the baseline above, in the same stretch of column.
    below: float = inf
    margin_left: float = 0.0  # The edges of its column.
    margin_right: float = 0.0
    role: Role | None = None
    level: int = 0
    continues: bool = False  # Belongs to the same heading, caption or title as the row before.

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def indent(self) -> float:
        """In ems."""
        return (self.left - self.margin_left) / self.size

    @property
    def slack(self) -> float:
        """The room left at its end, in ems."""
        return (self.margin_right - self.right) / self.size

    @property
    def is_centred(self) -> bool:
        return self.indent > 1.5 and abs(self.indent - self.slack) < 2

    @property
    def is_japanese(self) -> bool:
        return has_japanese(self.text)

    @property
    def hiragana(self) -> int:
        return count_hiragana(self.text)

    @property
    def has_stop(self) -> bool:
        return _STOP.search(self.text[-24:]) is not None

    def line(self) -> Line:
        box = Box(self.left, self.base - 0.88 * self.size, self.right, self.base + 0.12 * self.size)
        return Line(self.text, self.page.locate(box))


def by_page(rows: Iterable[Row]) -> Iterator[list[Row]]:
    return (list(group) for _, group in groupby(rows, lambda row: row.page.number))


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


def joined_text(rows: Iterable[Row]) -> str:
    return "".join(row.text for row in rows)
