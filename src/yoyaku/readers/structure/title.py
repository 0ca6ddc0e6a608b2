"""Choose the title among the first lines of a document."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from yoyaku.document import Role
from yoyaku.readers.blocks import Block
from yoyaku.readers.headings import heading_number, is_opening, is_overview, is_usual, named_role, strip_number
from yoyaku.readers.prose import is_name, is_prose
from yoyaku.readers.structure.labels import starts_with_label
from yoyaku.text.normalize import clean, fold, unwrap
from yoyaku.text.script import has_japanese

_LONGEST = 150
_YEAR = r"(?:(?:平成|令和|昭和)(?:\d+|元)|\d{4})"
_DATE = rf"{_YEAR}(?:年度?(?:\d+月(?:\d+日)?)?|[/.-]\d+[/.-]\d+)(?:\(.\))?(?:\d+[:時]\d+分?)?(?:提出|発行|更新|配信)?"
_KIND = (
    r"(?:卒業|学士|修士|博士|学位|学位請求|学位申請|修了|特別|課題)+(?:\(.{1,8}\))?(?:論文|研究)(?:論文|報告書?|要旨|概要)?"
    r"|(?:原著|研究|学術|査読付き?)?論文|原著|総説|研究(?:ノート|報告|速報)|症例報告|(?:論文|研究)?題目|タイトル"
    r"|(?i:(?:bachelor|master|doctoral|graduation|ph\.?d\.?)(?:['’]?s)?(?:thesis|dissertation))"
)
_COVER_LINE = re.compile(
    rf"(?:{_DATE})?(?:.{{0,20}}大学.{{0,30}}?)?(?:{_KIND})(?:\(?{_DATE}\)?)?|{_DATE}|\d*"
    r"|.{1,12}大学(?:大学院)?(?:.{1,25}(?:学部|学科|研究科|専攻|研究室|コース))?"
    r"|(?:指導教[員官]|学籍番号|学生番号|氏名|著者|所属|提出日).*|\S*@\S+"
)
_TITLE_LABEL = re.compile(r"^\s*(?:(?:論文|研究)?題\s*[目名]|タイトル|表題)\s*[:：\u3000]\s*")


def is_cover_line(text: str) -> bool:
    """Whether it is a date, a kind of paper or the like, which covers print around the title."""
    return len(text) < 80 and bool(_COVER_LINE.fullmatch(re.sub(r"[\s【】\[\]<>〈〉]", "", fold(text))))


def could_be_title(text: str) -> bool:
    """Whether nothing marks the text as something else."""
    number = heading_number(text)
    if len(text) > _LONGEST or (number and number.parts[0] <= 1 and strip_number(text) != text):
        return False
    if text.endswith(("、", "，", "は")) and not text.endswith("とは"):
        return False
    return not (is_cover_line(text) or named_role(text) or is_usual(text) or is_name(text) or starts_with_label(text))


def compose_title(lines: Iterable[str]) -> str:
    """One title from its printed lines, less a line such as 「卒業論文」 and an English version."""
    every = [line for line in (_TITLE_LABEL.sub("", clean(line)) for line in lines) if line]
    kept = [line for line in every if not is_cover_line(line)]
    japanese = [index for index, line in enumerate(kept) if has_japanese(line)]
    if japanese and len(" ".join(kept[japanese[-1] + 1 :]).split()) >= 4:
        kept = kept[: japanese[-1] + 1]
    return unwrap(kept)


def find_title(blocks: Sequence[Block]) -> list[Block]:
    """Label the title, if the format did not: a first heading that stands over the rest, or else the first line."""
    found = list(blocks)
    if any(block.role is Role.TITLE for block in blocks):
        return _label_under_title(found)
    opening: list[int] = []
    for index, block in enumerate(blocks[:-1][:40]):
        if block.role is Role.HEADING and not is_cover_line(block.text):
            if could_be_title(block.text) and _stands_over(block, blocks[index + 1 :]):
                opening.insert(0, index)
            break
        if block.role is Role.HEADING:
            found[index] = replace(block, role=Role.FRONT_MATTER)
        elif block.role is Role.PARAGRAPH and not is_cover_line(block.text):
            if is_prose(block.text) or (not opening and not could_be_title(block.text)):
                break
            if could_be_title(block.text):
                opening.insert(0 if _TITLE_LABEL.match(block.text) else len(opening), index)
    if opening:
        best = max(opening, key=lambda index: has_japanese(blocks[index].text) or blocks[index].role is Role.HEADING)
        found[best] = blocks[best].without(_TITLE_LABEL, Role.TITLE)
    return _label_under_title(found) if opening else found


def _label_under_title(blocks: list[Block]) -> list[Block]:
    """A heading that repeats the declared title is no section, nor is a subtitle set as a heading."""
    title = next(block for block in blocks if block.role is Role.TITLE)
    for index, (block, after) in enumerate(pairwise(blocks)):
        if block.role is Role.HEADING:
            is_repeat = block.text.split() == title.text.split() and _stands_over(block, blocks[index + 1 :])
            number = heading_number(after.text)
            is_abstract = named_role(after.text) is Role.ABSTRACT and not is_overview(after.text)
            is_first = after.level == block.level and number is not None and number.parts == (1,)
            is_subtitle = after.divides and (is_abstract or is_first) and not heading_number(block.text)
            if not (is_repeat or (is_subtitle and could_be_title(block.text))):
                break
            blocks[index] = replace(block, role=Role.FRONT_MATTER)
    return blocks


def _stands_over(first: Block, rest: Sequence[Block]) -> bool:
    peer = next((b for b in rest if b.role is Role.HEADING and b.level <= first.level), None)
    if peer is None:
        return True
    number = heading_number(peer.text)
    starts_paper = is_opening(peer.text) or named_role(peer.text) or (number and number.parts == (1,))
    # A short first heading over prose, as 「動機」 before 「目的」, is a section.
    is_section = len(first.text) < 5 and is_prose(rest[0].text)
    return (bool(starts_paper) and not is_section) or peer is rest[0]
