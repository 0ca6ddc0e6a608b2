"""A document prepared once for every step of summarizing. It holds nothing of the author's abstract."""

from collections.abc import Callable

import numpy as np

from yoyaku.abstract import moves
from yoyaku.abstract.overlap import Alphabet, Mask, lengths
from yoyaku.abstract.repair import repair
from yoyaku.abstract.sections import introduction_and_conclusion
from yoyaku.document import Document
from yoyaku.text.normalize import fold
from yoyaku.text.words import split_words


class Paper:
    """The repaired sentences of a document that has some, and arrays with one entry a sentence."""

    def __init__(self, document: Document) -> None:
        self.sections = document.sections
        self.title_words = split_words(fold(document.title or ""))
        self.introduction, self.conclusion = introduction_and_conclusion(document.sections)
        self.candidates = repair(document.sentences())
        self.alphabet = Alphabet()
        encode = self.alphabet.encode
        self.tokens = [encode([word.surface for word in c.words if word.is_token]) for c in self.candidates]
        self.terms = [encode([word.lemma for word in c.words if word.is_content]) for c in self.candidates]
        self.section = np.array([c.source.section for c in self.candidates], np.int64)
        self.chars = lengths([c.text for c in self.candidates])
        self.usable = np.array([c.is_usable for c in self.candidates], np.bool_)
        self.is_aim = self._where(moves.states_aim)
        in_introduction = self.section == self.introduction
        self.is_framing = in_introduction | (self.section == self.conclusion)
        # Where the authors say what they did: by name, or in the conclusion, where it goes without saying.
        is_own = self._where(moves.speaks_of_own_work)
        presents = self._where(moves.presents)
        did = (is_own & (presents | self._where(moves.examines))) | (presents & (self.section == self.conclusion))
        self.announces = (self.is_aim | did) & self.is_framing
        # The background runs up to the clearest turn to the authors' own work, or with none, half way.
        turns = (np.flatnonzero(in_introduction & marked) for marked in (self.is_aim, is_own, presents))
        turn = next((int(found[0]) for found in turns if len(found)), np.flatnonzero(in_introduction).mean())
        self.is_background = in_introduction & (np.arange(len(self)) < turn) & ~self.announces
        # Neither another team's study nor a question belongs in an abstract.
        self.is_beside_point = self._where(moves.speaks_of_others) | self._where(moves.claims_nothing)
        self.is_finding = self._where(moves.states_finding) & ~self.is_background

    def _where(self, test: Callable[[str], bool]) -> Mask:
        return np.array([test(c.text) and not c.points_away for c in self.candidates], np.bool_)

    def __len__(self) -> int:
        return len(self.candidates)
