"""Find the title among the rows that precede the first section."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from yoyaku.document import Role
from yoyaku.readers.pdf.abstract import starts_prose
from yoyaku.readers.pdf.measure import Body
from yoyaku.readers.pdf.names import letters, part_named
from yoyaku.readers.pdf.rows import Row, by_page, joined_text

# The kind of document, the university or the journal, which a cover may print larger than the title.
_NO_TITLE = re.compile(
    r"(?:(?:令和|平成|昭和)?[\d元]+年度?)?(?:[^ぁ-ん]{0,20}(?:大学院?|学部|研究科|学科|専攻))?(?:(?:令和|平成)?\d+年度)?"
    r"(?:(?:卒業|修士|博士|学士|学位|課程|申請|請求|特別|研究|原著|招待|一般|技術|調査|実践|ショート|システム開発)*"
    r"(?:論文|報告書?|ノート|速報|研究|ペーパー)?|解説|総説|資料|原著|レター|特集.{0,30}|(?:論文)?題目)"
    r"|[^ぁ-ん]*(?:学会(?:論文)?誌|研究報告|論文集|全国大会|年次大会|紀要)[^ぁ-ん]*"
    r"|(?:master|bachelor|doctoral)s?(?:thesis|dissertation)"
)
_TITLE_LABEL = re.compile(r"(?:論文|研究)?(?:題\s*目|題\s*名|タイトル)[\s:：]+")
_AUTHOR = re.compile(r"[†‡*∗@＠]|大学|研究所|株式会社|学籍|教[授員]|氏\s*名|^[一-龥々]{1,4}\s[一-龥々]{1,4}$")


def label_title(rows: Sequence[Row], body: Body) -> None:
    """The title is the most prominent text above the first prose, on the first page that has any."""
    title = next(filter(None, (_find_title(page, body) for page in islice(by_page(rows), 3))), [])
    for row in title:
        row.role, row.level, row.continues = Role.TITLE, 0, row is not title[0]
    if title and (label := _TITLE_LABEL.match(title[0].text)):
        title[0].text = title[0].text[label.end() :] or title[0].text


def _find_title(rows: Sequence[Row], body: Body) -> list[Row]:
    end = next((i for i in range(len(rows)) if starts_prose(rows[i : i + 2], body)), len(rows))
    groups = [group for group in _groups(rows[:end]) if _may_be_title(group, body)][:12]
    if not groups:
        return []
    # Of two lines that look alike, the upper is the title and the lower its author.
    index = max(range(len(groups)), key=lambda index: _prominence(groups[index]) * 0.97**index)
    title = groups[index]
    stands_out = body.is_larger(title[0]) or title[0].strong or title[0].is_centred
    if not stands_out or (title[-1].has_stop and body.fits(title[0])):
        return []
    return title + next((group for group in groups[index + 1 : index + 2] if _is_subtitle(title[-1], group)), [])


def _may_be_title(group: Sequence[Row], body: Body) -> bool:
    text = joined_text(group)
    if not 2 <= len(letters(text)) <= 300 or group[0].size < 0.9 * body.size:
        return False
    return not _NO_TITLE.fullmatch(letters(text)) and not part_named(text)


def _prominence(group: Sequence[Row]) -> float:
    """A Japanese title wins over its English translation, which journals often set larger."""
    row, text = group[0], joined_text(group)
    size = row.size * (1.1 if row.strong else 1) * (1 if any(member.is_japanese for member in group) else 0.75)
    if any(member.hiragana for member in group) and "†" not in text:
        return size
    return size * (0.6 if _AUTHOR.search(text) else 0.85 if len(text) < 8 else 1)


def _groups(rows: Sequence[Row]) -> Iterator[list[Row]]:
    """Lines of one size and language that follow each other closely."""
    group: list[Row] = []
    for row in rows:
        if group:
            last = group[-1]
            tolerance = 0.04 if last.is_japanese == row.is_japanese and not row.page.scanned else 0.12
            alike = abs(row.size - last.size) < tolerance * last.size and (
                row.strong == last.strong or not row.is_japanese or not last.is_japanese
            )
            translated = last.is_japanese and not row.is_japanese and len(row.text.split()) > 3
            apart = _NO_TITLE.fullmatch(letters(last.text)) and len(group) == 1
            if not (alike and 0 < row.base - last.base < 2.4 * row.size) or translated or apart or _is_names(row, last):
                yield group
                group = []
        group.append(row)
    if group:
        yield group


def _is_names(row: Row, above: Row) -> bool:
    """OCR cannot tell the size of widely spaced names from that of the title."""
    is_distant = row.page.scanned and row.base - above.base > 1.85 * above.size
    return not row.hiragana and (row.gaps > 0 or is_distant or re.search("[†‡*]", row.text) is not None)


def _is_subtitle(title: Row, group: Sequence[Row]) -> bool:
    row = group[0]
    dashed = row.text[0] in "―—–-−－〜～~─" or title.text[-1] in ":："
    return dashed and row.is_japanese and 0 < row.base - title.base < 3 * title.size
