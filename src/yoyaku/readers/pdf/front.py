"""Label what precedes the first section: the title, the author's abstract, keywords, and the rest."""

import re
from collections.abc import Iterator, Sequence

from yoyaku.document import Role
from yoyaku.readers.pdf.measure import Body
from yoyaku.readers.pdf.names import is_usual_title, letters, part_named
from yoyaku.readers.pdf.numbering import heading_number
from yoyaku.readers.pdf.rows import Row

_ABSTRACT_LABEL = re.compile(
    r"[\[［【〈<＜(（■]?\s*(?:(?:論文|和文|内容)?(?:概\s*要|要\s*旨|要\s*約|抄\s*録|梗\s*概)|あ\s*ら\s*ま\s*し"
    r"|アブストラクト|Abstract|ABSTRACT|Summary|SUMMARY|\ufffd{7,9})[\]］】〉>＞)）:：.．\s—―–]*"
)
_KEYWORDS_LABEL = re.compile(
    r"[\[［【〈<＜(（■]?\s*(?:キ\s*[ー一―-]\s*ワ\s*[ー一―-]\s*ド|索引語|Key\s*-?words?(?: and phrases)?)[\]］】〉>＞)）:：.．\s—―–]*",
    re.I,
)
_NO_TITLE = re.compile(
    r"(?:(?:令和|平成|昭和)?[\d元]+年度?)?(?:.{0,20}(?:大学|学部|研究科|学科|専攻))?(?:(?:令和|平成)?\d+年度)?"
    r"(?:(?:卒業|修士|博士|学士|学位|課程|申請|請求|特別|研究|原著|招待|一般|技術|調査|実践|ショート|システム開発)*"
    r"(?:論文|報告書?|ノート|速報|研究|ペーパー)?|解説|総説|資料|原著|レター|特集.{0,30}|(?:論文)?題目)"
    r"|.*(?:学会(?:論文)?誌|研究報告|論文集|全国大会|年次大会|紀要).{0,30}|(?:master|bachelor|doctoral)s?(?:thesis|dissertation)"
)
_TITLE_LABEL = re.compile(r"(?:論文|研究)?(?:題\s*目|題\s*名|タイトル)[\s:：]+")
_AUTHOR = re.compile(
    r"[†‡@＠]|大学|研究所|株式会社|学籍|教[授員]|氏\s*名|^[^ぁ-んァ-ヶA-Za-z]{1,4}[\s\u3000][^ぁ-んァ-ヶA-Za-z]{1,4}$"
)
_ABOUT_ITSELF = re.compile(r"本(?:論文|研究|稿|報告|論)(?:で|は|の)")
_KEPT = (Role.FURNITURE, Role.FOOTNOTE, Role.CAPTION, Role.FRONT_MATTER)


def label_front(rows: Sequence[Row], body: Body) -> None:
    rows = [row for row in rows if row.role not in _KEPT]
    if not rows:
        return
    start = next((i for i, row in enumerate(rows) if row.role is Role.HEADING and row.level == 1), None)
    opens_paper = start is not None and _opens_paper(rows[start])
    front = rows[:start] if start is not None else [row for row in rows if row.page.number <= rows[0].page.number + 1]
    title = _find_title([row for row in front if row.page is rows[0].page], body)
    for row in title:
        row.role, row.continues = Role.TITLE, row is not title[0]
    if title and (label := _TITLE_LABEL.match(title[0].text)):
        title[0].text = title[0].text[label.end() :]
    rest = [row for row in front if row.role is not Role.TITLE]
    _label_keywords(rest, body)
    abstract = _labelled_abstract(rest, body, opens_paper) or _unlabelled_abstract(rest, body, opens_paper)
    for row in abstract:
        row.role = Role.ABSTRACT
    # Prose in the body's own type belongs to the body, unless the first section is plainly still to come.
    end = len(rest) if opens_paper else next((i for i, row in enumerate(rest) if _is_body(row, body)), len(rest))
    for row in rest[:end]:
        if row.role not in (Role.ABSTRACT, Role.KEYWORDS):
            row.role, row.level = Role.FRONT_MATTER, 0


def _opens_paper(heading: Row) -> bool:
    number = heading_number(heading.text)
    if number:
        return number.path[0] <= 1
    return is_usual_title(heading.text)


def _is_body(row: Row, body: Body) -> bool:
    if row.role in (Role.ABSTRACT, Role.KEYWORDS, Role.FRONT_MATTER):
        return False
    return body.is_prose(row) or (body.fits(row) and row.has_stop and row.hiragana > 1)


def _find_title(rows: Sequence[Row], body: Body) -> list[Row]:
    """The most prominent lines above the first prose. A Japanese title wins over its English translation."""
    end = next((i for i, row in enumerate(rows) if _starts_prose(rows[i : i + 2], body)), len(rows))
    groups = [g for g in _groups(rows[:end]) if not _NO_TITLE.fullmatch(letters(_text(g))) and not part_named(_text(g))]
    groups = [g for g in groups if len(letters(_text(g))) >= 2 and g[0].size > 0.9 * body.size]
    if not groups:
        return []

    def prominence(group: list[Row]) -> float:
        row, text = group[0], _text(group)
        size = row.size * (1.1 if row.strong else 1) * (1 if any(r.is_japanese for r in group) else 0.75)
        is_short = len(text) < 8 and not row.hiragana
        return (
            size
            * (0.6 if _AUTHOR.search(text) and row.hiragana < 2 else 0.85 if is_short else 1)
            * 0.97 ** groups.index(group)
        )

    groups = groups[:12]
    title = max(groups, key=prominence)
    if not (body.is_larger(title[0]) or title[0].strong or title[0].is_centred) or (
        title[-1].has_stop and body.fits(title[0])
    ):
        return []
    after = groups[groups.index(title) + 1 :][:1]
    return title + after[0] if after and _is_subtitle(title[-1], after[0]) else title


def _starts_prose(rows: Sequence[Row], body: Body) -> bool:
    row = rows[0]
    if body.is_larger(row) or row.strong or row.hiragana < 4:
        return False
    return row.has_stop or (len(rows) > 1 and row.slack < 6 and re.search("[，、。．,.]", row.text) is not None)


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
            if not (alike and 0 < row.base - last.base < 2.4 * row.size) or translated or apart or _is_names(row):
                yield group
                group = []
        group.append(row)
    if group:
        yield group


def _is_names(row: Row) -> bool:
    return not row.hiragana and (row.gaps > 0 or "†" in row.text)


def _is_subtitle(title: Row, group: Sequence[Row]) -> bool:
    row = group[0]
    dashed = row.text[0] in "―—–-−－〜～~─" or title.text[-1] in ":："
    return dashed and row.is_japanese and 0 < row.base - title.base < 3 * title.size


def _text(rows: Sequence[Row]) -> str:
    return "".join(row.text for row in rows)


def _labels(pattern: re.Pattern[str], rows: Sequence[Row], body: Body) -> Iterator[tuple[int, re.Match[str]]]:
    """The rows that start with a label, and not merely with a word such as 「要約」 in a paper about summaries."""
    for index, row in enumerate(rows):
        if row.role in (Role.KEYWORDS, Role.FRONT_MATTER) or not (label := pattern.match(row.text)):
            continue
        rest, before = row.text[label.end() :], rows[max(index - 1, 0)]
        if rest and not row.lead and index and _goes_on(before, row, body):
            continue
        delimited = not rest or row.lead or not label[0][-1].isalpha()
        if delimited or (not re.match("[ぁ-ん]", rest) and not re.search("要約|索引語", label[0])):
            yield index, label


def _goes_on(before: Row, row: Row, body: Body) -> bool:
    in_sentence = before.hiragana > 2 and not before.has_stop and before.right > row.right - 2 * row.size
    return (
        in_sentence and abs(before.size - row.size) < 0.1 * row.size and 0 < row.base - before.base < 1.2 * body.pitch
    )


def _label_keywords(rows: Sequence[Row], body: Body) -> None:
    """The Japanese keywords, or failing those the English ones."""
    lists = []
    for index, label in list(_labels(_KEYWORDS_LABEL, rows, body)):
        members = [rows[index]]
        for row in rows[index + 1 : index + 3]:
            last = members[-1]
            goes_on = last.slack < 5 or last.text[-1] in ",，、-" or last.text == label[0]
            if not goes_on or not 0 < row.base - last.base < 1.3 * body.pitch or row.hiragana > 5:
                break
            if _KEYWORDS_LABEL.match(row.text) or _ABSTRACT_LABEL.match(row.text) or body.is_larger(row):
                break
            members.append(row)
        members[0].text = members[0].text[label.end() :]
        lists.append(members)
    lists.sort(key=lambda members: not any(row.is_japanese for row in members))
    for members in lists:
        for row in members:
            row.role, row.continues = Role.KEYWORDS if members is lists[0] else Role.FRONT_MATTER, row is not members[0]
        if members[-1].text.endswith((".", "．", "。")):
            members[-1].text = members[-1].text[:-1]


def _labelled_abstract(rows: Sequence[Row], body: Body, bounded: bool) -> list[Row]:
    for index, label in _labels(_ABSTRACT_LABEL, rows, body):
        row = rows[index]
        alone = label.end() == len(row.text)
        prose = prose_run(rows[index + alone :], body, bounded)
        if prose and sum(member.hiragana for member in prose) > 0.1 * len(_text(prose)):
            if alone:
                row.role = Role.FRONT_MATTER
            else:
                row.text, row.lead = row.text[label.end() :], 0
            return prose
    return []


def _unlabelled_abstract(rows: Sequence[Row], body: Body, bounded: bool) -> list[Row]:
    """The first Japanese prose. With no first section to end it, it must be set differently from the body."""
    for index, row in enumerate(rows):
        if row.role is Role.HEADING and part_named(row.text) is Role.BACK_MATTER:
            break
        if row.role is not Role.KEYWORDS and _starts_prose(rows[index : index + 2], body):
            prose = prose_run(rows[index:], body, bounded)
            inset = len(prose) > 1 and all(member.indent > 0.9 and member.slack > 0.4 for member in prose)
            spanning = row.column < 0
            if len(_text(prose)) > 40 and any(member.has_stop for member in prose):
                return prose if bounded or inset or spanning or (body.is_smaller(row) and len(prose) > 1) else []
    return []


def prose_run(rows: Sequence[Row], body: Body, bounded: bool) -> list[Row]:
    """The Japanese prose with which the rows start. Unless `bounded`, it ends at the first change of layout."""
    run: list[Row] = []
    for row in rows:
        if row.role in (Role.KEYWORDS, Role.FRONT_MATTER):
            break
        if not run:
            if row.hiragana < 2 and row.slack > 4 and row is not rows[-1] and rows.index(row) < 8:
                continue  # A thesis repeats its title and author above the abstract.
            run.append(row)
            continue
        last = run[-1]
        in_sentence = not last.has_stop and (last.slack < 8 or len(run) == 1)
        gap = row.base - last.base
        close = 0 < gap < 1.35 * max(min(last.above, body.pitch), 1.5 * row.size)
        resized = abs(row.size - run[0].size) > (0.2 if row.page.scanned or not row.is_japanese else 0.05) * row.size
        if in_sentence and (close or (gap < 0 and row.hiragana)) and (row.page.scanned or not resized):
            run.append(row)
            continue
        if row.role is Role.FIGURE and bounded and resized:
            continue
        if resized or not row.hiragana or part_named(row.text):
            break
        if not close and not (bounded and row.role is not Role.HEADING and (row.slack < 6 or row.has_stop)):
            break
        run.append(row)
    return run


def label_late_abstract(rows: Sequence[Row], body: Body) -> None:
    """Some journals and theses print the abstract after the references, under a heading or the title again."""
    if any(row.role is Role.ABSTRACT for row in rows):
        return
    title = letters(_text([row for row in rows if row.role is Role.TITLE]))
    back = [row for row in rows if row.role in (Role.REFERENCE, Role.BACK_MATTER)]
    for index, row in enumerate(back):
        opens_page = index > 0 and back[index - 1].page is not row.page
        repeats_title = opens_page and len(key := letters(row.text)) >= 6 and title.startswith(key)
        if part_named(row.text) is Role.ABSTRACT or repeats_title:
            near = range(index + 1, min(index + 10, len(back)))
            start = next((i for i in near if _starts_prose(back[i : i + 2], body)), None)
            prose = prose_run(back[start:], body, True) if start else []
            if _ABOUT_ITSELF.search(_text(prose)) or not repeats_title:
                for member in prose:
                    member.role = Role.ABSTRACT
                if prose:
                    return
