import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from yoyaku.cli import main

EXAMPLE = Path(__file__).parents[2] / "examples/duet.pdf"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, record):
    monkeypatch.chdir(tmp_path)
    Path("rice.jsonl").write_text(json.dumps(record) + "\n")
    Path("記事.txt").write_text("市は式典を延期した。理由は大雪である。", "utf-8")


def run(*arguments, input=None):
    return CliRunner().invoke(main, list(map(str, arguments)), input=input, catch_exceptions=False)


def test_each_sentence_of_the_example_points_to_its_page():
    summary = json.loads(run("summarize", EXAMPLE, "--format", "json").stdout)
    parsed = json.loads(run("parse", EXAMPLE, "--format", "json", "--positions").stdout)
    assert "DueT（Dual-adapter Tuning）を提案する．" in summary["text"]
    for sentence in summary["sentences"]:
        (source,) = sentence["sources"]
        read = parsed["sections"][source["section"]]["sentences"][source["sentence"]]
        assert (read["text"], read["page"]) == (source["text"], source["page"])
        assert 1 <= source["page"] <= 6


def test_the_default_path_loads_no_heavy_library():
    script = f"import sys, yoyaku; yoyaku.summarize(yoyaku.read({str(EXAMPLE)!r})); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, text=True).stdout.split()
    assert "pypdfium2" in modules
    assert not {"torch", "sklearn", "scipy", "onnxruntime", "httpx"} & set(modules)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("empty.txt", b"", "empty"),
        ("broken.pdf", b"%PDF-1.4 no more", "damaged"),
        ("sheet.xyz", b"abc", "unsupported"),
        ("english.txt", b"This paper is written in English. It has two sentences.", "not Japanese"),
        ("abstract.jsonl", json.dumps({"id": "abstract.jsonl", "abstract": "猫が眠る。"}).encode(), "no body"),
    ],
)
def test_a_bad_input_costs_one_line_and_the_rest_go_on(name, content, cause):
    Path(name).write_bytes(content)
    result = run("summarize", "rice.jsonl", name, "記事.txt", "--format", "jsonl")
    first, failed, last = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert result.stderr == f"yoyaku: {name}: {failed['error']}\n"
    assert cause in failed["error"]
    assert (first["id"], failed["id"], last["text"]) == ("rice", name, "市は式典を延期した。理由は大雪である。")


@pytest.mark.parametrize(
    "arguments",
    [
        ["summarize"],
        ["summarize", "記事.txt", "--method", "best"],
        ["summarize", "記事.txt", "--chars", "0"],
        ["summarize", "記事.txt", "--model", "nowhere"],
        ["summarize", "記事.txt", "--model", "bundled", "--method", "lead"],
        ["summarize", "記事.txt", "--model", "bundled-base"],
        ["summarize", "記事.txt", "--method", "dancer", "--marks", "rouge"],
        ["summarize", "記事.txt", "--method", "dancer", "--context", "2000"],
        ["summarize", "記事.txt", "--server", "ftp://"],
        ["train", "rice.jsonl", "-o", "new", "--resume"],
        ["train", "rice.jsonl", "-o", "new", "--base", "nowhere"],
        ["train", "rice.jsonl", "-o", "new", "--set", "file=x"],
        ["train", "rice.jsonl", "-o", "new", "--task", "abstract", "--dev", "nowhere.jsonl"],
        ["train", "rice.jsonl", "-o", ".", "--task", "abstract", "--overwrite"],
        ["summarize", "記事.txt", "-o", "記事.txt"],
        ["summarize", ".", "-o", "記事.txt"],
        ["summarize", "記事.txt", "-o", "nowhere/out.txt"],
    ],
)
def test_a_wrong_call_exits_with_2_and_harms_nothing(arguments):
    assert run(*arguments).exit_code == 2
    assert Path("記事.txt").read_text("utf-8").startswith("市は")


def test_standard_input_with_sources():
    assert run("summarize", "-", "--sources", input="猫が眠る。").stdout == "猫が眠る。（第1文 1行目）\n"


def test_several_results_in_json_are_an_array_in_a_file():
    assert run("summarize", "rice.jsonl", "記事.txt", "--format", "json", "-o", "out.json").stdout == ""
    assert [result["id"] for result in json.loads(Path("out.json").read_bytes())] == ["rice", "記事.txt"]


def test_a_papers_text_is_not_markup_in_markdown():
    Path("tag.jsonl").write_text(json.dumps({"title": "<b>題</b>", "text": "記号*と[a](b)を使う。"}))
    output = run("summarize", "tag.jsonl", "--format", "markdown").stdout
    assert output.startswith("# \\<b\\>題\\</b\\>\n\n記号\\*と\\[a\\](b)を使う。")


def test_fine_tune_the_bundled_generator_then_summarize_with_it(corpus):
    Path("seen.jsonl").write_text("\n".join(map(json.dumps, corpus[:4])))
    Path("run.toml").write_text('epochs = 5\nmarks = "rouge"')
    trained = run(
        "train", "seen.jsonl", "-o", "mine", "--config", "run.toml", "--set", "epochs=1", "--dev", "rice.jsonl"
    )
    assert (trained.exit_code, trained.stdout) == (0, "")
    assert "Dev ROUGE-L" in trained.stderr
    assert "epochs = 1" in Path("mine/README.md").read_text("utf-8")
    summary = json.loads(
        run("summarize", "rice.jsonl", "--model", "mine", "--marks", "ranker:1", "--format", "json").stdout
    )
    assert (summary["method"], summary["generation"]["generator"]) == ("dancer", "mine")


def test_train_then_summarize_with_the_model(corpus):
    Path("seen.jsonl").write_text("\n".join(map(json.dumps, corpus[:-1])))
    Path("unseen.jsonl").write_text(json.dumps(corpus[-1]))
    assert run("train", "seen.jsonl", "-o", "mine").exit_code == 0
    assert run("summarize", "unseen.jsonl", "--model", "mine").stdout == corpus[-1]["abstract"] + "\n"
    assert "already holds a model" in run("train", "seen.jsonl", "-o", "mine").stderr
