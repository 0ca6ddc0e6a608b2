import json
import os
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from yoyaku.generators.chat import ChatGenerator, connection
from yoyaku.generators.protocol import Request


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.payload = json.loads(body) if body else None
        self.prompt = self.payload["messages"][-1]["content"] if body else None
        seen = SimpleNamespace(path=self.path, headers=self.headers, payload=self.payload, prompt=self.prompt)
        self.server.seen.append(seen)
        script = self.server.script
        step = script.pop(0) if len(script) > 1 else script[0]
        with suppress(OSError):  # The client hangs up on some steps.
            reply = step(self) if callable(step) else step
            if reply is not None:
                self.reply(*(reply if isinstance(reply, tuple) else self.server.says(reply)))

    do_GET = do_POST

    def reply(self, status, body, headers=None):
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass


class MockServer(ThreadingHTTPServer):
    """It plays a script, and repeats the last step.

    A step is an answer's text, a tuple (status, body, headers), or a function of the request that gives either.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script, self.seen, self.stopped = ["雪で延期。"], [], threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()

    def play(self, *script, model="tiny", **options):
        self.script = list(script)
        return ChatGenerator(self.url, model, **options)

    @staticmethod
    def says(content, finish="stop", usage=None, **message):
        choice = {"message": {"role": "assistant", "content": content, **message}, "finish_reason": finish}
        return 200, {"choices": [choice], "usage": usage}

    def stop(self):
        self.stopped.set()
        self.shutdown()
        self.server_close()


@pytest.fixture
def server(monkeypatch, waits):
    for name in list(os.environ):
        if name.lower().endswith("_proxy") or name == "YOYAKU_API_KEY":
            monkeypatch.delenv(name)
    mock = MockServer()
    yield mock
    mock.stop()


@pytest.fixture
def bystander():
    """A second server, which nothing should reach."""
    mock = MockServer()
    yield mock
    mock.stop()


@pytest.fixture
def waits(monkeypatch):
    """The pauses between tries, recorded and not slept."""
    seconds = []
    monkeypatch.setattr(connection, "sleep", seconds.append)
    return seconds


@pytest.fixture
def snow():
    return Request("section", ("朝から雪が降った。", "大会は延期された。"), chars=20)


@pytest.fixture
def filling():
    """Makes the longest request that a generator takes."""

    def fill(generator, sentence="朝から雪が降り、大会は翌週に延期された。", chars=100):
        return Request("section", (sentence,) * (generator.window // generator.measure(sentence)), chars=chars)

    return fill
