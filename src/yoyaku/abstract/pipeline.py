"""From a document to its summary, by any method."""

from bisect import bisect_right
from collections.abc import Callable, Sequence

import numpy as np

from yoyaku.abstract import baselines, topics
from yoyaku.abstract.article import choose_from_article
from yoyaku.abstract.draft import word
from yoyaku.abstract.generative.passages import Long
from yoyaku.abstract.generative.selecting import select_by_titles
from yoyaku.abstract.model import Model, Ranking, load_model
from yoyaku.abstract.options import GENERATIVE_METHODS, Method, Options, Scope
from yoyaku.abstract.paper import Paper
from yoyaku.abstract.search import search
from yoyaku.abstract.sections import introduction_and_conclusion
from yoyaku.abstract.selector import choose_sections
from yoyaku.abstract.summary import Generation, Summary, SummarySentence
from yoyaku.document import Document, Sentence
from yoyaku.errors import InputError
from yoyaku.generators.loading import load_generator
from yoyaku.generators.protocol import Generator, Marking
from yoyaku.text.normalize import fold
from yoyaku.text.sentences import join_sentences
from yoyaku.text.words import split_words

_CLASSIC: dict[str, Callable[[baselines.Sentences], list[int]]] = {
    "lead": baselines.lead,
    "luhn": baselines.luhn,
    "lexrank": baselines.lexrank,
    "lsa": topics.lsa,
    "lda": topics.lda,
}
_ARTICLE_SENTENCES = 3
_OVERSHOOT = 1.1  # The search stops about a tenth short of its aim.
_BASELINE_CHARS = 500
_LONGEST_SENTENCE = 1000


def summarize(
    document: Document,
    *,
    method: Method | None = None,
    scope: Scope | None = None,
    chars: int | None = None,
    model: Model | None = None,
    generator: Generator | None = None,
    selector: Generator | None = None,
    marking: Marking | None = None,
    long: Long = "condense",
    guard: bool = True,
) -> Summary:
    """Summarize a document's body, never its abstract. One without sections gets three sentences.

    `method` is "ranker", or "dancer" if a `generator` is given. `scope` limits the sections that sentences come from:
    it is "selected" for "dancer" or with a `selector`, and otherwise "all". `chars` is a hard ceiling, and the length
    aimed at. `marking`, `long` and `guard` are for the generative methods.
    """
    given = {"model": model, "generator": generator, "selector": selector, "marking": marking}
    options = Options.settle(method, scope, chars=chars, long=long, guard=guard, **given)
    _require_body(document)
    sentences: list[SummarySentence] = []
    generation = None
    if options.method == "ranker":
        sentences = _by_ranker(document, options)
    elif options.method in GENERATIVE_METHODS:
        sentences, generation = _by_generator(document, options)
    # Notes and lists have no sentence that the ranker would stand behind, and are quoted from the top.
    if not sentences:
        classic = options.method if options.method in _CLASSIC else "lead"
        sentences = _by_classic(document, classic, _in_scope(document, options), chars)
    if not sentences:
        raise InputError(f"no sentence fits in {chars or _LONGEST_SENTENCE} characters", document.id)
    titles = tuple(section.title for section in document.sections)
    return Summary(document.id, options.method, tuple(sentences), titles, generation)


def select_sections(document: Document, *, model: Model | None = None, selector: Generator | None = None) -> list[int]:
    """The indices of the sections that an abstract of the document would draw on."""
    _require_body(document)
    return list(_in_scope(document, Options("ranker", "selected", model=model, selector=selector)))


def _require_body(document: Document) -> None:
    if not any(document.sentences()):
        raise InputError("there is no body text to summarize", document.id)


def _in_scope(document: Document, options: Options, ranking: Ranking | None = None) -> Sequence[int]:
    if options.scope == "all":
        return range(len(document.sections))
    if options.scope == "intro-conclusion":
        return introduction_and_conclusion(document.sections)
    if options.selector and document.has_sections:
        return select_by_titles(document, options.selector)
    return choose_sections((ranking or (options.model or load_model()).rank(Paper(document))).sections)


def _by_ranker(document: Document, options: Options) -> list[SummarySentence]:
    paper, model = Paper(document), options.model or load_model()
    if document.has_sections:
        ranking = model.rank(paper)
        chosen = _choose(paper, model, ranking, _in_scope(document, options, ranking), options.chars)
    else:
        chosen = choose_from_article(paper, model, _ARTICLE_SENTENCES, options.chars)
    texts = word(paper, chosen)
    return [SummarySentence(text, (paper.candidates[i].source,)) for i, text in zip(chosen, texts, strict=True)]


def _by_generator(document: Document, options: Options) -> tuple[list[SummarySentence], Generation]:
    from yoyaku.abstract.generative.writing import Writer  # The default method does not pay for the guard's import.

    paper, model = Paper(document), options.model or load_model()
    ranking = model.rank(paper)
    sections = _in_scope(document, options, ranking)
    if document.has_sections:
        chosen = _choose(paper, model, ranking, sections, options.chars)
    else:
        chosen = choose_from_article(paper, model, _ARTICLE_SENTENCES, options.chars)
    return Writer(paper, ranking, options.generator or load_generator(), options).write(sections, chosen)


def _choose(paper: Paper, model: Model, ranking: Ranking, sections: Sequence[int], chars: int | None) -> list[int]:
    aim = chars or min(round(_OVERSHOOT * model.typical_chars), int(paper.chars.sum()) // 2)
    return search(paper, ranking, np.isin(paper.section, sections), aim, chars)


def _by_classic(
    document: Document, method: Method, sections: Sequence[int], chars: int | None
) -> list[SummarySentence]:
    longest = chars or _LONGEST_SENTENCE
    sentences = [s for s in document.sentences() if s.section in sections and len(s.text) <= longest]
    if not sentences:
        return []
    ranked = _CLASSIC[method]([split_words(fold(sentence.text)) for sentence in sentences])
    if not document.has_sections:
        ranked = ranked[:_ARTICLE_SENTENCES]
    elif method in ("lsa", "lda") and chars is None:
        ranked = ranked[: max(round(len(sentences) / 10), 1)]  # The thesis's length.
    else:
        chars = chars or max(_BASELINE_CHARS, len(sentences[ranked[0]].text))
    return [SummarySentence(sentence.text, (sentence,)) for sentence in _fit(sentences, ranked, chars)]


def _fit(sentences: Sequence[Sentence], ranked: Sequence[int], chars: int | None) -> list[Sentence]:
    """As many of the best sentences as fit, in document order."""

    def best(count: int) -> list[Sentence]:
        return [sentences[i] for i in sorted(ranked[:count])]

    def length(count: int) -> int:
        return len(join_sentences(sentence.text for sentence in best(count)))

    return best(len(ranked) if chars is None else bisect_right(range(1, len(ranked) + 1), chars, key=length))
