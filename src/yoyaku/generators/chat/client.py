"""Completions from one model, in whichever form of request its server accepts."""

from dataclasses import replace
from typing import Any

from yoyaku.errors import ModelError
from yoyaku.generators.chat.connection import Connection
from yoyaku.generators.chat.replies import Complaint, Completion, read_completion, read_models

_MOST_LISTED = 20
# Local servers all read the older name, and OpenAI's reasoning models accept only the newer.
_LIMIT_NAMES = ("max_tokens", "max_completion_tokens")


class Client:
    def __init__(self, connection: Connection, model: str | None) -> None:
        self.connection, self.model = connection, model
        self._limit_names = list(_LIMIT_NAMES)
        self._sampling = {"temperature": 0}

    def complete(self, prompt: str, tokens: int) -> Completion | Complaint:
        """The only `Complaint` returned is that of an overflow."""
        self.model = self.model or self._only_model()
        while True:
            # One user message, since some chat templates reject a system role.
            payload: dict[str, Any] = {"model": self.model, "messages": [{"role": "user", "content": prompt}]}
            payload |= self._sampling | dict.fromkeys(self._limit_names[:1], tokens) | {"stream": False}
            reply = self.connection.call("chat/completions", payload)
            if not isinstance(reply, Complaint):
                return self._completion(reply)
            if reply.is_overflow:
                return reply
            if self._sampling and reply.mentions("temperature"):
                self._sampling = {}
            elif self._limit_names and reply.mentions(*_LIMIT_NAMES):
                self._limit_names = self._limit_names[1:]
            else:
                raise self._explain(reply)

    def _completion(self, reply: Any) -> Completion:
        completion = read_completion(reply)
        if completion is None:
            raise self.connection.error("did not send a chat completion", "check that it is OpenAI-compatible")
        if completion.is_refused:
            raise self.connection.error("refused the text, or its content filter did", "use another model or server")
        return replace(completion, text=self.connection.credentials.hide(completion.text))

    def _only_model(self) -> str:
        reply = self.connection.call("models")
        words = reply.message if isinstance(reply, Complaint) else ""
        models = read_models(reply)
        if models is None:
            raise self.connection.error("does not list its models", "check the URL, or name one with --model", words)
        if not models:
            raise self.connection.error("has no models", "load one into the server, or name one with --model")
        if len(models) > 1:
            raise self.connection.error("has several models", self._choices(models))
        return models[0]

    def _explain(self, complaint: Complaint) -> ModelError:
        says_unknown = complaint.mentions("not found", "not_found", "not exist", "invalid model", "unknown")
        if not ((says_unknown and "model" in complaint.message.lower()) or complaint.mentions("is pinned to")):
            return self.connection.explain(complaint)
        try:
            models = read_models(self.connection.call("models"))
        except ModelError:
            models = None
        advice = self._choices(models) if models else "load it into the server, or name another with --model"
        name = self.connection.credentials.quote(self.model or "")
        return self.connection.error(f"has no model {name}", advice, complaint.message)

    def _choices(self, models: list[str]) -> str:
        names = ", ".join(self.connection.credentials.quote(name)[:80] for name in sorted(models)[:_MOST_LISTED])
        rest = len(models) - _MOST_LISTED
        return f"choose one with --model: {names}" + (f" and {rest} more" if rest > 0 else "")
