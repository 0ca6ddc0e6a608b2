"""LaTeX, read as the printed paper would be. Nothing is run, and no class file is needed."""

from dataclasses import replace
from pathlib import Path

from yoyaku.document import Role
from yoyaku.readers.archive import open_archive
from yoyaku.readers.blocks import Block, Line
from yoyaku.readers.headings import named_role
from yoyaku.readers.latex import front, includes
from yoyaku.readers.latex.commands import dispatch
from yoyaku.readers.latex.numbering import SECTIONS
from yoyaku.readers.latex.sources import Sources, archive_sources, folder_sources, included_files
from yoyaku.readers.latex.tokens import tokenize
from yoyaku.readers.latex.typesetter import Typesetter
from yoyaku.readers.structure import infer_structure
from yoyaku.readers.structure.front import label_front
from yoyaku.readers.structure.joining import rejoin
from yoyaku.readers.structure.labels import label_run_ins

__all__ = ["formula_text", "included_files", "read_blocks"]


def read_blocks(path: Path, encoding: str | None = None) -> list[Block]:
    """The blocks of a .tex file with those it includes, or of a zipped project."""
    if path.suffix.lower() != ".zip":
        return _blocks(folder_sources(path, encoding))
    with open_archive(path, "a zip archive") as archive:
        return _blocks(archive_sources(archive, encoding))


def formula_text(formula: str) -> str:
    """A formula in Unicode, on one line."""
    paper = Typesetter(Sources("", "", lambda name: None), dispatch)
    return paper.numbering.resolve(paper.text(tokenize(formula), in_math=True))


def _blocks(sources: Sources) -> list[Block]:
    paper = Typesetter(sources, dispatch)
    includes.open_main(paper)
    paper.run()
    resolve = paper.numbering.resolve
    blocks = [
        replace(block, lines=tuple(Line(resolve(line.text), line.location) for line in block.lines))
        for block in front.title_block(paper) + paper.writer.finish()
    ]
    blocks = [_with_back_matter(block) for block in blocks if block.text]
    if not paper.in_body:  # A two-page abstract often has its headings typed by hand.
        return infer_structure(blocks)
    return rejoin(label_front(label_run_ins(blocks)))


def _with_back_matter(block: Block) -> Block:
    """A paragraph that says only 「謝辞」 is a heading made by hand."""
    is_alone = block.role is Role.PARAGRAPH and len(block.text) < 8
    if is_alone and named_role(block.text) in (Role.BACK_MATTER, Role.REFERENCE):
        return replace(block, role=Role.HEADING, level=len(SECTIONS))
    return block
