"""Join spans into strips: stretches of a line with no gap wide enough to be a gutter or to part two cells."""

import re
from collections import defaultdict
from dataclasses import dataclass

from yoyaku.readers.pdf.page import Page, Span

_BUCKET = 6.0
_RUBY = re.compile(r"[ぁ-ゖァ-ヺー・\s﹅﹆•●]+")


@dataclass(slots=True, eq=False)
class Strip:
    """`base` and `size` are those of its main text, not of a superscript."""

    spans: list[Span]
    left: float
    right: float
    base: float
    size: float

    @classmethod
    def of(cls, spans: list[Span]) -> "Strip":
        main = max(spans, key=lambda span: span.right - span.left)
        return cls(spans, spans[0].left, max(span.right for span in spans), main.base, main.size)

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)

    @property
    def width(self) -> float:
        return self.right - self.left


def find_strips(page: Page) -> list[Strip]:
    """Goes by position alone, since the drawing order can be anything."""
    strips: list[Strip] = []
    by_height: dict[int, list[Strip]] = defaultdict(list)
    for span in sorted(_without_ruby(page.spans), key=lambda span: span.left):
        best, least = None, 1.0
        bucket = int(span.base // _BUCKET)
        for near in range(bucket - 2, bucket + 3):
            for strip in by_height[near][-4:]:
                if (distance := _distance(strip, span)) < least:
                    best, least = strip, distance
        if best is None:
            strips.append(Strip([span], span.left, span.right, span.base, span.size))
            by_height[bucket].append(strips[-1])
            continue
        last = best.spans[-1]
        if span.text == last.text and span.left - last.left < 0.1 * span.size > abs(span.base - last.base):
            continue  # Bold or a shadow made by printing twice.
        if span.size > 1.12 * best.size or (span.size > 0.88 * best.size and span.right - span.left > best.width):
            best.base, best.size = span.base, span.size
        best.spans.append(span)
        best.right = max(best.right, span.right)
    return strips


def _distance(strip: Strip, span: Span) -> float:
    """How far the span is from the strip's line, as a share of what is tolerated."""
    size = max(strip.size, span.size)
    gap = span.left - strip.right
    if gap > 1.1 * min(size, 1.5 * strip.size, 1.5 * span.size):
        return 1.0
    offset = abs(span.base - strip.base)
    if gap < -2 * size and span.right - span.left > 2 * size and offset > 0.1 * size:
        return 1.0
    is_script = min(strip.size, span.size) < 0.88 * size
    return offset / (size * (0.65 if is_script else 0.45))


def _without_ruby(spans: list[Span]) -> list[Span]:
    """Ruby is kana of about half size that sits right on top of its base."""
    largest = max((span.size for span in spans), default=0)
    small = [span for span in spans if span.size < 0.68 * largest and _RUBY.fullmatch(span.text)]
    if not small:
        return spans
    by_height: dict[int, list[Span]] = defaultdict(list)
    for span in spans:
        by_height[int(span.base // _BUCKET)].append(span)
    ruby = {
        id(span)
        for span in small
        for bucket in range(int(span.base // _BUCKET), int((span.base + min(3 * span.size, 60)) // _BUCKET) + 1)
        for base in by_height[bucket][:200]
        if 0.3 * base.size < span.size < 0.68 * base.size
        and 0.66 * base.size < base.base - span.base < 1.3 * base.size
        and span.left < base.right
        and span.right > base.left
    }
    return [span for span in spans if id(span) not in ruby]
