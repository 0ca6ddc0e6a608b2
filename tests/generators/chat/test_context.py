import pytest

from yoyaku.errors import ModelError
from yoyaku.generators.protocol import Answer, Request, TooLongError

LLAMA_CPP = {
    "code": 400,
    "message": "request (2830 tokens) exceeds the available context size (2048 tokens), try increasing it",
    "type": "exceed_context_size_error",
    "n_prompt_tokens": 2830,
    "n_ctx": 2048,
}
VLLM = "This model's maximum context length is 2048 tokens. However, you requested 3294 tokens."
OVERFLOWS = [
    (400, {"error": LLAMA_CPP}),
    (500, {"error": LLAMA_CPP | {"message": "the request exceeds the available context size"}}),
    (400, {"object": "error", "message": VLLM}),
    (400, {"error": {"message": f"'max_tokens' or 'max_completion_tokens' is too large: 464. {VLLM}"}}),
    (400, {"error": {"message": "The prompt (length 2830) is longer than the maximum model length of 2048."}}),
    (400, {"detail": "The prompt has 2830 tokens, but the model takes at most 2048 (`--max-model-len`)."}),
    (400, {"error": {"message": VLLM, "param": "messages", "code": "context_length_exceeded"}}),
]


@pytest.mark.parametrize("context", [None, 1024, 32768])
@pytest.mark.parametrize("sentence", ["雪だ。", "𠮷田の語彙は薔薇色だ。", "p<0.05, n=12."])
def test_a_full_window_leaves_room_for_the_answer_at_a_token_a_byte(server, filling, context, sentence):
    generator = server.play("雪で延期。", context=context)
    request = filling(generator, sentence, chars=5000)
    generator.generate(request)
    (seen,) = server.seen
    text = "\n".join(request.sentences)
    assert text in seen.prompt
    assert seen.payload["max_tokens"] >= 256
    instructions = 2 * (len(seen.prompt) - len(text))
    assert len(text.encode()) + instructions + seen.payload["max_tokens"] <= (context or 4096)


def test_a_request_that_does_not_fit_is_not_sent(server):
    with pytest.raises(TooLongError):
        server.play("雪で延期。").generate(Request("section", ("雪が降った。" * 300,)))
    assert server.seen == []


@pytest.mark.parametrize("overflow", OVERFLOWS)
def test_an_overflow_narrows_the_window_to_the_stated_context(server, filling, overflow):
    expected = server.play(context=2048).window
    generator = server.play(overflow, "雪で延期。")
    with pytest.raises(TooLongError):
        generator.generate(filling(generator))
    assert generator.window == expected
    assert generator.generate(filling(generator)) == Answer("雪で延期。")
    assert len(server.seen) == 2


@pytest.mark.parametrize("overflow", [(400, {"error": {"code": "context_length_exceeded"}}), (413, b""), OVERFLOWS[0]])
def test_narrowing_comes_to_an_end(server, filling, overflow):
    generator = server.play(overflow)
    windows = [generator.window]
    with pytest.raises(ModelError, match="too small a context") as caught:
        for _ in range(10):
            try:
                generator.generate(filling(generator))
            except TooLongError:
                windows.append(generator.window)
    assert not isinstance(caught.value, TooLongError)
    assert windows == sorted(set(windows), reverse=True)
    assert len(windows) > 1


def test_an_overflow_of_the_room_for_thinking_needs_no_new_plan(server, snow):
    generator = server.play(server.says("<think>考え", "length"), OVERFLOWS[3], "雪で延期。")
    assert generator.generate(snow) == Answer("雪で延期。")
    assert server.seen[-1].payload["max_tokens"] < 2048


@pytest.mark.parametrize(("context", "kept"), [(2048, 2048), (2048, 2047), (4096, 2050), (3000, 3000), (1234, 1234)])
def test_silent_truncation_is_noticed(server, filling, caplog, context, kept):
    def ollama(call):
        is_whole = len(call.prompt) <= context
        usage = {"prompt_tokens": len(call.prompt) if is_whole else kept}
        return server.says("雪で延期。" if is_whole else "後半だけを読んだ。", usage=usage)

    generator = server.play(ollama, context=32768)
    with pytest.raises(TooLongError):
        generator.generate(filling(generator))
    assert generator.generate(filling(generator)) == Answer("雪で延期。")
    assert f"going on with {kept}" in caplog.text


@pytest.mark.parametrize("counts", [[0], [None], ["many"], [12], [900], [1024, 1064], [300, 41]])
def test_a_missing_cached_or_chance_count_is_not_truncation(server, filling, counts):
    generator = server.play(*(server.says("雪で延期。", usage={"prompt_tokens": count}) for count in counts))
    window = generator.window
    assert generator.generate(filling(generator)) == Answer("雪で延期。")
    assert (generator.window, len(server.seen)) == (window, len(counts))


def test_an_answer_that_ran_into_the_context_narrows_the_window(server, filling):
    generator = server.play(server.says("雪で", "length", {"prompt_tokens": 2030, "completion_tokens": 18}))
    with pytest.raises(TooLongError):
        generator.generate(filling(generator))
    assert generator.window == server.play(context=2048).window
