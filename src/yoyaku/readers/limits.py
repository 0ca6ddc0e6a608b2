"""The sizes above which an input is refused. Each is several times that of a long thesis."""

from yoyaku.errors import InputError

MEGABYTE = 1_000_000
TEXT_FILE_BYTES = 50 * MEGABYTE  # Also one line of a streamed corpus.
JSON_FILE_BYTES = 200 * MEGABYTE
BINARY_FILE_BYTES = 500 * MEGABYTE
UNPACKED_BYTES = 100 * MEGABYTE
ARCHIVE_MEMBERS = 10_000
CHARACTERS = 5_000_000
NESTING = 60
ELEMENT_NESTING = 200  # Old HTML leaves tags open. XML is held to libxml2's own limit, 256.


def check_bytes(size: int, limit: int, what: str = "the file") -> None:
    """Refuse what is larger than the limit."""
    if size > limit:
        raise InputError(f"{what} is larger than the limit of {limit // MEGABYTE} MB")


def check_characters(count: int) -> None:
    """Refuse a text that is too long to be one document."""
    if count > CHARACTERS:
        raise InputError(f"the text is longer than the limit of {CHARACTERS:,} characters; split it into documents")


def check_nesting(depth: int) -> None:
    """Refuse markup that is nested deeper than any author writes."""
    if depth > NESTING:
        raise InputError(f"the markup is nested deeper than the limit of {NESTING} levels")
