"""Set a table of contents aside, since its lines look just like the headings that they list."""

from collections.abc import Sequence
from dataclasses import replace

from yoyaku.document import Role
from yoyaku.readers.blocks import BODY, Block
from yoyaku.readers.headings import heading_number, is_opening, named_role
from yoyaku.readers.prose import is_prose
from yoyaku.readers.structure.labels import is_contents_line

_HEADINGS_IN_A_ROW = 4


def label_contents(blocks: Sequence[Block]) -> list[Block]:
    """Label lines that end in a page number, and those between 「目次」 and the headings over the next prose."""
    labelled = [replace(block, role=Role.FRONT_MATTER) if _has_page_number(block) else block for block in blocks]
    start = None
    for index, block in enumerate(labelled):
        if start is not None and (block.divides or (block.role in BODY and is_prose(block.text))):
            last = range(max(start, index - _HEADINGS_IN_A_ROW), index + block.divides)
            end = next((i for i in reversed(last) if _begins_part(labelled[i])), index)
            labelled[start:end] = [replace(each, role=Role.FRONT_MATTER) for each in labelled[start:end]]
            start = None
        if start is None and len(block.text) < 20 and named_role(block.text) is Role.FRONT_MATTER:
            start = index + 1
    return labelled


def _has_page_number(block: Block) -> bool:
    line = block.lines[-1].text
    if block.role not in (Role.PARAGRAPH, Role.HEADING) or not is_contents_line(line):
        return False
    return bool(heading_number(block.text)) or line.count("\t") < 2


def _begins_part(block: Block) -> bool:
    if block.role is Role.FRONT_MATTER:
        return False
    if number := heading_number(block.text):
        return number.parts in ((0,), (1,))
    return is_opening(block.text) or named_role(block.text) in (Role.ABSTRACT, Role.BACK_MATTER)
