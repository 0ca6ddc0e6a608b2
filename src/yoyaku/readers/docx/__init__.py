"""Word documents, with or without styles."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from yoyaku.document import Role
from yoyaku.errors import InputError
from yoyaku.readers.archive import Archive, open_archive
from yoyaku.readers.blocks import Block
from yoyaku.readers.docx.paragraphs import Body, Paragraph
from yoyaku.readers.docx.styles import Numbers, Styles
from yoyaku.readers.headings import heading_number, is_opening, is_usual, named_role
from yoyaku.readers.prose import is_prose
from yoyaku.readers.structure import infer_structure
from yoyaku.readers.structure.labels import starts_with_label
from yoyaku.readers.structure.title import compose_title, could_be_title
from yoyaku.readers.trees import Element, parse_xml
from yoyaku.text.script import has_japanese


def read_blocks(path: Path) -> list[Block]:
    """The blocks of a .docx file."""
    with open_archive(path, "a Word document (.docx)") as archive:
        # Word for the web names the main part document2.xml.
        parts = (_part(archive, name) for name in ("document", "document2"))
        if (document := next((part for part in parts if part is not None), None)) is None:
            raise InputError("not a Word document (.docx)")
        body = Body(Styles(_part(archive, "styles")), Numbers(_part(archive, "numbering")))
        paragraphs = list(body.paragraphs(document))
        notes = [part for name in ("footnotes", "endnotes") if (part := _part(archive, name)) is not None]
    sizes: Counter[int] = Counter()
    for paragraph in paragraphs:
        sizes[paragraph.size] += len(paragraph.block.text) * is_prose(paragraph.block.text)
    body_size = max(sizes, key=sizes.__getitem__, default=0)
    blocks = infer_structure(_with_headings(_with_title(paragraphs, body_size), body_size))
    return blocks + [replace(p.block, role=Role.FOOTNOTE) for part in notes for p in body.paragraphs(part)]


def _part(archive: Archive, name: str) -> Element | None:
    member = f"word/{name}.xml"
    return parse_xml(archive.read(member)) if member in archive.members else None


def _with_title(paragraphs: list[Paragraph], body_size: int) -> list[Paragraph]:
    """The title is what has its style, or else the largest type before the text. It may be several paragraphs."""
    opening = list(takewhile(lambda p: not _begins_text(p.block), paragraphs[:60]))

    def rank(paragraph: Paragraph) -> tuple[bool, int]:
        block = paragraph.block
        fits = block.role not in (Role.FRONT_MATTER, Role.CAPTION) and could_be_title(block.text)
        return (block.role is Role.TITLE, paragraph.size) if fits else (False, 0)

    best = max((rank(p) for p in opening if has_japanese(p.block.text)), default=(False, 0))
    if best <= (False, body_size):
        return paragraphs
    start = next(index for index, paragraph in enumerate(opening) if rank(paragraph) == best)
    first = opening[start]
    group = [first, *takewhile(lambda p: rank(p) == best and _goes_on(first, p), opening[start + 1 : start + 4])]
    if first.block.role is Role.HEADING:  # Whether a heading is the title depends on the others, not on its size.
        return paragraphs
    title = Block.of(Role.TITLE, compose_title(line.text for paragraph in group for line in paragraph.block.lines))
    return [replace(first, block=title), *paragraphs[:start], *paragraphs[start + len(group) :]]


def _goes_on(first: Paragraph, line: Paragraph) -> bool:
    """Whether a line in the title's type is more of it, rather than the author's name."""
    is_cut = re.search("[のたるとをに]$", first.block.text)
    return line.block.role is first.block.role and bool(is_cut or not line.follows_gap)


def _begins_text(block: Block) -> bool:
    is_long = len(block.text) > 60 and is_prose(block.text)
    return is_long or is_opening(block.text) or named_role(block.text) is Role.FRONT_MATTER


def _with_headings(paragraphs: Sequence[Paragraph], body_size: int) -> list[Block]:
    """With neither styles nor numbers, headings are the short lines in larger or bold type that lead into prose."""
    blocks = [paragraph.block for paragraph in paragraphs]
    looks = {
        index: (paragraph.size, paragraph.is_bold)
        for index, (paragraph, block) in enumerate(zip(paragraphs, blocks, strict=True))
        if block.role is Role.PARAGRAPH
        and (paragraph.size, paragraph.is_bold) > (body_size, False)
        and len(block.text) <= 40
        and not (is_prose(block.text) or (starts_with_label(block.text) and not heading_number(block.text)))
        and any(is_prose(following.text) for following in blocks[index + 1 : index + 3])
    }
    numbered = sum(bool(heading_number(blocks[index].text)) for index in looks)
    if sum(block.divides for block in blocks) > 1 or numbered > len(looks) / 3:
        return blocks
    repeated = sorted((look for look, count in Counter(looks.values()).items() if count > 1), reverse=True)
    first = next((index for index in looks if is_opening(blocks[index].text)), 0)
    usual = [looks[index] for index in looks if is_usual(blocks[index].text)]
    for index, look in looks.items():
        if look in repeated and index >= first and look <= max(usual, default=look):
            blocks[index] = replace(blocks[index], role=Role.HEADING, level=1 + repeated.index(look))
    return blocks
