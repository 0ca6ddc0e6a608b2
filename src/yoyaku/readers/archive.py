"""Read members of a zip archive in memory, within the limits."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unicodedata import normalize

from yoyaku.errors import InputError
from yoyaku.readers import limits
from yoyaku.readers.decoding import decode

_ENCRYPTED, _NAME_IS_UTF8 = 0x1, 0x800


class Archive:
    """An open archive. Only what is read counts as unpacked, so pictures cost nothing."""

    def __init__(self, file: zipfile.ZipFile) -> None:
        if len(file.infolist()) > limits.ARCHIVE_MEMBERS:
            raise InputError(f"the archive holds more than the limit of {limits.ARCHIVE_MEMBERS:,} files")
        self._file = file
        self._unpacked = 0
        self.members = {_name(member): member for member in file.infolist() if not member.filename.endswith("/")}

    def read(self, name: str) -> bytes:
        """A member's bytes."""
        member = self.members[name]
        if member.flag_bits & _ENCRYPTED:
            raise InputError("the archive needs a password; unpack it first")
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # zipfile unpacks the other methods without a bound, whatever size the member declares.
            raise InputError("the archive uses a compression other than deflate; unpack it first")
        self._unpacked += member.file_size
        limits.check_bytes(self._unpacked, limits.UNPACKED_BYTES, "the unpacked text")
        with self._file.open(member) as stream:
            return stream.read(member.file_size + 1)


@contextmanager
def open_archive(path: Path, kind: str) -> Iterator[Archive]:
    """Open an archive. `kind` names it in the error, if it turns out to be damaged."""
    limits.check_bytes(path.stat().st_size, limits.BINARY_FILE_BYTES)
    try:
        with zipfile.ZipFile(path) as file:
            yield Archive(file)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError) as error:
        raise InputError(f"damaged, protected by a password, or not {kind}") from error


def _name(member: zipfile.ZipInfo) -> str:
    """Windows stores names in CP932, and macOS in decomposed UTF-8, both without saying so."""
    name = member.orig_filename
    if not member.flag_bits & _NAME_IS_UTF8 and not name.isascii():
        try:
            name = decode(name.encode("cp437"))
        except InputError:
            return name
    return normalize("NFC", name.replace("\\", "/"))
