"""Read page images with the Tesseract command."""

import logging
import os
import re
import shutil
import subprocess
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean
from typing import NamedTuple

from yoyaku.errors import InputError
from yoyaku.readers.pdf.file import PdfFile, Picture
from yoyaku.readers.pdf.fonts import Font
from yoyaku.readers.pdf.inline import is_wide
from yoyaku.readers.pdf.page import Box, Page, Span
from yoyaku.readers.pdf.spans import BASE_BELOW_MIDDLE
from yoyaku.text.script import WIDE

logger = logging.getLogger(__name__)

INSTALL = (
    "install Tesseract with its Japanese data (Debian, Ubuntu: apt-get install tesseract-ocr tesseract-ocr-jpn "
    "tesseract-ocr-jpn-vert; macOS: brew install tesseract tesseract-lang)"
)
_DOTS_PER_INCH = 300
_SECONDS_A_PAGE = 300
_MOST_WORKERS = 8
# Tesseract's confidence runs to 100. Clean print scores about 90, and pictures read as text about 40.
_LEAST_PAGE_CONFIDENCE, _LEAST_LINE_CONFIDENCE = 65, 45
_SPACE_BESIDE_WIDE = re.compile(f"(?<=[{WIDE}]) | (?=[{WIDE},.)])")


class _Word(NamedTuple):
    text: str
    box: Box
    confidence: float


class _Line(NamedTuple):
    box: Box
    words: list[_Word]


def installed_languages() -> set[str]:
    """The languages that Tesseract has data for; none if it is not installed."""
    if not shutil.which("tesseract"):
        return set()
    try:
        listing = subprocess.run(["tesseract", "--list-langs"], capture_output=True, timeout=30, check=True)
    except (OSError, subprocess.SubprocessError):
        return set()
    return set(listing.stdout.decode(errors="replace").splitlines()[1:])


def recognize(file: PdfFile, numbers: Sequence[int], name: str, languages: set[str]) -> Iterator[Page]:
    """The pages that could be read with confidence."""
    logger.info("%s: reading %d page(s) with Tesseract", name, len(numbers))
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_WORKERS))
    try:
        pages = pool.map(lambda number: _read_page(file, number, "jpn_vert" in languages), numbers)
        for done, page in enumerate(pages, 1):
            logger.info("%s: OCR, page %d of %d", name, done, len(numbers))
            if page:
                yield page
    finally:
        pool.shutdown(cancel_futures=True)


def _read_page(file: PdfFile, number: int, can_read_vertical: bool) -> Page | None:
    picture = file.render(number, _DOTS_PER_INCH)
    if picture is None:
        return None
    lines = _run(picture, "jpn")
    if can_read_vertical and (_is_vertical(lines) or (lines and _confidence(lines) < _LEAST_PAGE_CONFIDENCE)):
        lines = max(lines, _run(picture, "jpn_vert"), key=_confidence)
    if lines and _confidence(lines) < _LEAST_PAGE_CONFIDENCE:
        return None
    width, height = picture.width / picture.scale, picture.height / picture.scale
    vertical = _is_vertical(lines)
    page = Page(number, *((height, width) if vertical else (width, height)), int(vertical))
    page.scanned, page.vertical = True, vertical
    turn = -page.turn
    for line in lines:
        if _confidence([line]) >= _LEAST_LINE_CONFIDENCE:
            words = [word._replace(box=word.box.turned(turn, width, height)) for word in line.words]
            box = line.box.turned(turn, width, height)
            if box.bottom - box.top > 2 * (box.right - box.left) and len(words) > 1:
                page.strays.append(("".join(word.text for word in words), box))
            else:
                page.spans += _spans(box, words)
    return page


def _run(picture: Picture, language: str) -> list[_Line]:
    dpi = str(round(72 * picture.scale))
    command = ["tesseract", "-", "-", "-l", language, "--dpi", dpi, "--psm", "3", "-c", "tessedit_create_tsv=1"]
    # Pages run side by side, and Tesseract's own threads would only compete with each other.
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    try:
        done = subprocess.run(
            command, input=picture.data, capture_output=True, env=environment, timeout=_SECONDS_A_PAGE, check=True
        )
    except subprocess.TimeoutExpired as error:
        raise InputError(f"Tesseract took more than {_SECONDS_A_PAGE} seconds over one page") from error
    except subprocess.CalledProcessError as error:
        raise InputError(f"Tesseract failed: {error.stderr.decode(errors='replace')[-200:]}") from error
    boxes: dict[tuple[str, ...], Box] = {}
    words: dict[tuple[str, ...], list[_Word]] = defaultdict(list)
    for record in done.stdout.decode(errors="replace").split("\n")[1:]:
        fields = record.split("\t")
        if len(fields) == 12:
            left, top, width, height = (int(field) / picture.scale for field in fields[6:10])
            box, line = Box(left, top, left + width, top + height), tuple(fields[2:5])
            if fields[0] == "4":
                boxes[line] = box
            elif text := fields[11].strip():
                words[line].append(_Word(text, box, float(fields[10])))
    return [_Line(boxes[line], members) for line, members in words.items()]


def _confidence(lines: Sequence[_Line]) -> float:
    words = [word for line in lines for word in line.words]
    return fmean([word.confidence for word in words], [len(word.text) for word in words]) if words else 0.0


def _is_vertical(lines: Sequence[_Line]) -> bool:
    return sum(box.bottom - box.top for box, _ in lines) > sum(box.right - box.left for box, _ in lines)


def _spans(line: Box, words: Sequence[_Word]) -> Iterator[Span]:
    """One span for each stretch between wide gaps. Tesseract's boxes are sound for lines and rough for words."""
    height = max(line.bottom - line.top, 1.0)
    stretches = [[words[0]]]
    for word in words[1:]:
        if word.box.left - max(known.box.right for known in stretches[-1][-3:]) > 1.7 * height:
            stretches.append([])
        stretches[-1].append(word)
    for stretch in stretches:
        left = line.left if stretch is stretches[0] else stretch[0].box.left
        right = line.right if stretch is stretches[-1] else max(word.box.right for word in stretch)
        text = _SPACE_BESIDE_WIDE.sub("", " ".join(word.text for word in stretch))
        # Japanese characters are one em wide, and their width does not suffer from a tilted scan as the height does.
        wide = sum(map(is_wide, text))
        stops = len(re.findall(f"(?<=[{WIDE}])[,.](?!$)", text))
        ems = wide + stops + 0.58 * (len(text) - wide - stops)
        size = min(max((right - left) / ems, 0.5 * height), 1.25 * height) if wide > max(3, len(text) / 2) else height
        yield Span(text, left, max(left, right), (line.top + line.bottom) / 2 + BASE_BELOW_MIDDLE * size, size, Font())
