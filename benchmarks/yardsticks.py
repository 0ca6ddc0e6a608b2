"""Run the independent yardsticks in SHARED/tools on the installed `yoyaku`, and fail where a figure is too low."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import click

YOYAKU = Path(sys.executable).with_name("yoyaku")
DIGITAL = {"title": 0.95, "abstract": 0.95, "headings": 0.95, "sentences": 0.98, "clean": 0.95}
SCANNED = {"title": 0.66, "abstract": 0.66, "headings": 0.85, "sentences": 0.90, "clean": 0.90}
# Floors that catch a broken model. Test figures are for reporting, so no change should be tuned to pass them.
LEAST_ROUGE_L = {"ranker": 0.35, "dancer": 0.32}
MOST_CHARS = 500


def run(*command: str | Path) -> str:
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True, encoding="utf-8").stdout
    print(output, end="", flush=True)
    return output


@click.command(help=__doc__)
@click.argument("shared", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(shared: Path) -> None:
    misses = []
    for line in run(sys.executable, shared / "tools/check_reading.py", shared / "files", YOYAKU).splitlines():
        kind, _, figures = line.partition(" ")
        if "/" not in kind:  # The other lines name a file and its misses.
            targets = SCANNED if kind == "pdf-ocr" else DIGITAL
            misses += [f"{kind} {name}" for name, value in json.loads(figures).items() if value < targets[name]]
    corpus = shared / "data/journal/test.jsonl.gz"
    for method, least in LEAST_ROUGE_L.items():
        with tempfile.TemporaryDirectory() as folder:
            outputs = Path(folder, "abstracts.jsonl")
            run(YOYAKU, "summarize", corpus, "--method", method, "--format", "jsonl", "-o", outputs)
            scores = json.loads(run(sys.executable, shared / "tools/score.py", corpus, "abstract", outputs))
        if scores["rougeL"] < least or scores["chars"] > MOST_CHARS:
            misses.append(f"abstracts by {method}")
    if misses:
        sys.exit(f"too low: {', '.join(misses)}")


if __name__ == "__main__":
    main()
