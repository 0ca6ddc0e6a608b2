"""DANCER alignment (Gidiotis and Tsoumakas, 2020): the section that each abstract sentence comes from."""

from yoyaku.abstract.overlap import Alphabet, shared
from yoyaku.document import Document, Sentence
from yoyaku.errors import InputError
from yoyaku.text.sentences import split_sentences
from yoyaku.text.words import tokens


def align(document: Document) -> list[tuple[str, Sentence]]:
    """Each sentence of the author's abstract, with the body sentence that matches it best.

    The score is the longest common subsequence over the length of the abstract sentence; ties go to the first.
    """
    body = list(document.sentences())
    if not document.abstract or not body:
        raise InputError("alignment needs both an abstract and a body", document.id)
    alphabet = Alphabet()
    abstract = [(text, words) for text in split_sentences(document.abstract) if (words := tokens(text))]
    # The denominator is the same along a row, so the longest subsequence has the best score.
    common = shared([alphabet.encode(words) for _, words in abstract], [alphabet.encode(tokens(s.text)) for s in body])
    return [(text, body[best]) for (text, _), best in zip(abstract, common.argmax(axis=1), strict=True)]


def aligned_sections(document: Document) -> list[int]:
    """The indices of the sections that the author's abstract draws on."""
    return sorted({source.section for _, source in align(document)})
