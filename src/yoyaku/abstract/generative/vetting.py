"""From a generator's answer to sentences that can be trusted, each with its sources."""

from dataclasses import dataclass

from yoyaku.abstract.draft import with_context
from yoyaku.abstract.generative.passages import Passage
from yoyaku.abstract.paper import Paper
from yoyaku.abstract.repair.links import needs_previous, split_connective
from yoyaku.abstract.summary import Rejection
from yoyaku.generators.answers import Reading
from yoyaku.guard import Fault, Guard
from yoyaku.text.normalize import fold
from yoyaku.text.words import split_words


@dataclass(frozen=True, slots=True)
class Draft:
    """`sources` index the paper's sentences, the closest first. One that `leans` needs the draft before it."""

    text: str
    sources: tuple[int, ...]
    leans: bool
    replaces: Rejection | None = None


def vet(paper: Paper, passage: Passage, reading: Reading, *, guards: bool) -> tuple[list[Draft], list[Rejection]]:
    """The sentences to use, and the generated ones that were turned down."""
    guard = Guard([line.text for line in passage])
    outcomes: list[tuple[Draft, tuple[Fault, ...]]] = []
    for text in reading.sentences:
        verdict = guard.check(text)
        sources = tuple(dict.fromkeys(passage[index].sentence for index in verdict.sources))
        draft = Draft(text, sources, _leans(text))
        faults = verdict.faults or _dangling(paper, draft, outcomes[-1][0] if outcomes else None)
        outcomes.append((draft, faults if guards else ()))
    covered = [source for draft, faults in outcomes if not faults for source in draft.sources]
    drafts: list[Draft] = []
    rejections: list[Rejection] = []
    is_broken = False  # Whether the sentence before was dropped, so that 「これにより」 would point at another.
    for draft, faults in outcomes:
        if is_broken and draft.leans and not faults:
            faults, covered = (Fault("context", draft.text),), [s for s in covered if s not in draft.sources]
        if faults:
            rejections.append(Rejection(draft.text, faults))
        kept = _quote(paper, passage, sorted(draft.sources), covered, rejections[-1]) if faults else [draft]
        drafts += kept
        is_broken = not kept
    # What a cut-off or foreign answer would have said is unknown, so the ranker's sentences stand in for it.
    if reading.faults or not drafts:
        lost = Rejection("", tuple(Fault(kind, "") for kind in reading.faults))
        rejections += [lost] * bool(reading.faults)
        drafts += _quote(paper, passage, [line.sentence for line in passage if line.is_key], covered, rejections[-1])
    return drafts, rejections


def _leans(text: str) -> bool:
    connective, link, rest = split_connective(text)
    return needs_previous(connective, link, rest, split_words(fold(rest)))


def _dangling(paper: Paper, draft: Draft, before: Draft | None) -> tuple[Fault, ...]:
    """A copied 「この手法は」 is true only after what it followed in the paper."""
    first = min(draft.sources, default=0)
    if not (draft.leans and paper.candidates[first].needs_previous and paper.candidates[first].source.index):
        return ()
    return () if before and {first - 1, first} & set(before.sources) else (Fault("context", draft.text),)


def _quote(paper: Paper, passage: Passage, sentences: list[int], covered: list[int], why: Rejection) -> list[Draft]:
    """Those of the sentences that can stand and say something new. They are added to `covered`."""
    key = {line.sentence for line in passage if line.is_key}
    drafts: list[Draft] = []
    for sentence in sentences:
        is_vouched_for = sentence in key and sentence not in covered
        for new in with_context(paper, sentence, covered) or [sentence] * is_vouched_for:
            candidate = paper.candidates[new]
            connective = candidate.connective if covered[-1:] == [new - 1] and drafts else ""
            drafts.append(Draft(connective + candidate.text, (new,), candidate.needs_previous, why))
            covered.append(new)
    return drafts
