"""Join the answers into one abstract: without repeats, in an abstract's order, and within its length."""

from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz.distance import LCSseq

from yoyaku.abstract.draft import arrange, qualifies, repeats
from yoyaku.abstract.generative.vetting import Draft
from yoyaku.abstract.model import Ranking
from yoyaku.abstract.paper import Paper
from yoyaku.abstract.repair.links import split_connective
from yoyaku.text.sentences import join_sentences

# Sentences that each follow from the one before. A run can be moved whole, or lose its end.
Run = list[Draft]
_SAME_WORDING = 0.75


def join(
    paper: Paper, ranking: Ranking, answers: Sequence[Sequence[Draft]], ceiling: int | None, *, reorders: bool
) -> list[Draft]:
    runs: list[Run] = []
    said: list[Draft] = []
    for run in (run for answer in answers for run in _runs(answer)):
        while run and _is_repeat(paper, run[-1], said):
            run.pop()
        runs += [run] * bool(run)
        said += run
    if reorders and all(run[0].sources for run in runs):
        order = arrange(paper, list({run[0].sources[0] for run in runs}), ranking.places)
        runs.sort(key=lambda run: order.index(run[0].sources[0]))

    def length() -> int:
        return len(join_sentences(draft.text for run in runs for draft in run))

    def worth(run: Run) -> tuple[bool, float]:
        return len(run[-1].text) <= (ceiling or 0), max(ranking.scores[list(run[-1].sources)], default=0)

    while ceiling is not None and length() > ceiling:
        _shorten(paper, min(filter(None, runs), key=worth))
    return [draft for run in runs for draft in run]


def _is_repeat(paper: Paper, draft: Draft, said: Sequence[Draft]) -> bool:
    """Two drafts may share a source and differ, as the halves of a long sentence do."""

    def is_said(source: int, old: Draft) -> bool:
        if source in old.sources:
            return LCSseq.similarity(draft.text, old.text) > _SAME_WORDING * len(draft.text)
        return any(repeats(paper, source, other) for other in old.sources)

    return bool(draft.sources) and all(any(is_said(source, old) for old in said) for source in draft.sources)


def _runs(answer: Sequence[Draft]) -> list[Run]:
    runs: list[Run] = []
    for draft in answer:
        connective, _, rest = split_connective(draft.text)
        if runs and (connective or draft.leans):
            runs[-1].append(draft)
        else:
            runs.append([replace(draft, text=rest or draft.text)])
    return runs


def _shorten(paper: Paper, run: Run) -> None:
    """A finding goes with the one that qualifies it."""
    last = run.pop()
    if run and qualifies(split_connective(last.text)[1], last.text) and paper.is_finding[list(run[-1].sources)].any():
        _shorten(paper, run)
