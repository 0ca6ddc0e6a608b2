"""Print the table of abstract methods beside sumy, on a corpus of papers with abstracts."""

import json
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean, stdev

import click
from threadpoolctl import threadpool_limits

import yoyaku
from yoyaku import Document
from yoyaku.abstract.alignment import aligned_sections
from yoyaku.abstract.options import GENERATIVE_METHODS
from yoyaku.metrics import rouge, rouge_signature


@click.command(help=__doc__)
@click.argument("corpus", type=click.Path(exists=True, path_type=Path))
@click.option("--selections", type=click.Path(exists=True, path_type=Path), help="The thesis's section choices.")
@click.option("--model", "folder", help="A model from `yoyaku train`.")
@click.option("--quick", is_flag=True, help="Only the default method and the selector.")
def main(corpus: Path, selections: Path | None, folder: str | None, quick: bool) -> None:
    model = yoyaku.load_model(folder)
    started = time.process_time()
    papers = [d for d in yoyaku.read_all([corpus]) if isinstance(d, Document) and d.abstract]
    reading = (time.process_time() - started) / len(papers)

    def ours(paper: Document, method: yoyaku.Method = "ranker", scope: yoyaku.Scope = "all") -> str:
        return yoyaku.summarize(paper, method=method, scope=scope, model=model).text

    print(f"{len(papers)} papers; {rouge_signature()}\n")
    print("| Method | Sections | ROUGE-1 | ROUGE-2 | ROUGE-L | ± | Characters | Seconds a paper |\n" + "|---" * 8 + "|")
    with threadpool_limits(1):
        print_row("ranker (default) | all", ours, papers, reading)
        if not quick:
            from peers import SUMMARIZERS, sumy_summary

            for name in SUMMARIZERS:
                print_row(f"sumy {name} | all", partial(sumy_summary, method=name), papers, 0)
            for method in (method for method in yoyaku.METHODS if method not in GENERATIVE_METHODS):
                for scope in yoyaku.SCOPES[method == "ranker" :]:
                    print_row(f"{method} | {scope}", partial(ours, method=method, scope=scope), papers, reading)
    print_selectors(papers, model, selections)


def print_row(label: str, summarize: Callable[[Document], str], papers: Sequence[Document], reading: float) -> None:
    """`reading` is the time spent splitting a paper into sentences, which sumy does inside its call."""
    started = time.process_time()
    texts = [summarize(paper) for paper in papers]
    seconds = reading + (time.process_time() - started) / len(papers)
    scores = [rouge(text, paper.abstract or "") for text, paper in zip(texts, papers, strict=True)]
    means = " | ".join(f"{fmean(score[name].f for score in scores):.3f}" for name in scores[0])
    error = stdev(score["rougeL"].f for score in scores) / len(scores) ** 0.5
    print(f"| {label} | {means} | {error:.3f} | {fmean(map(len, texts)):.0f} | {seconds:.3f} |", flush=True)


def print_selectors(papers: Sequence[Document], model: yoyaku.Model, selections: Path | None) -> None:
    answers = {"our alignment": {paper.id: aligned_sections(paper) for paper in papers}}
    selectors = {
        "ours": {paper.id: yoyaku.select_sections(paper, model=model) for paper in papers},
        "first and last section": {paper.id: [0, len(paper.sections) - 1] for paper in papers},
    }
    if selections:
        records = [json.loads(line) for line in selections.read_text("utf-8").splitlines()]
        answers["the thesis's alignment"] = {record["id"]: record["aligned"] for record in records}
        selectors["the thesis's mT5"] = {record["id"]: record["selected"] for record in records}
        selectors["our alignment itself"] = answers["our alignment"]
    print("\n| Selector |" + "".join(f" F1 against {name} |" for name in answers))
    print("|---" * (len(answers) + 1) + "|")
    for name, chosen in selectors.items():
        print(f"| {name} |" + "".join(f" {mean_f1(chosen, right, papers):.3f} |" for right in answers.values()))


def mean_f1(chosen: dict[str, list[int]], right: dict[str, list[int]], papers: Sequence[Document]) -> float:
    pairs = [(set(chosen[p.id]), set(right[p.id])) for p in papers if p.id in chosen and p.id in right]
    return fmean(2 * len(a & b) / (len(a) + len(b)) for a, b in pairs)


if __name__ == "__main__":
    main()
