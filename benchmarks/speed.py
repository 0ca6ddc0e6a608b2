"""Time the installed `yoyaku summarize` from a cold start: on a PDF, and on ever longer papers made from a corpus.

Any further PDFs are read for the time a page, and joined into one of 300 pages.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from statistics import median

import click
import pypdfium2

import yoyaku
from yoyaku import Document

_YOYAKU = Path(sys.executable).with_name("yoyaku")
_RUNS = 5
_LONG_PDF = 300


def measure(path: Path, method: str) -> tuple[float, float]:
    """The median seconds and peak megabytes of whole processes."""
    runs = []
    for _ in range(_RUNS):
        started = time.perf_counter()
        process = subprocess.Popen([_YOYAKU, "summarize", path, "--method", method, "-o", os.devnull])
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"yoyaku failed on {path}")
        runs.append((time.perf_counter() - started, usage.ru_maxrss / 1024))
    return median(seconds for seconds, _ in runs), median(megabytes for _, megabytes in runs)


def long_paper(papers: list[Document], count: int) -> dict[str, object]:
    """One paper whose five sections gather those of `count` different papers."""
    texts = [""] * 5
    for _, paper in zip(range(count), cycle(papers)):
        for index, section in enumerate(paper.sections):
            texts[4 if index == len(paper.sections) - 1 else min(index, 3)] += section.text + "\n"
    titles = ["はじめに", "関連研究", "提案手法", "実験", "おわりに"]
    return {"sections": [{"title": title, "text": text} for title, text in zip(titles, texts, strict=True)]}


def join_pdfs(paths: tuple[Path, ...], target: Path) -> None:
    joined = pypdfium2.PdfDocument.new()
    for path in cycle(paths):
        source = pypdfium2.PdfDocument(path)
        joined.import_pages(source, list(range(min(len(source), _LONG_PDF - len(joined)))))
        if len(joined) == _LONG_PDF:
            break
    joined.save(target)


def milliseconds_a_page(paths: tuple[Path, ...]) -> float:
    yoyaku.read(paths[0])  # Imports are not the pages' cost.
    started = time.perf_counter()
    for path in paths:
        yoyaku.read(path)
    return 1000 * (time.perf_counter() - started) / sum(len(pypdfium2.PdfDocument(path)) for path in paths)


@click.command(help=__doc__)
@click.argument("pdf", type=click.Path(exists=True, path_type=Path))
@click.argument("corpus", type=click.Path(exists=True, path_type=Path))
@click.argument("others", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--method", type=click.Choice(yoyaku.METHODS), default="ranker")
def main(pdf: Path, corpus: Path, others: tuple[Path, ...], method: str) -> None:
    print("| Input | Seconds | Peak MB |\n|---|---|---|")
    print("| {} | {:.2f} | {:.0f} |".format(pdf.name, *measure(pdf, method)))
    papers = [paper for paper in yoyaku.read_all([corpus]) if isinstance(paper, Document)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "long.jsonl")
        for count in (1, 10, 100):
            line = json.dumps(long_paper(papers, count), ensure_ascii=False)
            path.write_text(line + "\n", "utf-8")
            print("| {:,} characters | {:.2f} | {:.0f} |".format(len(line), *measure(path, method)))
        if others:
            join_pdfs(others, path := Path(folder, "long.pdf"))
            print("| A PDF of {} pages | {:.2f} | {:.0f} |".format(_LONG_PDF, *measure(path, method)))
            print(f"\nReading {len(others)} PDFs: {milliseconds_a_page(others):.0f} ms a page")


if __name__ == "__main__":
    main()
