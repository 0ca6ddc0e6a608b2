"""Label what follows the body: references, notes, acknowledgements, appendices and biographies."""

import re
from collections.abc import Sequence
from math import isinf

from yoyaku.document import Role
from yoyaku.readers.headings import may_be_topic, note_number
from yoyaku.readers.pdf.candidates import style_of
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
    opener = section = rows[0]
    subheadings: set[tuple[float, bool]] = set()
    small_notes = False
    for index, row in enumerate(rows):
        if row.role in (Role.FURNITURE, Role.FRONT_MATTER, Role.TITLE, Role.ABSTRACT, Role.KEYWORDS, Role.CAPTION):
            continue
        after = rows[min(index + 1, len(rows) - 1)]
        in_body = index < last_ordinary
        if in_body and not part and _is_unnumbered_topic(row, after, body):
            if section.level == 1 and not heading_number(section.text) and style_of(row) == style_of(section):
                row.level = 1
        elif not (in_body and _is_numbered_topic(row)) and (
            opened := _opened_part(row, before, index >= last_section, body) or _small_notes(row, after, body)
        ):
            part, opener = opened, row
            small_notes = in_body and part is Role.FOOTNOTE and body.is_smaller(after)
            if row.role is Role.HEADING and row.continues:  # The 「第6章」 above 「謝辞」.
                rows[index - 1].role, rows[index - 1].level = part, 0
            closed = closed or (_APPENDIX_LABEL.match(row.text) is not None and _restarts(rows[index + 1 :]))
        elif row.role is Role.HEADING and not row.continues and not closed:
            is_subheading = part is Role.FOOTNOTE and (in_body or style_of(row) in subheadings)
            if (
                _resumes(row, index < last_section)
                or (_is_subsection(row, section) and not _APPENDIX_LABEL.match(opener.text))
                or (is_subheading and body.fits(after) and after.hiragana and not _starts_note(after))
            ):
                part = None
        elif small_notes and not row.role and body.fits(row) and row.hiragana > 1:
            part = None
        if row.role is Role.HEADING and not part and not row.continues:
            if row.level == 1:
                section = row
            else:
                subheadings.add(style_of(row))
        if part:
            row.role, row.level, row.continues = part, 0, False
        if not row.role or part:
            before = row


def _is_ordinary(rows: Sequence[Row]) -> bool:
    """Whether the heading with which the rows start names no part."""
    return not any(part_named(row.text) for row in rows if row is rows[0] or row.continues)


def _is_numbered_topic(row: Row) -> bool:
    return row.role is Role.HEADING and bool(row.continues or heading_number(row.text)) and may_be_topic(row.text)


def _is_unnumbered_topic(row: Row, after: Row, body: Body) -> bool:
    """Whether a heading such as 「略歴」 or 「文献」, with more sections to come, stands over the body's own prose."""
    if row.role is not Role.HEADING or row.continues or heading_number(row.text) or not may_be_topic(row.text):
        return False
    if part_named(row.text) is Role.BACK_MATTER:
        return not _APPENDIX_LABEL.match(row.text)
    is_prose = body.fits(after) and after.hiragana > 0.3 * len(after.text) and not _starts_note(after)
    return part_named(row.text) is Role.REFERENCE and is_prose


def _starts_note(row: Row) -> bool:
    return bool(row.marked or note_number(row.text))


def _small_notes(row: Row, after: Row, body: Body) -> Role | None:
    """「注」 need not look like a heading where numbered notes in smaller type follow it."""
    opens = not row.role and body.is_smaller(after) and _starts_note(after) and part_named(row.text) is Role.FOOTNOTE
    return Role.FOOTNOTE if opens else None


def _is_subsection(heading: Row, section: Row) -> bool:
    """Whether the heading's number puts it in the section, as 「2.3」 or 「第3節」 in 「第2章」."""
    number, outer = heading_number(heading.text), heading_number(section.text)
    if not number or not outer or number.form == "unreadable":
        return False
    return number.path[0] == outer.path[0] if len(number.path) > 1 else (number.form, outer.form) == ("節", "章")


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
