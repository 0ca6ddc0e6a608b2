"""Label tables of contents."""

import re
from collections.abc import Sequence

from yoyaku.document import Role
from yoyaku.readers.pdf.rows import Row, by_page
from yoyaku.text.normalize import fold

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
