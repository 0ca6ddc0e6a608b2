"""The secrets that a request carries, and their removal from whatever a server sends back."""

import json
import os
import re
import unicodedata
from base64 import b64encode
from urllib.parse import quote, unquote, unquote_plus

from yoyaku.errors import ModelError
from yoyaku.generators.chat.address import Address

KEY_VARIABLE = "YOYAKU_API_KEY"
_LONGEST_QUOTE = 240


class Credentials:
    """A login in the URL takes the key's place, since both would travel in the same header."""

    def __init__(self, address: Address) -> None:
        key = os.environ.get(KEY_VARIABLE, "").strip()
        if not all("!" <= letter <= "~" for letter in key):
            raise ModelError(
                f"{KEY_VARIABLE} holds a space, line break or non-ASCII character; set it to the key alone"
            )
        basic = b64encode(":".join(address.login).encode()).decode() if address.login else ""
        self.headers = {"Authorization": f"Basic {basic}" if basic else f"Bearer {key}"} if basic or key else {}

        values = [pair.partition("=")[2] or pair for pair in address.query.split("&")]
        secrets = {key, basic, address.query, *(address.login or ()), *values}
        secrets |= {decode(value) for value in values for decode in (unquote, unquote_plus)}
        escaped = {json.dumps(secret)[1:-1] for secret in secrets}
        secrets |= {*escaped, *(s.replace("/", r"\/") for s in escaped), *(quote(s, safe="") for s in secrets)}
        self._in_messages = _any_of(secrets, shortest=1)
        # A placeholder key such as "x", or a query such as v=1, must not rewrite a summary.
        self._in_answers = _any_of(secrets, shortest=4)

    def hide(self, answer: str) -> str:
        return self._in_answers.sub("[hidden]", _visible(answer))

    def quote(self, text: str) -> str:
        """A server's words as one short line. Shortening comes last, or it could leave half a key."""
        line = " ".join(self._in_messages.sub("[hidden]", _visible(text)).split())
        return line if len(line) <= _LONGEST_QUOTE else line[:_LONGEST_QUOTE] + "…"


def _visible(text: str) -> str:
    return "".join(c for c in text if c in "\n\t" or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))


def _any_of(secrets: set[str], shortest: int) -> re.Pattern[str]:
    """A short secret counts only as a whole word."""
    patterns = [
        re.escape(secret) if len(secret) >= 8 else f"(?<![A-Za-z0-9]){re.escape(secret)}(?![A-Za-z0-9])"
        for secret in sorted(secrets, key=len, reverse=True)
        if len(secret) >= shortest
    ]
    return re.compile("|".join(patterns) or "(?!)")
