"""An open PDF. Every call into PDFium goes through here, under one lock, since PDFium is not thread-safe."""

import math
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import pypdfium2 as pdfium

from yoyaku.errors import InputError
from yoyaku.readers.pdf.glyphs import read_glyphs
from yoyaku.readers.pdf.limits import MOST_PAGES
from yoyaku.readers.pdf.objects import survey_objects
from yoyaku.readers.pdf.page import Page
from yoyaku.readers.pdf.spans import build_page

_LOCK = threading.RLock()
_MOST_BOOKMARKS = 5000
_MOST_PIXELS = 25_000_000
_CAUSES = {
    pdfium.raw.FPDF_ERR_PASSWORD: "the PDF needs a password; save a copy without one",
    pdfium.raw.FPDF_ERR_SECURITY: "the PDF is encrypted in a way that cannot be read; save a copy without encryption",
}


class Bookmark(NamedTuple):
    """An entry of the outline. `level` and `page` count from 1."""

    title: str
    level: int
    page: int


class Picture(NamedTuple):
    """A page as a viewer shows it, in the PGM format, with `scale` pixels to the point."""

    data: bytes
    width: int
    height: int
    scale: float


class PdfFile:
    def __init__(self, document: pdfium.PdfDocument) -> None:
        self._document = document
        self.page_count = len(document)

    def page(self, number: int) -> Page | None:
        """The page's text and graphics, or None if it is damaged."""
        try:
            with _LOCK, closing(self._document[number - 1]) as page:
                left, bottom, right, top = bounds = page.get_bbox()
                graphics = survey_objects(page.raw, bounds)
                with closing(page.get_textpage()) as text:
                    glyphs = read_glyphs(text.raw, left, top)
                rotation = page.get_rotation() // 90
        except pdfium.PdfiumError:
            return None
        return build_page(number, right - left, top - bottom, rotation, glyphs, graphics)

    def render(self, number: int, dots_per_inch: int) -> Picture | None:
        """None for a page that is damaged or has no area."""
        with suppress(pdfium.PdfiumError), _LOCK, closing(self._document[number - 1]) as page:
            width, height = page.get_size()
            if min(width, height) < 1:
                return None
            scale = min(dots_per_inch / 72, math.sqrt(_MOST_PIXELS / (width * height)), 30_000 / max(width, height))
            with closing(page.render(scale=scale, grayscale=True, draw_annots=False)) as bitmap:
                header = b"P5 %d %d 255\n" % (bitmap.width, bitmap.height)
                return Picture(header + bitmap.to_numpy().tobytes(), bitmap.width, bitmap.height, scale)
        return None

    def outline(self) -> list[Bookmark]:
        bookmarks = []
        with _LOCK:
            for entry in islice(self._document.get_toc(), _MOST_BOOKMARKS):
                destination = entry.get_dest()
                if destination is not None and (index := destination.get_index()) is not None:
                    try:
                        bookmarks.append(Bookmark(entry.get_title(), entry.level + 1, index + 1))
                    except UnicodeDecodeError:
                        continue
        return bookmarks


@contextmanager
def open_pdf(path: Path) -> Iterator[PdfFile]:
    try:
        stream = path.open("rb")
    except OSError as error:
        raise InputError(f"cannot be opened: {error.strerror}") from error
    with stream:
        try:
            with _LOCK:
                document = pdfium.PdfDocument(stream)
        except pdfium.PdfiumError as error:
            raise InputError(_CAUSES.get(error.err_code, "the PDF is damaged, or is not a PDF")) from error
        try:
            with _LOCK:
                file = PdfFile(document)
            if file.page_count > MOST_PAGES:
                raise InputError(f"the PDF has {file.page_count:,} pages, and the limit is {MOST_PAGES:,}")
            yield file
        finally:
            with _LOCK:
                document.close()
