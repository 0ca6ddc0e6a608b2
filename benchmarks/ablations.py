"""Repeat the two papers' experiments: train a model for each row from the bundled base, and score it unguarded.

Models are kept in FOLDER, so a second run only scores them.
"""

import logging
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import Any

import click
from comparing import HEADER, Run, read_papers

import yoyaku
from yoyaku.abstract.alignment import aligned_sections

COMMON = {"base": "bundled-base", "epochs": 1, "input_tokens": 300, "batch_tokens": 1500, "learning_rate": 3e-4}
MODELS: dict[str, dict[str, Any]] = {
    "no embeddings": {"embeddings": 0, "marks": "ranker"},
    **{
        f"model {model}, {marks}, N={count}": {"embeddings": model, "marks": marks, "marked": count}
        for model in (1, 2)
        for marks, count in (("rouge", 1), ("rouge", 3), ("rouge", 5), ("ranker", 3))
    },
}
# The thesis gives its whole-text model twice the input of its section model.
WHOLE = {"embeddings": 0, "marks": "ranker", "unit": "whole", "input_tokens": 600, "output_tokens": 600}
SELECTOR = {"task": "selector", "embeddings": 0, "epochs": 10, "batch_tokens": 400, "output_tokens": 50}


@click.command(help=__doc__)
@click.argument("train", type=click.Path(exists=True, path_type=Path))
@click.argument("test", type=click.Path(exists=True, path_type=Path))
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def main(train: Path, test: Path, folder: Path) -> None:
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    papers = read_papers(test)

    def trained(name: str, settings: dict[str, Any]) -> Path:
        if not (folder / name / "model.json").exists():
            chosen = yoyaku.load_settings(**COMMON | settings)
            yoyaku.train_generator(read_papers(train), folder / name, chosen, overwrite=True)
        return folder / name

    @cache
    def generator(name: str) -> yoyaku.Generator:
        return yoyaku.load_generator(trained(name, MODELS[name]))

    plain = generator("no embeddings")
    first = Run.of(papers, generator=plain, guard=False)
    print(HEADER, first.row("no embeddings", first), sep="\n", flush=True)
    for name in list(MODELS)[1:]:
        print(Run.of(papers, generator=generator(name), guard=False).row(name, first), flush=True)

    whole = yoyaku.load_generator(trained("whole text", WHOLE))
    selector = yoyaku.load_selector(trained("selector", SELECTOR))
    print("", HEADER, first.row("selected sections", first), sep="\n")
    for label, options in {
        "selected by titles alone": {"generator": plain, "selector": selector},
        "every section": {"generator": plain, "scope": "all"},
        "whole text": {"generator": whole, "method": "whole"},
        "selected sections, with the guard": {"generator": plain, "guard": True},
    }.items():
        print(Run.of(papers, **{"guard": False} | options).row(label, first), flush=True)
    pairs = [(set(yoyaku.select_sections(paper, selector=selector)), set(aligned_sections(paper))) for paper in papers]
    print(f"\nF1 of the text-to-text selector: {fmean(2 * len(a & b) / (len(a) + len(b)) for a, b in pairs):.3f}")


if __name__ == "__main__":
    main()
