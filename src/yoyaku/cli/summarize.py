"""`yoyaku summarize`."""

from collections.abc import Iterable
from pathlib import Path

import click

import yoyaku
from yoyaku import Document, InputError, Method, Model, ModelError, Scope, Sentence, Summary
from yoyaku.cli.output import Result, escape_markdown, write_results, writes_results
from yoyaku.cli.reading import reads_inputs


def _load(context: click.Context, parameter: click.Parameter, folder: str | None) -> Model | None:
    try:
        return None if folder is None else yoyaku.load_model(folder)
    except ModelError as error:
        raise click.BadParameter(str(error)) from error


@click.command()
@click.option("--method", type=click.Choice(yoyaku.METHODS), default="ranker", show_default=True, help="How to choose.")
@click.option("--scope", type=click.Choice(yoyaku.SCOPES), default="all", show_default=True, help="Sections to use.")
@click.option("--chars", type=click.IntRange(min=1), metavar="N", help="Aim at N characters, and never exceed them.")
@click.option("--model", metavar="FOLDER", callback=_load, help="A model from `yoyaku train`.  [default: bundled]")
@click.option("--sources", is_flag=True, help="In text, put each sentence on its own line with its source.")
@writes_results
@reads_inputs
def summarize(
    inputs: tuple[str, ...],
    documents: Iterable[Document | InputError],
    method: Method,
    scope: Scope,
    chars: int | None,
    model: Model | None,
    sources: bool,
    format: str,
    output: Path | None,
) -> None:
    """Write an abstract of each paper, or three sentences for an article without sections."""

    def job(document: Document) -> Result:
        summary = yoyaku.summarize(document, method=method, scope=scope, chars=chars, model=model)
        cited = [f"{s.text}（{'／'.join(_place(summary, source) for source in s.sources)}）" for s in summary.sentences]
        markdown = [
            f"# {escape_markdown(document.title or document.id)}",
            escape_markdown(summary.text),
            "## 出典",
            "\n".join(f"{number}. {escape_markdown(line)}" for number, line in enumerate(cited, 1)),
        ]
        return Result(summary.to_record(), "\n".join(cited) if sources else summary.text, "\n\n".join(markdown))

    write_results(job, documents, inputs, format, output)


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
