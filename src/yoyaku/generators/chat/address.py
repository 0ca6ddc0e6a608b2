"""A server's URL as people type it. No error repeats the URL, since it may hold a password."""

import ipaddress
import re
import socket
from contextlib import suppress
from dataclasses import dataclass, field

import httpx

from yoyaku.errors import ModelError

_EXAMPLE = "write it like http://localhost:11434/v1"
_VERSION = re.compile(r"/v\d[a-z\d]{0,10}(?:/|$)")
_OTHER_ENDPOINTS = ("/api/chat", "/api/generate", "/completion", "/completions", "/models", "/responses", "/messages")


@dataclass(frozen=True, slots=True)
class Address:
    """`base` is safe to show. The rest of the URL is kept apart from it."""

    base: httpx.URL
    query: str = field(repr=False)
    login: tuple[str, str] | None = field(repr=False)

    @property
    def is_loopback(self) -> bool:
        host = self.base.host.rstrip(".")
        number = _ip_address(host)
        if number is None:
            return host == "localhost" or host.endswith(".localhost")
        return number.is_loopback or number.is_unspecified  # Servers print 0.0.0.0 as their address.

    def endpoint(self, path: str) -> str:
        return f"{str(self.base).rstrip('/')}/{path}" + (f"?{self.query}" if self.query else "")


def parse_address(typed: str) -> Address:
    typed = typed.strip()
    has_scheme = "://" in typed.partition("?")[0]
    url = None
    with suppress(httpx.InvalidURL, ValueError):
        parsed = httpx.URL(typed if has_scheme else f"//{typed}")
        parsed.host.encode("idna")  # As the resolver will, which refuses an empty or overlong label.
        url = parsed
    if url is None or not url.host or "%" in url.host or not (url.port is None or 0 < url.port < 65536):
        raise ModelError(f"the server's address is not a URL; {_EXAMPLE}")
    if has_scheme and url.scheme not in ("http", "https"):
        raise ModelError(f"the server's address must start with http:// or https://; {_EXAMPLE}")
    if b"@" in url.raw_path or "@" in url.fragment:  # A password's / ? or # has ended the host early.
        raise ModelError("the server's address has an @ after its host; percent-encode it, and any / ? # in a password")
    login = (url.username, url.password) if url.userinfo else None
    base = url.copy_with(userinfo=b"", path=_base_path(url.path), query=None, fragment=None)
    if not has_scheme:
        is_private = url.port not in (None, 443) or (url.port is None and Address(base, "", None).is_loopback)
        base = base.copy_with(scheme="http" if is_private else "https")
    return Address(base, url.query.decode("ascii"), login)


def _base_path(path: str) -> str:
    path = path.rstrip("/")
    if path.endswith("/chat/completions"):
        return path.removesuffix("/chat/completions")
    if path.endswith(_OTHER_ENDPOINTS):
        raise ModelError(f"the server's address is not that of an OpenAI-compatible chat endpoint; {_EXAMPLE}")
    return path if _VERSION.search(path) else f"{path}/v1"


def _ip_address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    with suppress(OSError, ValueError):
        return ipaddress.IPv4Address(socket.inet_aton(host))  # Unlike `ipaddress`, it reads 127.1.
    with suppress(ValueError):
        number = ipaddress.IPv6Address(host)
        return number.ipv4_mapped or number
    return None
