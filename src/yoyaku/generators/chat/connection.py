"""Calls to a server: repeated while the trouble may pass, and explained when it will not."""

import json
import logging
from contextlib import suppress
from email.utils import parsedate_to_datetime
from time import sleep, time
from typing import Any

from yoyaku.errors import ModelError
from yoyaku.generators.chat.address import Address
from yoyaku.generators.chat.credentials import KEY_VARIABLE, Credentials
from yoyaku.generators.chat.exchange import LARGEST_BODY, Breakdown, exchange
from yoyaku.generators.chat.replies import Complaint, load, read_complaint

_FIRST_WAIT, _LONGEST_WAIT = 1.0, 30.0
logger = logging.getLogger(__name__)


class Connection:
    def __init__(self, address: Address, timeout: float, retries: int) -> None:
        self.address, self.credentials = address, Credentials(address)
        self._timeout, self._retries = timeout, retries
        if self.credentials.headers and address.base.scheme == "http" and not address.is_loopback:
            logger.warning("%s is not https, so the key or password travels unencrypted", address.base)

    def call(self, path: str, payload: dict[str, Any] | None = None) -> Any:
        """The JSON of the reply, or a `Complaint` about the request, which the caller may be able to mend."""
        url, body = self.address.endpoint(path), None if payload is None else json.dumps(payload).encode()
        attempt = 0
        while True:
            headers, is_direct = self.credentials.headers, self.address.is_loopback
            outcome = exchange(url, body, headers, timeout=self._timeout, is_direct=is_direct)
            if isinstance(outcome, Breakdown):
                # After a time-out the server may still be at work, and would take as long again.
                error, may_pass, asked = self._explain_breakdown(outcome), outcome.kind == "dropped", None
            elif complaint := read_complaint(outcome.status, outcome.body):
                if complaint.is_overflow or complaint.status in (400, 404, 422):
                    return complaint
                error, may_pass, asked = self.explain(complaint), _may_pass(complaint), _seconds(outcome.retry_after)
            elif (data := load(outcome.body)) is not None:
                return data
            else:
                raise self.error("did not answer in JSON", "check the URL", outcome.body.decode("utf-8", "replace"))
            if not may_pass or attempt == self._retries:
                raise error
            wait = min(_FIRST_WAIT * 2 ** min(attempt, 10) if asked is None else asked, _LONGEST_WAIT)
            logger.info("trying again in %.0f s: %s", wait, error)
            sleep(wait)
            attempt += 1

    def error(self, what: str, advice: str, words: str = "") -> ModelError:
        quoted = self.credentials.quote(words)
        return ModelError(f"{self.address.base} {what}{f' ({quoted})' if quoted else ''}; {advice}")

    def explain(self, complaint: Complaint) -> ModelError:
        status, words = complaint.status, complaint.message
        if status == 401:  # Its words are left out, since OpenAI's repeat the two ends of the key.
            if not self.credentials.headers:
                return self.error("needs a key (HTTP 401)", f"set {KEY_VARIABLE}")
            return self.error("refused the key (HTTP 401)", f"check {KEY_VARIABLE}, or the password in the URL")
        if complaint.mentions("content_filter", "content_policy"):
            what, advice = "blocked the text with its content filter", "use another model or server"
        elif status == 403:
            what, advice = "denied access", f"check that {KEY_VARIABLE} holds a key that may use this model"
        elif 300 <= status < 400:
            what, advice, words = "redirects, which is not followed", "give the final URL, perhaps with https://", ""
        elif status in (404, 405):
            what, advice = "has no such endpoint", "check the URL, which usually ends in /v1"
        elif status in (402, 429):
            what, advice = "has reached a rate limit or quota", "wait, or check the account"
        elif status == 408 or status >= 500:
            what, advice = "failed", "see the server's log, or try again later"
        else:
            what, advice = "rejected the request", "check that the model is a chat model"
        return self.error(f"{what} (HTTP {status})", advice, words)

    def _explain_breakdown(self, breakdown: Breakdown) -> ModelError:
        what, advice = {
            "unreachable": ("cannot be reached", "start the server, and check the URL's scheme, host and port"),
            "dropped": ("dropped the connection", "see the server's log, and check the URL's scheme and port"),
            "late": (f"did not answer within {self._timeout:g} s", "raise --timeout, or use a smaller model"),
            "oversized": (f"sent more than {LARGEST_BODY >> 20} MiB", "check the URL"),
            "settings": ("cannot be called", "check HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and SSL_CERT_FILE"),
        }[breakdown.kind]
        return self.error(what, advice, breakdown.detail)


def _may_pass(complaint: Complaint) -> bool:
    return (complaint.status in (408, 429) or complaint.status >= 500) and not complaint.mentions("insufficient_quota")


def _seconds(retry_after: str) -> float | None:
    """Retry-After is a number of seconds or a date."""
    with suppress(ValueError):
        return seconds if (seconds := float(retry_after)) >= 0 else None
    with suppress(ValueError, OverflowError):
        return max(parsedate_to_datetime(retry_after).timestamp() - time(), 0)
    return None
