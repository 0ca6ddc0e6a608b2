"""The generator: requests that fit the model's context, and second chances for answers that went wrong."""

import logging
import threading

from yoyaku.errors import ModelError
from yoyaku.generators.answers import read_answer, without_reasoning
from yoyaku.generators.chat import budget
from yoyaku.generators.chat.address import parse_address
from yoyaku.generators.chat.client import Client
from yoyaku.generators.chat.connection import Connection
from yoyaku.generators.chat.prompts import without_echoes, write_prompt
from yoyaku.generators.chat.replies import Complaint, Completion
from yoyaku.generators.protocol import Answer, Request, TooLongError

logger = logging.getLogger(__name__)


class ChatGenerator:
    """A model on the OpenAI-compatible server at `url`, which is first contacted by `generate`.

    `model` may be left out if the server has only one. `context` is its size in tokens, 4,096 unless given. `timeout`
    bounds each HTTP request in seconds, and one that fails for a passing reason is sent `retries` more times.
    The key is read from the environment variable YOYAKU_API_KEY.
    """

    def __init__(
        self, url: str, model: str | None = None, *, context: int | None = None, timeout: float = 120, retries: int = 2
    ) -> None:
        if model is not None and not model.strip():
            raise ValueError("the model's name is empty")
        if context is not None and (not isinstance(context, int) or context < budget.SMALLEST_CONTEXT):
            raise ValueError(f"the context must be a whole number of tokens, at least {budget.SMALLEST_CONTEXT}")
        if not 0 < timeout <= threading.TIMEOUT_MAX:
            raise ValueError("the time-out must be a positive, finite number of seconds")
        if not isinstance(retries, int) or retries < 0:
            raise ValueError("retries must be a whole number, 0 or more")
        self._connection = Connection(parse_address(url), timeout, retries)
        self._client = Client(self._connection, model)
        self._context = context or budget.DEFAULT_CONTEXT
        self._needs_thinking_room = False

    def __repr__(self) -> str:
        return f"<ChatGenerator {self.name}>"

    @property
    def name(self) -> str:
        """The model and its host. A model that was not named is known after the first answer."""
        model = self._connection.credentials.quote(self._client.model or "chat model")
        return f"{model} at {self._connection.address.base.netloc.decode()}"

    @property
    def window(self) -> int:
        return budget.window(self._context)

    @property
    def marking(self) -> None:
        return None

    def measure(self, sentence: str) -> int:
        return budget.measure(sentence)

    def generate(self, request: Request) -> Answer:
        source = "\n".join(request.sentences)
        answer = self._answer(request, write_prompt(request), source)
        if "language" in read_answer(answer, source).faults:
            logger.warning("%s did not answer wholly in Japanese; asking once more", self.name)
            answer = self._answer(request, write_prompt(request, is_firm=True), source)
        return answer

    def _answer(self, request: Request, prompt: str, source: str) -> Answer:
        completion, room = self._complete(request, prompt, budget.prompt_tokens(request))
        if completion.is_cut_off and _has_thought(completion, source):
            self._needs_thinking_room = True
            # The server's own count frees what the estimate held back.
            used = completion.prompt_tokens or budget.prompt_tokens(request)
            if budget.thinking_tokens(used, self._context) > 1.2 * room:
                completion, room = self._complete(request, prompt, used)
        text = without_reasoning(completion.text, source)
        if text is None or (completion.is_cut_off and not text):
            raise ModelError(
                f"{self.name} did not finish its reasoning within {room} tokens; "
                "give the server and --context a larger context, or use a model that does not reason"
            )
        return Answer(without_echoes(text, prompt, source), completion.is_cut_off)

    def _complete(self, request: Request, prompt: str, used: int) -> tuple[Completion, int]:
        """A completion of the whole prompt, which takes `used` tokens, and the room that it was given."""
        size = sum(map(self.measure, request.sentences))
        while size <= self.window:
            room = budget.answer_tokens(request, self._context)
            if self._needs_thinking_room:
                room = max(room, budget.thinking_tokens(used, self._context))
            reply = self._client.complete(prompt, room)
            if isinstance(reply, Complaint):
                stated, tried = reply.stated_context, min(budget.prompt_tokens(request) + room, self._context)
                self._narrow(stated if stated and stated < self._context else tried * 2 // 3, reply.message)
            elif self._was_truncated(reply, prompt):
                self._narrow(min(reply.prompt_tokens, self._context * 3 // 4), "it cut the prompt short")
            elif (filled := budget.filled_context(reply, room)) and budget.SMALLEST_CONTEXT <= filled < self._context:
                self._narrow(filled, "it ran out of room for the answer")
            else:
                return reply, room
        raise TooLongError(f"the text measures {size}, and {self.name} takes {self.window} at a time")

    def _was_truncated(self, completion: Completion, prompt: str) -> bool:
        """A prompt was cut if making it longer does not raise the server's count."""
        if not budget.may_be_truncated(completion, prompt):
            return False
        longer = self._client.complete(prompt + "\n" + " ".join(map(str, range(20))), 16)
        return isinstance(longer, Completion) and abs(longer.prompt_tokens - completion.prompt_tokens) <= 2

    def _narrow(self, context: int, words: str) -> None:
        if context < budget.SMALLEST_CONTEXT - 2:  # Ollama's cut may fall a token or two short of its context.
            advice = f"start it with a context of at least {budget.DEFAULT_CONTEXT} tokens"
            raise self._connection.error("has too small a context", advice, words)
        logger.warning("%s takes fewer than %d tokens; going on with %d", self.name, self._context, context)
        self._context = context


def _has_thought(completion: Completion, source: str) -> bool:
    """Whether reasoning took some of the room. OpenAI hides it, and then sends no text at all."""
    text = completion.text.strip()
    return completion.has_reasoning or not text or without_reasoning(text, source) != text
