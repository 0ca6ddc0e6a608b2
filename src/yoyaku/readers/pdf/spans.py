"""Find the direction of a page's text, turn the page to match, and join its glyphs into spans."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import fmean, median

from yoyaku.readers.pdf.glyphs import Glyph
from yoyaku.readers.pdf.inline import is_wide, word_gap
from yoyaku.readers.pdf.page import Box, Page, Span

# The baseline lies this far below the middle of a Japanese character, in ems.
BASE_BELOW_MIDDLE = 0.38
_ACCENTS = dict(zip("´`¨ˆ˜ˇ¸˘˚˝¯", "\u0301\u0300\u0308\u0302\u0303\u030c\u0327\u0306\u030a\u030b\u0304", strict=True))
_LOOSE_ACCENT = re.compile(f"([{''.join(_ACCENTS).replace('`', '')}])([A-Za-zı])")


def build_page(
    number: int, width: float, height: float, rotation: int, glyphs: list[Glyph], graphics: Iterable[tuple[Box, bool]]
) -> Page:
    """`width`, `height` and all boxes are those of the page before its `rotation`, in quarter turns."""
    glyphs = [g for g in glyphs if g.text and g.right >= 0 and g.left <= width and g.bottom >= 0 and g.top <= height]
    direction = _direction(glyphs)
    turn = -direction % 4
    page = Page(number, *((height, width) if turn % 2 else (width, height)), (rotation - turn) % 4)
    page.vertical = direction == 1 and 2 * sum(glyph.style.angle == 0 for glyph in glyphs) > len(glyphs)
    page.scanned = 2 * sum(glyph.style.hidden for glyph in glyphs) > len(glyphs)
    for box, is_picture in graphics:
        page.drawn = True
        box = box.turned(turn, width, height)
        across, down = box.right - box.left, box.bottom - box.top
        if down < 3 and across > 15:
            page.rules.append(box)
        elif is_picture and across > 15:
            page.pictures.append(box)
    crossing = _horizontal_runs(glyphs) if page.vertical else set()
    along: list[Glyph] = []
    strays: list[Glyph] = []
    for index, glyph in enumerate(glyphs):
        fits = glyph.style.angle == direction or (page.vertical and glyph.style.angle == 0 and index not in crossing)
        (along if fits else strays).append(glyph)
        if page.vertical and glyph.right - glyph.left > 1.6 * glyph.style.size > 1.2 * (glyph.bottom - glyph.top):
            glyph.left = glyph.right - glyph.style.size  # PDFium doubles the width of a vertical font's glyphs.
        if turn:
            box = Box(glyph.left, glyph.top, glyph.right, glyph.bottom).turned(turn, width, height)
            glyph.left, glyph.top, glyph.right, glyph.bottom = box
            glyph.base = (box.top + box.bottom) / 2 + BASE_BELOW_MIDDLE * glyph.style.size
    if page.scanned:
        along = list(_without_ocr_spaces(along))
    page.spans = [span for run in _runs(along, page) if (span := _span(run, page)).text.strip()]
    page.strays = list(_strays(strays))
    return page


def _direction(glyphs: Sequence[Glyph]) -> int:
    """The way most characters follow each other: 0 is rightwards, 1 downwards, 2 leftwards, 3 upwards."""
    votes = [0, 0, 0, 0]
    step = 1 + len(glyphs) // 300
    for before, after in zip(glyphs[::step], glyphs[1::step], strict=False):
        across, down = after.left - before.left, after.top - before.top
        if after.style.angle > 0:
            votes[after.style.angle] += 1
        elif after.style.angle == 0 and abs(across) + abs(down) < 2 * after.style.size:
            votes[down > 2 * abs(across) and is_wide(after.text)] += 1
    return votes.index(max(votes))


def _horizontal_runs(glyphs: Sequence[Glyph]) -> set[int]:
    """On a vertical page, the glyphs of running heads and captions. Up to three digits abreast belong to a line."""
    found: set[int] = set()
    start = 0
    for index in range(1, len(glyphs) + 1):
        if index < len(glyphs):
            before, glyph = glyphs[index - 1], glyphs[index]
            size = glyph.style.size
            if abs(glyph.top - before.top) < 0.3 * size and -0.3 * size < glyph.left - before.right < 1.2 * size:
                continue
        if index - start > 3:
            found.update(range(start, index))
        start = index
    return found


def _without_ocr_spaces(glyphs: Sequence[Glyph]) -> Iterator[Glyph]:
    """OCR ends every word with a space, Japanese or not."""
    for index, glyph in enumerate(glyphs):
        if glyph.text != " " or not any(is_wide(other.text) for other in glyphs[max(index - 1, 0) : index + 2]):
            yield glyph


def _runs(glyphs: Sequence[Glyph], page: Page) -> Iterator[list[Glyph]]:
    run: list[Glyph] = []
    # An OCR layer's characters are often narrower than the print that they stand for.
    reach = 1.2 if page.scanned else 0.4
    for glyph in glyphs:
        if run:
            last, size = run[-1], glyph.style.size
            level = abs(glyph.base - last.base) < (0.45 if page.vertical or page.scanned else 0.1) * size
            if level and glyph.text == last.text and 0 < abs(glyph.left - last.left) < 0.1 * size:
                continue  # Bold made by printing twice. The letters of a ligature share one place exactly.
            follows = last.left - 0.3 * size < glyph.left < last.right + reach * size
            # A stop on one side of a narrow gutter and a bracket on the other leave no gap between their boxes.
            if glyph.text in "「『（" and last.text in "、。，．）」』" and glyph.left > last.right - 0.2 * size:
                follows = False
            alike = page.scanned or glyph.style is last.style or glyph.style == last.style
            if not (level and follows and alike) or (last.text.isspace() and glyph.text.isspace()):
                yield run
                run = []
        run.append(glyph)
    if run:
        yield run


def _span(run: Sequence[Glyph], page: Page) -> Span:
    font, size = run[0].style.font, run[0].style.size
    parts = [run[0].text]
    for before, glyph in pairwise(run):
        if (gap := glyph.left - before.right) > 0.1 * size and word_gap(before.text, glyph.text, gap / size):
            parts.append(" ")
        parts.append(glyph.text)
    text = _LOOSE_ACCENT.sub(_accented, "".join(parts))
    if page.scanned:
        size = _advance(run)
    inked = [glyph for glyph in run if not glyph.text.isspace()] or run
    base = median(glyph.base for glyph in run) if page.vertical or page.scanned else run[0].base
    return Span(text, inked[0].left, max(inked[-1].right, inked[0].left), base, size, font)


def _advance(run: Sequence[Glyph]) -> float:
    """The size of scanned type. OCR guesses it from the ink, but Japanese type advances by exactly one em."""
    guess = median(glyph.style.size for glyph in run)
    letters = [(a, b) for a, b in pairwise(run) if (a.text + b.text).isalpha() and is_wide(a.text) and is_wide(b.text)]
    steps = sorted(b.left - a.left for a, b in letters)
    if not steps:
        return guess
    trim = (len(steps) + 1) // 4
    return min(max(fmean(steps[trim : len(steps) - trim]), guess / 2), 1.5 * guess)


def _accented(match: re.Match[str]) -> str:
    """TeX's older fonts draw an accent, then its letter."""
    return unicodedata.normalize("NFC", match[2].replace("ı", "i") + _ACCENTS[match[1]])


def _strays(glyphs: Sequence[Glyph]) -> Iterator[tuple[str, Box]]:
    runs: list[list[Glyph]] = []
    for glyph in glyphs:
        last = runs[-1][-1] if runs else None
        if last is None or abs(glyph.left - last.left) + abs(glyph.top - last.top) > 3 * glyph.style.size:
            runs.append([])
        runs[-1].append(glyph)
    for run in runs:
        lefts, tops, rights, bottoms = zip(*((g.left, g.top, g.right, g.bottom) for g in run), strict=True)
        yield "".join(glyph.text for glyph in run), Box(min(lefts), min(tops), max(rights), max(bottoms))
