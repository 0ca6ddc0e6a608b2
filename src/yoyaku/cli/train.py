"""`yoyaku train`."""

import sys
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import click

import yoyaku
from yoyaku import Document, InputError, ModelError
from yoyaku.cli.output import report
from yoyaku.cli.reading import read_more, reads_inputs
from yoyaku.training.generator import check_run

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _assignments(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> dict[str, Any]:
    values = {}
    for name, equals, value in (text.partition("=") for text in given):
        if not equals:
            raise click.BadParameter(f"{name}: write NAME=VALUE")
        try:
            values[name.strip()] = tomllib.loads(f"value = {value}")["value"]
        except tomllib.TOMLDecodeError:  # A word needs no quotation marks.
            values[name.strip()] = value.strip()
    return values


@click.command()
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    required=True,
    help="Where to write the model, for `summarize --model FOLDER`.",
)
@click.option(
    "--task",
    type=click.Choice(["ranker", "abstract", "selector", "pretrain"]),
    help="What to train.  [default: ranker; abstract with --base, --config or --set]",
)
@click.option("--base", metavar="NAME", help="bundled, bundled-base, scratch, a folder or a Hugging Face model.")
@click.option("--config", type=_FILE, help="A generator's settings, in TOML.")
@click.option("--set", "values", metavar="NAME=VALUE", multiple=True, callback=_assignments, help="One setting.")
@click.option(
    "--dev", type=click.Path(exists=True), metavar="INPUT", multiple=True, help="Documents to evaluate a generator on."
)
@click.option("--first-stage", type=_FILE, help="A corpus in any language for a selector to learn from first.")
@click.option("--resume", is_flag=True, help="Go on from a generator's last checkpoint.")
@click.option("--overwrite", is_flag=True, help="Replace a model that is already in the folder.")
@click.option("--seed", type=click.IntRange(0, 10**6), help="Random seed.  [default: 0]")
@reads_inputs
def train(
    inputs: tuple[str, ...],
    documents: Iterable[Document | InputError],
    output: Path,
    task: str | None,
    base: str | None,
    config: Path | None,
    values: dict[str, Any],
    dev: tuple[str, ...],
    first_stage: Path | None,
    resume: bool,
    overwrite: bool,
    seed: int | None,
) -> None:
    """Train the sentence ranker and its section selector, or a generator, on papers that have abstracts."""
    failures: list[InputError] = []

    def readable(outcomes: Iterable[Document | InputError]) -> Iterator[Document]:
        for document in outcomes:
            if isinstance(document, InputError):
                failures.append(document)
                report(document.name or "", document)
            else:
                yield document

    settings = None
    if task == "ranker" or not (task or base or config or values):
        if base or config or values or dev or first_stage or resume:
            raise click.UsageError("the ranker takes only --seed and --overwrite; for a generator, add --task abstract")
        if not overwrite and any(output.glob("model.*")):
            raise click.UsageError(f"{output} already holds a model; add --overwrite to replace it")
    else:
        named = {name: value for name, value in (("task", task), ("base", base), ("seed", seed)) if value is not None}
        try:
            settings = yoyaku.load_settings(config, **values | named)
            check_run(output, settings, first_stage, resume=resume, overwrite=overwrite)
        except (ModelError, OSError) as error:
            raise click.UsageError(str(error)) from error
    try:
        if settings is None:
            yoyaku.train(readable(documents), seed=seed or 0).save(output)
        else:
            held_out = readable(read_more(dev))
            options: dict[str, Any] = {"first_stage": first_stage, "resume": resume, "overwrite": overwrite}
            yoyaku.train_generator(readable(documents), output, settings, dev=held_out, **options)
    except ModelError as error:
        sys.exit(f"yoyaku: {error}")
    click.echo(f"yoyaku: wrote {output}", err=True)
    sys.exit(1 if failures else 0)
