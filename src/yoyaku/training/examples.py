"""What one paper and its abstract teach the selector and the ranker."""

from dataclasses import dataclass
from sys import intern

import numpy as np

from yoyaku.abstract.alignment import aligned_sections
from yoyaku.abstract.cues import cue_phrases
from yoyaku.abstract.features import sentence_features
from yoyaku.abstract.overlap import Floats, Mask, lengths, rouge_l_matrix
from yoyaku.abstract.paper import Paper
from yoyaku.abstract.repair.links import split_connective
from yoyaku.abstract.vocabulary import Vocabulary
from yoyaku.document import Document
from yoyaku.text.normalize import fold
from yoyaku.text.sentences import split_sentences
from yoyaku.text.words import split_words, tokens

_SHORTEST = 8  # A very short sentence shares all its bigrams by chance.
_CHANCE_OVERLAP = 0.3  # The ROUGE-L that unrelated sentences of one paper reach.


@dataclass(frozen=True)
class Example:
    """`match` is a sentence's ROUGE-L with the abstract sentence that it is the best source of, else 0."""

    paper: Paper
    features: dict[str, Floats]
    cues: list[tuple[str, ...]]
    aligned: Mask
    match: Floats
    salience: Floats
    place: Floats
    place_weight: Floats
    abstract_cues: list[tuple[str, ...]]
    abstract_places: Floats
    abstract_chars: int


def is_pair(document: Document) -> bool:
    """Whether it has both an abstract and a body to learn from."""
    return bool(tokens(document.abstract or "")) and any(document.sentences())


def make_example(document: Document, vocabulary: Vocabulary) -> Example:
    """The example of a document that has a body and an abstract."""
    paper = Paper(document)
    features = sentence_features(paper, vocabulary)
    sentences = [text for text in split_sentences(document.abstract or "") if tokens(text)]
    abstract = [paper.alphabet.encode(tokens(text)) for text in sentences]
    sizes = lengths(abstract)
    places = (np.cumsum(sizes) - sizes / 2) / sizes.sum()
    overlap = rouge_l_matrix(paper.tokens, abstract)
    closest = overlap.max(axis=1)
    match = np.where(overlap == overlap.max(axis=0), overlap, 0).max(axis=1)
    whole = "".join(abstract)
    bigrams = np.array(
        [sum(t[i : i + 2] in whole for i in range(len(t) - 1)) / max(len(t) - 1, _SHORTEST) for t in paper.tokens]
    )
    opened = [split_connective(text) for text in sentences]
    return Example(
        paper,
        features,
        cues=[tuple(map(intern, cue_phrases(c.connective, c.words, vocabulary.general))) for c in paper.candidates],
        aligned=np.isin(np.arange(len(document.sections)), aligned_sections(document)),
        match=match,
        # Squares put the weight on sentences that the author nearly copied.
        salience=(closest**2 + bigrams**2 + 2 * match**2) / 4,
        place=places[overlap.argmax(axis=1)],
        place_weight=match**2 + 0.3 * np.maximum(closest - _CHANCE_OVERLAP, 0),
        abstract_cues=[tuple(cue_phrases(c, split_words(fold(rest)), vocabulary.general)) for c, _, rest in opened],
        abstract_places=places,
        abstract_chars=len(document.abstract or ""),
    )
