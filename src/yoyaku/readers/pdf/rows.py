"""A row is one printed line of a column, with the traits from which its role is judged."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf

from yoyaku.document import Role
from yoyaku.readers.blocks import Line
from yoyaku.readers.pdf.columns import find_gutters, read_columns
from yoyaku.readers.pdf.fonts import Font
from yoyaku.readers.pdf.inline import spell
from yoyaku.readers.pdf.margins import strips_within_margins
from yoyaku.readers.pdf.page import Box, Page, Span
from yoyaku.readers.pdf.strips import Strip
from yoyaku.text.normalize import clean
from yoyaku.text.script import HIRAGANA, JAPANESE, WIDE

# The level of a heading that has no number to rank it.
MINOR = 6

_JAPANESE = re.compile(f"[{JAPANESE}]")
_HIRAGANA = re.compile(f"[{HIRAGANA}]")
_LETTER = re.compile(r"[^\W\d_]")
_STOP = re.compile(r"[。．.！？!?｡][」』）)”]?(?:\s*[\[［][\d,\s\-–]+[\]］])?$")
_OCR_SPACE = re.compile(f"(?<=[{WIDE}]) +(?=[{WIDE},.)])|(?<=[,.(]) +(?=[{WIDE}])")
# J-STAGE's OCR layers set Shift_JIS daggers in a Latin font.
_OCR_DAGGERS = re.compile("•[õö]")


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
        return _JAPANESE.search(self.text) is not None

    @property
    def hiragana(self) -> int:
        return _HIRAGANA.subn("", self.text)[1]

    @property
    def has_stop(self) -> bool:
        return _STOP.search(self.text[-24:]) is not None

    def line(self) -> Line:
        box = Box(self.left, self.base - 0.88 * self.size, self.right, self.base + 0.12 * self.size)
        return Line(self.text, self.page.locate(box))


def read_rows(pages: Sequence[Page]) -> list[Row]:
    """Every row of the document, in reading order."""
    body_font = _body_font(pages)
    strips = strips_within_margins(pages)
    rows: list[Row] = []
    for page, page_strips, gutters in zip(pages, strips, find_gutters(strips), strict=True):
        for column, stretch in read_columns(page_strips, gutters):
            found = (
                _row(line, page, column, len(gutters) + 1, body_font)
                for line in _lines(sorted(stretch, key=lambda strip: strip.base), page.scanned)
            )
            stack = [row for row in found if row.text]
            for upper, lower in pairwise(stack):
                upper.below = lower.above = lower.base - upper.base
            rows += stack
    return rows


def _body_font(pages: Iterable[Page]) -> Font:
    counts: Counter[Font] = Counter()
    for page in pages:
        for span in page.spans:
            counts[span.font] += _HIRAGANA.subn("", span.text)[1]
    return max(counts, key=counts.__getitem__, default=Font())


def _lines(strips: Sequence[Strip], scanned: bool) -> Iterator[list[Strip]]:
    """Group the strips of a column, given from the top, by baseline."""
    level: list[Strip] = []
    for strip in strips:
        if level and strip.base - level[0].base > (0.65 if scanned else 0.4) * max(strip.size, level[0].size):
            yield from _without_labels(level, scanned)
            level = []
        level.append(strip)
    if level:
        yield from _without_labels(level, scanned)


def _without_labels(level: list[Strip], scanned: bool) -> Iterator[list[Strip]]:
    """Part a line of prose from the labels of a figure that it flows around."""
    level.sort(key=lambda strip: strip.left)
    main = max(level, key=lambda strip: strip.width)
    own: list[Strip] = []
    labels: list[Strip] = []
    for strip in level:
        distance = max(strip.left - main.right, main.left - strip.right)
        is_label = main.width > 9 * main.size and distance > main.size and strip.size < 0.85 * main.size
        (labels if is_label and not scanned else own).append(strip)
    yield own
    if labels:
        yield labels


def _row(strips: Sequence[Strip], page: Page, column: int, columns: int, body_font: Font) -> Row:
    spans = [span for strip in strips for span in strip.spans]
    main = max(spans, key=_japanese_length) if page.scanned else _main_span(spans)
    size = main.size
    if page.scanned:
        parts = spell([Span(s.text, s.left, s.right, main.base, size, s.font) for s in spans], main.base, size)
        text = _OCR_DAGGERS.sub("†", _OCR_SPACE.sub("", "".join(parts)))
    else:
        parts = spell(spans, main.base, size)
        text = "".join(parts)
    right = max(strip.right for strip in strips)
    row = Row(clean(text), page, column, columns, strips[0].left, right, main.base, size)
    row.gaps = sum(
        after.left - before.right > (2.5 if page.scanned else 1.4) * size for before, after in pairwise(strips)
    )
    if page.scanned:
        return row
    total = sum(len(span.text) for span in spans)
    row.math = sum(len(span.text) for span in spans if span.font.math) / total
    row.monospaced = sum(len(span.text) for span in spans if span.font.monospaced) / total
    if spans[0].size < 0.88 * size and spans[0].base < main.base - 0.18 * size:
        row.marked = len(parts[0])
    _find_lead(row, spans, parts, body_font)
    return row


def _japanese_length(span: Span) -> tuple[int, int]:
    return _JAPANESE.subn("", span.text)[1], len(span.text)


def _main_span(spans: Sequence[Span]) -> Span:
    """The longest span in the commonest size. Japanese counts first: TeX sets Latin letters a little larger."""
    if len(spans) == 1:
        return spans[0]
    largest = max(span.size for span in spans)
    japanese = [span for span in spans if span.size > 0.6 * largest and _JAPANESE.search(span.text)]
    candidates = japanese or [span for span in spans if span.size > 0.8 * largest]
    widths: dict[float, float] = {}
    for span in candidates:
        widths[span.size] = widths.get(span.size, 0) + span.right - span.left
    return max(candidates, key=lambda span: (widths[span.size], span.right - span.left))


def _find_lead(row: Row, spans: Sequence[Span], parts: Sequence[str], body_font: Font) -> None:
    end = 0
    for index, span in enumerate(spans):
        font = span.font
        is_japanese = _JAPANESE.search(span.text) is not None
        if (font.bold and not body_font.bold) or (is_japanese and font.name != body_font.name and not font.mincho):
            end = index + 1
        elif is_japanese:
            break
    else:
        # Word processors often leave the Latin words of a Gothic heading in a plain font.
        plain = sum(len(_LETTER.findall(s.text)) for s in spans if not s.font.bold and not s.font.math)
        row.strong = end > 0 and (row.is_japanese or 4 * plain < len(row.text))
    if end and not row.strong:
        row.lead = len(clean("".join(parts[:end])))
        row.lead_gap = (spans[end].left - spans[end - 1].right) / row.size if end < len(spans) else 0.0
