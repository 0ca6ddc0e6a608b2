"""Find the author's Japanese abstract and keywords."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from yoyaku.document import Role
from yoyaku.readers.headings import begins_abstract_part, is_overview
from yoyaku.readers.pdf.measure import Body
from yoyaku.readers.pdf.names import letters, part_named
from yoyaku.readers.pdf.rows import Row, joined_text
from yoyaku.readers.prose import is_about_paper

_ABSTRACT_LABEL = re.compile(
    r"[\[［【〈<＜(（■]?\s*(?:(?:論文|和文|内容)?(?:概\s*要|要\s*旨|要\s*約|抄\s*録|梗\s*概)|あ\s*ら\s*ま\s*し"
    r"|アブストラクト|Abstract|ABSTRACT|Summary|SUMMARY|\ufffd{7,9})[\]］】〉>＞)）:：.．\s—―–]*"
)
_KEYWORDS_LABEL = re.compile(
    r"[\[［【〈<＜(（■]?\s*(?:キ\s*[ー一―-]\s*ワ\s*[ー一―-]\s*ド|索引語|Key\s*-?words?(?: and phrases)?)"
    r"[\]］】〉>＞)）:：.．\s—―–]*",
    re.I,
)


def label_keywords(rows: Sequence[Row], body: Body) -> None:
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


def label_abstract(rows: Sequence[Row], body: Body, bounded: bool) -> None:
    """The rows are `bounded` if the first section follows them, so that none of them can be body."""
    for row in _labelled_abstract(rows, body, bounded) or _unlabelled_abstract(rows, body, bounded):
        row.role, row.level = Role.ABSTRACT, 0


def label_late_abstract(rows: Sequence[Row], body: Body) -> None:
    """Some journals and theses print the abstract after the references, under a heading or the title again."""
    if any(row.role is Role.ABSTRACT for row in rows):
        return
    title = letters(joined_text([row for row in rows if row.role is Role.TITLE]))
    back = [row for row in rows if row.role in (Role.REFERENCE, Role.BACK_MATTER)]
    for index, row in enumerate(back):
        opens_page = index > 0 and back[index - 1].page is not row.page
        repeats_title = opens_page and len(key := letters(row.text)) >= 6 and title.startswith(key)
        if part_named(row.text) is Role.ABSTRACT or repeats_title:
            near = range(index + 1, min(index + 10, len(back)))
            start = next((i for i in near if starts_prose(back[i : i + 2], body)), None)
            prose = _prose_run(back[start:], body, True) if start else []
            if is_about_paper(joined_text(prose)) or not repeats_title:
                for member in prose:
                    member.role = Role.ABSTRACT
                if prose:
                    return


def has_labels(rows: Sequence[Row], body: Body) -> bool:
    """Whether the rows announce an abstract or keywords, in any language."""
    return any(next(_labels(pattern, rows, body), None) for pattern in (_ABSTRACT_LABEL, _KEYWORDS_LABEL))


def starts_prose(rows: Sequence[Row], body: Body) -> bool:
    row = rows[0]
    if body.is_larger(row) or row.strong or row.hiragana < 4:
        return False
    if row.has_stop or len(rows) < 2:
        return row.has_stop
    below = rows[1]
    wraps = row.width > 18 * row.size and below.hiragana > 0 and -1.5 < (below.left - row.left) / row.size < 0.3
    return (wraps and 0 < below.base - row.base < 1.2 * body.pitch) or (
        row.slack < 6 and re.search("[，、。．,.]", row.text) is not None
    )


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


def _labelled_abstract(rows: Sequence[Row], body: Body, bounded: bool) -> list[Row]:
    for index, label in _labels(_ABSTRACT_LABEL, rows, body):
        row = rows[index]
        if not bounded and is_overview(label[0]) and sum(map(body.is_prose, rows[:index])) > 1:
            continue
        alone = label.end() == len(row.text)
        prose = _prose_run(rows[index + alone :], body, bounded)
        if sum(member.hiragana for member in prose[:2]) > 0.05 * len(joined_text(prose[:2])):
            if alone:
                row.role = Role.FRONT_MATTER
            else:
                row.text, row.lead = row.text[label.end() :], 0
                if not _is_closed(rows[rows.index(prose[-1]) + 1 :]):
                    return _before_introduction(prose, body, bounded)
            return prose
    return []


def _is_closed(after: Sequence[Row]) -> bool:
    """Whether keywords or an English abstract show where the abstract ends."""
    return any(row.role is Role.KEYWORDS or (not row.is_japanese and len(row.text) > 60) for row in after[:8])


def _before_introduction(prose: list[Row], body: Body, bounded: bool) -> list[Row]:
    """A run-in abstract is seldom more than a paragraph. Before 「はじめに」, only a change of layout cuts it short."""
    for index, (last, row) in enumerate(pairwise(prose), 1):
        if not last.has_stop or not body.fits(row) or begins_abstract_part(row.text):
            continue
        is_wider = index > 1 and row.right > max(member.right for member in prose[:index]) + 1.5 * row.size
        is_apart = is_wider or row.base - last.base > 1.8 * body.pitch
        is_inset = index > 1 and last.indent > 0.9 and row.indent > last.indent - 0.5
        begins_paragraph = last.slack > 2 or row.left > last.left + 0.5 * row.size
        if is_apart or (begins_paragraph and not bounded and not is_inset):
            return prose[:index]
    return prose


def _unlabelled_abstract(rows: Sequence[Row], body: Body, bounded: bool) -> list[Row]:
    """The first Japanese prose. With no first section to end it, it must be set differently from the body."""
    for index, row in enumerate(rows):
        if row.role is Role.HEADING and part_named(row.text) is Role.BACK_MATTER:
            break
        if row.role is not Role.KEYWORDS and starts_prose(rows[index : index + 2], body):
            prose = _prose_run(rows[index:], body, bounded)
            inset = len(prose) > 1 and all(member.indent > 0.9 and member.slack > 0.4 for member in prose)
            after = rows[rows.index(prose[-1]) + 1 :] if prose else []
            is_apart = inset or _is_closed(after) or row.column < 0 or (body.is_smaller(row) and len(prose) > 1)
            if len(joined_text(prose)) > 40 and any(member.has_stop for member in prose):
                return prose if bounded or is_apart else []
    return []


def _precedes_prose(row: Row, body: Body) -> bool:
    """A thesis repeats its title and author above the abstract."""
    if body.is_larger(row):
        return True
    return not row.has_stop and ((row.is_centred and row.indent > 7) or (row.slack > 8 and row.hiragana < 3))


def _prose_run(rows: Sequence[Row], body: Body, bounded: bool) -> list[Row]:
    """The Japanese prose with which the rows start. Unless `bounded`, it ends at the first change of layout."""
    run: list[Row] = []
    for index, row in enumerate(rows):
        if row.role in (Role.KEYWORDS, Role.FRONT_MATTER):
            break
        if not run:
            if index >= 10 or not _precedes_prose(row, body):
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
