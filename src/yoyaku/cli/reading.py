"""The arguments of every command that reads inputs."""

import functools
from collections.abc import Callable
from dataclasses import fields
from typing import Any

import click

from yoyaku import InputError
from yoyaku.readers import Columns, read_all
from yoyaku.readers.decoding import check_encoding


def reads_inputs(command: Callable[..., None]) -> Callable[..., None]:
    """Add INPUT... and the reading options. The command gets `inputs`, the names, and `documents`, a stream."""
    names = [field.name for field in fields(Columns)]

    @functools.wraps(command)
    def wrapper(inputs: tuple[str, ...], encoding: str | None, **options: Any) -> None:
        columns = Columns(**{name: options.pop(f"{name}_column") for name in names})
        command(inputs=inputs, documents=read_all(inputs, encoding=encoding, columns=columns), **options)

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


def _encoding(context: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    try:
        return name and check_encoding(name)
    except InputError as error:
        raise click.BadParameter(error.cause) from error
