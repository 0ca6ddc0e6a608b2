"""Summaries of documents without sections, such as news: the lead, and the sentences that add most to it."""

import numpy as np

from yoyaku.abstract.baselines import best_first, lexrank_scores
from yoyaku.abstract.draft import count_chars, with_context
from yoyaku.abstract.model import Model
from yoyaku.abstract.overlap import Floats, Mask
from yoyaku.abstract.paper import Paper
from yoyaku.abstract.repair.debris import ends_in_predicate

_MOST_TRIED = 200


def choose_from_article(paper: Paper, model: Model, count: int, ceiling: int | None) -> list[int]:
    """At most `count` sentences, in their own order."""
    is_whole = np.array([not candidate.is_debris for candidate in paper.candidates])
    has_predicate = np.array([ends_in_predicate(candidate.words) for candidate in paper.candidates]) & is_whole
    # Reporters end sentences on a noun too, but after the last predicate come only sources and credits.
    is_prose = is_whole & (np.cumsum(has_predicate[::-1])[::-1] > 0)
    scores = model.rank(paper).scores if model.knows_articles else _untrained_scores(paper, is_prose)
    ranked = [sentence for sentence in best_first(scores) if is_prose[sentence]][:_MOST_TRIED]
    # The lead has nothing before it to point back to, so its 「この秋」 or 「第10節」 is no fault.
    lead = np.flatnonzero(is_prose)[:1].tolist()
    chosen: list[int] = lead if ceiling is None or count_chars(paper, lead) <= ceiling else []
    # The second pass takes a sentence whose antecedent came in after it was first tried.
    for sentence in ranked * 2:
        longer = sorted(chosen + with_context(paper, sentence, chosen))
        if len(longer) <= count and (ceiling is None or count_chars(paper, longer) <= ceiling):
            chosen = longer
    return chosen


def _untrained_scores(paper: Paper, is_prose: Mask) -> Floats:
    """News puts its facts in falling order of importance; a paper pasted without headings announces its aim."""
    centrality = lexrank_scores([candidate.words for candidate in paper.candidates])
    earliness = 1 / np.maximum(np.cumsum(is_prose), 1)
    scores: Floats = 2 * earliness + centrality / centrality.max() + paper.is_aim
    return scores
