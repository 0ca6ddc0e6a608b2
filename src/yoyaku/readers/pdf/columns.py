"""Find the gutters between columns, and put a page's strips in reading order."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from yoyaku.readers.pdf.page import Span
from yoyaku.readers.pdf.strips import Strip

SPANNING = -1
_FEWEST_LINES = 4


class Gutter(NamedTuple):
    left: float
    right: float


def find_gutters(pages: Sequence[Sequence[Strip]]) -> list[list[Gutter]]:
    """Each page's gutters. In a paper set in columns, a page with too little text to show them borrows them."""
    found = [_page_gutters(strips, _FEWEST_LINES) for strips in pages]
    shown = [number for number, gutters in enumerate(found) if gutters]
    if 3 * len(shown) < sum(map(bool, pages)):
        # In a paper of one column, a few lines side by side are a table or the authors' addresses.
        return [
            gutters and _page_gutters(strips, 3 * _FEWEST_LINES) for strips, gutters in zip(pages, found, strict=True)
        ]
    return [gutters or (found[nearest_page(shown, number)] if shown else []) for number, gutters in enumerate(found)]


def nearest_page(numbers: Sequence[int], number: int) -> int:
    """The closest of some sorted page numbers, if possible on the same side, since margins are often mirrored."""
    at = bisect_left(numbers, number)
    return min(numbers[max(0, at - 4) : at + 4], key=lambda other: ((other - number) % 2, abs(other - number)))


def _page_gutters(strips: Sequence[Strip], fewest: int) -> list[Gutter]:
    """A gutter has lines of one length ending on its left and starting on its right."""
    pieces = (piece for strip in strips for piece in _pieces(strip))
    lines = sorted((strip for strip in pieces if strip.width > 9 * strip.size), key=lambda strip: strip.left)[:2000]
    if len(lines) < 2 * fewest:
        return []
    em = median(line.size for line in lines)
    lefts = [line.left for line in lines]
    extent = sorted(line.right for line in lines)[-3] - lefts[2]
    scored = []
    for edge in sorted({round(left) for left in lefts if left > lefts[0] + 9 * em}):
        starting = lines[bisect_left(lefts, edge - 0.3 * em) : bisect_right(lefts, edge + 0.5 * em)]
        if len(starting) < fewest:
            continue
        width = sorted(line.width for line in starting)[len(starting) * 3 // 4]
        ending = [s for s in lines if edge - 7 * em < s.right < edge - 0.6 * em and 0.8 < s.width / width < 1.25]
        if len(ending) >= fewest:
            gutter = Gutter(median(line.right for line in ending), median(line.left for line in starting))
            scored.append((width * min(len(starting), len(ending)), width, gutter))
    scored.sort(reverse=True)
    gutters: list[Gutter] = []
    for _, width, gutter in scored:
        if width > 0.85 * scored[0][1] and all(abs(gutter.right - other.right) > width for other in gutters):
            gutters.append(gutter)
    if not gutters or (len(gutters) + 1) * scored[0][1] < 0.68 * extent:
        return []
    # Indented lines, as in a list of references, can outnumber those that start at the column's edge.
    edges = ([line.left for line in lines if 0.6 * em < line.left - g.left < g.right - g.left] for g in sorted(gutters))
    return [Gutter(g.left, min(nearer, default=g.right)) for g, nearer in zip(sorted(gutters), edges, strict=True)]


def _pieces(strip: Strip) -> Iterator[Strip]:
    """The strip, cut where a narrow gutter may run through it. That of LaTeX's standard classes is one em wide."""
    start = 0
    for index, (before, span) in enumerate(pairwise(strip.spans), 1):
        if span.left - before.right > 0.8 * strip.size and before.right - strip.spans[start].left > 9 * strip.size:
            yield Strip.of(strip.spans[start:index])
            start = index
    yield Strip.of(strip.spans[start:]) if start else strip


def _cut_at_gutters(strip: Strip, gutters: Sequence[Gutter]) -> Iterator[Strip]:
    start, em = 0, strip.size
    for gutter in gutters:
        if strip.left < gutter.left - 9 * em and strip.right > gutter.right:
            for index, (before, span) in enumerate(pairwise(strip.spans), 1):
                flush = abs(before.right - gutter.left) < 0.7 * em and span.left > gutter.right - 0.6 * em
                # The blank halves of a stop and of a bracket may hang into the gutter from both sides, and fill it.
                blank = 0.5 * em * (before.text[-1] in "、。，．）」』" and span.text[0] in "「『（")
                if flush and index > start and span.left - before.right + blank > 0.4 * em:
                    yield Strip.of(strip.spans[start:index])
                    start = index
    yield Strip.of(strip.spans[start:]) if start else strip


def read_columns(strips: Sequence[Strip], gutters: Sequence[Gutter]) -> Iterator[tuple[int, list[Strip]]]:
    """Each stretch of a column in reading order, with its index. Text across a gutter divides the page into bands."""
    cuts = [list(_cut_at_gutters(strip, gutters)) for strip in strips]
    solid = [pieces[0] for pieces in cuts if len(pieces) == 1 and _is_wide(pieces[0], gutters)][:200]
    # A line of a full-width paragraph may happen to have a space at the gutter.
    whole = {strip for strip in strips if _is_wide(strip, gutters) and any(_adjoins(strip, o) for o in solid)}
    strips = [piece for strip, cut in zip(strips, cuts, strict=True) for piece in ([strip] if strip in whole else cut)]
    placed = [(_column(strip, gutters), strip) for strip in sorted(strips, key=lambda strip: strip.base)]
    placed = list(_without_overruns(placed, gutters, whole))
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


def _is_wide(strip: Strip, gutters: Sequence[Gutter]) -> bool:
    return any(strip.left < g.left - 5 * strip.size and strip.right > g.right + 5 * strip.size for g in gutters)


def _adjoins(strip: Strip, other: Strip) -> bool:
    return 0.5 < abs(other.base - strip.base) / strip.size < 1.9 and abs(other.size - strip.size) < 0.1 * strip.size


def _column(strip: Strip, gutters: Sequence[Gutter]) -> int:
    for index, gutter in enumerate(gutters):
        if strip.left < gutter.left - 0.5 * strip.size:
            return index if strip.right < gutter.right else SPANNING
    return len(gutters)


def _without_overruns(
    placed: Sequence[tuple[int, Strip]], gutters: Sequence[Gutter], whole: set[Strip]
) -> Iterator[tuple[int, Strip]]:
    """A line or formula that TeX could not break runs into the next column, and may join the line that it meets."""
    bases = [strip.base for _, strip in placed]
    for column, strip in placed:
        if column != SPANNING:
            yield column, strip
            continue
        in_paragraph, strip = strip in whole, Strip.of(strip.spans)
        own = next((index for index, gutter in enumerate(gutters) if strip.left < gutter.left), 0)
        spans, edge = strip.spans, gutters[own].right
        slight = strip.right < edge + 1.5 * strip.size and strip.width > 15 * strip.size
        starts = [i for i in range(1, len(spans)) if -0.6 < (spans[i].left - edge) / spans[i].size < 1.3]
        cut = next((i for i in starts if _is_apart(spans[i - 1], spans[i])), None)
        reach = 3.2 * strip.size
        near = placed[bisect_left(bases, strip.base - reach) : bisect_right(bases, strip.base + reach)][:80]
        lines = [(index, other) for index, other in near if index != SPANNING and _touches(other, gutters)]
        if in_paragraph:
            lines = [(index, line) for index, line in lines if _collides(strip, own, index, line)]
        if _crowding(strip, own, lines) < (2 if cut or slight else 3):
            yield SPANNING, strip
            continue
        if not cut and not slight:
            cut = next(iter(starts), None)
        yield own, Strip.of(spans[:cut])
        if cut:
            yield own + 1, Strip.of(spans[cut:])


def _crowding(strip: Strip, own: int, lines: Sequence[tuple[int, Strip]]) -> int:
    """How closely lines of the columns surround a strip. What is meant to span them has room above and below."""
    corners: dict[tuple[int, bool], int] = {}
    for column, line in lines:
        collides = _collides(strip, own, column, line)
        corner = column, line.base > strip.base
        corners[corner] = max(corners.get(corner, 0), 3 if collides else 2 if _adjoins(strip, line) else 1)
    return sum(corners.values())


def _collides(strip: Strip, own: int, column: int, line: Strip) -> bool:
    return column > own and abs(line.base - strip.base) < 1.3 * strip.size


def _is_apart(before: Span, span: Span) -> bool:
    return span.left - before.right > 0.4 * before.size or span.size > 1.15 * before.size


def _touches(strip: Strip, gutters: Sequence[Gutter]) -> bool:
    beside = any(min(abs(strip.right - g.left), abs(strip.left - g.right)) < 1.3 * strip.size for g in gutters)
    return beside and strip.width > 9 * strip.size


def _ends_paragraph(above: Strip, strip: Strip) -> bool:
    """Whether a short strip is the last line of the full-width paragraph above it."""
    return (
        strip.base - above.base < 1.9 * strip.size
        and abs(strip.size - above.size) < 0.1 * strip.size
        and -1.5 * strip.size < strip.left - above.left < 0.5 * strip.size
    )
