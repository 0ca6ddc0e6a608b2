"""Read each input with the reader of its format, and turn whatever goes wrong into one InputError."""

import gzip
import io
import os
import sys
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from itertools import islice
from pathlib import Path

from yoyaku.document import Document
from yoyaku.errors import InputError
from yoyaku.readers import formats, limits
from yoyaku.readers.assemble import assemble
from yoyaku.readers.blocks import Block
from yoyaku.readers.corpus import Columns, from_record, record_id
from yoyaku.readers.decoding import decode_stream, encoding_of
from yoyaku.readers.folders import list_folder
from yoyaku.readers.prose import is_prose
from yoyaku.readers.records import find_header, json_records, table_records
from yoyaku.readers.streams import peekable
from yoyaku.text.script import has_japanese, is_japanese

Outcome = Document | InputError
_TOO_SHORT_TO_JUDGE = 40


def read(path: str | os.PathLike[str], *, encoding: str | None = None) -> Document:
    """Read one paper or article, or a corpus of one record."""
    name = os.fspath(path)
    first, *more = islice(read_all([path], encoding=encoding), 2)
    if more:
        raise InputError("holds several documents; read them with read_all", name)
    if isinstance(first, InputError):
        raise InputError(first.cause, name) from first
    return first


def read_text(text: str, id: str = "") -> Document:
    """Read plain text that is already in memory."""
    from yoyaku.readers.plain import text_blocks

    with _naming(id):
        return _document(text_blocks(text), id)


def read_all(
    inputs: Iterable[str | os.PathLike[str]], *, encoding: str | None = None, columns: Columns | None = None
) -> Iterator[Outcome]:
    """Read files, folders, corpora and `-` in order. An input that fails gives its error, and the rest go on."""
    given = [inputs] if isinstance(inputs, str | os.PathLike) else inputs
    # Folders are listed before any result is written, so that an output file in one is not read back.
    for entry in [entry for name in given for entry in _expand(os.fspath(name), encoding)]:
        if isinstance(entry, InputError):
            yield entry
            continue
        try:
            with _naming(entry):
                yield from _read_input(entry, encoding, columns or Columns())
        except InputError as error:
            yield error


def _expand(name: str, encoding: str | None) -> list[str] | list[InputError]:
    try:
        with _naming(name):
            if name not in ("-", "") and Path(name).is_dir():
                return [str(file) for file in list_folder(Path(name), encoding)]
    except InputError as error:
        return [error]
    return [name]


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(error.cause, name) from error
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError("the compressed file is damaged or cut short", name) from error
    except UnicodeError as error:
        raise InputError("the text is damaged, or in another encoding; name it with --encoding", name) from error
    except RecursionError as error:
        raise InputError("the markup is nested deeper than can be read", name) from error
    except FileNotFoundError as error:
        raise InputError("no such file or folder", name) from error
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror or error}", name) from error


def _read_input(name: str, encoding: str | None, columns: Columns) -> Iterator[Outcome]:
    if name == "-":
        yield from _read_unnamed(peekable(sys.stdin.buffer), name, encoding, columns)
        return
    path = Path(name)
    suffix = formats.format_suffix(path)
    with path.open("rb") as file:
        if not path.is_file():  # A pipe, as from the shell's <(…).
            yield from _read_unnamed(peekable(file), name, encoding, columns)
            return
        formats.check_supported(suffix)
        stream = peekable(file)
        if not stream.peek():
            raise InputError("the file is empty")
        # Excel's "Unicode text" is a table named .txt.
        if suffix == ".txt" and _is_table(_head(stream, encoding), columns):
            suffix = ".tsv"
        if suffix in formats.CORPORA:
            yield from _read_corpus(stream, formats.CORPORA[suffix], name, encoding, columns)
            return
    yield _read_paper(path, suffix, name, encoding)


def _read_unnamed(stream: io.BufferedReader, name: str, encoding: str | None, columns: Columns) -> Iterator[Outcome]:
    if not stream.peek():
        raise InputError("the input is empty")
    if (suffix := formats.binary_suffix(stream.peek())) is None:
        head = _head(stream, encoding)
        suffix = formats.text_suffix(head)
        suffix = ".csv" if suffix != ".json" and _is_table(head, columns) else suffix
    if suffix in formats.CORPORA:
        yield from _read_corpus(stream, formats.CORPORA[suffix], name, encoding, columns)
        return
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input" + suffix)
        with path.open("wb") as copy:
            while chunk := stream.read(limits.MEGABYTE):
                copy.write(chunk)
                limits.check_bytes(copy.tell(), limits.BINARY_FILE_BYTES, "the input")
        document = _read_paper(path, suffix, name, encoding)
    yield document


def _head(stream: io.BufferedReader, encoding: str | None) -> str:
    data = stream.peek()
    return data.decode(encoding_of(data, encoding), "replace").removeprefix("\ufeff")


def _is_table(head: str, columns: Columns) -> bool:
    lines = head.splitlines()[:20]
    if columns.named():
        return find_header(lines, columns) is not None
    found = find_header(lines[:1], columns)
    return found is not None and found[1] in lines[0]


def _read_paper(path: Path, suffix: str, name: str, encoding: str | None) -> Document:
    kind = formats.PAPERS[suffix]
    reader = import_module(f"yoyaku.readers.{kind}")
    if kind == "pdf":
        return _document(reader.read_blocks(path, Path(name).name), name)
    return _document(reader.read_blocks(path) if kind == "docx" else reader.read_blocks(path, encoding), name)


def _document(blocks: list[Block], name: str) -> Document:
    limits.check_characters(sum(len(line.text) for block in blocks for line in block.lines))
    return _checked(assemble(blocks, name))


def _read_corpus(
    stream: io.BufferedReader, kind: str, name: str, encoding: str | None, columns: Columns
) -> Iterator[Outcome]:
    text = decode_stream(stream, encoding)
    entries = table_records(text, columns) if kind == "table" else json_records(text, a_line_each=kind == "jsonl")
    number = 0
    for number, record in entries:
        place = f"{name}:{number}"
        if isinstance(record, InputError):
            yield InputError(record.cause, place)
            continue
        try:
            yield _checked(from_record(record, place, columns), " in the fields text, sections, abstract or title")
        except InputError as error:
            yield InputError(error.cause, record_id(record, place, columns))
    if not number:
        raise InputError("the corpus has no records")


def _checked(document: Document, where: str = "") -> Document:
    body = "\n".join(sentence.text for sentence in document.sentences())
    text = body or document.abstract or document.title
    if not text:
        foreign = "\n".join(aside.text for aside in document.asides)
        raise InputError("the text is not Japanese" if foreign and not has_japanese(foreign) else f"no text{where}")
    # A title such as 「自動要約」 has no kana.
    is_title = not body and len(text) < _TOO_SHORT_TO_JUDGE and has_japanese(text)
    if not (is_title or is_japanese(text) or _has_japanese_sentences(document)):
        raise InputError("the text is not Japanese")
    return document


def _has_japanese_sentences(document: Document) -> bool:
    """English examples or a list of sources may outweigh the prose around them."""
    verdicts = [is_japanese(sentence.text) and is_prose(sentence.text) for sentence in document.sentences()]
    return sum(verdicts) >= max(2, len(verdicts) / 3)
