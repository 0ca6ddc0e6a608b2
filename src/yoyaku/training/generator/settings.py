"""What a generator is trained to do, and how. A TOML file has the same names."""

import os
import tomllib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any, Literal, get_args

from yoyaku.errors import ModelError
from yoyaku.generators.compact.shape import Shape
from yoyaku.generators.folder import Task
from yoyaku.generators.protocol import ALL, Marking

_CHOICES: dict[str, tuple[object, ...]] = {
    "task": get_args(Task),
    "unit": ("section", "whole"),
    "embeddings": (0, 1, 2),
    "marks": ("aligned", "ranker", "rouge"),
    "quantize": (False, True),
}
_LEAST_INTEGER = {
    "seed": 0,
    "batch_tokens": 1,
    "accumulation": 1,
    "checkpoint_steps": 1,
    "input_tokens": 16,
    "output_tokens": 4,
    "examples": 1,
}
_OBJECTIVES = ("restore", "expand", "title", "extract")


@dataclass(frozen=True, kw_only=True)
class Settings:
    """`docs/training.md` describes each. None stands for a default that depends on the base or the task."""

    task: Task = "abstract"
    base: str = "bundled"
    seed: int = 0
    epochs: float = 2
    learning_rate: float | None = None
    batch_tokens: int = 2000
    accumulation: int = 1
    dropout: float = 0.1
    checkpoint_steps: int = 200
    input_tokens: int = 400
    output_tokens: int = 300
    unit: Literal["section", "whole"] = "section"
    embeddings: int = 2
    marks: Literal["aligned", "ranker", "rouge"] = "aligned"
    marked: int | Literal["all"] = 3
    least_support: float = 0.0
    examples: int = 10000
    objectives: Mapping[str, float] = field(default_factory=lambda: {"restore": 9, "expand": 7, "title": 4})
    shape: Shape = field(default_factory=Shape)
    quantize: bool = False
    credits: str = ""

    def __post_init__(self) -> None:
        for name, choices in _CHOICES.items():
            _require(getattr(self, name) in choices, name, f"one of {', '.join(map(str, choices))}")
        for name, least in _LEAST_INTEGER.items():
            _require(_is_integer(getattr(self, name), least), name, f"a whole number, {least} or more")
        for name in ("base", "credits"):
            _require(isinstance(getattr(self, name), str), name, "text")
        for name in ("dropout", "least_support"):
            _require(_is_number(value := getattr(self, name)) and value < 1, name, "a number from 0, and below 1")
        _require(self.seed < 2**31, "seed", f"below {2**31}")
        _require(_is_number(self.epochs) and self.epochs > 0, "epochs", "a number above 0")
        rate = self.learning_rate
        _require(rate is None or (_is_number(rate) and rate > 0), "learning_rate", "a number above 0")
        _require(self.marked == "all" or _is_integer(self.marked, 0), "marked", 'a whole number, or "all"')
        shares = self.objectives if isinstance(self.objectives, Mapping) else {}
        are_shares = all(name in _OBJECTIVES and _is_number(share) for name, share in shares.items())
        _require(are_shares and any(shares.values()), "objectives", f"a table of shares for {', '.join(_OBJECTIVES)}")
        _require(all(_is_integer(size, 1) for size in asdict(self.shape).values()), "shape", "whole numbers above 0")
        _require(self.shape.width % (2 * self.shape.heads) == 0, "shape.width", "a multiple of twice shape.heads")

    def unused(self) -> dict[str, str]:
        """The settings that this run does not read, each with what it needs."""
        needs = [
            (self.base == "scratch", "base = scratch", ["shape"]),
            (self.marks != "aligned", "marks = rouge or ranker", ["marked"]),
            (self.task == "abstract", "task = abstract", ["unit", "marks", "marked", "least_support"]),
            (self.task == "pretrain", "task = pretrain", ["examples", "objectives"]),
        ]
        return {name: needed for is_met, needed, names in needs if not is_met for name in names}

    @property
    def marking(self) -> Marking:
        """A model that learned to write the aligned sentences is given the ranker's choice in their place."""
        if self.marks == "aligned":
            return Marking()
        return Marking(self.marks, ALL if self.marked == "all" else self.marked)


def load_settings(file: str | os.PathLike[str] | None = None, /, **overrides: Any) -> Settings:
    """The settings of a TOML file, with any given here in their place. One that would have no effect is an error."""
    try:
        values = tomllib.loads(Path(file).read_text("utf-8-sig")) if file else {}
    except (OSError, ValueError) as error:
        raise ModelError(f"{file}: cannot read the settings: {error}") from error
    for name, value in overrides.items():
        table, _, entry = name.partition(".")
        _require(not entry or isinstance(values.setdefault(table, {}), dict), table, "a table")
        values[table] = values[table] | {entry: value} if entry else value
    _require_known(values, Settings)
    if "shape" in values:
        _require(isinstance(values["shape"], dict), "shape", "a table")
        _require_known(values["shape"], Shape)
        values["shape"] = Shape(**values["shape"])
    settings = Settings(**values)
    for name, needed in settings.unused().items():
        if name in values:
            raise ModelError(f"the setting {name} has no effect without {needed}")
    return settings


def _require_known(values: Mapping[str, Any], holder: type) -> None:
    names = [known.name for known in fields(holder)]
    if unknown := [name for name in values if name not in names]:
        raise ModelError(f"unknown setting {unknown[0]!r}; choose from {', '.join(names)}")


def _require(holds: bool, name: str, wanted: str) -> None:
    if not holds:
        raise ModelError(f"the setting {name} must be {wanted}")


def _is_integer(value: object, least: int) -> bool:
    return type(value) is int and value >= least


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value < float("inf")
