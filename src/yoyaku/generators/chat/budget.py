"""How a context is shared between instructions, text and answer, without knowing the model's tokenizer.

Text counts one token a byte of UTF-8, three for a Japanese character. Byte-level tokenizers never exceed that, and
SmolLM2's reaches it on rare kanji. A closer guess would sometimes be low, and Ollama cuts such a prompt in silence.
"""

from yoyaku.generators.chat.prompts import TASKS, write_line, write_prompt
from yoyaku.generators.chat.replies import Completion
from yoyaku.generators.protocol import Request

DEFAULT_CONTEXT, SMALLEST_CONTEXT = 4096, 1024
_LONGEST_ANSWER, _LONGEST_THOUGHT = 4096, 16384
_TEMPLATE = 64
# The instructions are common words, which even SmolLM2 reads at under two tokens a character.
_OVERHEAD = _TEMPLATE + 2 * max(len(write_prompt(Request(task, (), frozenset({0}), 1000))) for task in TASKS) + 32


def measure(sentence: str) -> int:
    return len(write_line(sentence, is_important=True).encode("utf-8", "replace"))


def window(context: int) -> int:
    return context - _OVERHEAD - min(context // 4, _LONGEST_ANSWER)


def prompt_tokens(request: Request) -> int:
    return _OVERHEAD + sum(map(measure, request.sentences))


def answer_tokens(request: Request, context: int) -> int:
    """Enough to overrun the length hoped for, since models count characters badly, but not to loop for long."""
    return min(64 + 4 * (request.chars or 400), context - prompt_tokens(request))


def thinking_tokens(prompt: int, context: int) -> int:
    return min(context - prompt, _LONGEST_THOUGHT)


def may_be_truncated(completion: Completion, prompt: str) -> bool:
    """Whether the count is too low for any tokenizer, or just where Ollama cuts: at its context or about half of it.

    Neither is proof. A very low count is no signal at all, since some servers leave out the tokens they had cached.
    """
    count = completion.prompt_tokens
    is_round = any((count + 2) % step <= 8 for step in (256, 500))
    return count >= 250 and (is_round or count < len(prompt.encode("utf-8", "replace")) / 8)


def filled_context(completion: Completion, asked: int) -> int | None:
    """The context that llama.cpp ran into, if that and not the limit asked for ended the answer."""
    total = completion.prompt_tokens + completion.completion_tokens
    is_early = completion.is_cut_off and completion.prompt_tokens > 0 and 0 < completion.completion_tokens < asked
    return total if is_early and (total + 1) % 256 <= 2 else None
