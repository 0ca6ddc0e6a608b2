"""Write one result an input, in the chosen format, and report the inputs that failed."""

import json
import re
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

import click

from yoyaku import Document, InputError
from yoyaku.readers.formats import CORPORA, PAPERS, format_suffix

_MARKDOWN_MARK = re.compile(r"[\\`*_\[\]<>|~&$#]|^[-+=]|(?<=^\d)[.)](?=\s)|(?<=^\d\d)[.)](?=\s)", re.MULTILINE)


@dataclass(frozen=True)
class Result:
    """One input's result in each format."""

    record: dict[str, Any]
    text: str
    markdown: str


def writes_results(command: Callable[..., None]) -> Callable[..., None]:
    """Add --format and -o."""
    formats = click.Choice(["text", "markdown", "json", "jsonl"])
    file = click.Path(dir_okay=False, path_type=Path)
    command = click.option("-o", "--output", type=file, help="Write to this file, not standard output.")(command)
    return click.option("--format", type=formats, default="text", show_default=True, help="Output format.")(command)


def escape_markdown(text: str) -> str:
    """Keep a paper's text from being read as markup."""
    return _MARKDOWN_MARK.sub(r"\\\g<0>", text)


def write_results(
    job: Callable[[Document], Result],
    documents: Iterable[Document | InputError],
    inputs: Sequence[str],
    format: str,
    output: Path | None,
) -> None:
    """Run a job on each document and write the results as they come. Exits with 1 if any input failed."""
    outcomes = (_attempt(job, document) for document in documents)
    failed = False
    with _opened(output, inputs) as stream:
        first_two = list(islice(outcomes, 2))
        several = len(first_two) != 1
        is_array = several and format == "json"
        written = 0
        for name, outcome in chain(first_two, outcomes):
            if isinstance(outcome, InputError):
                failed = True
                report(name, outcome)
            if (shown := _render(name, outcome, format, several)) is None:
                continue
            if is_array:
                stream.write((",\n" if written else "[\n") + textwrap.indent(shown, "  "))
            else:
                stream.write(("\n" if written and format != "jsonl" else "") + shown + "\n")
            stream.flush()
            written += 1
        if is_array:
            stream.write("\n]\n" if written else "[]\n")
    if failed:
        sys.exit(1)


def report(name: str, error: InputError) -> None:
    """One line on standard error, naming the input and the cause."""
    click.echo(f"yoyaku: {one_line(name)}: {error.cause}", err=True)


def _attempt(job: Callable[[Document], Result], document: Document | InputError) -> tuple[str, Result | InputError]:
    if isinstance(document, InputError):
        return document.name or "", document
    try:
        return document.id, job(document)
    except InputError as error:
        return document.id, error


def _render(name: str, outcome: Result | InputError, format: str, several: bool) -> str | None:
    if format in ("json", "jsonl"):
        record = {"id": name, "error": outcome.cause} if isinstance(outcome, InputError) else outcome.record
        return json.dumps(record, ensure_ascii=False, indent=2 if format == "json" else None)
    if isinstance(outcome, InputError):
        return None
    if format == "markdown":
        return outcome.markdown
    return f"==> {one_line(name)} <==\n{outcome.text}" if several else outcome.text


def one_line(name: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", name)


@contextmanager
def _opened(output: Path | None, inputs: Sequence[str]) -> Iterator[IO[str]]:
    if output and any(_would_be_read(output, Path(name)) for name in inputs):
        raise click.BadParameter(f"{output} is among the inputs; write it elsewhere", param_hint="'-o'")
    try:
        # Results are UTF-8 whatever the locale; a file name that is not gets replacement marks.
        stream = click.open_file(str(output or "-"), "w", encoding="utf-8", errors="replace")
    except OSError as error:
        raise click.BadParameter(f"{output}: {error.strerror}", param_hint="'-o'") from error
    try:
        with stream:
            yield stream
    except BrokenPipeError:
        raise  # Click ends quietly on this, as `| head` expects.
    except OSError as error:
        sys.exit(f"yoyaku: {error.filename or output or 'standard output'}: {error.strerror}")


def _would_be_read(output: Path, source: Path) -> bool:
    if source.is_dir() and output.resolve().is_relative_to(source.resolve()):
        return format_suffix(output) in PAPERS or (output.exists() and format_suffix(output) in CORPORA)
    return source.exists() and output.exists() and output.samefile(source)
