"""Link a sentence to its sources, then run every check against those sources."""

from collections.abc import Sequence

from yoyaku.guard.alignment import Alignment
from yoyaku.guard.copying import cut_faults, subject_faults, verb_faults
from yoyaku.guard.facts import name_faults, number_faults, term_faults
from yoyaku.guard.form import bracket_faults, repetition_faults
from yoyaku.guard.frames import frame_faults
from yoyaku.guard.linking import link
from yoyaku.guard.polarity import direction_faults, hedge_faults, negation_faults
from yoyaku.guard.reading import read_items
from yoyaku.guard.seams import seam_faults
from yoyaku.guard.source import Source
from yoyaku.guard.splices import splice_faults
from yoyaku.guard.support import support_faults
from yoyaku.guard.verdict import Fault, Verdict

_CHECKS = (
    number_faults,
    name_faults,
    term_faults,
    negation_faults,
    direction_faults,
    hedge_faults,
    frame_faults,
    splice_faults,
    seam_faults,
    cut_faults,
    subject_faults,
    verb_faults,
    support_faults,
    repetition_faults,
    bracket_faults,
)


class Guard:
    """Checks generated sentences against source sentences, which are given in reading order."""

    def __init__(self, sentences: Sequence[str]) -> None:
        if isinstance(sentences, str):
            raise TypeError("Guard takes a sequence of sentences, not one string; see split_sentences.")
        self._source = Source(sentences)

    def check(self, sentence: str) -> Verdict:
        """The sources of one generated sentence, and what it says that they do not."""
        if (copied := self._source.find(sentence)) is not None:
            return Verdict((copied,), ())
        items = read_items(sentence)
        sources = link(sentence, items, self._source)
        if not sources:
            return Verdict((), (Fault("unsupported", sentence),))
        alignment = Alignment(sentence, items, self._source, sources)
        return Verdict(sources, tuple(dict.fromkeys(fault for check in _CHECKS for fault in check(alignment))))
