import json
import shutil
from pathlib import Path

import pytest

import yoyaku
from yoyaku.abstract.cues import cue_phrases
from yoyaku.text.words import split_words

# Every feature of format version 1, with tiny weights that favour a section's last sentence. Never regenerate it.
VERSION_1 = Path(__file__).parents[1] / "data/abstract-model-v1"


def test_a_version_1_model_opens_and_is_used(paper):
    model = yoyaku.load_model(VERSION_1)
    assert yoyaku.select_sections(paper, model=model) == [2]
    summary = yoyaku.summarize(paper, model=model, scope="selected", chars=30)
    assert summary.text == "玄米の収量には差が見られなかった．"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("model.json", json.dumps({"format": "yoyaku-abstract", "version": 99}), "version 99"),
        ("model.json", "[", "damaged"),
        ("model.safetensors", "x", "damaged"),
        ("vocabulary.json", "{}", "damaged"),
    ],
)
def test_a_bad_model_names_its_fault(tmp_path, name, content, cause):
    folder = shutil.copytree(VERSION_1, tmp_path / "model")
    (folder / name).write_text(content)
    with pytest.raises(yoyaku.ModelError, match=cause):
        yoyaku.load_model(folder)


def test_cues_do_not_show_a_fields_terms():
    general = yoyaku.load_model().vocabulary.general
    texts = [f"本稿では{term}の手法を提案する" for term in ("構文", "ゼオライト")]
    first, second = (cue_phrases("", split_words(text), general) for text in texts)
    assert first == second
    assert "提案 する" in first
