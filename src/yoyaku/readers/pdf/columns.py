"""Find the gutters between columns, and put a page's strips in reading order."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from yoyaku.readers.pdf.strips import Strip

SPANNING = -1
_FEWEST_LINES = 4


class Gutter(NamedTuple):
    left: float
    right: float


def find_gutters(pages: Sequence[Sequence[Strip]]) -> list[list[Gutter]]:
    """Each page's gutters. In a paper set in columns, a page with too little text to show them borrows them."""
    found = [_page_gutters(strips) for strips in pages]
    shown = [number for number, gutters in enumerate(found) if gutters]
    if 3 * len(shown) < sum(map(bool, pages)):
        return found
    return [gutters or (found[nearest_page(shown, number)] if shown else []) for number, gutters in enumerate(found)]


def nearest_page(numbers: Sequence[int], number: int) -> int:
    """The closest of some sorted page numbers, if possible on the same side, since margins are often mirrored."""
    at = bisect_left(numbers, number)
    return min(numbers[max(0, at - 4) : at + 4], key=lambda other: ((other - number) % 2, abs(other - number)))


def _page_gutters(strips: Sequence[Strip]) -> list[Gutter]:
    """A gutter has lines of one length ending on its left and starting on its right."""
    lines = sorted((strip for strip in strips if strip.width > 9 * strip.size), key=lambda strip: strip.left)[:2000]
    if len(lines) < 2 * _FEWEST_LINES:
        return []
    em = median(line.size for line in lines)
    lefts = [line.left for line in lines]
    extent = max(line.right for line in lines) - lefts[0]
    scored = []
    for edge in sorted({round(left) for left in lefts if left > lefts[0] + 9 * em}):
        starting = lines[bisect_left(lefts, edge - 0.3 * em) : bisect_right(lefts, edge + 0.5 * em)]
        if len(starting) < _FEWEST_LINES:
            continue
        width = sorted(line.width for line in starting)[len(starting) * 3 // 4]
        ending = [s for s in lines if edge - 7 * em < s.right < edge - 0.6 * em and 0.8 < s.width / width < 1.25]
        if len(ending) >= _FEWEST_LINES and width > 0.17 * extent:
            scored.append((len(starting), Gutter(median(line.right for line in ending), edge)))
    gutters: list[Gutter] = []
    for _, gutter in sorted(scored, key=lambda entry: -entry[0]):
        if all(abs(gutter.right - other.right) > 9 * em for other in gutters):
            gutters.append(gutter)
    return sorted(gutters)


def read_columns(strips: Sequence[Strip], gutters: Sequence[Gutter]) -> Iterator[tuple[int, list[Strip]]]:
    """Each stretch of a column in reading order, with its index. Text across a gutter divides the page into bands."""
    placed = [(_column(strip, gutters), strip) for strip in sorted(strips, key=lambda strip: strip.base)]
    wide = [strip for column, strip in placed if column == SPANNING]
    bases = [strip.base for strip in wide]
    band: dict[int, list[Strip]] = {}
    for column, strip in placed:
        at = bisect_left(bases, strip.base - 0.5 * strip.size)
        if (at < len(wide) and bases[at] < strip.base + 0.5 * strip.size) or (
            column == 0 and at and _ends_paragraph(wide[at - 1], strip) and SPANNING in band
        ):
            column = SPANNING
        if band and (column == SPANNING) != (SPANNING in band):
            yield from sorted(band.items())
            band = {}
        band.setdefault(column, []).append(strip)
    yield from sorted(band.items())


def _column(strip: Strip, gutters: Sequence[Gutter]) -> int:
    for index, gutter in enumerate(gutters):
        if strip.left < gutter.left - 0.5 * strip.size:
            # A line that TeX could not break sticks out into the gutter, and still belongs to its column.
            overfull = strip.right < gutter.right + 1.5 * strip.size and strip.width > 15 * strip.size
            return index if strip.right < gutter.right or overfull else SPANNING
    return len(gutters)


def _ends_paragraph(above: Strip, strip: Strip) -> bool:
    """Whether a short strip is the last line of the full-width paragraph above it."""
    return (
        strip.base - above.base < 1.9 * strip.size
        and abs(strip.size - above.size) < 0.1 * strip.size
        and -1.5 * strip.size < strip.left - above.left < 0.5 * strip.size
    )
