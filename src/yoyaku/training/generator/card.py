"""The model card that goes with every trained generator."""

import json
from collections.abc import Mapping
from dataclasses import asdict, replace
from importlib.metadata import version
from pathlib import Path

from yoyaku.training.generator.settings import Settings

_USES = {
    "abstract": "Writes abstracts of Japanese papers: `yoyaku summarize PAPER --model FOLDER{options}`. "
    "It can state what the paper does not, so leave yoyaku's guard on.",
    "selector": "Selects the sections that an abstract draws on: `yoyaku summarize PAPER --model FOLDER`.",
    "pretrain": "A Japanese encoder-decoder to train further: `yoyaku train PAPERS --base FOLDER -o NEW`.",
}
_BUNDLED_CREDIT = (
    "Its base is bundled with yoyaku under CC BY 4.0; `yoyaku/generators/weights/README.md` has the credits."
)


def write_card(folder: Path, settings: Settings, figures: Mapping[str, str]) -> None:
    """It names no path of the machine that trained it, since a card is meant to be shared."""
    base = Path(settings.base)
    shown = replace(settings, base=base.resolve().name if base.exists() else settings.base)
    values = {name: value for name, value in asdict(shown).items() if value is not None and name != "credits"}
    unused = settings.unused()
    parts = [
        "# Model card",
        _USES[settings.task].format(options=" --method whole" * (settings.unit == "whole")),
        "## Data",
        settings.credits.strip() or "Not stated. Before sharing this model, credit its data here.",
        *([_BUNDLED_CREDIT] if settings.base.startswith("bundled") else []),
        "A generator can recall parts of its training text.",
        "## Training",
        "\n".join(["| Figure | Value |", "|---|---|", *(f"| {name} | {value} |" for name, value in figures.items())]),
        f"Made by yoyaku {version('yoyaku')} with these settings:",
        "\n".join(["```toml", *(f"{k} = {_toml(v)}" for k, v in values.items() if k not in unused), "```"]),
    ]
    (folder / "README.md").write_text("\n\n".join(parts) + "\n", "utf-8")


def _toml(value: object) -> str:
    if isinstance(value, Mapping):
        return "{ " + ", ".join(f"{name} = {_toml(item)}" for name, item in value.items()) + " }"
    return json.dumps(value, ensure_ascii=False)
