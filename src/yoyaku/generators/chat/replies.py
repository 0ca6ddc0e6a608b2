"""What the JSON of a chat server says, in the dialects of OpenAI, Ollama, llama.cpp, vLLM and Transformers."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

_OVERFLOW = re.compile(
    r"context[ _](?:length|size|window)|maximum model length|max.model.len|(?:prompt|input) is too (?:long|large)",
    re.IGNORECASE,
)
_STATED_CONTEXT = re.compile(
    r"(?:n_ctx|max_model_len|context (?:length|size|window)|maximum model length|model takes at most)"
    r"(?: is| of| only|[\"':= (`]){1,6}(\d{2,8})\b",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Completion:
    """A count of tokens is 0 where the server gave none."""

    text: str = field(repr=False)
    is_cut_off: bool
    is_refused: bool
    has_reasoning: bool
    prompt_tokens: int
    completion_tokens: int


@dataclass(frozen=True, slots=True)
class Complaint:
    """`message` is the server's sentence, and `details` its whole error, with any code and parameter."""

    status: int
    message: str = field(repr=False)
    details: str = field(repr=False)

    def mentions(self, *words: str) -> bool:
        details = self.details.lower()
        return any(word in details for word in words)

    @property
    def is_overflow(self) -> bool:
        return self.status == 413 or (self.status in (400, 422, 500) and _OVERFLOW.search(self.details) is not None)

    @property
    def stated_context(self) -> int | None:
        stated = _STATED_CONTEXT.search(self.details)
        return int(stated[1]) if stated else None


def load(body: bytes) -> Any:
    """None if it is not JSON. A server may cut an answer in the middle of a character's bytes."""
    try:
        return json.loads(body.decode("utf-8-sig", "replace"), strict=False)
    except (ValueError, RecursionError):
        return None


def read_complaint(status: int, body: bytes) -> Complaint | None:
    """None if all went well. Some gateways send an error with status 200, and the true status as its code."""
    data = load(body)
    if 200 <= status < 300:
        if not _at(data, "error") or _at(data, "choices"):
            return None
        code = _count(_at(data, "error", "code"))
        status = code if 400 <= code < 600 else 400
    text = body.decode("utf-8", "replace")
    places = (("error", "message"), ("error",), ("message",), ("detail",), (0, "error", "message"))
    message = next((found for place in places if isinstance(found := _at(data, *place), str)), text)
    return Complaint(status, message, text)


def read_completion(data: Any) -> Completion | None:
    """None if it is not a chat completion."""
    message, reason = _at(data, "choices", 0, "message"), _at(data, "choices", 0, "finish_reason")
    is_refused = reason == "content_filter" or bool(_at(message, "refusal"))
    content = _at(message, "content") or ""
    if isinstance(content, list):
        content = "".join(str(_at(part, "text") or "") for part in content if _at(part, "type") == "text")
    if not isinstance(content, str) or not (isinstance(message, dict) or is_refused):
        return None
    usage = _at(data, "usage")
    thought = _at(message, "reasoning_content") or _at(message, "reasoning")
    return Completion(
        text=content,
        is_cut_off=reason == "length",
        is_refused=is_refused,
        has_reasoning=bool(thought or _count(_at(usage, "completion_tokens_details", "reasoning_tokens"))),
        prompt_tokens=_count(_at(usage, "prompt_tokens")),
        completion_tokens=_count(_at(usage, "completion_tokens")),
    )


def read_models(data: Any) -> list[str] | None:
    """None if it is not a list of models. Ollama's `data` is null until one is pulled."""
    if not isinstance(data, dict) or "data" not in data or not isinstance(models := data["data"] or [], list):
        return None
    return list(dict.fromkeys(name for model in models if isinstance(name := _at(model, "id"), str)))


def _at(data: Any, *path: str | int) -> Any:
    try:
        for step in path:
            data = data[step]
    except (LookupError, TypeError):
        return None
    return data


def _count(value: Any) -> int:
    return value if isinstance(value, int) and value > 0 else 0
