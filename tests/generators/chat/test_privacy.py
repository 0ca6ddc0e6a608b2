import logging
import traceback
from base64 import b64encode

import httpx
import pytest

from yoyaku.errors import ModelError
from yoyaku.generators.chat import ChatGenerator
from yoyaku.generators.chat.address import Address

KEY, PASSWORD, TOKEN = "sk-Zq7/key+0123456789", "Zq7password", "Zq7token"


@pytest.mark.parametrize(
    ("variable", "value", "header"),
    [
        ("YOYAKU_API_KEY", KEY, f"Bearer {KEY}"),
        ("YOYAKU_API_KEY", f" {KEY}\r\n", f"Bearer {KEY}"),
        ("YOYAKU_API_KEY", "", None),
        ("OPENAI_API_KEY", KEY, None),
    ],
)
def test_the_key_comes_from_one_variable(server, snow, monkeypatch, variable, value, header):
    monkeypatch.setenv(variable, value)
    server.play("雪で延期。").generate(snow)
    assert server.seen[0].headers["Authorization"] == header


@pytest.mark.parametrize("key", ["Zq7\nZq7", "Zq7 Zq7", "Zq7鍵"])
def test_a_broken_key_is_refused_and_not_shown(server, monkeypatch, key):
    monkeypatch.setenv("YOYAKU_API_KEY", key)
    with pytest.raises(ModelError, match="YOYAKU_API_KEY") as caught:
        ChatGenerator(server.url)
    assert "Zq7" not in str(caught.value)


def test_a_login_and_a_query_reach_the_server(server, snow):
    ChatGenerator(server.url.replace("//", "//me:p%40ss@") + "/v1?api-version=1", "tiny").generate(snow)
    assert server.seen[0].path == "/v1/chat/completions?api-version=1"
    assert server.seen[0].headers["Authorization"] == f"Basic {b64encode(b'me:p@ss').decode()}"


ECHOES = {
    "error": lambda call, echo: (400, {"error": {"message": echo}}),
    "escaped": lambda call, echo: (400, echo.replace("/", "\\/").encode()),
    "split": lambda call, echo: (400, {"error": echo.replace("Zq7", "Zq7\x00")}),
    "at the cut": lambda call, echo: (400, {"error": "." * 228 + echo}),
    "masked": lambda call, echo: (401, {"error": {"message": "Incorrect API key provided: sk-Zq7***6789"}}),
    "retried": lambda call, echo: (503, {"error": echo}, {"X-Echo": echo, "Retry-After": echo}),
    "overflow": lambda call, echo: (400, {"error": f"maximum context length is 512 tokens {echo}"}),
    "not JSON": lambda call, echo: (200, echo.encode()),
    "not HTTP": lambda call, echo: call.wfile.write(f"{echo}\r\n\r\n".encode()) and None,
    "reason": lambda call, echo: call.wfile.write(f"HTTP/1.1 400 {echo}\r\n\r\n".encode()) and None,
    "redirect": lambda call, echo: (307, b"", {"Location": call.path}),
    "answer": lambda call, echo: f"鍵は{echo}である。",
    "model": lambda call, echo: "It worked." if call.payload else (200, {"data": [{"id": echo}]}),
}


@pytest.mark.parametrize("login", ["", f"me:{PASSWORD}@"], ids=["key", "login"])
@pytest.mark.parametrize("place", ECHOES)
def test_no_echo_of_a_secret_gets_out(server, snow, monkeypatch, caplog, capsys, place, login):
    monkeypatch.setenv("YOYAKU_API_KEY", KEY + "\n")
    caplog.set_level(logging.DEBUG)

    def echo(call):
        return ECHOES[place](call, f"{call.headers['Authorization']} {call.path} {TOKEN} {login}")

    server.script = [echo]
    url = server.url.replace("//", f"//{login}") + f"?token={TOKEN}"
    generator = ChatGenerator(url, None if place == "model" else "tiny")
    try:
        shown = generator.generate(snow).text
    except ModelError as error:
        assert error.__context__ is error.__cause__ is None
        shown = "".join(traceback.format_exception(error))
    shown += f"{generator.name} {generator!r} {caplog.text} {capsys.readouterr()}"
    assert "Zq7" not in shown
    assert server.seen[0].headers["Authorization"].split()[1] not in shown


def test_a_placeholder_key_does_not_rewrite_an_answer(server, snow, monkeypatch):
    monkeypatch.setenv("YOYAKU_API_KEY", "x")
    assert server.play("変数xは増えた。").generate(snow).text == "変数xは増えた。"


def test_other_users_of_httpx_keep_their_log(server, caplog):
    caplog.set_level(logging.INFO)
    httpx.get(server.url)
    assert server.url in caplog.text


@pytest.mark.parametrize("status", [301, 302, 307, 308])
def test_a_redirect_is_not_followed(server, bystander, snow, status):
    with pytest.raises(ModelError, match="redirects"):
        server.play((status, b"", {"Location": bystander.url})).generate(snow)
    assert bystander.seen == []


@pytest.mark.parametrize("is_loopback", [True, False])
@pytest.mark.parametrize("variable", ["HTTP_PROXY", "all_proxy"])
def test_only_a_remote_server_is_reached_through_a_proxy(server, bystander, snow, monkeypatch, variable, is_loopback):
    monkeypatch.setenv(variable, bystander.url)
    if not is_loopback:
        monkeypatch.setattr(Address, "is_loopback", False)
    server.play("雪で延期。").generate(snow)
    assert (len(server.seen), len(bystander.seen)) == ((1, 0) if is_loopback else (0, 1))


def test_a_bad_proxy_is_explained_without_its_password(server, bystander, snow, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", bystander.url.replace("http://", f"ftp://{PASSWORD}@"))
    monkeypatch.setattr(Address, "is_loopback", False)
    with pytest.raises(ModelError, match="HTTP_PROXY") as caught:
        server.play("雪で延期。").generate(snow)
    assert PASSWORD not in "".join(traceback.format_exception(caught.value))


def test_a_key_over_plain_http_is_warned_of(server, monkeypatch, caplog):
    monkeypatch.setenv("YOYAKU_API_KEY", KEY)
    ChatGenerator(server.url)
    assert caplog.text == ""
    monkeypatch.setattr(Address, "is_loopback", False)
    ChatGenerator(server.url)
    assert "unencrypted" in caplog.text
