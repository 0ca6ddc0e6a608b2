"""Print the table of generative methods beside the ranker, on a corpus of papers with abstracts."""

from pathlib import Path

import click
from comparing import HEADER, Run, read_papers

import yoyaku
from yoyaku.metrics import rouge_signature

SYSTEMS = {
    "dancer, selected sections": {"method": "dancer"},
    "the same without the guard": {"method": "dancer", "guard": False},
    "dancer, every section": {"method": "dancer", "scope": "all"},
    "whole": {"method": "whole"},
    "rewrite": {"method": "rewrite"},
}


@click.command(help=__doc__)
@click.argument("corpus", type=click.Path(exists=True, path_type=Path))
@click.option("--model", help="A generator's folder or name.  [default: bundled]")
@click.option("--server", help="A chat server's URL.")
def main(corpus: Path, model: str | None, server: str | None) -> None:
    papers, generator = read_papers(corpus), yoyaku.load_generator(model, server=server)
    print(f"{len(papers)} papers; {rouge_signature()}\n\n{HEADER}")
    first = None
    for label, options in SYSTEMS.items():
        run = Run.of(papers, generator=generator, **options)
        print(run.row(label, first := first or run), flush=True)
    print(Run.of(papers).row("ranker", first))


if __name__ == "__main__":
    main()
