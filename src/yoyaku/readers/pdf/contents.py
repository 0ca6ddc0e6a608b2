"""Label tables of contents."""

import re
from collections.abc import Sequence

from yoyaku.document import Role
from yoyaku.readers.headings import is_opening
from yoyaku.readers.pdf.names import letters
from yoyaku.readers.pdf.numbering import heading_number
from yoyaku.readers.pdf.rows import Row, by_page
from yoyaku.text.normalize import fold

_MOST_ENTRIES = 60
_CONTENTS_TITLE = re.compile(r"[図表]?目次|(?:tableof)?contents", re.I)
_LEADER = re.compile(r"(?:[.·・…‥] ?){5}\s*(?:\d{1,3}|[ivx]{1,5})$")
_ENDS_IN_NUMBER = re.compile(r"\D(?:\d{1,3}|\b[ivx]{1,5})$")


def label_contents(rows: Sequence[Row]) -> None:
    """A table of contents or of figures is a run of lines that end in page numbers."""
    open_list = False
    for page in by_page([row for row in rows if not row.role]):
        texts = [fold(row.text) for row in page]
        titles = [i for i, text in enumerate(texts) if _CONTENTS_TITLE.fullmatch(re.sub(r"[\W_]", "", text))]
        entries = [i for i, text in enumerate(texts) if _LEADER.search(text[-40:])]
        if titles or open_list or len(entries) >= 3:
            first = titles[0] if titles else 0 if open_list else max(entries[0] - 1, 0)
            numbered = [i for i in range(first, len(page)) if _ENDS_IN_NUMBER.search(texts[i][-8:]) and page[i].gaps]
            entries = sorted({*entries, *numbered})
            last = first - 1
            for index in entries:
                if index - last > 4:
                    break
                last = max(last, index)
            if titles and last < first and not any(row.has_stop for row in page[first:]):
                last = len(page) - 1  # Contents without page numbers.
            for row in page[first : last + 1]:
                row.role = Role.FRONT_MATTER
            open_list = last == len(page) - 1
    _label_inline_contents([row for row in rows if not row.role])


def _label_inline_contents(rows: Sequence[Row]) -> None:
    """An article may list its headings above the first, with no page numbers. They show by coming again."""
    keys = [letters(row.text) for row in rows]
    last_seen = {key: index for index, key in enumerate(keys)}
    for start, row in enumerate(rows):
        if row.page.number > rows[0].page.number + 2:
            return
        is_titled = start > 0 and _CONTENTS_TITLE.fullmatch(keys[start - 1]) is not None
        number = heading_number(row.text)
        if not (is_titled or is_opening(row.text[number.end if number else 0 :])):
            continue
        end = start + 1
        while end < min(len(rows), start + _MOST_ENTRIES) and not rows[end].has_stop and keys[end] != keys[start]:
            end += 1
        repeated = [index for index in range(start, end) if keys[index] and last_seen[keys[index]] >= end]
        if len(repeated) >= 3 - is_titled and repeated[0] == start:
            comes_to_first = end < len(rows) and keys[end] == keys[start]
            for entry in rows[start - is_titled : end if comes_to_first else repeated[-1] + 1]:
                entry.role = Role.FRONT_MATTER
            return
