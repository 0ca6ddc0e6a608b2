"""Train a generator, ours or a Hugging Face model, with the Transformers trainer."""

import os
from collections.abc import Iterable
from pathlib import Path

from yoyaku.document import Document
from yoyaku.errors import ModelError
from yoyaku.generators.loading import describe, locate, needing_extra
from yoyaku.training.generator.checkpoints import check_folder
from yoyaku.training.generator.foreign import read_foreign
from yoyaku.training.generator.settings import Settings


def train_generator(
    documents: Iterable[Document],
    folder: str | os.PathLike[str],
    settings: Settings | None = None,
    *,
    dev: Iterable[Document] = (),
    first_stage: str | os.PathLike[str] | None = None,
    resume: bool = False,
    overwrite: bool = False,
) -> None:
    """Train a model into a folder, which holds checkpoints until it is done.

    `first_stage` is a corpus in any language that a selector learns from before the documents.
    """
    settings = settings or Settings()
    try:
        check_run(Path(folder), settings, first_stage, resume=resume, overwrite=overwrite)
        with needing_extra("training a generator"):
            from yoyaku.training.generator.run import run
        run(documents, Path(folder), settings, dev, read_foreign(first_stage) if first_stage else None, resume)
    except OSError as error:
        raise ModelError(f"{error.filename or folder}: cannot write the model: {error.strerror or error}") from error


def check_run(folder: Path, settings: Settings, first_stage: object, *, resume: bool, overwrite: bool) -> None:
    """Raise what can be known before reading any input."""
    if first_stage and settings.task != "selector":
        raise ModelError("only the selector has a first stage")
    if settings.base != "scratch":
        describe(locate(settings.base))
    check_folder(folder, settings, resume=resume, overwrite=overwrite)
