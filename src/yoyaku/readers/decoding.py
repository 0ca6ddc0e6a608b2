"""Turn bytes into text."""

import io
import re
from pathlib import Path
from typing import IO

from yoyaku.errors import InputError
from yoyaku.readers import limits

# A few Japanese words in a legacy encoding are also valid Chinese or Cyrillic, so only these may be chosen.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp932", "euc_jis_2004", "iso2022_jp_2", "iso2022_jp_2004", "iso2022_jp_ext"),
)
_UNDECODED = re.compile("[\udc80-\udcff]")
_CHOICES = "name the encoding with --encoding (utf-8, cp932, euc-jp, iso-2022-jp, utf-16)"


def encoding_of(data: bytes, given: str | None = None) -> str:
    """The encoding that the user gave, or else the one detected."""
    if given:
        return check_encoding(given)
    import chardet

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) or 1, no_match_encoding="utf-8")
    if found["encoding"] is None:
        raise InputError(f"not a text file; if it is one, {_CHOICES}")
    return found["encoding"]


def check_encoding(name: str) -> str:
    """The name, if it is that of a text encoding."""
    try:
        "".encode(name)
    except (LookupError, ValueError) as error:
        raise InputError(f"unknown encoding {name!r}; try utf-8, cp932, euc-jp, iso-2022-jp or utf-16") from error
    return name


def decode(data: bytes, encoding: str | None = None) -> str:
    """The text, without a byte order mark, and with every line ending in \\n."""
    encoding = encoding_of(data, encoding)
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        raise undecodable(encoding) from error
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def decode_file(path: Path, encoding: str | None = None) -> str:
    """The text of a file."""
    limits.check_bytes(path.stat().st_size, limits.TEXT_FILE_BYTES)
    return decode(path.read_bytes(), encoding)


def decode_stream(stream: io.BufferedReader, encoding: str | None = None) -> IO[str]:
    """The text of a stream, in the encoding of its first buffer. Bad bytes are left for `check_decoded`."""
    return io.TextIOWrapper(stream, encoding_of(stream.peek(), encoding), errors="surrogateescape")


def check_decoded(text: str, encoding: str = "the encoding of the rest") -> None:
    """Refuse a record of a stream that holds bad bytes."""
    if _UNDECODED.search(text):
        raise undecodable(encoding)


def undecodable(encoding: str) -> InputError:
    """The error for bytes that are not text in an encoding."""
    return InputError(f"the text is damaged, or is not in {encoding}; {_CHOICES}")
