"""Summaries of documents without sections, such as news: the lead, and the sentences that add most to it."""

import numpy as np

from yoyaku.abstract.baselines import best_first, lexrank_scores
from yoyaku.abstract.draft import count_chars, with_antecedents
from yoyaku.abstract.paper import Paper
from yoyaku.abstract.repair.debris import ends_in_predicate

_AIM_BONUS = 1.0
_MOST_TRIED = 200


def choose_from_article(paper: Paper, count: int, ceiling: int | None) -> list[int]:
    """At most `count` sentences, in their own order."""
    is_prose = np.array([ends_in_predicate(c.words) and not c.is_debris for c in paper.candidates])
    centrality = lexrank_scores([candidate.words for candidate in paper.candidates])
    # News puts its facts in falling order of importance; a paper pasted without headings announces its aim.
    earliness = 1 / np.maximum(np.cumsum(is_prose), 1)
    scores = 2 * earliness + centrality / centrality.max() + _AIM_BONUS * paper.is_aim
    ranked = [sentence for sentence in best_first(scores) if is_prose[sentence]][:_MOST_TRIED]
    # The lead has nothing before it to point back to, so its 「この秋」 or 「第10節」 is no fault.
    lead = np.flatnonzero(is_prose)[:1].tolist()
    chosen: list[int] = lead if ceiling is None or count_chars(paper, lead) <= ceiling else []
    # The second pass takes a sentence whose antecedent came in after it was first tried.
    for sentence in ranked * 2:
        longer = sorted(chosen + with_antecedents(paper, sentence, chosen))
        if len(longer) <= count and (ceiling is None or count_chars(paper, longer) <= ceiling):
            chosen = longer
    return chosen
