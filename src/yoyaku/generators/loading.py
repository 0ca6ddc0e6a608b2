"""From a name to a generator. Each kind's libraries are imported only when it is asked for."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from yoyaku.errors import ModelError
from yoyaku.generators.folder import BUNDLED, Description, Task, load_description, stored_format
from yoyaku.generators.protocol import Generator

_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
_BUNDLED_NAMES = {"bundled": "abstract", "bundled-base": "base"}
_EXTRA = {"torch", "transformers", "accelerate"}
_PURPOSES = {
    "abstract": "writes abstracts",
    "selector": "selects sections",
    "pretrain": "is only pretrained, and needs `yoyaku train --base`",
}


def load_generator(
    name: str | os.PathLike[str] | None = None,
    *,
    server: str | None = None,
    context: int | None = None,
    timeout: float = 120,
    device: str | None = None,
) -> Generator:
    """The bundled generator, a folder's, a Hugging Face model, or with `server`, a chat server's model of that name.

    `context` is in tokens, for the last two. `timeout` is a server's, and `device` a Hugging Face model's.
    """
    if server is not None:
        from yoyaku.generators.chat import ChatGenerator

        return ChatGenerator(server, None if name is None else str(name), context=context, timeout=timeout)
    if name in (None, "bundled") and context is None and device is None:
        return _bundled()
    return _load(str(name or "bundled"), "abstract", context, device)


def load_selector(folder: str | os.PathLike[str], *, device: str | None = None) -> Generator:
    """The text-to-text section selector that `yoyaku train --task selector` wrote to a folder."""
    if stored_format(Path(folder)) is None:
        raise ModelError(f"{folder}: not a selector; name a folder that `yoyaku train --task selector` wrote")
    return _load(str(folder), "selector", None, device)


def locate(name: str) -> str:
    """The folder of a bundled model's name. Any other name is itself."""
    return str(BUNDLED / _BUNDLED_NAMES[name]) if name in _BUNDLED_NAMES else name


def describe(name: str) -> Description | None:
    """The description in a folder of ours, or None for a Hugging Face model."""
    folder = Path(name)
    if stored_format(folder):
        return load_description(folder)
    is_on_hub = _HUB_NAME.fullmatch(name) and not folder.exists()
    if not is_on_hub and not (folder / "config.json").is_file():
        advice = "name a folder that `yoyaku train` wrote, or a Hugging Face model's folder or OWNER/NAME"
        raise ModelError(f"{name}: not a model; {advice}")
    return None


@contextmanager
def needing_extra(purpose: str) -> Iterator[None]:
    """Turn a failure to import PyTorch or Transformers into advice."""
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name not in _EXTRA:
            raise
        advice = 'in a clone of yoyaku, run: pip install ".[transformers]"'
        raise ModelError(f"{purpose} needs the transformers extra; {advice}") from error


@cache
def _bundled() -> Generator:
    return _load("bundled", "abstract", None, None)


def _load(name: str, task: Task, context: int | None, device: str | None) -> Generator:
    description = describe(locate(name))
    if description and description.task != task:
        raise ModelError(f"{name}: this model {_PURPOSES[description.task]}; name one that {_PURPOSES[task]}")
    if description and description.shape:
        if context is not None or (task == "abstract" and device not in (None, "cpu")):
            raise ModelError(f"{name} reads {description.input_tokens} tokens on a CPU, and takes no context or device")
        from yoyaku.generators.compact.generator import CompactGenerator

        return CompactGenerator(Path(locate(name)), description, name)
    with needing_extra(f"{name}: a Hugging Face model"):
        from yoyaku.generators.huggingface.generator import HuggingFaceGenerator
    return HuggingFaceGenerator(name, description, context, device)
