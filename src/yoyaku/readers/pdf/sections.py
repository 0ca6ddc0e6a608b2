"""Find the headings and rank them, from their numbers, their type and the PDF's outline."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from yoyaku.document import Role
from yoyaku.readers.pdf.file import Bookmark
from yoyaku.readers.pdf.floats import runs_on
from yoyaku.readers.pdf.measure import Body
from yoyaku.readers.pdf.names import is_usual_title, letters, part_named
from yoyaku.readers.pdf.numbering import Number, bullet_end, enumerator_end, heading_number
from yoyaku.readers.pdf.rows import MINOR, Row

_LONGEST = 70
_MOST_CANDIDATES_A_STYLE = 400
_CHAPTER_FORMS = ("章", "部", "節")
# 「2章では」, 「3つの」 and 「1) 」 start with a number and are no headings.
_NO_TITLE = re.compile(r"[)）%％,，、]|[章節](?:[でにはのをとが，、]|$)|つ[のめ目]|[年月]\s?\d|[のをがに](?![ぁ-ん])")


@dataclass(slots=True, eq=False)
class _Candidate:
    rows: list[Row]
    position: int
    number: Number | None
    title: str
    weight: float
    bookmark: int | None

    @property
    def count(self) -> int:
        return self.number.path[0] if self.number else 0

    @property
    def style(self) -> tuple[float, bool]:
        row = self.rows[0]
        return (0, False) if row.page.scanned else (round(row.size * 2) / 2, row.strong)

    def label(self, level: int) -> None:
        for row in self.rows:
            row.role, row.level, row.continues = Role.HEADING, level, row is not self.rows[0]


def label_headings(rows: Sequence[Row], body: Body, outline: Sequence[Bookmark]) -> None:
    """Level 1 is for the top-level sections. Rows of the front matter may be taken for minor headings."""
    free = [row for row in rows if not row.role]
    candidates = list(_candidates(free, body, outline))
    top = _numbered_sections(candidates, len(free)) or _unnumbered_sections(candidates, free, body)
    chosen = set(top)
    styles = {candidate.style for candidate in top}
    for candidate in candidates:
        number = candidate.number
        if candidate in chosen or (top and _is_unnumbered_peer(candidate, styles, top)):
            candidate.label(1)
        elif number and len(number.path) > 1:
            candidate.label(len(number.path))
        elif candidate.weight >= 2.5 or candidate.bookmark or (candidate.rows[0].strong and not number):
            candidate.label(MINOR)


def _candidates(rows: Sequence[Row], body: Body, outline: Sequence[Bookmark]) -> Iterator[_Candidate]:
    bookmarks = {(mark.page, _title_key(mark.title)): mark.level for mark in reversed(outline)}
    taken = 0
    for position, row in enumerate(rows):
        if position < taken or len(row.text) > _LONGEST or row.size < (0.6 if row.page.scanned else 0.88) * body.size:
            continue
        before = rows[position - 1] if position else None
        number = heading_number(row.text)
        if number and _NO_TITLE.match(row.text, number.end):
            number = None
        larger = body.is_larger(row) and not (row.page.scanned and row.slack < 2)
        if before and before.page is row.page and before.base < row.base and runs_on(before, row, body) and not larger:
            continue
        members = [row, *_continuation(rows[position : position + 4], number, body)]
        title = "".join(member.text for member in members)[number.end if number else 0 :]
        bookmark = bookmarks.get((row.page.number, _title_key(title)))
        weight = _weight(members, number, title, larger, body)
        if weight is not None and (weight >= 1.5 or number or bookmark or (is_usual_title(title) and row.slack > 2)):
            taken = position + len(members)
            yield _Candidate(members, position, number, title, weight + 2 * bool(bookmark), bookmark)


def _title_key(title: str) -> str:
    number = heading_number(title)
    return letters(title[number.end :] if number else title)


def _continuation(rows: Sequence[Row], number: Number | None, body: Body) -> Iterator[Row]:
    """The further lines of a heading: a wrapped title, or the title under a lone 「第1章」."""
    before = rows[0]
    for row in rows[1:]:
        if row.page is not before.page or row.base <= before.base:
            return
        if before is rows[0] and number and number.form in _CHAPTER_FORMS and number.end == len(before.text):
            belongs = row.slack > 2 or body.is_larger(row)
        else:
            stands_out = body.is_larger(before) or before.strong
            alike = abs(row.size - before.size) < (0.12 if row.is_japanese == before.is_japanese else 0.15) * row.size
            alike = alike and (row.strong if before.strong and row.is_japanese else body.is_larger(row) or row.strong)
            close = row.base - before.base < max(2 * row.size, 1.1 * body.pitch)
            wrapped = before.slack < 3 or (
                number is not None and 0.8 < row.indent - before.indent < 5 and before.slack < 8
            )
            further = heading_number(row.text)
            belongs = stands_out and alike and close and wrapped and not (further and len(further.path) > 1)
        if not belongs:
            return
        yield row
        before = row


def _weight(rows: Sequence[Row], number: Number | None, title: str, larger: bool, body: Body) -> float | None:
    """How much the rows look like a heading, or None if they cannot be one."""
    row, last = rows[0], rows[-1]
    if not any(map(str.isalpha, title)) and not (number and "\ufffd" in title):
        return None
    if row.math > 0.4 or row.monospaced > 0.9 or row.gaps > 1 + (len(title) < 8) or len(title) > _LONGEST:
        return None
    if (row.indent > 6 and not row.is_centred) or (not number and (bullet_end(title) or "=" in title)):
        return None
    prominent = larger or row.strong or (number is not None and row.lead > number.end)
    if last.has_stop and title[-1] not in "?？" and not (larger and number):
        return None
    # OCR cannot tell the size of a title of two or three characters.
    smaller = body.is_smaller(row) and not (row.page.scanned and len(title) < 6)
    if not prominent and (last.slack < 1.5 or smaller or title[-1] in "，、,"):
        return None
    if (
        not number
        and not larger
        and (last.slack < 1 or body.is_smaller(row) or enumerator_end(title))
        and not row.strong
    ):
        return None
    if not number and not larger and (last.slack < 1 or body.is_smaller(row) or len(rows) > 1):
        return None  # A sentence in bold, or a keyword of an algorithm.
    spaced = body.is_set_off(row.above)
    return 1.5 * larger + 1.5 * row.strong + 1.0 * spaced + 0.3 * body.is_set_off(last.below) + 0.1


def _numbered_sections(candidates: Sequence[_Candidate], row_count: int) -> list[_Candidate]:
    """The most convincing series 1, 2, 3, … in one style. A list is numbered too, but restarts and spans little."""
    numbered = [c for c in candidates if c.number and len(c.number.path) == 1 and c.number.form != "部"]
    series: dict[tuple[str, tuple[float, bool]], list[_Candidate]] = defaultdict(list)
    for candidate in numbered:
        if candidate.number and (candidate.weight > 1 or not candidate.rows[0].page.scanned):
            series[candidate.number.form, candidate.style].append(candidate)
    best: list[_Candidate] = []
    best_score = 0.0
    for (form, _), members in series.items():
        chain = members if form == "unreadable" else _longest_chain(members[:_MOST_CANDIDATES_A_STYLE])
        weight = fmean(member.weight for member in chain) + sum(is_usual_title(member.title) for member in chain) / 2
        reach = (chain[-1].position - chain[0].position) / row_count
        is_list = chain[-1].position - chain[0].position < 2 * (len(chain) - 1) or (weight < 1 and reach < 0.4)
        if is_list or (len(chain) == 1 and (chain[0].count != 1 or weight < 1.5)):
            continue
        if _is_outranked(chain, candidates):
            continue
        score = (weight + 2 * (form == "章")) * (0.15 + reach) * min(len(chain), 3) * (len(chain) / len(members)) ** 0.5
        score *= max(row.size for row in chain[0].rows)
        if score > best_score:
            best, best_score = chain, score
    return _fill_gaps(best, numbered) if best else []


def _is_outranked(chain: Sequence[_Candidate], candidates: Sequence[_Candidate]) -> bool:
    """Whether the series is only a list or some subsections, in a paper whose sections have no numbers."""
    size, _ = chain[0].style
    if not size or any(is_usual_title(member.title) for member in chain):
        return False
    weight = max(member.weight for member in chain)
    above = [
        c
        for c in candidates
        if not c.number and is_usual_title(c.title) and (c.style[0] > size or c.weight > weight + 1)
    ]
    return len(above) >= 2 and chain[0].number is not None and chain[0].number.form != "章"


def _longest_chain(members: Sequence[_Candidate]) -> list[_Candidate]:
    scores: list[float] = []
    links: list[int | None] = []
    for index, member in enumerate(members):
        gain = 1 + member.weight + is_usual_title(member.title) + member.rows[0].size / 100
        options: list[tuple[float, int | None]] = [(gain - 2 * max(member.count - 1, 0), None)]
        for earlier in range(index):
            if 0 < (step := member.count - members[earlier].count) <= 3:
                options.append((scores[earlier] + gain - 2.5 * (step - 1), earlier))
        score, link = max(options, key=lambda option: option[0])
        scores.append(score)
        links.append(link)
    chain = []
    at: int | None = scores.index(max(scores))
    while at is not None:
        chain.append(members[at])
        at = links[at]
    return chain[::-1]


def _fill_gaps(chain: list[_Candidate], numbered: Sequence[_Candidate]) -> list[_Candidate]:
    """Headings formatted by hand differ in style, so a number that the series lacks may be set in another."""
    if not chain[0].count and chain[0].number and chain[0].number.form == "unreadable":
        return chain
    form = chain[0].number.form if chain[0].number else ""
    least = min(member.weight for member in chain)
    found = {member.count: member for member in chain}
    for count in range(1, chain[-1].count + 4):
        if count in found:
            continue
        after = max((member.position for other, member in found.items() if other < count), default=-1)
        until = min((member.position for other, member in found.items() if other > count), default=None)
        options = [
            c
            for c in numbered
            if c.count == count
            and c.number
            and c.number.form == form
            and after < c.position < (until or c.position + 1)
            if until or (count - 1 in found and (is_usual_title(c.title) or c.weight >= max(least, 2.5)))
        ]
        if options:
            found[count] = max(options, key=lambda candidate: candidate.weight)
    return sorted(found.values(), key=lambda candidate: candidate.position)


def _unnumbered_sections(candidates: Sequence[_Candidate], rows: Sequence[Row], body: Body) -> list[_Candidate]:
    """The outline's top level, or else the most prominent style that recurs with prose under it."""
    named = [c for c in candidates if not part_named(c.title) and not (c.number and len(c.number.path) > 1)]
    for level in sorted({c.bookmark for c in named if c.bookmark}):
        if len(marked := [c for c in named if c.bookmark == level]) >= 2:
            return marked
    styles: dict[tuple[float, bool], list[_Candidate]] = defaultdict(list)
    first_prose = next((index for index, row in enumerate(rows) if body.is_prose(row)), len(rows))
    for candidate in named:
        if enumerator_end(candidate.title) and not is_usual_title(candidate.title[enumerator_end(candidate.title) :]):
            continue
        end = candidate.position + len(candidate.rows)
        opens_prose = end < len(rows) and rows[end].hiragana > 2 and body.fits(rows[end])
        is_title = candidate.position < first_prose and not (opens_prose and candidate.position)
        if is_usual_title(candidate.title) or (not is_title and candidate.weight >= 1.5):
            styles[candidate.style].append(candidate)
    usable = [s for s, members in styles.items() if len(members) > 1 or is_usual_title(members[0].title)]
    if not usable:
        return []
    top = styles[max(usable, key=lambda style: (any(is_usual_title(c.title) for c in styles[style]), style))]
    if all(body.is_set_off(c.rows[0].above) for c in top if is_usual_title(c.title)):
        top = [c for c in top if body.is_set_off(c.rows[0].above)] or top
    return top if top[0].weight >= 1.5 else _with_plain_peers(top, rows, body)


def _with_plain_peers(known: list[_Candidate], rows: Sequence[Row], body: Body) -> list[_Candidate]:
    """Where 「はじめに」 is in plain type, so are the other headings: short lines with a blank line above."""
    model, positions = known[0].rows[0], {candidate.position for candidate in known}
    peers = [
        _Candidate([row], position, None, row.text, 1, None)
        for position, row in enumerate(rows[:-1])
        if position > known[0].position and position not in positions and body.fits(row) and row.is_japanese
        if body.is_set_off(row.above) and row.slack > 4 and not row.has_stop and rows[position - 1].has_stop
        if abs(row.indent - model.indent) < 0.5 and body.is_prose(rows[position + 1])
    ]
    for peer in peers:
        peer.label(1)
    return known


def _is_unnumbered_peer(candidate: _Candidate, styles: set[tuple[float, bool]], top: Sequence[_Candidate]) -> bool:
    """「はじめに」 or 「終章」 often goes without a number among numbered sections."""
    if candidate.number or part_named(candidate.title):
        return False
    outside = not top[0].position < candidate.position < top[-1].position
    if re.match("[序終結]章", candidate.title):
        return candidate.weight >= 1.5
    if candidate.style not in styles or not outside or not is_usual_title(candidate.title):
        return False
    last = candidate.position > top[-1].position
    return not is_usual_title(top[-1 if last else 0].title)
