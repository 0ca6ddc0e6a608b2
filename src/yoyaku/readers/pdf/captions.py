"""Label the captions of figures, tables and listings."""

import re
from collections.abc import Sequence

from yoyaku.document import Role
from yoyaku.readers.pdf.measure import Body
from yoyaku.readers.pdf.numbering import CAPTION_LABEL
from yoyaku.readers.pdf.rows import Row, stacks

# 「図1に示す」 and 「表2(a)は」 open a sentence, not a caption.
_MENTION = re.compile(
    r"\s*(?:[(（]?[a-z][)）]?|[(（].{1,6}[)）]|[左右上下中][側段部]?)?\s*"
    r"(?:[はにのをでがとへやも，、,)）〜~・]|から|より|および|及び|[．。]$)"
)


def label_captions(rows: Sequence[Row], body: Body) -> None:
    for stack in stacks([row for row in rows if not row.role]):
        for before, row in zip([None, *stack], stack, strict=False):
            if before and before.role is Role.CAPTION and _continues_caption(before, row, body):
                row.role, row.continues = Role.CAPTION, not CAPTION_LABEL.match(row.text)
            elif (match := CAPTION_LABEL.match(row.text)) and _is_caption(row, before, match["rest"], body):
                row.role = Role.CAPTION


def _is_caption(row: Row, before: Row | None, rest: str, body: Body) -> bool:
    if rest.startswith((":", "：")) and row.above > 1.05 * body.pitch:
        return True
    if before and body.runs_on(before, row) and body.fits(row):
        return False
    if row.is_centred or ((row.strong or row.lead) and not body.is_prose(row)):
        return True
    if _MENTION.match(rest) and (body.fits(row) or row.indent < 2.5):
        return False
    if row.indent > 2.5:
        return True
    return not body.fits(row) or row.lead > 0 or rest[:1] in ":：.． \u3000" or not (body.is_prose(row) or row.has_stop)


def _continues_caption(before: Row, row: Row, body: Body) -> bool:
    if row.base - before.base > 1.12 * body.pitch or abs(row.size - before.size) > 0.12 * before.size or row.gaps:
        return False
    if row.text[0] in "(（" and not before.has_stop:
        return True
    if not body.fits(row):
        return before.width > 0.5 * (row.margin_right - row.margin_left)
    starts_paragraph = before.has_stop and 0.5 < row.indent < 1.5
    return (before.slack < 2.5 and not starts_paragraph) or (
        row.is_centred and before.width > row.width and before.slack < 6
    )
