"""Find headings among plain paragraphs, and rank headings by their numbers."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from yoyaku.document import Role
from yoyaku.readers.blocks import LABEL_LEVEL, Block
from yoyaku.readers.headings import (
    Number,
    heading_number,
    is_closing,
    is_opening,
    is_unnumbered_chapter,
    is_usual,
    named_role,
    strip_number,
)
from yoyaku.readers.prose import is_finished, is_prose
from yoyaku.readers.structure.contents import label_contents

_LONGEST = 70
_ORNAMENTED = re.compile(r"【\s*([^【】]+?)\s*】|[■◆]\s*(.+)")
_WORD = re.compile(r"[^\W\d_]")


class _Chain(NamedTuple):
    """Candidates with rising numbers, as a linked list from the last."""

    score: float
    position: int
    before: "_Chain | None"


def find_headings(blocks: Sequence[Block]) -> list[Block]:
    """Label the headings that the format left as paragraphs."""
    found = label_contents(_join_chapter_lines(blocks))
    short = [index for index, block in enumerate(found) if block.role is Role.PARAGRAPH and _is_short(block.text)]
    numbers = {i: number for i in short if (number := heading_number(found[i].text)) and _has_words(found[i], number)}
    marked = [block for block in found if block.divides and not named_role(block.text)]
    # A writer may give a style to the subsections only, or to some of the chapters.
    sections = [block for block in marked if not (number := heading_number(block.text)) or len(number.parts) == 1]
    top = min((block.level for block in sections), default=min((block.level - 1 for block in marked), default=1))
    levels = {index: top + len(number.parts) - 1 for index, number in numbers.items() if len(number.parts) > 1}
    if len(sections) < 2:
        levels |= dict.fromkeys(_unmarked_sections(found, short, numbers), top)
    elif any(re.match(r"第\s*\w+\s*章", block.text) for block in sections):
        levels |= {i: top for i, number in numbers.items() if "章" in number.style and _weight(found, i, numbers) >= 1}
    if any(re.match(r"第\s*\w+\s*章", found[index].text) for index in levels):
        levels |= {index: top + 1 for index, number in numbers.items() if "節" in number.style and index not in levels}
    levels |= dict.fromkeys(_abstract_labels(found, short), LABEL_LEVEL)
    for index in short:
        role = named_role(found[index].text)
        if role and index not in numbers:
            levels.setdefault(index, top)
    in_body = False
    for index, block in enumerate(found):
        # In the body, a line that says only 「概要」 or 「注」 labels the next paragraph.
        if index in levels and not (
            in_body and re.fullmatch("概要|要約|Summary|研究概要|注|出典|キーワード", block.text)
        ):
            found[index] = _as_heading(block, levels[index], numbers.get(index))
        in_body = in_body or (found[index].role is Role.HEADING and not named_role(found[index].text))
    return found


def rank_headings(blocks: Sequence[Block]) -> list[Block]:
    """Where a heading's number and its level disagree, as they do in converted files, trust the number."""
    ranked = list(blocks)
    headings = [i for i, block in enumerate(blocks) if block.divides and not named_role(block.text)]
    top = min((blocks[index].level for index in headings), default=0)
    section: Number | None = None
    subsection = 0
    for index in headings:
        block, number = blocks[index], heading_number(blocks[index].text)
        if number is None:
            section = None if block.level == top else section
        elif len(number.parts) > 1:
            if section and block.level == top:
                ranked[index] = replace(block, level=top + len(number.parts) - 1)
        elif block.level == top or (
            section and number[:2] == ((section.parts[0] + 1,), section.style) and number.parts[0] != subsection + 1
        ):
            follows = number.parts[0] == (section.parts[0] + 1 if section else 1)
            ranked[index] = _as_heading(block, top, number if follows else None)
            section, subsection = number, -1
        else:
            subsection = number.parts[0]
    return ranked


def _abstract_labels(blocks: Sequence[Block], short: Sequence[int]) -> list[int]:
    """The 「目的」, 「方法」 and 「結果」 of a structured abstract, between its heading and the introduction."""
    heads = sorted({*short, *(index for index, block in enumerate(blocks) if block.divides)})
    start = next((index for index in heads if named_role(blocks[index].text) is Role.ABSTRACT), len(blocks))
    usual = [index for index in heads if index > start and is_usual(blocks[index].text)][:8]
    if not usual or usual[0] != start + 1 or heading_number(blocks[usual[0]].text):
        return []
    end = next((count for count, index in enumerate(usual) if count > 2 and is_opening(blocks[index].text)), 0)
    return usual[:end]


def _unmarked_sections(blocks: Sequence[Block], short: Sequence[int], numbers: dict[int, Number]) -> list[int]:
    chain = _best_chain(blocks, numbers)
    plain = [index for index in short if index not in numbers and _leads_text(blocks, index)]
    usual = [index for index in plain if is_usual(blocks[index].text)]
    # Under 「方法」 and 「結果」, numbers may rank the subsections and start again in each.
    rivals = [index for index in usual if not is_unnumbered_chapter(blocks[index].text)]
    if chain and sum(is_usual(blocks[index].text) for index in chain) + 2 < len(rivals) and rivals[0] < chain[0]:
        chain = []
    if chain:
        first = [index for index in usual if index < chain[0] and is_opening(blocks[index].text)]
        last = [index for index in usual if index > chain[-1] and is_closing(blocks[index].text)]
        beside = [i for i in usual if not chain[0] < i < chain[-1] and is_unnumbered_chapter(blocks[i].text)]
        return first[-1:] + chain + ([] if is_closing(blocks[chain[-1]].text) else last[:1]) + beside
    ornamented = [index for index in plain if _ORNAMENTED.fullmatch(blocks[index].text)]
    return ornamented if len(ornamented) > max(1, len(usual) - 1) else usual


def _best_chain(blocks: Sequence[Block], numbers: dict[int, Number]) -> list[int]:
    """The likeliest run of 1, 2, 3… in one style. Numbered lists and contents make rival runs."""
    best: dict[tuple[str, int], _Chain] = {}
    for index, number in numbers.items():
        if len(number.parts) > 1:
            continue
        # Authors mix 「1.」 and 「2」, and sometimes skip or repeat a number.
        value, style = number.parts[0], number.style.rstrip(".、:")
        starts = [(-1.5 * max(0, value - 1), None)]
        rivals = [(chain, step) for step in (1, 2, 0) if (chain := best.get((style, value - step)))]
        links = [
            (c.score - {1: 0, 2: 1.25, 0: 3.4}[step] - (numbers[c.position].style != number.style) / 2, c)
            for c, step in rivals
        ]
        score, before = max([*starts, *links], key=lambda option: option[0])
        score += _weight(blocks, index, numbers)
        if (style, value) not in best or score > best[style, value].score:
            best[style, value] = _Chain(score, index, before)
    last = max(best.values(), key=lambda chain: chain.score, default=None)
    if last is None or last.score < 2:
        return []
    indices = []
    while last:
        indices.append(last.position)
        last = last.before
    return indices[::-1]


def _weight(blocks: Sequence[Block], index: int, numbers: dict[int, Number]) -> float:
    number = numbers[index]
    (value,) = number.parts
    before, after = numbers.get(index - 1), numbers.get(index + 1)
    if (after and after[:2] == ((value + 1,), number.style)) or (before and before[:2] == ((value - 1,), number.style)):
        # Neighbours in a list, unless a draft has an empty section between full ones.
        return -0.25
    if not _leads_text(blocks, index, 6):
        return 0.25
    has_subsection = any(numbers[i].parts == (value, 1) for i in range(index + 1, index + 5) if i in numbers)
    return 1 + has_subsection + is_usual(blocks[index].text) + 2 * ("章" in number.style) + ("I" in number.style) * 0.9


def _leads_text(blocks: Sequence[Block], index: int, within: int = 3) -> bool:
    following = blocks[index + 1 : index + 1 + within]
    return any(is_prose(block.text) for block in following) or len(following) < 2


def _is_short(text: str) -> bool:
    return len(text) <= _LONGEST and not is_prose(text) and not text.endswith(("、", "，", ","))


def _has_words(block: Block, number: Number) -> bool:
    rest = block.text[number.end :]
    is_row = "\t" in block.lines[0].text.strip()[number.end + 1 :]
    return not is_row and (bool(_WORD.search(rest)) or "章" in number.style)


def _as_heading(block: Block, level: int, number: Number | None) -> Block:
    text = block.text
    if ornamented := _ORNAMENTED.fullmatch(text):
        text = ornamented[1] or ornamented[2]
    elif number and strip_number(text) == text:
        text = f"{text[: number.end]} {text[number.end :]}"
    return Block.of(Role.HEADING, text, block.location, level)


def _join_chapter_lines(blocks: Sequence[Block]) -> list[Block]:
    """A thesis prints 「第1章」 on one line, and the chapter's name on the next."""
    joined: list[Block] = []
    for block in blocks:
        last = joined[-1] if joined else block
        number = heading_number(last.text) if joined and len(last.text) < 12 else None
        is_bare = number and number.end == len(last.text) and re.search("章|Chapter", number.style)
        can_name = (
            block.role in (Role.PARAGRAPH, Role.HEADING) and _is_short(block.text) and not is_finished(block.text)
        )
        if is_bare and can_name and last.role in (Role.PARAGRAPH, Role.HEADING) and not heading_number(block.text):
            leader = block if block.role is Role.HEADING else last
            joined[-1] = Block.of(leader.role, f"{last.text}\u3000{block.text}", last.location, leader.level)
        else:
            joined.append(block)
    return joined
