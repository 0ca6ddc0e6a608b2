"""`yoyaku summarize --server`, from the command line to the mock and back."""

import json

import pytest
from click.testing import CliRunner

from yoyaku.cli import main

TEXT = "市は式典を延期した。会場には30センチの雪が積もった。"


def summarize(server, *options):
    arguments = ["summarize", "-", "--server", server.url, "--model", "tiny", *options]
    return CliRunner().invoke(main, arguments, input=TEXT, catch_exceptions=False)


def test_a_servers_wrong_number_is_replaced_and_reported(server):
    server.play("<think>考える</think>市は式典を延期した。会場には50センチの雪が積もった。")
    result = summarize(server, "--sources")
    assert result.stdout == (
        "市は式典を延期した。（第1文 1行目）\n会場には30センチの雪が積もった。（第2文 1行目、原文に差し替え）\n"
    )
    assert "1 of 2 generated sentences gave way to the paper's own (number)" in result.stderr


@pytest.mark.parametrize("step", [(401, {"error": {"message": "bad key sk-secret-1234"}}), "<think>考え"])
def test_a_failure_costs_one_error_line_that_holds_no_key(server, monkeypatch, step):
    monkeypatch.setenv("YOYAKU_API_KEY", "sk-secret-1234")
    server.play(step)
    result = summarize(server, "--format", "jsonl")
    assert (result.exit_code, list(json.loads(result.stdout))) == (1, ["id", "error"])
    assert "sk-secret" not in result.output
