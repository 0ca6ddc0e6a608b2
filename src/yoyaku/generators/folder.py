"""The description that every trained generator's folder holds."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal, get_args

from yoyaku.errors import ModelError
from yoyaku.generators.compact.shape import Shape
from yoyaku.generators.protocol import Marking

FORMAT, VERSION = "yoyaku-generator", 1
BUNDLED = Path(__file__).parent / "weights"
Task = Literal["abstract", "selector", "pretrain"]


@dataclass(frozen=True, slots=True)
class Description:
    """`shape` is None for a Hugging Face model. `embeddings` is 0, or the number of Suzuki and Yamamoto's model."""

    task: Task
    input_tokens: int
    output_tokens: int
    embeddings: int = 0
    marking: Marking | None = None
    shape: Shape | None = None

    def save(self, folder: Path) -> None:
        stored = {"format": FORMAT, "version": VERSION} | asdict(self)
        (folder / "model.json").write_text(json.dumps(stored, indent=2) + "\n", "utf-8")


def stored_format(folder: Path) -> str | None:
    """What a folder that `yoyaku train` wrote says it holds; None for any other name."""
    if not (folder / "model.json").is_file():
        return None
    try:
        return str(json.loads((folder / "model.json").read_bytes())["format"])
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise ModelError(f"{folder}: the model is damaged ({error})") from error


def load_description(folder: Path) -> Description:
    try:
        stored = json.loads((folder / "model.json").read_bytes())
        if (stored["format"], stored["version"]) != (FORMAT, VERSION):
            found = f"{stored['format']} version {stored['version']}"
            raise ModelError(f"{folder}: the model is {found}, and a generator is {FORMAT} version {VERSION}")
        marking = stored["marking"] and Marking(**stored["marking"])
        if stored["task"] not in get_args(Task):
            raise ValueError(f"unknown task {stored['task']}")
        sizes = {name: int(stored[name]) for name in ("input_tokens", "output_tokens", "embeddings")}
        return Description(stored["task"], **sizes, marking=marking, shape=stored["shape"] and Shape(**stored["shape"]))
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise ModelError(f"{folder}: the model is damaged ({error})") from error
