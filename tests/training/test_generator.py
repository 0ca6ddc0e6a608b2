import json
import logging
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import load_file

import yoyaku
from yoyaku import ModelError, Request
from yoyaku.readers.corpus import from_record
from yoyaku.training.generator.compact import CompactLearner
from yoyaku.training.generator.objectives import OBJECTIVES, make_examples, passages
from yoyaku.training.generator.pairs import abstract_examples

TINY = {
    "base": "scratch",
    "shape": {"vocabulary": 400, "width": 32, "heads": 2, "hidden": 64, "encoder_layers": 1, "decoder_layers": 1},
    "batch_tokens": 200,
    "output_tokens": 60,
}


@pytest.fixture(scope="module")
def papers(corpus):
    return [from_record(record) for record in corpus]


def settings(**values):
    tiny = {name: value for name, value in TINY.items() if name != "shape" or "base" not in values}
    return yoyaku.load_settings(**tiny | values)


@pytest.mark.parametrize("embeddings", [1, 2])
def test_a_model_from_scratch_learns_to_follow_the_marks_and_still_does_when_loaded(tmp_path, papers, embeddings):
    lessons = settings(
        task="pretrain", embeddings=embeddings, objectives={"extract": 1}, examples=1200, dropout=0, learning_rate=5e-3
    )
    yoyaku.train_generator(papers, tmp_path / "base", lessons)
    yoyaku.train_generator(
        papers, tmp_path / "tuned", settings(base=str(tmp_path / "base"), embeddings=embeddings, epochs=0.1)
    )
    generator = yoyaku.load_generator(tmp_path / "tuned")
    sentences = ("市場と森林の方言を準備した。", "合金と神経の気象を準備した。", "酵母と河川の地層を準備した。")
    answers = [generator.generate(Request("section", sentences, frozenset([n]))).text for n in range(3)]
    assert [answer[:2] for answer in answers] == ["市場", "合金", "酵母"]


def test_the_folder_holds_safetensors_and_a_card_with_the_dev_figures(tmp_path, papers):
    yoyaku.train_generator(
        papers[:15], tmp_path, settings(credits="自作の論文。", marks="rouge", marked=2), dev=papers[15:]
    )
    assert {file.name for file in tmp_path.iterdir()} == {
        "README.md",
        "model.json",
        "model.safetensors",
        "pieces.model",
    }
    card = (tmp_path / "README.md").read_text("utf-8")
    assert all(text in card for text in ("自作の論文。", "Dev loss", "Dev ROUGE-L", 'marks = "rouge"'))
    assert yoyaku.load_generator(tmp_path).marking == yoyaku.Marking("rouge", 2)


def test_a_resumed_run_ends_exactly_as_an_unbroken_one(tmp_path, papers, monkeypatch, caplog):
    chosen = settings(epochs=3, checkpoint_steps=4, seed=7)
    yoyaku.train_generator(papers, tmp_path / "unbroken", chosen)
    collate, calls = CompactLearner.collate, iter(range(11))

    def interrupted(self, batch):
        if next(calls, None) is None:
            raise KeyboardInterrupt
        return collate(self, batch)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(CompactLearner, "collate", interrupted)
        yoyaku.train_generator(papers, tmp_path / "broken", chosen)
    assert {file.suffix for file in (tmp_path / "broken").rglob("*.*")} == {".json", ".safetensors"}
    with pytest.raises(ModelError, match="--resume"):
        yoyaku.train_generator(papers, tmp_path / "broken", chosen)
    with pytest.raises(ModelError, match="other inputs"):
        yoyaku.train_generator(papers[1:], tmp_path / "broken", chosen, resume=True)
    with caplog.at_level(logging.INFO, "yoyaku"):
        yoyaku.train_generator(papers, tmp_path / "broken", chosen, resume=True)
    assert "going on from step 8" in caplog.text
    ours, theirs = (load_file(tmp_path / name / "model.safetensors") for name in ("broken", "unbroken"))
    assert all(np.array_equal(ours[name], theirs[name]) for name in theirs)


def test_the_selector_learns_from_both_stages(tmp_path, papers):
    english = {
        "abstract_text": ["<S> we watch the river and write it down . </S>"],
        "section_names": ["intro", "plan", "work", "end"],
        "sections": [
            ["many ask why ."],
            ["first a map ."],
            ["we watch the river and write it down ."],
            ["more later ."],
        ],
    }
    (tmp_path / "arxiv.txt").write_text((json.dumps(english) + "\n") * 20)
    chosen = settings(task="selector", epochs=15, batch_tokens=60, dropout=0, learning_rate=0.01)
    yoyaku.train_generator(papers, tmp_path / "selector", chosen, first_stage=tmp_path / "arxiv.txt")
    assert "| First-stage examples | 20 |" in (tmp_path / "selector/README.md").read_text("utf-8")
    selector = yoyaku.load_selector(tmp_path / "selector")
    assert yoyaku.select_sections(papers[0], selector=selector) == [1]
    assert {s.sources[0].section for s in yoyaku.summarize(papers[0], selector=selector).sentences} == {1}
    with pytest.raises(ModelError, match="selects sections"):
        yoyaku.load_generator(tmp_path / "selector")


def test_dancer_pairs_each_section_with_its_share_of_the_abstract(record):
    record["abstract"] = "さらに，玄米の収量には差がなかった．ガスは週に一度採取した．猫が眠る．"
    examples = abstract_examples(from_record(record), settings(least_support=0.6), len, 200)
    assert [([r.sentences[i] for i in r.important], target) for r, target in examples] == [
        (["玄米の収量には差が見られなかった．"], "玄米の収量には差がなかった．"),
        (["ガスは週に一度，チャンバーで採取した．"], "ガスは週に一度採取した．"),
    ]


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_pretraining_targets_are_the_authors_own_words(paper, objective):
    texts = list(passages([paper]))
    examples = list(make_examples(texts, {objective: 1}, 30, seed=0))
    assert examples == list(make_examples(texts, {objective: 1}, 30, seed=0))
    own = {paper.title, *(sentence.rstrip("。") for passage in texts for sentence in passage.sentences)}
    assert len(examples) == 30
    assert all(set(target.rstrip("。").split("。")) <= own for _, target in examples)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("epoch = 2", "unknown setting 'epoch'"),
        ("epochs = 0", "epochs must be"),
        ('learning_rate = "fast"', "learning_rate must be"),
        ("embeddings = 3", "one of 0, 1, 2"),
        ("objectives = { sing = 1 }", "objectives must be"),
        ("shape = { width = 30 }", "shape.width"),
        ("shape = { depth = 3 }", "unknown setting 'depth'"),
        ("marked = 5", "no effect without marks = rouge"),
        ("shape.width = 64", "no effect without base = scratch"),
        ("epochs = ", "cannot read the settings"),
    ],
)
def test_bad_settings_are_named(tmp_path, text, message):
    (tmp_path / "run.toml").write_text(text)
    with pytest.raises(ModelError, match=message):
        yoyaku.load_settings(tmp_path / "run.toml")


@pytest.mark.parametrize("recipe", sorted((Path(__file__).parents[2] / "recipes").glob("*.toml")), ids=lambda p: p.name)
def test_each_recipe_is_valid_and_credits_its_data(recipe):
    assert "CC BY" in yoyaku.load_settings(recipe).credits


@pytest.mark.parametrize("other", ["notes.txt", "model.json"])
def test_a_folder_of_other_files_is_never_written_into(tmp_path, papers, other):
    (tmp_path / other).write_text('{"format": "layers-model"}')
    (tmp_path / "README.md").write_text("mine")
    with pytest.raises(ModelError, match="other files"):
        yoyaku.train_generator(papers, tmp_path, settings(), overwrite=True)
    assert (tmp_path / "README.md").read_text() == "mine"
