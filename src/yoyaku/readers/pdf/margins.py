"""Set aside what stands beyond the ends of the lines, before it can be taken for a part of them."""

from collections.abc import Sequence

from yoyaku.readers.pdf.page import Box, Page
from yoyaku.readers.pdf.strips import Strip, find_strips

_FEWEST_LINE_NUMBERS = 6


def strips_within_margins(pages: Sequence[Page]) -> list[list[Strip]]:
    """Each page's strips, less a draft's line numbers, and less a vertical page's running head and number."""
    strips = [find_strips(page) for page in pages]
    shared = _extent([s for page, found in zip(pages, strips, strict=True) if page.vertical for s in found], 0.04)
    for index, page in enumerate(pages):
        if not (extent := shared if page.vertical else _extent(strips[index], 0)):
            continue
        outside = {
            id(span): span
            for span in page.spans
            if max(extent[0] - span.right, span.left - extent[1]) > (0.2 if page.vertical else 0.8) * span.size
            and (page.vertical or span.text.strip().isdigit())
        }
        if len(outside) >= (1 if page.vertical else _FEWEST_LINE_NUMBERS):
            page.strays += [(s.text, Box(s.left, s.base - s.size, s.right, s.base)) for s in outside.values()]
            page.spans = [span for span in page.spans if id(span) not in outside]
            strips[index] = find_strips(page)
    return strips


def _extent(strips: Sequence[Strip], outliers: float) -> tuple[float, float] | None:
    lines = [strip for strip in strips if strip.width > 12 * strip.size]
    if len(lines) < 4:
        return None
    skip = int(outliers * len(lines))
    return sorted(line.left for line in lines)[skip], sorted(line.right for line in lines)[-1 - skip]
