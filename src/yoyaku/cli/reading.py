"""The arguments of every command that reads inputs."""

import functools
from collections.abc import Callable
from typing import Any

import click

import yoyaku


def reads_inputs(command: Callable[..., None]) -> Callable[..., None]:
    """Add INPUT... and the reading options. The command gets `inputs`, the names, and `documents`, a stream."""

    @click.argument("inputs", metavar="INPUT...", nargs=-1, required=True)
    @functools.wraps(command)
    def wrapper(inputs: tuple[str, ...], **options: Any) -> None:
        command(inputs=inputs, documents=yoyaku.read_all(inputs), **options)

    return wrapper
