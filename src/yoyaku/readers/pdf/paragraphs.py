"""Join labelled rows into blocks. A paragraph goes on across columns, pages and whatever floats in between."""

import re
import string
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from yoyaku.document import Role
from yoyaku.readers.blocks import LABEL_LEVEL, Block, Line
from yoyaku.readers.headings import strip_number
from yoyaku.readers.pdf.inline import is_note_mark
from yoyaku.readers.pdf.measure import Body
from yoyaku.readers.pdf.names import part_named
from yoyaku.readers.pdf.numbering import bullet_end, enumerator_end, heading_number
from yoyaku.readers.pdf.rows import MINOR, Row
from yoyaku.readers.structure.joining import rejoin
from yoyaku.text.script import JAPANESE

_WORD = re.compile(r"[A-Za-z]+(?:-[A-Za-z]+)*")
_BROKEN_WORD = re.compile(r"(?<![A-Za-z\-/.])[A-Za-z]*[a-z]-$")
_WORD_END = re.compile(r"[a-z]{2,}(?![a-z\-])")
_PRINTABLE = string.ascii_letters + string.digits + string.punctuation
_UNBREAKABLE = re.compile(r"[「『（(]?[!-~]*")
_LETTER_SPACED = re.compile(f"[{JAPANESE}](?:\\s+[{JAPANESE}])+")
_NEW_ENTRY = re.compile(r"[\[［]\w{1,8}[\]］]|[*∗†‡]|\d{1,3}[)）]")


@dataclass(slots=True)
class _Draft:
    role: Role
    rows: list[Row]
    level: int = 0


def build_blocks(rows: Sequence[Row], body: Body) -> list[Block]:
    words = Counter(word.lower() for row in rows for word in _WORD.findall(row.text))
    blocks = []
    for draft in _drafts(rows, body):
        lines = _rejoin_words([row.line() for row in draft.rows], words)
        if draft.role is Role.HEADING:
            lines = _tidy_heading(lines, draft.level)
        blocks.append(Block(draft.role, tuple(lines), draft.level))
    return rejoin(blocks, across_breaks=False)


def _drafts(rows: Sequence[Row], body: Body) -> list[_Draft]:
    drafts: list[_Draft] = []
    prose: _Draft | None = None
    abstract: _Draft | None = None
    for row in rows:
        last = drafts[-1] if drafts else None
        if row.role is None:
            if is_note_mark(row.text[: row.marked]):
                row.text = row.text[row.marked :] or row.text
            if prose and _continues(prose, row, body):
                prose.rows.append(row)
            else:
                drafts += _open_prose(row)
                prose = drafts[-1]
        elif row.role is Role.ABSTRACT and abstract and not _opens_abstract_paragraph(abstract.rows, row):
            abstract.rows.append(row)
        elif last and last.role is row.role and _extends(last.rows[-1], row):
            last.rows.append(row)
        else:
            drafts.append(_Draft(row.role, [row], row.level if row.role is Role.HEADING else 0))
            if row.role is Role.ABSTRACT:
                abstract = drafts[-1]
            elif row.role is Role.HEADING or (
                row.role is Role.FORMULA and prose and _is_under(prose.rows[-1], row, body)
            ):
                prose = None
    return drafts


def _is_under(upper: Row, row: Row, body: Body) -> bool:
    return upper.page is row.page and 0 < row.base - upper.base < 3 * body.pitch and upper.below < 3 * body.pitch


def _opens_abstract_paragraph(rows: Sequence[Row], row: Row) -> bool:
    last = rows[-1]
    return last.has_stop and (row.right - last.right > 2 * row.size or 0.7 < (row.left - last.left) / row.size < 1.5)


def _extends(last: Row, row: Row) -> bool:
    """Whether a row outside the body belongs to the block before it."""
    if row.role in (Role.TITLE, Role.HEADING, Role.CAPTION, Role.KEYWORDS):
        return row.continues
    if row.role is Role.ABSTRACT or row.page is not last.page or not 0 < row.base - last.base < 2.2 * row.size:
        return False
    if row.role in (Role.FIGURE, Role.TABLE, Role.FORMULA, Role.CODE):
        return True
    return (
        last.slack < 4 and not row.marked and not _NEW_ENTRY.match(row.text) and row.left > last.left - 1.3 * row.size
    )


def _continues(prose: _Draft, row: Row, body: Body) -> bool:
    last = prose.rows[-1]
    adjacent = last.page is row.page and last.column == row.column and 0 < row.base - last.base <= row.above + 0.01
    # A line ends early when the word that follows cannot be broken, or when the text flows around a figure.
    unbroken = _UNBREAKABLE.match(row.text)
    room = body.rag + 0.55 * len(unbroken[0] if unbroken else "")
    narrowed = last.width > 8 * body.size and any(
        abs(other.right - last.right) < 0.6 * body.size and other.hiragana and not other.has_stop
        for other in (row, *prose.rows[-2:-1])
    )
    is_quoted = (
        1.5 < last.indent < 4.5 and last.slack < last.indent + 1.2 and abs(row.left - last.left) < 1.2 * last.size
    )
    full = last.slack < room or ((narrowed or is_quoted) and prose.role is Role.PARAGRAPH)
    step = row.indent - last.indent
    hangs = step > (0.3 if len(prose.rows) == 1 else -0.5)
    is_marked = bool(bullet_end(row.text) or enumerator_end(row.text))
    if last.has_stop:
        if is_marked or not full or last.slack > 2.1 or (adjacent and body.is_set_off(row.above)) or _run_in_end(row):
            return False
        return step < 0.5 if prose.role is Role.PARAGRAPH else hangs
    if is_marked and ((prose.role is Role.ITEM and step < 0.3 and (step < -0.3 or len(prose.rows) == 1)) or not full):
        return False
    if prose.role is Role.ITEM and not hangs and last.slack > room - body.rag + 1:
        return False
    if bullet_end(row.text) and row.text[0] not in "・-–—−∗*·":
        return False
    if full:
        return not (adjacent and row.above > 1.7 * body.pitch and 0.7 < row.indent < 1.5 and step > 0.7)
    return adjacent and not body.is_set_off(row.above) and last.text[-1] in "，、," and abs(step) < 1.5


def _open_prose(row: Row) -> Iterator[_Draft]:
    """A paragraph or an item, without its mark, and after its run-in head if it has one."""
    mark = bullet_end(row.text) or enumerator_end(row.text)
    role = Role.ITEM if mark else Role.PARAGRAPH
    if (end := _run_in_end(row)) > mark and not part_named(head := row.text[mark:end].strip(" :：.．")):
        yield _Draft(Role.HEADING, [replace(row, text=head)], LABEL_LEVEL)
        mark = end
    row.text = row.text[mark:].lstrip(" \u3000:：") or row.text
    yield _Draft(role, [row])


def _run_in_end(row: Row) -> int:
    """Where a bold head at the start of a paragraph ends. Bold words that a particle follows are only stressed."""
    head, rest = row.text[: row.lead], row.text[row.lead :]
    if not rest or not any(map(str.isalpha, head)):
        return 0
    return (
        row.lead
        if row.lead_gap > (0.8 if rest[0] in "はをがのにと" else 0.45)
        or head[-1] in ":：.．】］"
        or rest[0] in ":：\u3000"
        else 0
    )


def _rejoin_words(lines: list[Line], words: Counter[str]) -> list[Line]:
    """Undo hyphenation. The hyphen stays if the rest of the document treats the two halves as words."""
    for index in range(len(lines) - 1):
        upper, lower = lines[index], lines[index + 1]
        if (
            upper.text.endswith("-")
            and (head := _BROKEN_WORD.search(upper.text))
            and (tail := _WORD_END.match(lower.text))
        ):
            first, second = head[0][:-1].lower(), tail[0]
            is_compound = words[f"{first}-{second}"] or (min(words[first], words[second]) > 1 and len(first) > 3)
            if len(first) > 1 and (words[first + second] or not is_compound):
                rest = lower.text.lstrip(_PRINTABLE)
                lines[index] = replace(upper, text=upper.text[:-1] + lower.text.removesuffix(rest))
                lines[index + 1] = replace(lower, text=rest)
    return lines


def _tidy_heading(lines: list[Line], level: int) -> list[Line]:
    """Put the number in a form that `strip_number` knows, and close up a spaced title such as 「序　論」."""
    first = lines[0].text
    number = heading_number(first) if level < MINOR else None
    label, title = (first[: number.end].strip(), first[number.end :]) if number else ("", first)
    if number and not title and len(lines) > 1:
        lines, title = lines[1:], lines[1].text
    if _LETTER_SPACED.fullmatch(title):
        title = "".join(title.split())
    if number and strip_number(f"{label} {title}") != title:
        label = ".".join(map(str, number.path)) if number.form != "unreadable" else ""
    return [replace(lines[0], text=f"{label} {title}".strip()), *lines[1:]]
