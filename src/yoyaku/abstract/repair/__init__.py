"""Make a sentence fit to stand outside its paper.

Repairs only delete words that point elsewhere, or write 「本手法」 for 「この手法」. A sentence that would need
more is marked as unusable, or as usable only after the sentence before it, so that no claim changes.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from yoyaku.abstract.repair.citations import drop_citations
from yoyaku.abstract.repair.debris import is_debris, print_quotes
from yoyaku.abstract.repair.links import Link, name_own_work, needs_previous, split_connective
from yoyaku.abstract.repair.lists import asserts_its_items, drop_item_mark, supposes
from yoyaku.abstract.repair.pointers import drop_pointers, has_pointer
from yoyaku.document import Sentence
from yoyaku.text.normalize import fold
from yoyaku.text.words import Word, split_words

__all__ = ["Candidate", "Link", "repair"]

# Text this long with no stop is a table or a list run together, and no summary could hold it.
_LONGEST = 600


@dataclass(frozen=True, slots=True)
class Candidate:
    """A repaired sentence. `text` lacks the opening `connective`, and `words` are those of `text`, folded."""

    source: Sentence
    connective: str
    link: Link
    text: str
    words: list[Word]
    needs_previous: bool
    points_away: bool
    is_debris: bool

    @property
    def is_usable(self) -> bool:
        return not (self.points_away or self.is_debris)


def repair(sentences: Iterable[Sentence]) -> list[Candidate]:
    """One candidate for each sentence, given in reading order."""
    candidates: list[Candidate] = []
    lead_in, item_paragraph = "", -1
    for sentence in sentences:
        previous = candidates[-1] if candidates and sentence.index else None
        if previous is None:
            lead_in, item_paragraph = "", -1
        candidate = _repair(sentence, previous.text if previous else "")
        is_announced = previous and previous.points_away and previous.text == lead_in and supposes(lead_in)
        if sentence.is_item or is_announced or drop_item_mark(sentence.text) != sentence.text:
            item_paragraph = sentence.paragraph
        if sentence.paragraph != item_paragraph:
            lead_in = candidate.text
        elif lead_in and not asserts_its_items(lead_in):
            candidate = replace(candidate, points_away=True)
        candidates.append(candidate)
    return candidates


def _repair(sentence: Sentence, previous: str) -> Candidate:
    if len(sentence.text) > _LONGEST:
        return Candidate(sentence, "", Link.NONE, sentence.text, split_words(fold(sentence.text)), False, False, True)
    text, cites = drop_citations(print_quotes(drop_item_mark(sentence.text)))
    connective, link, text = split_connective(text)
    second, second_link, text = split_connective(drop_pointers(text))
    if second:
        connective, link = second, second_link
    text = name_own_work(text, previous)
    words = split_words(fold(text))
    return Candidate(
        sentence,
        connective,
        link,
        text,
        words,
        needs_previous=needs_previous(connective, link, text, words),
        points_away=cites or has_pointer(text),
        is_debris=is_debris(text, words),
    )
