"""Against `transformers serve`. The model knows little Japanese, so these test the protocol and not the prose."""

import os
import socket
import subprocess
import sys
import time
from contextlib import suppress

import httpx
import pytest

from yoyaku.errors import ModelError
from yoyaku.generators.chat import ChatGenerator, budget
from yoyaku.generators.chat.prompts import TASKS, write_prompt
from yoyaku.generators.protocol import Request, TooLongError

pytestmark = pytest.mark.download
MODEL, CONTEXT = "HuggingFaceTB/SmolLM2-135M-Instruct", 1280


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "transformers.cli.transformers", "serve", MODEL, "--host", "127.0.0.1"]
    command += ["--port", str(port), "--device", "cpu", "--dtype", "float32", "--max-model-len", str(CONTEXT)]
    log = tmp_path_factory.mktemp("serve") / "log"
    with log.open("wb") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output, env=os.environ | {"OMP_NUM_THREADS": "1"})
    try:
        deadline = time.monotonic() + 600
        while not is_up(port):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text("utf-8", "replace")
            time.sleep(0.5)
        yield f"127.0.0.1:{port}"
    finally:
        process.kill()
        process.wait()


def is_up(port):
    with suppress(httpx.TransportError):
        return httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success
    return False


def test_the_only_model_answers(url):
    generator = ChatGenerator(url, context=CONTEXT, timeout=600)
    answer = generator.generate(Request("rewrite", ("朝から雪が降った。", "大会は延期された。"), frozenset({1}), 5))
    assert answer.text
    assert generator.name == f"{MODEL} at {url}"


def test_an_unknown_model_is_answered_with_the_choice(url, snow):
    with pytest.raises(ModelError, match=f"has no model absent.*--model: {MODEL}"):
        ChatGenerator(url, "absent").generate(snow)


def test_an_overflow_narrows_the_window_to_the_servers_context(url, filling):
    generator = ChatGenerator(url, MODEL)
    with pytest.raises(TooLongError):
        generator.generate(filling(generator))
    assert generator.window == budget.window(CONTEXT)


@pytest.mark.parametrize("task", TASKS)
@pytest.mark.parametrize("sentence", ["雪だ。", "薔薇、檸檬、𩸽。", "This paper: p<0.05, 10²."])
def test_the_estimate_is_never_below_a_byte_level_tokenizers_count(tokenizer, task, sentence):
    request = Request(task, (sentence,) * 3, frozenset({0, 1, 2}), 1000)
    template = 32  # SmolLM2's, with its default system message.
    assert len(tokenizer.encode(write_prompt(request, is_firm=True))) + template <= budget.prompt_tokens(request)


@pytest.fixture(scope="module")
def tokenizer():
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    return Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
