"""`yoyaku parse`."""

from collections.abc import Iterable
from pathlib import Path

import click

from yoyaku import Document, InputError
from yoyaku.cli.output import Result, escape_markdown, write_results, writes_results
from yoyaku.cli.reading import reads_inputs


@click.command()
@reads_inputs
@click.option("--positions", is_flag=True, help="In JSON, add each sentence's place, and the text outside the body.")
@writes_results
def parse(
    inputs: tuple[str, ...],
    documents: Iterable[Document | InputError],
    positions: bool,
    format: str,
    output: Path | None,
) -> None:
    """Show what was read: title, abstract, keywords and sections."""

    def job(document: Document) -> Result:
        return Result(document.to_record(positions=positions), _text(document), _markdown(document))

    write_results(job, documents, inputs, format, output)


def _parts(document: Document) -> list[tuple[str, str]]:
    front = [("概要", document.abstract), ("キーワード", "、".join(document.keywords))]
    body = [(section.title, section.text) for section in document.sections]
    return [(label, text) for label, text in front if text] + body


def _text(document: Document) -> str:
    parts = [f"【{label}】\n{text}" if label else text for label, text in _parts(document)]
    return "\n\n".join(filter(None, [document.title, *parts]))


def _markdown(document: Document) -> str:
    blocks = [f"# {escape_markdown(document.title)}"] if document.title else []
    for label, text in _parts(document):
        blocks += [f"## {escape_markdown(label)}"] if label else []
        blocks += escape_markdown(text).splitlines()
    return "\n\n".join(blocks)
