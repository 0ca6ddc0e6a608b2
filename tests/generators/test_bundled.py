"""The shipped generator, on text from fields that it was not tuned on."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import yoyaku
from yoyaku import ModelError, Request
from yoyaku.generators.folder import BUNDLED
from yoyaku.text.spelling import standardize

SENTENCES = (
    "髙橋らの装置は1,250 rpmで回転する。",
    "SARS-CoV-2の検出限界は3.5×10²コピーであった。",
    "投与群の死亡率は対照群より12.4%低かった。",
)


@pytest.mark.parametrize("index", range(3))
def test_it_writes_the_marked_sentence_with_its_numbers_and_rare_characters(index):
    answer = yoyaku.load_generator().generate(Request("section", SENTENCES, frozenset([index])))
    assert standardize(SENTENCES[index])[:15] in answer.text
    assert answer.text.count("。") == 1


@pytest.mark.parametrize("method", ["dancer", "whole", "rewrite"])
def test_it_states_the_aim_and_the_result_in_its_own_sentences(paper, method):
    summary = yoyaku.summarize(paper, method=method)
    assert "中干しの延長" in summary.text
    assert "31%" in summary.text
    assert any(sentence.is_generated for sentence in summary.sentences)
    assert summary == yoyaku.summarize(paper, method=method)


def test_it_needs_no_pytorch(record):
    script = (
        "import sys, yoyaku; from yoyaku.readers.corpus import from_record;"
        f"yoyaku.summarize(from_record({record!a}), method='dancer'); print(*sys.modules)"
    )
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, text=True).stdout.split()
    assert "onnxruntime" in modules
    assert not {"torch", "transformers", "httpx"} & set(modules)


def test_all_bundled_weights_are_under_60_megabytes():
    assert sum(file.stat().st_size for file in Path(yoyaku.__file__).parent.glob("*/weights/**/*.*")) < 60e6


def test_a_folder_of_format_version_1_still_opens():
    generator = yoyaku.load_generator(Path(__file__).parents[1] / "data/generator-v1")
    sentences = ("市場と森林の方言を準備した。", "合金と神経の気象を準備した。")
    assert generator.generate(Request("section", sentences, frozenset([1]))).text.startswith("合金と")


@pytest.mark.parametrize(
    ("file", "change", "message"),
    [
        ("model.json", lambda data: json.dumps(json.loads(data) | {"version": 2}).encode(), "version 2"),
        ("model.json", lambda data: data.replace(b'"encoder_layers": 4', b'"encoder_layers": 5'), "damaged"),
        ("model.json", lambda data: data[:20], "damaged"),
        ("model.safetensors", lambda data: data[:1000], "damaged"),
        ("pieces.model", lambda data: b"", "damaged"),
    ],
)
def test_a_damaged_folder_is_named(tmp_path, file, change, message):
    for source in (BUNDLED / "abstract").iterdir():
        (tmp_path / source.name).write_bytes(
            change(source.read_bytes()) if source.name == file else source.read_bytes()
        )
    with pytest.raises(ModelError, match=message):
        yoyaku.load_generator(tmp_path)


def test_a_missing_extra_is_named(monkeypatch):
    for name in [name for name in sys.modules if name.startswith("yoyaku.generators.huggingface")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(ModelError, match=r"pip install .*\[transformers\]"):
        yoyaku.load_generator("google/mt5-base")
