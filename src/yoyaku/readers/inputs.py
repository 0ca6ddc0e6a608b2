"""Choose the reader for each input."""

import gzip
import json
import os
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path

from yoyaku.document import Document
from yoyaku.errors import InputError
from yoyaku.readers.assemble import assemble
from yoyaku.readers.corpus import from_record

# Each module has `read_blocks`, and is imported only when a file needs it.
_READERS = {".pdf": "pdf"}


def read(path: str | os.PathLike[str]) -> Document:
    """Read one paper or article."""
    path = Path(path)
    try:
        if path.suffix.lower() not in _READERS:
            raise InputError("unsupported kind of file")
        reader = import_module(f"yoyaku.readers.{_READERS[path.suffix.lower()]}")
        return assemble(reader.read_blocks(path), str(path))
    except InputError as error:
        raise InputError(error.cause, str(path)) from error


def read_text(text: str, id: str = "") -> Document:
    """Read plain text that is already in memory."""
    return from_record({"text": text}, id)


def read_all(inputs: Iterable[str | os.PathLike[str]]) -> Iterator[Document | InputError]:
    """Read files and corpora in order. An input that fails gives its error, and the rest go on."""
    for path in map(Path, inputs):
        if path.name.endswith((".jsonl", ".jsonl.gz")):
            with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
                yield from (from_record(json.loads(line)) for line in lines)
            continue
        try:
            yield read(path)
        except InputError as error:
            yield error
