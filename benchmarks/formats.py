"""Compare the default method's ROUGE-L on the same papers as corpus records, LaTeX and PDF.

SHARED holds data/journal (test.jsonl.gz and latex/SPLIT/ID.tex) and files (pdf/jnlp-ID.pdf, latex/jnlp-ID.tex).
"""

from pathlib import Path
from statistics import fmean

import click

import yoyaku
from yoyaku import Document
from yoyaku.metrics import rouge


def score(paper: Document, abstract: str | None) -> float:
    return rouge(yoyaku.summarize(paper).text, abstract or "")["rougeL"].f


def print_pair(names: tuple[str, str], scores: list[tuple[float, float]]) -> None:
    first, second = (fmean(column) for column in zip(*scores, strict=True))
    print(f"| {len(scores)} | {names[0]} {first:.3f} | {names[1]} {second:.3f} | {second - first:+.3f} |")


@click.command(help=__doc__)
@click.argument("shared", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(shared: Path) -> None:
    journal = shared / "data/journal"
    paths = [*journal.glob("latex/*/*.tex"), *shared.glob("files/latex/jnlp-*.tex")]
    sources = {path.stem.removeprefix("jnlp-").upper(): path for path in paths}
    records = [record for record in yoyaku.read_all([journal / "test.jsonl.gz"]) if isinstance(record, Document)]
    print("| Papers | From | From | Difference |\n|---|---|---|---|")
    print_pair(
        ("corpus", "LaTeX"), [(score(r, r.abstract), score(yoyaku.read(sources[r.id]), r.abstract)) for r in records]
    )
    scores = []
    for pdf in sorted(shared.glob("files/pdf/jnlp-*.pdf")):
        if source := sources.get(pdf.stem.removeprefix("jnlp-").upper()):  # A scan's name matches none.
            latex = yoyaku.read(source)
            scores.append((score(latex, latex.abstract), score(yoyaku.read(pdf), latex.abstract)))
    print_pair(("LaTeX", "PDF"), scores)


if __name__ == "__main__":
    main()
