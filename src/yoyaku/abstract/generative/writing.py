"""Have a generator write the abstract: section by section (DANCER), all at once, or from the ranker's sentences."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from yoyaku.abstract.draft import with_context, word
from yoyaku.abstract.generative.joining import join
from yoyaku.abstract.generative.passages import Passage, make_passages, make_request
from yoyaku.abstract.generative.vetting import Draft, Vetting
from yoyaku.abstract.model import Ranking
from yoyaku.abstract.options import Options
from yoyaku.abstract.paper import Paper
from yoyaku.abstract.summary import Generation, Part, Rejection, SummarySentence
from yoyaku.generators.answers import Reading, read_answer
from yoyaku.generators.protocol import Generator, Marking, TooLongError
from yoyaku.guard import Fault
from yoyaku.text.spelling import respell

_TASKS = {"dancer": "section", "whole": "whole", "rewrite": "rewrite"}
_UNREAD = Reading((), ("length",))


@dataclass(frozen=True)
class Writer:
    paper: Paper
    ranking: Ranking
    generator: Generator
    options: Options

    def write(self, sections: Sequence[int], chosen: list[int]) -> tuple[list[SummarySentence], Generation]:
        """`chosen` is the ranker's own abstract of these sections."""
        paper, ranking, options = self.paper, self.ranking, self.options
        key = list(chosen)
        answers: list[list[Draft]] = []
        rejections: list[Rejection] = []
        parts: list[Part] = []
        written = 0
        for members in self._groups(sections, chosen):
            if self._wants_every_section and not set(members) & set(key):
                key += _best_new(paper, ranking, members, key)
            readings = self._read(members, key) if set(members) & set(key) else []
            vetting = Vetting(paper, guards=options.guard)
            for passage, reading in readings:
                vetting.add(passage, reading)
            answers.append(vetting.drafts)
            rejections += vetting.rejections
            written += sum(len(reading.sentences) for _, reading in readings)
            readings = [(passage, reading) for passage, reading in readings if reading is not _UNREAD]
            read = {line.sentence for passage, _ in readings for line in passage}
            parts.append(
                Part(tuple(sorted(set(paper.section[members].tolist()))), len(members), len(read), len(readings))
            )
        drafts = join(paper, ranking, answers, options.chars, reorders=len(parts) > 1)
        if chosen and not drafts:
            rejections.append(Rejection("", (Fault("length" if any(answers) else "empty", ""),)))
            drafts = [Draft(t, (s,), False, rejections[-1]) for s, t in zip(chosen, word(paper, chosen), strict=True)]
        sentences = [
            SummarySentence(d.text, tuple(paper.candidates[s].source for s in d.sources), not d.replaces, d.replaces)
            for d in drafts
        ]
        return sentences, Generation(self.generator.name, options.guard, tuple(parts), written, tuple(rejections))

    @property
    def _wants_every_section(self) -> bool:
        """Where the ranker marks, it also has the last word on our selector's choice, which scores better on dev."""
        marking = self.options.marking or self.generator.marking
        return self.options.scope != "selected" or self.options.selector is not None or marking != Marking()

    def _groups(self, sections: Sequence[int], chosen: list[int]) -> list[list[int]]:
        """The sentences behind each summary that is asked for."""
        paper = self.paper
        if self.options.method == "rewrite":
            groups = [chosen]
        elif self.options.method == "whole":
            groups = [np.flatnonzero(np.isin(paper.section, sections)).tolist()]
        else:
            groups = [np.flatnonzero(paper.section == section).tolist() for section in sorted(set(sections))]
        return [group for group in groups if group]

    def _read(self, members: list[int], key: list[int]) -> list[tuple[Passage, Reading]]:
        generator, long = self.generator, self.options.long
        while True:
            window = generator.window
            passages = make_passages(self.paper, self.ranking.scores, members, key, generator.measure, window, long)
            try:
                return [(passage, self._ask(passage)) for passage in passages]
            except TooLongError:
                if generator.window >= window:
                    raise

    def _ask(self, passage: Passage) -> Reading:
        if len(passage) == 1 and self.generator.measure(passage[0].text) > self.generator.window:
            return _UNREAD
        marking = self.options.marking or self.generator.marking
        request = make_request(_TASKS[self.options.method], self.paper, self.ranking.scores, passage, marking)
        source = "".join(request.sentences)
        reading = read_answer(self.generator.generate(request), source)
        return Reading(tuple(respell(sentence, source) for sentence in reading.sentences), reading.faults)


def _best_new(paper: Paper, ranking: Ranking, members: list[int], key: list[int]) -> list[int]:
    """The best sentence that adds something, with its context, for a section that the ranker passed over."""
    ranked = sorted((s for s in members if not paper.is_beside_point[s]), key=lambda s: -ranking.scores[s])
    return next(filter(None, (with_context(paper, sentence, key) for sentence in ranked)), [])
