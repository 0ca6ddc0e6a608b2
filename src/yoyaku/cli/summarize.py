"""`yoyaku summarize`."""

import logging
from collections.abc import Iterable
from pathlib import Path
from typing import Any, get_args

import click

import yoyaku
from yoyaku import Document, InputError, Marking, Method, ModelError, Scope, Sentence, Summary, SummarySentence
from yoyaku.abstract.generative.passages import Long
from yoyaku.abstract.options import Options
from yoyaku.cli.models import takes_models
from yoyaku.cli.output import Result, escape_markdown, one_line, write_results, writes_results
from yoyaku.cli.reading import reads_inputs
from yoyaku.generators.protocol import ALL

logger = logging.getLogger(__name__)


def _marking(context: click.Context, parameter: click.Parameter, text: str | None) -> Marking | None:
    if text is None:
        return None
    by, _, count = text.partition(":")
    try:
        return Marking(by, ALL if count == "all" else int(count) if count else None)  # type: ignore[arg-type]
    except ValueError as error:
        raise click.BadParameter("write ranker, ranker:N or rouge:N, where N is a number or all") from error


@click.command()
@click.option(
    "--method", type=click.Choice(yoyaku.METHODS), help="How to summarize.  [default: ranker; dancer with a generator]"
)
@click.option("--scope", type=click.Choice(yoyaku.SCOPES), help="Sections to use.  [default: all; selected for dancer]")
@click.option("--chars", type=click.IntRange(min=1), metavar="N", help="Aim at N characters, and never exceed them.")
@takes_models
@click.option(
    "--long",
    type=click.Choice(get_args(Long)),
    default="condense",
    show_default=True,
    help="What to do with text too long for a generator.",
)
@click.option(
    "--marks",
    "marking",
    metavar="BY[:N]",
    callback=_marking,
    help="Mark N important sentences by ranker or rouge.  [default: as the model was trained]",
)
@click.option("--guard/--no-guard", default=True, help="Replace generated sentences that the paper does not support.")
@click.option("--sources", is_flag=True, help="In text, put each sentence on its own line with its source.")
@writes_results
@reads_inputs
def summarize(
    inputs: tuple[str, ...],
    documents: Iterable[Document | InputError],
    models: dict[str, Any],
    method: Method | None,
    scope: Scope | None,
    sources: bool,
    format: str,
    output: Path | None,
    **options: Any,
) -> None:
    """Write an abstract of each paper, or three sentences for an article without sections."""
    try:
        Options.settle(method, scope, **models, **options)
    except ValueError as error:
        raise click.UsageError(str(error)) from error

    def job(document: Document) -> Result:
        try:
            summary = yoyaku.summarize(document, method=method, scope=scope, **models, **options)
        except ModelError as error:
            raise InputError(str(error)) from error
        _report_rejections(summary)
        cited = [_cite(summary, sentence) for sentence in summary.sentences]
        markdown = [
            f"# {escape_markdown(document.title or document.id)}",
            escape_markdown(summary.text),
            "## 出典",
            "\n".join(f"{number}. {escape_markdown(line)}" for number, line in enumerate(cited, 1)),
        ]
        return Result(summary.to_record(), "\n".join(cited) if sources else summary.text, "\n\n".join(markdown))

    write_results(job, documents, inputs, format, output)


def _report_rejections(summary: Summary) -> None:
    if not (generation := summary.generation):
        return
    for is_sentence in (True, False):
        if rejected := [rejection for rejection in generation.rejected if bool(rejection.text) == is_sentence]:
            kinds = ", ".join(dict.fromkeys(fault.kind for rejection in rejected for fault in rejection.faults))
            what = f"{len(rejected)} of {generation.written} generated sentences" if is_sentence else "faulty answers"
            logger.warning("%s: %s gave way to the paper's own (%s)", one_line(summary.id), what, kinds)


def _cite(summary: Summary, sentence: SummarySentence) -> str:
    places = "／".join(_place(summary, source) for source in sentence.sources) or "出典なし"
    return f"{sentence.text}（{places}{'、原文に差し替え' if sentence.replaces else ''}）"


def _place(summary: Summary, source: Sentence) -> str:
    title, start = summary.section_titles[source.section], source.start
    parts = [
        title and f"「{title}」",
        f"第{source.index + 1}文",
        start.page and f" p.{start.page}",
        start.file and f" {start.file}",
        start.line and f" {start.line}行目",
    ]
    return "".join(part for part in parts if part)
