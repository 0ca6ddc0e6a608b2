"""Group the lines of plain text into paragraphs, whether it is hard-wrapped or has a paragraph a line."""

import re
from collections.abc import Iterator, Sequence
from statistics import median

from yoyaku.readers.blocks import Line
from yoyaku.readers.headings import heading_number, is_usual, named_role
from yoyaku.readers.prose import is_finished, is_prose
from yoyaku.readers.structure.labels import is_contents_line, is_row, starts_with_label

_NARROWEST, _WIDEST = 20, 200
_CANNOT_END = re.compile(r"[、，,「（(]$")
_CANNOT_START = re.compile(r"[、，,。．」）)ぁぃぅぇぉっゃゅょんをァィゥェォッャュョンー]")
_PARTICLE_LAST = re.compile(r"[^\Wぁ-ゖ](?:[をがはのとやも]|に|で)$")
_LATIN_WORD = re.compile(r"[!-~]*")


def paragraphs(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """The lines of each paragraph. Blank lines are left out."""
    margin = _margin([line.text for line in lines if line.text.strip()])
    has_sentences = any(is_prose(line.text) for line in lines)
    paragraph: list[Line] = []
    after_blank, is_first = False, True
    for line in lines:
        if not line.text.strip():
            after_blank = True
            continue
        if paragraph and not _continues(paragraph, line.text, margin, after_blank, is_first, has_sentences):
            yield paragraph
            paragraph, is_first = [], False
        paragraph.append(line)
        after_blank = False
    if paragraph:
        yield paragraph


def starts_anew(before: str, line: str, *, is_first: bool) -> bool:
    """Whether a line begins a paragraph, in a format where lines run on unless they show otherwise."""
    if is_row(before) or is_row(line) or line.startswith("\u3000") or (is_first and _is_heading(before.strip(), None)):
        return True
    if starts_with_label(line):
        return is_finished(before) or is_first
    return is_finished(before) and _is_heading(line.strip(), None)


def _width(text: str) -> int:
    """Columns on a terminal, near enough: what is not ASCII takes two."""
    text = text.rstrip()
    return 2 * len(text) - len(text.encode("ascii", "ignore"))


def _margin(lines: Sequence[str]) -> float | None:
    """The width at which the text is wrapped: that of its many equally long lines that stop in mid-sentence."""
    cut = [
        width for line in lines if not is_finished(line) and (width := _width(line)) >= _NARROWEST and "\t" not in line
    ]
    if len(cut) < 2:
        return None
    margin = median(cut)
    full = sum(0.85 * margin <= width <= 1.15 * margin for width in cut)
    longer = sum(_width(line) > 1.3 * margin for line in lines)
    return margin if margin <= _WIDEST and full >= max(2, len(cut) / 2, 4 * longer) else None


def _continues(
    paragraph: Sequence[Line], line: str, margin: float | None, after_blank: bool, is_first: bool, has_sentences: bool
) -> bool:
    before, text = paragraph[-1].text.strip(), line.strip()
    if any(is_row(each) or is_contents_line(each) for each in (paragraph[-1].text, line)):
        return False
    is_alone = len(paragraph) == 1 and not is_prose(before)
    if is_alone and _is_heading(before, margin):
        return False
    finished = is_finished(before)
    indented = line.startswith("\u3000") and not starts_with_label(paragraph[0].text)
    begins = indented or starts_with_label(text) or _is_heading(text, margin)
    next_word = _LATIN_WORD.match(text)
    if margin and _width(paragraph[-1].text) + len(next_word[0] if next_word else "") >= 0.85 * margin:
        if finished:
            return not (after_blank or begins or line.startswith(" ")) and (
                is_prose(text) or _width(line) >= 0.85 * margin
            )
        if not (
            is_first and is_alone and (after_blank or not re.search("[、，,]", before)) and _width(before) < margin - 2
        ):
            return not indented and not (begins and (after_blank or not is_prose(text)))
    if after_blank or finished or begins:
        return False
    if not has_sentences or _CANNOT_END.search(before) or _CANNOT_START.match(text):
        return True
    if not is_first and _PARTICLE_LAST.search(before):
        return True
    return _splits_word(before, text) or (not is_alone and not starts_with_label(paragraph[0].text) and is_prose(text))


def _is_heading(text: str, margin: float | None) -> bool:
    if is_prose(text) or _width(text) > min(120, 0.95 * (margin or 999)) or _CANNOT_END.search(text):
        return False
    return bool(heading_number(text) or named_role(text) or is_usual(text))


def _splits_word(before: str, after: str) -> bool:
    """Whether the break falls inside a word, as it never does after a headline."""
    if before[-1].isascii() or after[0].isascii():
        return before[-1].islower() and after[0].islower()
    from yoyaku.text.words import split_words

    tail, position = before[-8:], 0
    for word in split_words(tail + after[:8]):
        position += len(word.surface)
        if position >= len(tail):
            break
    return position > len(tail)
