"""Tell the authors, the cover and an abstract without a heading from the body."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from yoyaku.document import Role
from yoyaku.readers.blocks import BODY, Block
from yoyaku.readers.headings import begins_abstract_part, heading_number, is_opening, is_overview, named_role
from yoyaku.readers.parts import has_lead
from yoyaku.readers.prose import is_about_paper, is_finished, is_prose
from yoyaku.readers.structure.title import is_cover_line
from yoyaku.text.script import is_japanese

_SHORTEST_ABSTRACT = 60
_SUBMISSION = re.compile("提出(?:した|する|され)|著作権|Copyright|©")


def label_front(blocks: Sequence[Block]) -> list[Block]:
    """Label what precedes the first section. In a paper that is no body text; in news it is the lead."""
    labelled = list(blocks)
    names = {index: named_role(block.text) for index, block in enumerate(blocks) if block.divides}
    if has_lead(blocks):
        names |= {index: None for index in names if is_overview(blocks[index].text)}
    first = next((index for index, name in names.items() if name is None), None)
    if first is None:
        end = next((i for i, block in enumerate(blocks) if block.role in BODY and is_prose(block.text)), 0)
        has_abstract = Role.ABSTRACT in (*names.values(), *(block.role for block in blocks))
        for index, block in enumerate(blocks[:end]):
            if block.role in BODY and (is_cover_line(block.text) or (has_abstract and index < min(names, default=end))):
                labelled[index] = replace(block, role=Role.FRONT_MATTER)
        return labelled
    has_abstract = any(names.get(i) is Role.ABSTRACT or b.role is Role.ABSTRACT for i, b in enumerate(blocks[:first]))
    is_paper = _is_paper(blocks, first, names)
    if is_paper or has_abstract or heading_number(blocks[first].text) or is_opening(blocks[first].text):
        _label_before_body(labelled, first, names, is_paper)
    if Role.ABSTRACT not in (*names.values(), *(block.role for block in labelled)):
        _label_abstract_page(labelled, names)
    return labelled


def _is_paper(blocks: Sequence[Block], first: int, names: dict[int, Role | None]) -> bool:
    """A blog has 「はじめに」 too, and a guide has numbers and sources, so one such sign is not enough."""
    roles = {*names.values(), *(block.role for block in blocks)}
    has_sources, is_numbered = Role.REFERENCE in roles, heading_number(blocks[first].text) is not None
    front = [block.text for block in blocks[:first] if block.role in BODY and is_prose(block.text)]
    has_abstract = Role.KEYWORDS in roles or Role.ABSTRACT in roles or any(map(is_about_paper, front))
    if is_opening(blocks[first].text):
        return is_numbered or has_sources or has_abstract
    return is_numbered and has_sources and has_abstract


def _label_before_body(blocks: list[Block], end: int, names: dict[int, Role | None], is_paper: bool) -> None:
    has_abstract = any(
        (block.role is Role.ABSTRACT and is_japanese(block.text))
        or (names.get(index) is Role.ABSTRACT and not block.text.isascii())
        for index, block in enumerate(blocks[:end])
    )
    # An abstract's page may begin with the title and the author again.
    abstract = [index for index, block in enumerate(blocks[:end]) if block.role is Role.ABSTRACT]
    for index in takewhile(lambda index: not re.search("[、，,。．.]", blocks[index].text), abstract[:-1]):
        blocks[index] = replace(blocks[index], role=Role.FRONT_MATTER)
    part: Role | None = None
    loose = []
    for index, block in enumerate(blocks[:end]):
        if index in names or block.role in (Role.ABSTRACT, Role.KEYWORDS):
            goes_on = block.role is Role.ABSTRACT and (part is Role.ABSTRACT or _abstract_goes_on(blocks, index, end))
            part = names.get(index) or (Role.ABSTRACT if goes_on else None)
        elif block.role not in BODY or part in (Role.KEYWORDS, Role.BACK_MATTER):
            continue
        elif part is Role.ABSTRACT and (is_prose(block.text) or block.role is Role.ITEM or len(block.text) > 60):
            blocks[index] = replace(block, role=Role.ABSTRACT)
        elif is_prose(block.text) and is_japanese(block.text):
            loose.append(index)
        elif not (loose and block.role is Role.ITEM):
            blocks[index] = replace(block, role=Role.FRONT_MATTER)
    if not is_paper:
        return
    notes = {index for index in loose if len(blocks[index].text) < 150 and _SUBMISSION.search(blocks[index].text)}
    length = sum(len(blocks[index].text) for index in loose if index not in notes)
    # A long text, or one beside an abstract, is an introduction without a heading.
    is_abstract = not has_abstract and _SHORTEST_ABSTRACT <= length <= 3000
    for index in loose:
        if index in notes or is_abstract:
            blocks[index] = replace(blocks[index], role=Role.FRONT_MATTER if index in notes else Role.ABSTRACT)


def _abstract_goes_on(blocks: Sequence[Block], last: int, end: int) -> bool:
    """Whether more of an abstract that has no heading follows, rather than an introduction that has none."""
    after = blocks[last + 1 : end]
    if not after or is_opening(blocks[end].text) or not is_finished(blocks[last].text):
        return True
    if "章" in blocks[end].text[:5] or begins_abstract_part(after[0].text):
        return True
    return any(block.divides or block.role in (Role.ABSTRACT, Role.KEYWORDS) for block in after)


def _label_abstract_page(blocks: list[Block], names: dict[int, Role | None]) -> None:
    """Some theses bind the abstract at the back, on a page that repeats the title."""
    title = next(("".join(block.text.split()) for block in blocks if block.role is Role.TITLE), "")
    start = next((index for index, name in names.items() if name in (Role.REFERENCE, Role.BACK_MATTER)), len(blocks))
    seen, on_page = "", False
    for index, block in enumerate(blocks[start:], start):
        if index in names:
            on_page = False
        elif on_page and block.role in BODY and is_prose(block.text):
            blocks[index] = replace(block, role=Role.ABSTRACT)
        elif title:
            text = "".join(block.text.split())
            seen = seen + text if title.startswith(seen + text) else text[: len(title) + 1]
            on_page = on_page or seen == title
