"""From a generator's answers to sentences that can be trusted where they stand, each with its sources."""

import re
from dataclasses import dataclass

from yoyaku.abstract.draft import is_qualified, with_context
from yoyaku.abstract.generative.passages import Passage
from yoyaku.abstract.paper import Paper
from yoyaku.abstract.repair.links import Link, needs_previous, split_connective
from yoyaku.abstract.summary import Rejection
from yoyaku.generators.answers import Reading
from yoyaku.guard import Fault, Guard
from yoyaku.text.normalize import fold
from yoyaku.text.sentences import has_stop
from yoyaku.text.words import split_words

_NOT_PAST = re.compile("[うくぐすつぬぶむるい][。．.]$")


@dataclass(frozen=True, slots=True)
class Draft:
    """`sources` index the paper's sentences, the closest first. One that `leans` needs the draft before it."""

    text: str
    sources: tuple[int, ...]
    leans: bool = False
    replaces: Rejection | None = None


class Vetting:
    """Gathers the `drafts` of one summary from its passages, and the `rejections`."""

    def __init__(self, paper: Paper, *, guards: bool) -> None:
        self.drafts: list[Draft] = []
        self.rejections: list[Rejection] = []
        self._paper, self._guards = paper, guards
        self._key: set[int] = set()
        self._covered: list[int] = []  # The sources of the drafts, and of the sound sentences still to come.

    def add(self, passage: Passage, reading: Reading) -> None:
        key = [line.sentence for line in passage if line.is_key]
        self._key.update(key)
        guard, checked, before = Guard([line.text for line in passage]), [], len(self.drafts)
        for text in reading.sentences:
            verdict = guard.check(text)
            sources = tuple(passage[index].sentence for index in verdict.sources)
            checked.append((text, sources, verdict.faults or self._ending_faults(text, sources)))
        self._covered += [source for _, sources, faults in checked if not faults for source in sources]
        for text, sources, faults in checked:
            if self._guards:
                self._take(text, sources, faults)
            else:
                self.drafts.append(Draft(text, sources, _leans(text)))
                self._covered += sources
        # What a cut-off or foreign answer would have said is unknown, so the ranker's sentences stand in for it.
        if reading.faults:
            self.rejections.append(Rejection("", tuple(Fault(kind, "") for kind in reading.faults)))
        if reading.faults or (len(self.drafts) == before and self.rejections):
            self._quote(key, self.rejections[-1])

    def _ending_faults(self, text: str, sources: tuple[int, ...]) -> tuple[Fault, ...]:
        theirs = [self._paper.candidates[source].text for source in sources]
        if not has_stop(text) and any(map(has_stop, theirs)):
            return (Fault("fragment", text),)
        # An abstract says 「提案する」 of what its paper has done. In news, that would move the event to the future.
        is_news = self._paper.introduction == self._paper.conclusion
        if is_news and _NOT_PAST.search(text) and not any(map(_NOT_PAST.search, theirs)):
            return (Fault("tense", text),)
        return ()

    def _take(self, text: str, sources: tuple[int, ...], faults: tuple[Fault, ...]) -> None:
        if not faults and self._dangles(text, min(sources)):
            faults = (Fault("context", text),)
            for source in sources:
                self._covered.remove(source)
        if faults:
            self.rejections.append(Rejection(text, faults))
            self._quote(sorted(sources), self.rejections[-1])
            return
        first, after = min(sources), max(sources) + 1
        connective, link, rest = split_connective(text)
        # 「そのため」 is itself a claim, and true only between the two sentences that the author joined with it.
        is_true = link is Link.ADDITION or (link is self._paper.candidates[first].link and self._ends_with(first - 1))
        leans = _leans(text) or self._is_bound(first)
        self.drafts.append(Draft(connective * is_true + rest, sources, leans))
        if is_qualified(self._paper, after - 1) and after not in self._covered:
            self.rejections.append(Rejection("", (Fault("omission", self._paper.candidates[after].text),)))
            self._quote([after], self.rejections[-1])

    def _dangles(self, text: str, first: int) -> bool:
        """「この群では」 may follow only what it followed in the paper, or another part of its own sentence."""
        if self._ends_with(first):
            return False
        if self._is_bound(first):
            return not self._ends_with(first - 1)
        return _leans(split_connective(text)[2]) and not self._paper.candidates[first].needs_previous

    def _is_bound(self, sentence: int) -> bool:
        candidate = self._paper.candidates[sentence]
        return candidate.needs_previous and candidate.source.index > 0

    def _ends_with(self, sentence: int) -> bool:
        return bool(self.drafts) and sentence in self.drafts[-1].sources

    def _quote(self, sentences: list[int], why: Rejection) -> None:
        """Add those of the paper's sentences that can stand and say something new."""
        for sentence in sentences:
            is_vouched_for = sentence in self._key and sentence not in self._covered
            for new in with_context(self._paper, sentence, self._covered) or [sentence] * is_vouched_for:
                candidate, at = self._paper.candidates[new], len(self.drafts)
                if leans := self._is_bound(new) or (new > 0 and is_qualified(self._paper, new - 1)):
                    at = next((n + 1 for n in reversed(range(at)) if new - 1 in self.drafts[n].sources), 0)
                    if not at or (at < len(self.drafts) and self.drafts[at].leans):
                        if self._is_bound(new):
                            continue
                        at, leans = len(self.drafts), False
                follows = at > 0 and new - 1 in self.drafts[at - 1].sources and candidate.source.index > 0
                self.drafts.insert(at, Draft(candidate.connective * follows + candidate.text, (new,), leans, why))
                self._covered.append(new)


def _leans(text: str) -> bool:
    connective, link, rest = split_connective(text)
    return needs_previous(connective, link, rest, split_words(fold(rest)))
