"""Set aside the notes that close a chapter or a subsection."""

import re
from collections.abc import Sequence
from dataclasses import replace

from yoyaku.document import Role
from yoyaku.readers.blocks import BODY, Block
from yoyaku.readers.headings import named_role, note_number

_MOST_PARAGRAPHS_A_NOTE = 4


def label_notes(blocks: Sequence[Block]) -> list[Block]:
    """Under 「注」, the notes last as long as their numbers rise, since the body may go on without a heading."""
    labelled = list(blocks)
    body = [index for index, block in enumerate(blocks) if block.divides and not named_role(block.text)]
    for index, block in enumerate(blocks):
        if not body or index < body[0] or not re.fullmatch(r"\W*\w?[注註]\w?\W*", block.text):
            continue
        # A heading after the whole body takes all that follows it.
        may_resume = block.role is Role.PARAGRAPH or (block.divides and index < body[-1])
        if may_resume and named_role(block.text) is Role.FOOTNOTE and (end := _end(blocks, index + 1)) > index + 1:
            labelled[index:end] = [replace(each, role=Role.FOOTNOTE, level=0) for each in blocks[index:end]]
    return labelled


def _end(blocks: Sequence[Block], start: int) -> int:
    end, last = start, 0
    for index in range(start, len(blocks)):
        block = blocks[index]
        if block.role not in BODY or index - end >= (_MOST_PARAGRAPHS_A_NOTE if end > start else 1):
            break
        number = note_number(block.text)
        # A list in Markdown or Word has lost its numbers.
        if (number and (not last or 0 < number - last <= 2)) or (block.role is Role.ITEM and index == end):
            end, last = index + 1, number or last + 1
    return end
