"""Read a PDF. The modules run in this order:

file, objects, glyphs, spans               what is drawn on each page
legibility, ocr                            text for the pages that have none
strips, margins, columns, inline, lines    rows in reading order
measure                                    the body's type and margins
(see `_label`)                             the role of each row
paragraphs                                 blocks
"""

from collections.abc import Sequence
from pathlib import Path

from yoyaku.document import Role
from yoyaku.errors import InputError
from yoyaku.readers.blocks import Block
from yoyaku.readers.pdf import (
    abstract,
    back,
    captions,
    contents,
    displays,
    footnotes,
    frames,
    front,
    furniture,
    sections,
    structured,
)
from yoyaku.readers.pdf.file import Bookmark, open_pdf
from yoyaku.readers.pdf.legibility import read_pages
from yoyaku.readers.pdf.lines import read_rows
from yoyaku.readers.pdf.measure import Body, measure
from yoyaku.readers.pdf.paragraphs import build_blocks
from yoyaku.readers.pdf.rows import Row

__all__ = ["read_blocks"]


def read_blocks(path: Path, name: str | None = None) -> list[Block]:
    """The labelled blocks of a PDF, in reading order. Warnings call it `name`, if the file is only a copy."""
    with open_pdf(path) as file:
        pages = read_pages(file, name or path.name)
        outline = file.outline()
    rows = read_rows(pages)
    if not rows:
        raise InputError("the PDF has no text")
    body = measure(rows)
    _label(rows, body, outline)
    strays = [Block.of(Role.FIGURE, text, page.locate(box)) for page in pages for text, box in page.strays]
    return build_blocks(rows, body) + strays


def _label(rows: Sequence[Row], body: Body, outline: Sequence[Bookmark]) -> None:
    """The surest signs come first, and each step works on what the earlier ones left. Unlabelled rows are prose."""
    furniture.label_furniture(rows, body)
    contents.label_contents(rows)
    captions.label_captions(rows, body)
    frames.label_drawn(rows, body)
    footnotes.label_footnotes(rows, body)
    structured.label_structured_abstract(rows, body)
    sections.label_headings(rows, body, outline)
    front.label_front(rows, body)
    back.label_back(rows, body)
    abstract.label_late_abstract(rows, body)
    displays.label_displays(rows, body)
    front.restore_lead(rows, body)
