"""From a document to its summary, by any method."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import Literal, get_args

import numpy as np

from yoyaku.abstract import baselines, topics
from yoyaku.abstract.article import choose_from_article
from yoyaku.abstract.draft import word
from yoyaku.abstract.model import Model, load_model
from yoyaku.abstract.paper import Paper
from yoyaku.abstract.search import search
from yoyaku.abstract.sections import introduction_and_conclusion
from yoyaku.abstract.selector import choose_sections
from yoyaku.abstract.summary import Summary, SummarySentence
from yoyaku.document import Document, Sentence
from yoyaku.errors import InputError
from yoyaku.text.normalize import fold
from yoyaku.text.sentences import join_sentences
from yoyaku.text.words import split_words

Method = Literal["ranker", "lead", "luhn", "lexrank", "lsa", "lda"]
Scope = Literal["all", "intro-conclusion", "selected"]
METHODS: tuple[Method, ...] = get_args(Method)
SCOPES: tuple[Scope, ...] = get_args(Scope)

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
    method: Method = "ranker",
    scope: Scope = "all",
    chars: int | None = None,
    model: Model | None = None,
) -> Summary:
    """Summarize a document's body, never its abstract. One without sections gets three sentences.

    `scope` limits the sections that sentences come from. `chars` is a hard ceiling, and the length aimed at.
    """
    for name, value, choices in (("method", method, METHODS), ("scope", scope, SCOPES)):
        if value not in choices:
            raise ValueError(f"unknown {name} {value!r}; choose from {', '.join(choices)}")
    if chars is not None and chars < 1:
        raise ValueError("chars must be at least 1")
    _require_body(document)
    sentences = _by_ranker(document, scope, chars, model or load_model()) if method == "ranker" else []
    # Notes and lists have no sentence that the ranker would stand behind, and are quoted from the top.
    sentences = sentences or _by_classic(document, "lead" if method == "ranker" else method, scope, chars, model)
    if not sentences:
        raise InputError(f"no sentence fits in {chars or _LONGEST_SENTENCE} characters", document.id)
    return Summary(document.id, method, tuple(sentences), tuple(section.title for section in document.sections))


def select_sections(document: Document, *, model: Model | None = None) -> list[int]:
    """The indices of the sections that an abstract of the document would draw on."""
    _require_body(document)
    return choose_sections((model or load_model()).rank(Paper(document)).sections)


def _require_body(document: Document) -> None:
    if not any(document.sentences()):
        raise InputError("there is no body text to summarize", document.id)


def _in_scope(document: Document, scope: Scope, select: Callable[[], list[int]]) -> Sequence[int]:
    if scope == "selected":
        return select()
    return range(len(document.sections)) if scope == "all" else introduction_and_conclusion(document.sections)


def _by_ranker(document: Document, scope: Scope, chars: int | None, model: Model) -> list[SummarySentence]:
    paper = Paper(document)
    if document.has_sections:
        ranking = model.rank(paper)
        allowed = np.isin(paper.section, _in_scope(document, scope, lambda: choose_sections(ranking.sections)))
        aim = chars or min(round(_OVERSHOOT * model.typical_chars), int(paper.chars.sum()) // 2)
        chosen = search(paper, ranking, allowed, aim, chars)
    else:
        chosen = choose_from_article(paper, model, _ARTICLE_SENTENCES, chars)
    texts = word(paper, chosen)
    return [SummarySentence(text, (paper.candidates[i].source,)) for i, text in zip(chosen, texts, strict=True)]


def _by_classic(
    document: Document, method: Method, scope: Scope, chars: int | None, model: Model | None
) -> list[SummarySentence]:
    sections = _in_scope(document, scope, lambda: select_sections(document, model=model))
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
