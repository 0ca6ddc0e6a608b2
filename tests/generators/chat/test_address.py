"""Addresses are only parsed here. None is contacted."""

import pytest

from yoyaku.errors import ModelError
from yoyaku.generators.chat import ChatGenerator
from yoyaku.generators.chat.address import parse_address


@pytest.mark.parametrize(
    ("typed", "base"),
    [
        ("http://localhost:11434", "http://localhost:11434/v1"),
        (" http://localhost:11434/ ", "http://localhost:11434/v1"),
        ("http://localhost:11434/v1/", "http://localhost:11434/v1"),
        ("HTTP://LocalHost:11434/v1/chat/completions/", "http://localhost:11434/v1"),
        ("localhost:11434", "http://localhost:11434/v1"),
        ("localhost", "http://localhost/v1"),
        ("[::1]:8080", "http://[::1]:8080/v1"),
        ("llm.example/v1", "https://llm.example/v1"),
        ("https://llm.example/api", "https://llm.example/api/v1"),
        ("https://llm.example/v1beta/openai/", "https://llm.example/v1beta/openai"),
        ("https://llm.example/chat/completions", "https://llm.example"),
        ("https://me:secret@llm.example/#top", "https://llm.example/v1"),
    ],
)
def test_a_url_is_read_as_people_type_it(typed, base):
    assert parse_address(typed).endpoint("models") == f"{base}/models"


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "http://",
        "not a url",
        "ftp://me:secret@llm.example",
        "http://localhost:port",
        "http://localhost:99999",
        "http://llm..example",
        "http://local\nhost",
        "http://localhost:11434/api/generate?key=secret",
        "http://localhost:11434/v1/models",
        "http://me:secret/x@llm.example",
        "http://me:123/secret@llm.example",
    ],
)
def test_a_bad_url_is_refused_and_not_repeated(typed):
    with pytest.raises(ModelError, match="address") as caught:
        ChatGenerator(typed)
    assert "secret" not in str(caught.value)
    assert caught.value.__context__ is None


@pytest.mark.parametrize("host", ["localhost", "localhost.", "a.localhost", "127.0.0.2", "127.1", "0.0.0.0", "[::1]"])
def test_loopback_is_known_by_all_its_names(host):
    assert parse_address(f"http://{host}:8080").is_loopback


@pytest.mark.parametrize("host", ["llm.example", "localhost.example", "127.0.0.1.example", "192.0.2.1"])
def test_other_hosts_are_not_loopback(host):
    assert not parse_address(f"http://{host}:8080").is_loopback


@pytest.mark.parametrize(
    "options",
    [
        {"model": " "},
        {"context": 0},
        {"context": 512},
        {"timeout": 0},
        {"timeout": float("nan")},
        {"timeout": float("inf")},
        {"retries": -1},
    ],
)
def test_bad_arguments_are_refused_at_once(server, options):
    with pytest.raises(ValueError):
        ChatGenerator(server.url, **options)
