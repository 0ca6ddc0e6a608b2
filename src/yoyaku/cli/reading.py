"""The arguments of every command that reads inputs."""

import functools
from collections.abc import Callable, Iterable
from dataclasses import fields
from typing import Any

import click

from yoyaku import Document, InputError
from yoyaku.readers import Columns, read_all
from yoyaku.readers.decoding import check_encoding

_READ = "yoyaku.read"


def reads_inputs(command: Callable[..., None]) -> Callable[..., None]:
    """Add INPUT... and the reading options. The command gets `inputs`, the names, and `documents`, a stream."""
    names = [field.name for field in fields(Columns)]

    @functools.wraps(command)
    def wrapper(inputs: tuple[str, ...], encoding: str | None, **options: Any) -> None:
        columns = Columns(**{name: options.pop(f"{name}_column") for name in names})
        read = click.get_current_context().meta[_READ] = functools.partial(read_all, encoding=encoding, columns=columns)
        command(inputs=inputs, documents=read(inputs), **options)

    parameters = [
        click.argument("inputs", metavar="INPUT...", nargs=-1, required=True),
        click.option(
            "--encoding", metavar="NAME", callback=_encoding, help="Encoding of text files.  [default: detected]"
        ),
        *(
            click.option(f"--{name}-column", metavar="NAME", help=f"A corpus's column for the {name}.")
            for name in names
        ),
    ]
    for parameter in reversed(parameters):
        parameter(wrapper)
    return wrapper


def read_more(inputs: Iterable[str]) -> Iterable[Document | InputError]:
    """Further inputs of the running command, with the same reading options."""
    documents: Iterable[Document | InputError] = click.get_current_context().meta[_READ](inputs)
    return documents


def _encoding(context: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    try:
        return name and check_encoding(name)
    except InputError as error:
        raise click.BadParameter(error.cause) from error
