"""Gather the strips of each column into rows."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from yoyaku.readers.pdf.columns import find_gutters, read_columns
from yoyaku.readers.pdf.fonts import Font
from yoyaku.readers.pdf.inline import spell
from yoyaku.readers.pdf.margins import strips_within_margins
from yoyaku.readers.pdf.numbering import CAPTION_LABEL
from yoyaku.readers.pdf.page import Page, Span
from yoyaku.readers.pdf.rows import Row
from yoyaku.readers.pdf.strips import Strip
from yoyaku.text.normalize import clean
from yoyaku.text.script import WIDE, count_hiragana, count_japanese, has_japanese

_LETTER = re.compile(r"[^\W\d_]")
_OCR_SPACE = re.compile(f"(?<=[{WIDE}]) +(?=[{WIDE},.)])|(?<=[,.(]) +(?=[{WIDE}])")
# J-STAGE's OCR layers set Shift_JIS daggers in a Latin font.
_OCR_DAGGERS = re.compile("•[õö]")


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
            counts[span.font] += count_hiragana(span.text)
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
    """Part a line of prose from the caption and labels of a figure that it flows around."""
    level.sort(key=lambda strip: strip.left)
    captions = [strip for strip in level if CAPTION_LABEL.match(strip.text) and strip.width > 6 * strip.size]
    prose = [
        strip
        for strip in level
        if strip not in captions and count_hiragana(strip.text) and strip.width > 6 * strip.size
    ]
    if captions and prose:
        yield from ([strip for strip in level if strip not in captions], captions)
        return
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
    return count_japanese(span.text), len(span.text)


def _main_span(spans: Sequence[Span]) -> Span:
    """The longest span in the commonest size. Japanese counts first: TeX sets Latin letters a little larger."""
    if len(spans) == 1:
        return spans[0]
    largest = max(span.size for span in spans)
    japanese = [span for span in spans if span.size > 0.6 * largest and has_japanese(span.text)]
    candidates = japanese or [span for span in spans if span.size > 0.8 * largest]
    widths: dict[float, float] = {}
    for span in candidates:
        widths[span.size] = widths.get(span.size, 0) + span.right - span.left
    return max(candidates, key=lambda span: (widths[span.size], span.right - span.left))


def _find_lead(row: Row, spans: Sequence[Span], parts: Sequence[str], body_font: Font) -> None:
    end = 0
    for index, span in enumerate(spans):
        font = span.font
        is_japanese = has_japanese(span.text)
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
