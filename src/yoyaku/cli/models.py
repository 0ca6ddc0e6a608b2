"""The options that name models. A folder says for itself whether it is a ranker, a generator or a selector."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

import yoyaku
from yoyaku import ModelError
from yoyaku.abstract.model import FORMAT as RANKER
from yoyaku.generators.folder import load_description, stored_format

_OPTIONS = [
    click.option(
        "--model",
        "names",
        metavar="NAME",
        multiple=True,
        help="A folder from `yoyaku train`, a Hugging Face model, or the server's model. Give it once for each of a "
        "ranker, a generator and a selector.  [default: bundled]",
    ),
    click.option("--server", metavar="URL", help="Send the text to this OpenAI-compatible chat server."),
    click.option(
        "--context", type=click.IntRange(min=1), metavar="N", help="Tokens that a chat or Hugging Face model can take."
    ),
    click.option(
        "--timeout",
        type=click.FloatRange(min=0, min_open=True),
        metavar="SECONDS",
        default=120,
        show_default=True,
        help="Longest wait for a server's answer.",
    ),
    click.option("--device", metavar="NAME", help="Where a Hugging Face model runs.  [default: a GPU, or else cpu]"),
]


def takes_models(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options. The command gets `models`: those named, as the keyword arguments of `yoyaku.summarize`."""

    @functools.wraps(command)
    def wrapper(
        names: tuple[str, ...], server: str | None, context: int | None, timeout: float, device: str | None, **rest: Any
    ) -> None:
        try:
            named = {_role(name): name for name in names}
            if len(named) < len(names):
                raise ModelError("name at most one ranker, one generator and one selector")
            models: dict[str, Any] = {}
            if "model" in named:
                models["model"] = yoyaku.load_model(named["model"])
            if "selector" in named:
                models["selector"] = yoyaku.load_selector(named["selector"], device=device)
            if "generator" not in named and server is None and (context or (device and "selector" not in named)):
                raise ModelError("--context and --device are for a model named with --model or --server")
            if "generator" in named or server is not None:
                options: dict[str, Any] = {"server": server, "context": context, "timeout": timeout, "device": device}
                models["generator"] = yoyaku.load_generator(named.get("generator"), **options)
        except (ModelError, ValueError) as error:
            raise click.UsageError(str(error)) from error
        command(models=models, **rest)

    for option in reversed(_OPTIONS):
        option(wrapper)
    return wrapper


def _role(name: str) -> str:
    stored = stored_format(Path(name))
    if stored == RANKER:
        return "model"
    return "selector" if stored and load_description(Path(name)).task == "selector" else "generator"
