"""The folder that a run writes: what it may replace there, and whether its checkpoints belong to this run."""

import hashlib
import json
import shutil
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from yoyaku.abstract.model import FORMAT as RANKER
from yoyaku.errors import ModelError
from yoyaku.generators.folder import FORMAT, stored_format
from yoyaku.training.generator.batches import Encoded
from yoyaku.training.generator.settings import Settings

CHECKPOINTS = "checkpoints"
_RUN = "run.json"


def check_folder(folder: Path, settings: Settings, *, resume: bool, overwrite: bool) -> None:
    """Refuse, before any work, to lose what the folder holds."""
    is_unfinished = (folder / CHECKPOINTS / _RUN).is_file()
    is_model = stored_format(folder) in (FORMAT, RANKER)
    if folder.resolve() == Path(settings.base).resolve():
        raise ModelError(f"{folder} is the base model; write the new one elsewhere")
    if resume and not is_unfinished:
        raise ModelError(f"{folder} holds no unfinished run to resume")
    if is_unfinished and not (resume or overwrite):
        raise ModelError(f"{folder} holds an unfinished run; add --resume to go on, or --overwrite to start again")
    if is_model and not (resume or overwrite):
        raise ModelError(f"{folder} already holds a model; add --overwrite to replace it")
    holds_others = folder.exists() and not is_model and (not folder.is_dir() or any(folder.iterdir()))
    if not is_unfinished and (holds_others or (folder / CHECKPOINTS).exists()):
        raise ModelError(f"{folder} holds other files; name a new or empty folder")


def open_checkpoints(folder: Path, settings: Settings, examples: Iterable[Encoded], *, resume: bool) -> None:
    digest = hashlib.sha256()
    for example in examples:
        digest.update(example.source.tobytes() + example.marks.tobytes() + example.target.tobytes())
    run = json.loads(json.dumps(asdict(settings) | {"inputs": digest.hexdigest()}))
    file = folder / CHECKPOINTS / _RUN
    if resume:
        earlier = json.loads(file.read_bytes())
        if changed := [name for name in run if run[name] != earlier.get(name)]:
            raise ModelError(f"{folder}: cannot resume with other {', '.join(changed)}; use --overwrite to start again")
    else:
        shutil.rmtree(file.parent, ignore_errors=True)
        file.parent.mkdir(parents=True)
        file.write_text(json.dumps(run), "utf-8")
