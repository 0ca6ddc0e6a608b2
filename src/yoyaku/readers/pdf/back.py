"""Label what follows the body: references, notes, acknowledgements, appendices and biographies."""

import re
from collections.abc import Sequence
from math import isinf

from yoyaku.document import Role
from yoyaku.readers.headings import may_be_topic
from yoyaku.readers.pdf.measure import Body
from yoyaku.readers.pdf.names import part_named
from yoyaku.readers.pdf.numbering import heading_number
from yoyaku.readers.pdf.rows import Row

_PARTS = (Role.REFERENCE, Role.BACK_MATTER, Role.FOOTNOTE)
_RUN_IN_THANKS = re.compile(r"[\[［【〈]?謝\s*辞(?![をのにはがでと])")
_FIRST_REFERENCE = re.compile(r"[\[［]\s*1\s*[\]］]\s*[^ぁ-ん，、,．。]")
_APPENDIX_LABEL = re.compile(r"[付附]\s*録\s*[A-ZＡ-Ｚ\d]?|Appendix\s*[A-Z\d]?", re.I)


def label_back(rows: Sequence[Row], body: Body) -> None:
    """Such a part lasts until a section of the body resumes, as after a chapter's own references."""
    last_section = max((i for i, row in enumerate(rows) if row.level == 1), default=0)
    last_ordinary = max(
        (i for i, row in enumerate(rows) if row.level == 1 and _is_ordinary(rows[i : i + 2])), default=0
    )
    part: Role | None = None
    closed = False
    before: Row | None = None
    for index, row in enumerate(rows):
        if row.role in (Role.FURNITURE, Role.FRONT_MATTER, Role.TITLE, Role.ABSTRACT, Role.KEYWORDS, Role.CAPTION):
            continue
        is_topic = index < last_ordinary and _is_numbered_topic(row)
        if not is_topic and (opened := _opened_part(row, before, index >= last_section, body)):
            part = opened
            if row.role is Role.HEADING and row.continues:  # The 「第6章」 above 「謝辞」.
                rows[index - 1].role, rows[index - 1].level = part, 0
            closed = closed or (_APPENDIX_LABEL.match(row.text) is not None and _restarts(rows[index + 1 :]))
        elif row.role is Role.HEADING and not row.continues and not closed and _resumes(row, index < last_section):
            part = None
        if part:
            row.role, row.level, row.continues = part, 0, False
        if not row.role or part:
            before = row


def _is_ordinary(rows: Sequence[Row]) -> bool:
    """Whether the heading with which the rows start names no part."""
    return not any(part_named(row.text) for row in rows if row is rows[0] or row.continues)


def _is_numbered_topic(row: Row) -> bool:
    return row.role is Role.HEADING and bool(row.continues or heading_number(row.text)) and may_be_topic(row.text)


def _restarts(rows: Sequence[Row]) -> bool:
    following = next((row for row in rows if row.level == 1), None)
    number = heading_number(following.text) if following else None
    return number is None or number.path[0] <= 1


def _resumes(heading: Row, sections_follow: bool) -> bool:
    return heading.level == 1 or (sections_follow and heading_number(heading.text) is not None and heading.level < 4)


def _ends_chapter(row: Row, part: Role | None, body: Body) -> bool:
    return part is Role.REFERENCE and "文献" in row.text and body.fits(row) and body.is_set_off(row.above)


def _opened_part(row: Row, before: Row | None, in_last_section: bool, body: Body) -> Role | None:
    if row.role is Role.FOOTNOTE and not in_last_section:
        return None
    in_sentence = before is not None and before.slack < 2 and not before.has_stop and body.fits(row)
    if in_sentence and row.role is not Role.HEADING and (isinf(row.above) or not body.is_set_off(row.above)):
        return None
    if in_last_section and _RUN_IN_THANKS.match(row.text) and row.role is not Role.FOOTNOTE:
        return Role.BACK_MATTER
    if in_last_section and not row.role and body.is_set_off(row.above) and _FIRST_REFERENCE.match(row.text):
        return Role.REFERENCE
    part = part_named(row.text)
    if part not in _PARTS or (row.has_stop and row.hiragana):
        return None
    if row.role is Role.HEADING:
        return part if row.level == 1 or in_last_section or not heading_number(row.text) else None
    # 「付録Aに示す」 starts a sentence, and 「文献」 may head a column of a table.
    if row.hiragana or (row.role is Role.TABLE and not in_last_section) or row.size < 0.8 * body.size:
        return None
    stands_alone = body.is_set_off(row.above) or row.strong or row.indent < 1.5
    return (
        part
        if stands_alone and (row.indent < 3 or row.is_centred) and (in_last_section or _ends_chapter(row, part, body))
        else None
    )
