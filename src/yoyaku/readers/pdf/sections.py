"""Rank the headings, from their numbers, their type and the PDF's outline."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from yoyaku.readers.headings import is_closing, is_opening, is_unnumbered_chapter, is_usual
from yoyaku.readers.pdf.candidates import Candidate, find_candidates, style_of
from yoyaku.readers.pdf.file import Bookmark
from yoyaku.readers.pdf.measure import Body
from yoyaku.readers.pdf.names import part_named
from yoyaku.readers.pdf.numbering import enumerator_end
from yoyaku.readers.pdf.rows import MINOR, Row

_MOST_CANDIDATES_A_STYLE = 400


def label_headings(rows: Sequence[Row], body: Body, outline: Sequence[Bookmark]) -> None:
    """Level 1 is for the top-level sections. Rows of the front matter may be taken for minor headings."""
    free = [row for row in rows if not row.role]
    candidates = list(find_candidates(free, body, outline))
    top = _numbered_sections(candidates, len(free)) or _unnumbered_sections(candidates, free, body)
    chosen = set(top)
    # Under a lone 「第1章」, the chapter's name has the type that an unnumbered chapter shares.
    styles = {style_of(row) for candidate in top for row in candidate.rows}
    for candidate in candidates:
        number = candidate.number
        if candidate in chosen or (top and _is_unnumbered_peer(candidate, styles, top)):
            candidate.label(1)
        elif number and len(number.path) > 1:
            candidate.label(len(number.path))
        elif candidate.weight >= 2.5 or candidate.bookmark or (candidate.rows[0].strong and not number):
            candidate.label(MINOR)


def _numbered_sections(candidates: Sequence[Candidate], row_count: int) -> list[Candidate]:
    """The most convincing series 1, 2, 3, … in one style. A list is numbered too, but restarts and spans little."""
    numbered = [c for c in candidates if c.number and len(c.number.path) == 1 and c.number.form != "部"]
    series: dict[tuple[str, tuple[float, bool]], list[Candidate]] = defaultdict(list)
    for candidate in numbered:
        if candidate.number and (candidate.weight > 1 or not candidate.rows[0].page.scanned):
            series[candidate.number.form, candidate.style].append(candidate)
    best: list[Candidate] = []
    best_score = 0.0
    for (form, _), members in series.items():
        chain = members if form == "unreadable" else _longest_chain(members[:_MOST_CANDIDATES_A_STYLE])
        weight = fmean(member.weight for member in chain) + sum(is_usual(member.title) for member in chain) / 2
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


def _is_outranked(chain: Sequence[Candidate], candidates: Sequence[Candidate]) -> bool:
    """Whether the series is only a list or some subsections, in a paper whose sections have no numbers."""
    size, _ = chain[0].style
    if not size or any(is_usual(member.title) for member in chain):
        return False
    weight = max(member.weight for member in chain)
    above = [
        c for c in candidates if not c.number and is_usual(c.title) and (c.style[0] > size or c.weight > weight + 1)
    ]
    return len(above) >= 2 and chain[0].number is not None and chain[0].number.form != "章"


def _longest_chain(members: Sequence[Candidate]) -> list[Candidate]:
    scores: list[float] = []
    links: list[int | None] = []
    for index, member in enumerate(members):
        gain = 1 + member.weight + is_usual(member.title) + member.rows[0].size / 100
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


def _fill_gaps(chain: list[Candidate], numbered: Sequence[Candidate]) -> list[Candidate]:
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
            if until or (count - 1 in found and (is_usual(c.title) or c.weight >= max(least, 2.5)))
        ]
        if options:
            found[count] = max(options, key=lambda candidate: candidate.weight)
    return sorted(found.values(), key=lambda candidate: candidate.position)


def _unnumbered_sections(candidates: Sequence[Candidate], rows: Sequence[Row], body: Body) -> list[Candidate]:
    """The outline's top level, or else the most prominent style that recurs with prose under it."""
    named = [c for c in candidates if not part_named(c.title) and not (c.number and len(c.number.path) > 1)]
    for level in sorted({c.bookmark for c in named if c.bookmark}):
        if len(marked := [c for c in named if c.bookmark == level]) >= 2:
            return marked
    styles: dict[tuple[float, bool], list[Candidate]] = defaultdict(list)
    first_prose = next((index for index, row in enumerate(rows) if body.is_prose(row)), len(rows))
    for candidate in named:
        if enumerator_end(candidate.title) and not is_usual(candidate.title[enumerator_end(candidate.title) :]):
            continue
        end = candidate.position + len(candidate.rows)
        opens_prose = end < len(rows) and rows[end].hiragana > 2 and body.fits(rows[end])
        is_title = candidate.position < first_prose and not (opens_prose and candidate.position)
        if is_usual(candidate.title) or (not is_title and candidate.weight >= 1.5):
            styles[candidate.style].append(candidate)
    usable = [s for s, members in styles.items() if len(members) > 1 or is_usual(members[0].title)]
    if not usable:
        return []
    top = styles[max(usable, key=lambda style: (any(is_usual(c.title) for c in styles[style]), style))]
    if all(body.is_set_off(c.rows[0].above) for c in top if is_usual(c.title)):
        top = [c for c in top if body.is_set_off(c.rows[0].above)] or top
    return top if top[0].weight >= 1.5 else _with_plain_peers(top, rows, body)


def _with_plain_peers(known: list[Candidate], rows: Sequence[Row], body: Body) -> list[Candidate]:
    """Where 「はじめに」 is in plain type, so are the other headings: short lines with a blank line above."""
    model, positions = known[0].rows[0], {candidate.position for candidate in known}
    peers = [
        Candidate([row], position, None, row.text, 1, None)
        for position, row in enumerate(rows[:-1])
        if position > known[0].position and position not in positions and body.fits(row) and row.is_japanese
        if body.is_set_off(row.above) and row.slack > 4 and not row.has_stop and rows[position - 1].has_stop
        if abs(row.indent - model.indent) < 0.5 and body.is_prose(rows[position + 1])
    ]
    for peer in peers:
        peer.label(1)
    return known


def _is_unnumbered_peer(candidate: Candidate, styles: set[tuple[float, bool]], top: Sequence[Candidate]) -> bool:
    """「はじめに」 or 「終章」 often goes without a number among numbered sections."""
    if candidate.number or part_named(candidate.title):
        return False
    outside = not top[0].position < candidate.position < top[-1].position
    if is_unnumbered_chapter(candidate.title) and (outside or candidate.style in styles):
        return candidate.weight >= 1.5
    if candidate.style not in styles or not outside:
        return False
    is_end, neighbour = (is_closing, top[-1]) if candidate.position > top[-1].position else (is_opening, top[0])
    return is_end(candidate.title) and not is_end(neighbour.title)
