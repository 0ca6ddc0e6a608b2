"""One HTTP request, bounded in time and size.

httpx times each read but not the whole, so the request runs in a thread that can be given up on. Its exceptions stay
in that thread: they hold the URL and headers, and must not be chained to ours.
"""

import logging
import ssl
import threading
from dataclasses import dataclass, field
from functools import cache
from queue import Empty, SimpleQueue
from typing import Literal

import httpx

LARGEST_BODY = 4 << 20
_THREAD = "yoyaku-chat"


@dataclass(frozen=True, slots=True)
class Response:
    status: int
    body: bytes = field(repr=False)
    retry_after: str = field(default="", repr=False)


@dataclass(frozen=True, slots=True)
class Breakdown:
    """Why no response came. `detail` may quote the server."""

    kind: Literal["unreachable", "dropped", "late", "oversized", "settings"]
    detail: str = field(default="", repr=False)


def exchange(
    url: str, body: bytes | None, headers: dict[str, str], *, timeout: float, is_direct: bool
) -> Response | Breakdown:
    """POST the body, or GET without one. A direct request ignores the environment's proxies."""
    # Nothing is decompressed, so that the cap on the size holds.
    headers = headers | {"Accept": "application/json", "Accept-Encoding": "identity"}
    if body is not None:
        headers["Content-Type"] = "application/json"
    try:
        client = httpx.Client(timeout=timeout, verify=_tls(), trust_env=not is_direct, follow_redirects=False)
    except (ImportError, OSError, ValueError, httpx.InvalidURL) as error:
        return Breakdown("settings", type(error).__name__)  # Its message may hold a proxy's password.
    outcomes: SimpleQueue[Response | Breakdown] = SimpleQueue()
    threading.Thread(target=lambda: outcomes.put(_send(client, url, body, headers)), name=_THREAD, daemon=True).start()
    try:
        return outcomes.get(timeout=timeout)
    except Empty:
        return Breakdown("late")
    finally:
        client.close()  # This also ends a thread that is still reading.


def _send(client: httpx.Client, url: str, body: bytes | None, headers: dict[str, str]) -> Response | Breakdown:
    try:
        with client.stream("GET" if body is None else "POST", url, content=body, headers=headers) as response:
            received = bytearray()
            for chunk in response.iter_raw():
                received += chunk
                if len(received) > LARGEST_BODY:
                    return Breakdown("oversized")
            return Response(response.status_code, bytes(received), response.headers.get("Retry-After", ""))
    except (httpx.ConnectError, httpx.ProxyError) as error:
        return Breakdown("unreachable", str(error))
    except httpx.TimeoutException:
        return Breakdown("late")
    except Exception as error:  # One that escaped would be printed by the thread, and leave the caller waiting.
        return Breakdown("dropped", str(error) or type(error).__name__)


@cache
def _tls() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def _is_from_elsewhere(record: logging.LogRecord) -> bool:
    return threading.current_thread().name != _THREAD


# httpx logs the URL with its query, and httpcore the server's headers. Other users of httpx keep their records.
for _name in ("httpx", "httpcore.connection", "httpcore.http11", "httpcore.proxy", "httpcore.socks"):
    logging.getLogger(_name).addFilter(_is_from_elsewhere)
