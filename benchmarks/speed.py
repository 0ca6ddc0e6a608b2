"""Time the installed `yoyaku summarize` from a cold start: on a PDF, and on ever longer papers made from a corpus."""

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

import yoyaku
from yoyaku import Document

_RUNS = 5


def measure(path: Path) -> tuple[float, float]:
    """The median seconds and peak megabytes of whole processes."""
    runs = []
    for _ in range(_RUNS):
        started = time.perf_counter()
        process = subprocess.Popen([Path(sys.executable).with_name("yoyaku"), "summarize", path, "-o", os.devnull])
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


@click.command(help=__doc__)
@click.argument("pdf", type=click.Path(exists=True, path_type=Path))
@click.argument("corpus", type=click.Path(exists=True, path_type=Path))
def main(pdf: Path, corpus: Path) -> None:
    print("| Input | Seconds | Peak MB |\n|---|---|---|")
    print("| {} | {:.2f} | {:.0f} |".format(pdf.name, *measure(pdf)))
    papers = [paper for paper in yoyaku.read_all([corpus]) if isinstance(paper, Document)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "long.jsonl")
        for count in (1, 10, 100):
            line = json.dumps(long_paper(papers, count), ensure_ascii=False)
            path.write_text(line + "\n", "utf-8")
            print("| {:,} characters | {:.2f} | {:.0f} |".format(len(line), *measure(path)))


if __name__ == "__main__":
    main()
