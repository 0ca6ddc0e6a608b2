"""Relabel what stands under a heading such as 「概要」 or 「謝辞」."""

import re
from collections.abc import Sequence
from dataclasses import replace

from yoyaku.document import Role
from yoyaku.readers.blocks import BODY, Block
from yoyaku.readers.headings import (
    heading_number,
    is_closing,
    is_opening,
    is_overview,
    is_unnumbered_chapter,
    may_be_topic,
    named_role,
    note_number,
    strip_number,
)
from yoyaku.readers.prose import is_prose

_AFTER_BODY = (Role.REFERENCE, Role.BACK_MATTER, Role.FOOTNOTE)
_APPENDIX = re.compile("[付附]\\s*録|appendi", re.IGNORECASE)
_ONLY_AN_ABSTRACT = re.compile("要\\s*旨|抄\\s*録|和文")
_PREDICATE = re.compile(r"(?:[すれいあえな]る|[しっれいえめべ]た|ない|ます|です|[示表]す|行う|べる)[。．.]")
# With a number, these are what a section is about even at the end of the body.
_TOPIC = re.compile("[注註](?!.*文献)|索引|出典|関連")


def label_named_parts(blocks: Sequence[Block]) -> list[Block]:
    """The blocks, of which only those of the body are still headings, paragraphs and items."""
    headings = [index for index, block in enumerate(blocks) if block.divides]
    roles = _heading_roles([blocks[index] for index in headings], _names(blocks, headings), has_lead(blocks))
    labelled = list(blocks)
    for start, end, role in zip(headings, [*headings[1:], len(blocks)], roles, strict=False):
        if role is None:
            continue
        labelled[start] = replace(blocks[start], role=role if role in _AFTER_BODY else Role.FRONT_MATTER)
        inside = [index for index in range(start + 1, end) if blocks[index].role in BODY]
        if role is Role.ABSTRACT:
            last = _abstract_end(blocks, start, end)
            inside = [index for index in inside if index < last or not is_prose(blocks[index].text)]
        # Where no heading begins the body, it must not vanish into the part before it.
        if role is Role.KEYWORDS or (role is Role.ABSTRACT and None not in roles and end == len(blocks)):
            inside = [index for index in inside if index == inside[0] or not is_prose(blocks[index].text)]
        elif role is Role.FRONT_MATTER:
            inside = [index for index in inside if not is_prose(blocks[index].text)]
        for index in inside:
            labelled[index] = replace(blocks[index], role=role)
    return labelled


def has_lead(blocks: Sequence[Block]) -> bool:
    """Whether the body begins before any heading. In a paper, prose in that place is a note on the cover."""
    headings = [index for index, block in enumerate(blocks) if block.divides]
    if not headings or any(heading_number(blocks[i].text) or is_opening(blocks[i].text) for i in headings):
        return False
    return any(block.role in BODY and is_prose(block.text) for block in blocks[: headings[0]])


def _abstract_end(blocks: Sequence[Block], start: int, end: int) -> int:
    """Keywords close an abstract, and an introduction without a heading may follow them."""
    text = next((index for index in range(start, end) if is_prose(blocks[index].text)), end)
    return next((index for index in range(text + 1, end) if blocks[index].role is Role.KEYWORDS), end)


def _heading_roles(headings: Sequence[Block], names: Sequence[Role | None], after_lead: bool) -> list[Role | None]:
    """The role of the text under each heading; None in the body."""
    top = min((heading.level for heading, name in zip(headings, names, strict=True) if not name), default=0)
    roles: list[Role | None] = []
    part: Role | None = None
    opener = section = None
    for heading, name in zip(headings, names, strict=True):
        numbered = strip_number(heading.text) != heading.text and not re.match(r"[0０](?![.．]?\d)", heading.text)
        if name in (Role.ABSTRACT, Role.KEYWORDS) and (
            numbered or section or (after_lead and is_overview(heading.text))
        ):
            # A numbered or later 「概要」 is an overview in the body, but some journals print the 「要旨」 last.
            closes_paper = part in _AFTER_BODY or _ONLY_AN_ABSTRACT.search(heading.text)
            if numbered or heading.level > top or not closes_paper:
                name = None
        if name:
            part, opener = name, heading
        elif not (part and opener and _stays_in(part, opener, heading, section, top)):
            part = None
            section = heading if heading.level == top or not section else section
        roles.append(part)
    return roles


def _names(blocks: Sequence[Block], places: Sequence[int]) -> list[Role | None]:
    """The part that each heading names, unless its number, place or text shows that it belongs to the body."""
    headings = [blocks[place] for place in places]
    names = [named_role(heading.text) for heading in headings]
    ordinary = [index for index, name in enumerate(names) if name is None]
    last_numbered = max((index for index in ordinary if heading_number(headings[index].text)), default=-1)
    closing = max((index for index in ordinary if is_closing(headings[index].text)), default=-1)
    top = min((headings[index].level for index in ordinary), default=0)
    last_section = max((index for index in ordinary if headings[index].level == top), default=-1)
    body_end = max(closing, 0) or next((i for i, name in enumerate(names) if name is Role.REFERENCE), len(names))
    for index, heading in enumerate(headings):
        if heading_number(heading.text):
            is_topic = _TOPIC.search(heading.text) or (
                index < max(last_numbered, closing) and may_be_topic(heading.text)
            )
        elif not may_be_topic(heading.text):
            is_topic = False
        elif names[index] is Role.BACK_MATTER and "文献" not in heading.text:
            is_topic = index < closing or ("略歴" in heading.text and index < min(last_section, body_end))
        else:
            # Notes and references without a number may close any chapter, but a reference is no sentence.
            is_inside = heading.level > top or index < closing
            first = "".join(block.text for block in blocks[places[index] + 1 : places[index] + 2])
            is_topic = names[index] is not Role.FOOTNOTE and is_inside and _is_running_text(first)
        if is_topic:
            names[index] = None
    return names


def _is_running_text(text: str) -> bool:
    return not note_number(text) and _PREDICATE.search(text) is not None


def _is_subsection(heading: Block, section: Block) -> bool:
    """Whether the heading's number puts it in the section, as 「2.3」 or 「第3節」 in 「第2章」."""
    number, outer = heading_number(heading.text), heading_number(section.text)
    if not number or not outer:
        return False
    if len(number.parts) > 1:
        return number.parts[0] == outer.parts[0]
    return "節" in number.style and "章" in outer.style


def _stays_in(part: Role, opener: Block, heading: Block, section: Block | None, top: int) -> bool:
    """Whether an ordinary heading belongs to the part that `opener` began. `section` is the body's latest."""
    if part not in _AFTER_BODY:
        return part is Role.ABSTRACT and heading.level > max(opener.level, top)
    if section is None:  # Acknowledgements may come first.
        return heading.level > max(opener.level, top)
    if heading.level > max(opener.level, top):
        return bool(_APPENDIX.match(strip_number(opener.text))) or not _is_subsection(heading, section)
    if opener.level > top or (is_unnumbered_chapter(heading.text) and not _APPENDIX.match(strip_number(opener.text))):
        return False
    # Each chapter of a thesis may have references of its own; after the last, the numbering does not go on.
    number, last = heading_number(heading.text), heading_number(section.text)
    if last:
        return not (number.parts > last.parts if number else is_closing(heading.text))
    return bool(_APPENDIX.match(strip_number(opener.text)))
