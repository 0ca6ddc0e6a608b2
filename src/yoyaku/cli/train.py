"""`yoyaku train`."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

import yoyaku
from yoyaku import Document, InputError, ModelError
from yoyaku.cli.output import report
from yoyaku.cli.reading import reads_inputs


@click.command()
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    required=True,
    help="Where to write the model, for `summarize --model FOLDER`.",
)
@click.option("--overwrite", is_flag=True, help="Replace a model that is already in the folder.")
@click.option("--seed", type=click.IntRange(0, 10**6), default=0, show_default=True, help="Random seed.")
@reads_inputs
def train(
    inputs: tuple[str, ...], documents: Iterable[Document | InputError], output: Path, overwrite: bool, seed: int
) -> None:
    """Train the section selector and the sentence ranker on papers that have abstracts."""
    if not overwrite and any(output.glob("model.*")):
        raise click.BadParameter(f"{output} already holds a model; add --overwrite to replace it", param_hint="'-o'")
    failures: list[InputError] = []

    def readable() -> Iterator[Document]:
        for document in documents:
            if isinstance(document, InputError):
                failures.append(document)
                report(document.name or "", document)
            else:
                yield document

    try:
        yoyaku.train(readable(), seed=seed).save(output)
    except ModelError as error:
        sys.exit(f"yoyaku: {error}")
    click.echo(f"yoyaku: wrote {output}", err=True)
    sys.exit(1 if failures else 0)
