"""Group the lines of plain text into paragraphs, whether it is hard-wrapped or has a paragraph a line."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from yoyaku.readers.blocks import Line
from yoyaku.readers.headings import heading_number, is_usual, named_role
from yoyaku.readers.prose import is_finished, is_name, is_prose
from yoyaku.readers.structure.labels import is_contents_line, is_row, starts_with_label
from yoyaku.text.script import KATAKANA

_NARROWEST, _WIDEST, _WIDEST_HEADING = 20, 200, 120
_CANNOT_END = re.compile(r"[、，,「（(]$")
_CANNOT_START = re.compile(r"[、，,。．」）)ぁぃぅぇぉっゃゅょんをァィゥェォッャュョンー]")
_ENDS_HEADLINE = ("へ", "に", "で", "か", "も", "て")
_FULL = 0.85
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
        if paragraph and not _Break(paragraph, line.text, margin, after_blank, is_first).is_soft(has_sentences):
            yield paragraph
            paragraph, is_first = [], False
        paragraph.append(line)
        after_blank = False
    if paragraph:
        yield paragraph


def split_block(lines: Sequence[Line]) -> Iterator[tuple[Line, ...]]:
    """The paragraphs of a block in a format where lines run on unless they show otherwise."""
    start = 0
    for end in range(1, len(lines) + 1):
        if end == len(lines) or _starts_anew(lines[end - 1].text, lines[end].text, is_first=end - start == 1):
            yield tuple(lines[start:end])
            start = end


def _starts_anew(before: str, line: str, *, is_first: bool) -> bool:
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
    full = sum(_FULL * margin <= width <= 1.15 * margin for width in cut)
    longer = sum(_width(line) > 1.3 * margin for line in lines)
    return margin if margin <= _WIDEST and full >= max(2, len(cut) / 2, 4 * longer) else None


class _Break(NamedTuple):
    """The break between a paragraph so far and the next line. `is_first` is for the text's first paragraph."""

    paragraph: Sequence[Line]
    line: str
    margin: float | None
    after_blank: bool
    is_first: bool

    def is_soft(self, has_sentences: bool) -> bool:
        """Whether the paragraph goes on."""
        last = self.paragraph[-1].text
        before, text = last.strip(), self.line.strip()
        if any(is_row(each) or is_contents_line(each) for each in (last, self.line)):
            return False
        is_alone = len(self.paragraph) == 1 and not is_prose(before)
        is_item = starts_with_label(self.paragraph[0].text.strip())
        if (is_alone and _is_heading(last, self.margin)) or (self.is_first and is_name(text)):
            return False
        if self.line.startswith("\u3000") and not is_item:
            return False
        begins = starts_with_label(text) or _is_heading(text, self.margin)
        # A Latin word that did not fit leaves its line short.
        if self._is_full(last + _LATIN_WORD.findall(text)[0]):
            return self._is_soft_at_margin(begins, is_item, may_be_title=self.is_first and is_alone)
        if self.after_blank or begins or is_finished(before):
            return False
        if not has_sentences or _CANNOT_END.search(before) or _CANNOT_START.match(text):
            return True
        return _breaks_phrase(before, text, self.is_first) or (not is_alone and not is_item and is_prose(text))

    def _is_soft_at_margin(self, begins: bool, is_item: bool, *, may_be_title: bool) -> bool:
        last = self.paragraph[-1].text
        is_text = is_prose(self.line) or self._is_full(self.line)
        if is_finished(last):
            return is_text and not (self.after_blank or begins or self.line.startswith(" "))
        if (
            may_be_title
            and not re.search("[、，,]", last)
            and (self.after_blank or _width(last) < (self.margin or 0) - 2)
        ):
            return False
        return not begins or (is_text and not is_item and not self.after_blank)

    def _is_full(self, line: str) -> bool:
        return self.margin is not None and _width(line) >= _FULL * self.margin


def _is_heading(line: str, margin: float | None) -> bool:
    text = line.strip()
    if is_prose(text) or _width(line) > _WIDEST_HEADING or _CANNOT_END.search(text):
        return False
    if margin and _width(line) >= _FULL * margin and re.search("[、，]", text):
        return False
    return bool(heading_number(text) or named_role(text) or is_usual(text))


def _breaks_phrase(before: str, after: str, may_be_headline: bool) -> bool:
    """Whether the break falls inside a word or beside a particle, as it does not after a headline or a name."""
    if before[-1].isascii() and after[0].isascii():
        return before[-1].islower() and after[0].islower()
    from yoyaku.text.words import split_words

    tail, position = before[-8:], 0
    for left, right in pairwise(split_words(tail + after[:8] + "。")):
        position += len(left.surface)
        if position > len(tail):
            # Two names in a row, or two words in katakana, pass for one unknown word.
            return left.pos[1] != "固有名詞" and not re.fullmatch(f"[{KATAKANA}]{{7,}}", left.surface)
        if position == len(tail):
            is_open = left.pos[0] == "助詞" and not (may_be_headline and left.surface in _ENDS_HEADLINE)
            return is_open or right.pos[0] in ("助詞", "助動詞") or right.lemma in ("する", "いる", "こと")
    return False
