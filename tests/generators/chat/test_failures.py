import socket

import pytest

from yoyaku.errors import ModelError
from yoyaku.generators.chat import ChatGenerator
from yoyaku.generators.chat.exchange import LARGEST_BODY


def hang_up(call):
    return None


def break_off(call):
    return 200, b'{"choices"', {"Content-Length": 100}


@pytest.mark.parametrize(
    "failure",
    [(408, b""), (429, b""), (500, b""), (503, b"<html>"), (200, {"error": {"code": 502}}), hang_up, break_off],
)
def test_passing_trouble_is_retried_with_back_off(server, snow, waits, failure):
    assert server.play(failure, failure, "雪で延期。").generate(snow).text == "雪で延期。"
    assert waits == [1, 2]


@pytest.mark.parametrize("retries", [0, 3])
@pytest.mark.parametrize(
    ("failure", "message"),
    [((500, {"error": "out of memory"}), "out of memory"), ((429, b""), "rate limit"), (hang_up, "dropped")],
)
def test_retries_come_to_an_end(server, snow, retries, failure, message):
    with pytest.raises(ModelError, match=message):
        server.play(failure, retries=retries).generate(snow)
    assert len(server.seen) == retries + 1


@pytest.mark.parametrize(
    ("header", "wait"),
    [
        ("7", 7),
        ("86400", 30),
        ("Fri, 01 Jan 2100 00:00:00 GMT", 30),
        ("Sat, 01 Jan 2000 00:00:00 GMT", 0),
        ("-1", 1),
        ("nan", 1),
        ("soon", 1),
    ],
)
def test_retry_after_is_honoured_up_to_a_cap(server, snow, waits, header, wait):
    server.play((429, b"", {"Retry-After": header}), "雪で延期。").generate(snow)
    assert waits == [wait]


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ((401, b""), "needs a key.*set YOYAKU_API_KEY"),
        ((403, {"error": {"message": "No access"}}), "denied access.*No access.*YOYAKU_API_KEY"),
        ((404, b"404 page not found"), "no such endpoint.*check the URL"),
        ((400, {"error": {"message": "No chat template"}}), "rejected the request.*No chat template"),
        ((429, {"error": {"code": "insufficient_quota"}}), "quota"),
        ((400, {"error": {"code": "content_filter"}}), "content filter"),
        ((200, {"choices": [{"finish_reason": "content_filter"}]}), "content filter"),
        ((200, {"choices": [{"message": {"content": None, "refusal": "No."}}]}), "refused the text"),
        ((200, {"error": "Unexpected endpoint"}), "Unexpected endpoint"),
        ((200, b"<html>Welcome</html>"), "not answer in JSON.*Welcome"),
        ((200, b"\xff\xfe"), "not answer in JSON"),
        ((200, b"[" * 10_000), "not answer in JSON"),
        ((200, []), "not send a chat completion"),
        ((200, {"choices": []}), "not send a chat completion"),
        ((200, {"choices": [{"message": {"content": 5}}]}), "not send a chat completion"),
        ((200, b" " * (LARGEST_BODY + 1)), "more than 4 MiB"),
    ],
)
def test_lasting_trouble_is_explained_and_not_retried(server, snow, reply, message):
    with pytest.raises(ModelError, match=message):
        server.play(reply).generate(snow)
    assert len(server.seen) == 1


def test_a_refused_connection(snow, waits):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(ModelError, match=r"cannot be reached.*start the server"):
            ChatGenerator(f"127.0.0.1:{closed.getsockname()[1]}", "tiny").generate(snow)
    assert waits == []


@pytest.mark.parametrize(
    ("start", "drip"),
    [(b"", b""), (b"HTTP/1.1 200 OK\r\nX-Slow: ", b"a"), (b"HTTP/1.1 200 OK\r\n\r\n", b" ")],
    ids=["silence", "headers", "body"],
)
def test_a_trickle_does_not_put_off_the_deadline(server, snow, waits, start, drip):
    def trickle(call):
        call.wfile.write(start)
        while not server.stopped.wait(0.01):
            call.wfile.write(drip)

    with pytest.raises(ModelError, match=r"within 0.1 s; raise --timeout"):
        server.play(trickle, timeout=0.1).generate(snow)
    assert waits == []


def test_a_servers_words_are_short_and_plain(server, snow):
    with pytest.raises(ModelError) as caught:
        server.play((400, {"error": "\x1b[2J\u202ebad\r\nrequest\ud800" + "!" * 5000})).generate(snow)
    message = str(caught.value)
    assert "bad request" in message
    assert message.isprintable()
    assert len(message) < 400
