"""Open a corpus or standard input so that its beginning can be examined without being used up."""

import gzip
import io
from typing import Any, Protocol

from yoyaku.readers import limits


class _Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


class _Filled(io.RawIOBase):
    """Fills each buffer whole, which a pipe or a decompressor does not."""

    def __init__(self, source: _Readable) -> None:
        self._source = source

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._source.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)


def peekable(source: _Readable) -> io.BufferedReader:
    """The stream, unpacked if it is gzip, with its first megabyte in `peek()`. Closing it leaves the source open."""
    stream: io.BufferedReader = io.BufferedReader(_Filled(source), limits.MEGABYTE)
    if stream.peek().startswith(b"\x1f\x8b"):
        return io.BufferedReader(_Filled(gzip.GzipFile(fileobj=stream)), limits.MEGABYTE)
    return stream
