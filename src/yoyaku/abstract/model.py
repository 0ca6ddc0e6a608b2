"""The trained selector and ranker, and the folder that stores them."""

import json
import os
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load, save

from yoyaku.abstract.cues import CueModel, cue_phrases
from yoyaku.abstract.features import cue_features, sentence_features
from yoyaku.abstract.network import Network
from yoyaku.abstract.overlap import Floats
from yoyaku.abstract.paper import Paper
from yoyaku.abstract.selector import section_probabilities
from yoyaku.abstract.vocabulary import Vocabulary
from yoyaku.errors import ModelError

FORMAT, VERSION = "yoyaku-abstract", 1
BUNDLED = Path(__file__).parent / "weights"
_NETWORKS = ("selector", "ranker", "placer")
_ARRAYS = [field.name for field in fields(Network) if field.name != "features"]


@dataclass(frozen=True)
class Ranking:
    """A probability a section; and for each sentence a score and its place in an abstract, from 0 to 1."""

    sections: Floats
    scores: Floats
    places: Floats


@dataclass(frozen=True)
class Model:
    """A selector and ranker.

    `typical_chars` is the median length of the abstracts that it learned from. It `knows_articles` if enough of
    its documents had no sections.
    """

    vocabulary: Vocabulary
    cues: CueModel
    selector: Network
    ranker: Network
    placer: Network
    typical_chars: int
    knows_articles: bool

    def rank(self, paper: Paper) -> Ranking:
        general = self.vocabulary.general
        cues = np.array([self.cues.score(cue_phrases(c.connective, c.words, general)) for c in paper.candidates])
        features = sentence_features(paper, self.vocabulary) | cue_features(cues)
        sections = section_probabilities(self.selector, paper, features)
        features["selector"] = sections[paper.section]
        return Ranking(sections, np.exp(self.ranker.predict(features)), self.placer.predict(features) + 0.5)

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Write model.json, vocabulary.json and model.safetensors into a folder."""
        folder = Path(folder)
        networks: dict[str, Network] = {name: getattr(self, name) for name in _NETWORKS}
        arrays = {f"{name}.{part}": getattr(network, part) for name, network in networks.items() for part in _ARRAYS}
        arrays |= {"cues.weights": self.cues.weights, "cues.bias": self.cues.bias}
        description = {
            "format": FORMAT,
            "version": VERSION,
            "typical_chars": self.typical_chars,
            "knows_articles": self.knows_articles,
            "features": {name: list(network.features) for name, network in networks.items()},
            "phrases": list(self.cues.phrases),
        }
        try:
            folder.mkdir(parents=True, exist_ok=True)
            weights = save({name: np.ascontiguousarray(array, np.float32) for name, array in arrays.items()})
            (folder / "model.safetensors").write_bytes(weights)
            save_vocabulary(self.vocabulary, folder)
            _write_json(folder / "model.json", description)
        except OSError as error:
            raise ModelError(f"{folder}: cannot write the model: {error.strerror}") from error


def load_model(folder: str | os.PathLike[str] | None = None) -> Model:
    """The model that `yoyaku train` wrote to a folder, or the bundled one."""
    if folder is None:
        return _bundled_model()
    folder = Path(folder)
    if not (folder / "model.json").is_file():
        raise ModelError(f"{folder}: not a model; name a folder that `yoyaku train` wrote")
    try:
        description = json.loads((folder / "model.json").read_bytes())
        if (description["format"], description["version"]) != (FORMAT, VERSION):
            found = f"{description['format']} version {description['version']}"
            raise ModelError(f"{folder}: the model is {found}, and this yoyaku reads {FORMAT} version {VERSION}")
        arrays = {k: v.astype(np.float64) for k, v in load((folder / "model.safetensors").read_bytes()).items()}
        networks = {
            name: Network(description["features"][name], *(arrays[f"{name}.{part}"] for part in _ARRAYS))
            for name in _NETWORKS
        }
        cues = CueModel(description["phrases"], arrays["cues.weights"], arrays["cues.bias"])
        sizes_differ = any(len(network.features) != len(network.mean) for network in networks.values())
        if sizes_differ or len(cues.phrases) != len(cues.weights):
            raise ValueError("model.json and model.safetensors are from different models")
        return Model(
            load_vocabulary(folder),
            cues,
            typical_chars=int(description["typical_chars"]),
            knows_articles=bool(description["knows_articles"]),
            **networks,
        )
    except (OSError, ValueError, KeyError, TypeError, SafetensorError) as error:
        raise ModelError(f"{folder}: the model is damaged ({error})") from error


@cache
def _bundled_model() -> Model:
    return load_model(BUNDLED)


def load_vocabulary(folder: Path = BUNDLED) -> Vocabulary:
    stored = json.loads((folder / "vocabulary.json").read_bytes())
    return Vocabulary(stored["documents"], stored["frequencies"], frozenset(stored["general"]))


def save_vocabulary(vocabulary: Vocabulary, folder: Path) -> None:
    stored = {
        "documents": vocabulary.documents,
        "general": sorted(vocabulary.general),
        "frequencies": dict(sorted(vocabulary.frequencies.items())),
    }
    _write_json(folder / "vocabulary.json", stored)


def _write_json(path: Path, content: dict[str, Any]) -> None:
    path.write_text(json.dumps(content, ensure_ascii=False, separators=(",", ":")) + "\n", "utf-8")
