"""Rows of a table that compares generative methods, with 95% bootstrap intervals over papers."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
from scipy.stats import bootstrap

import yoyaku
from yoyaku import Document, Summary
from yoyaku.abstract.repair import repair
from yoyaku.metrics import rouge

HEADER = (
    "| System | ROUGE-1 | ROUGE-2 | ROUGE-L | Against row 1 | Characters | Replaced | Reworded | New numbers |\n"
    "|---|---|---|---|---|---|---|---|---|"
)


@dataclass(frozen=True)
class Run:
    papers: Sequence[Document]
    summaries: Sequence[Summary]

    @classmethod
    def of(cls, papers: Sequence[Document], **options: Any) -> "Run":
        return cls(papers, [yoyaku.summarize(paper, **options) for paper in papers])

    def scores(self, name: str = "rougeL") -> np.ndarray:
        pairs = zip(self.summaries, self.papers, strict=True)
        return np.array([rouge(summary.text, paper.abstract or "")[name].f for summary, paper in pairs])

    def row(self, label: str, first: "Run") -> str:
        reports = [summary.generation for summary in self.summaries if summary.generation]
        replaced = sum(bool(rejection.text) for report in reports for rejection in report.rejected)
        sentences = [sentence for summary in self.summaries for sentence in summary.sentences]
        cells = [
            label,
            *(f"{self.scores(name).mean():.3f}" for name in ("rouge1", "rouge2")),
            interval(self.scores(), ""),
            "" if first is self else interval(self.scores() - first.scores(), "+"),
            f"{fmean(len(summary.text) for summary in self.summaries):.0f}",
            f"{replaced / sum(report.written for report in reports):.1%}" if reports and reports[0].guard else "",
            f"{fmean(sentence.is_generated and is_reworded(sentence) for sentence in sentences):.0%}",
            str(sum(map(count_new_numbers, self.summaries, self.papers))),
        ]
        return "| " + " | ".join(cells) + " |"


def read_papers(corpus: Path) -> list[Document]:
    return [paper for paper in yoyaku.read_all([corpus]) if isinstance(paper, Document) and paper.abstract]


def interval(values: np.ndarray, sign: str) -> str:
    low, high = bootstrap([values], np.mean, method="percentile", rng=0).confidence_interval
    return f"{values.mean():{sign}.3f} ({low:{sign}.3f}, {high:{sign}.3f})"


def is_reworded(sentence: yoyaku.SummarySentence) -> bool:
    """Whether it differs from each of its sources by more than the ranker's repairs and punctuation."""

    def letters(text: str) -> str:
        return re.sub(r"\W", "", unicodedata.normalize("NFKC", text))

    forms = [repair([source])[0] for source in sentence.sources]
    return letters(sentence.text) not in {letters(opening + c.text) for c in forms for opening in ("", c.connective)}


def count_new_numbers(summary: Summary, paper: Document) -> int:
    """Numbers of the summary that the body lacks, found without the guard's code."""

    def numbers(text: str) -> set[str]:
        text = re.sub(r"(?<=\d),(?=\d{3})", "", unicodedata.normalize("NFKC", text))
        return set(re.findall(r"\d+(?:\.\d+)?", text))

    known = {number for sentence in paper.sentences() for number in numbers(sentence.text)}
    return sum(len(numbers(sentence.text) - known) for sentence in summary.sentences)
