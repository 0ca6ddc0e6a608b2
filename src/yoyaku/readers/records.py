"""The records of a JSON Lines, JSON, CSV or TSV file, one at a time."""

import csv
import json
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import IO, Any

from yoyaku.errors import InputError
from yoyaku.readers import limits
from yoyaku.readers.corpus import FIELD_NAMES, Columns, field_key
from yoyaku.readers.decoding import check_decoded

# A record, or why it cannot be read, with the line or position that names it when it has no id.
Entry = tuple[int, dict[str, Any] | InputError]

_CONTENT = {name for field in ("title", "abstract", "text", "sections") for name in FIELD_NAMES[field]}
_DELIMITERS = ",\t;"
_LINES_ABOVE_HEADER = 20
_SPACE = re.compile(r"\s*")


def json_records(stream: IO[str], *, a_line_each: bool) -> Iterator[Entry]:
    """The records of JSON Lines, or of JSON that is a record, a list of them, or an object of them by id."""
    lines = ((number, line) for number, line in enumerate(_lines(stream), 1) if line.strip())
    if (first := next(lines, None)) is None:
        return
    opening = first[1].strip()
    if opening in ("{", "[") or not (a_line_each or (opening.startswith("{") and opening.endswith("}"))):
        text = "\n" * (first[0] - 1) + first[1] + stream.read(limits.JSON_FILE_BYTES)
        limits.check_bytes(len(text), limits.JSON_FILE_BYTES, "the JSON, which is not JSON Lines,")
        yield from enumerate((record for value in _values(text, 1) for record in _records(value)), 1)
        return
    for number, line in chain([first], lines):
        try:
            yield from ((number, record) for value in _values(line, number) for record in _records(value))
        except InputError as error:
            yield number, error


def table_records(stream: IO[str], columns: Columns) -> Iterator[Entry]:
    """The rows of a table, by the names in its header."""
    lines = _lines(stream)
    opening = list(islice(lines, _LINES_ABOVE_HEADER))
    if not any(line.strip() for line in opening):
        return
    if (found := find_header(opening, columns)) is None:
        raise _no_header(opening, columns)
    start, delimiter = found
    csv.field_size_limit(max(csv.field_size_limit(), limits.CHARACTERS))
    rows = csv.reader(chain(opening[start:], lines), delimiter=delimiter, strict=True, skipinitialspace=True)
    header: list[str] = []
    while True:
        number = start + rows.line_num + 1
        try:
            if (row := next(rows, None)) is None:
                return
            check_decoded("".join(row))
        except (csv.Error, InputError) as error:
            cause = f"a quotation mark is unbalanced, or a cell is too long ({error})"
            yield number, error if isinstance(error, InputError) else InputError(cause)
            continue
        if not header:
            header = _checked_header(row)
        elif any(cell.strip() for cell in row[len(header) :]):
            yield number, InputError(f"the row has more cells than the header; quote cells that hold {delimiter!r}")
        elif any(cell.strip() for cell in row) and row != header:
            yield number, dict(zip(header, row, strict=False))


def find_header(lines: Sequence[str], columns: Columns) -> tuple[int, str] | None:
    """The header's index and delimiter. A spreadsheet may have a title or notes above it."""
    wanted = {field_key(name) for name in columns.named().values()}
    best, found = 0, None
    for index, line in enumerate(lines):
        for delimiter in _DELIMITERS:
            names = {field_key(cell.strip().strip('"')) for cell in line.split(delimiter)}
            known = names & (_CONTENT | wanted | set(FIELD_NAMES["id"]))
            has_content = names & _CONTENT or columns.text or columns.abstract or columns.title
            if wanted <= names and has_content and len(known) > best:
                best, found = len(known), (index, delimiter)
    return found


def _no_header(lines: Sequence[str], columns: Columns) -> InputError:
    first = next(line for line in lines if line.strip())
    check_decoded(first)
    present = ", ".join(cell.strip()[:20] for cell in re.split(f"[{_DELIMITERS}]", first)[:12])
    wanted = " and ".join(columns.named().values()) or "text, abstract or title"
    return InputError(
        f"no header has a column named {wanted} (the first row has: {present});"
        " name the columns with --text-column, --abstract-column or --title-column"
    )


def _checked_header(row: list[str]) -> list[str]:
    names = [name for name in map(field_key, row) if name in _CONTENT]
    if repeated := next((name for name in names if names.count(name) > 1), None):
        raise InputError(f"two columns are named {repeated}; rename one")
    return row


def _lines(stream: IO[str]) -> Iterator[str]:
    while line := stream.readline(limits.TEXT_FILE_BYTES + 1):
        limits.check_bytes(len(line), limits.TEXT_FILE_BYTES, "a line")
        yield line.removeprefix("\ufeff")


def _values(text: str, first_line: int) -> Iterator[object]:
    check_decoded(text)
    decoder, position = json.JSONDecoder(strict=False), 0
    text = text.rstrip()
    while position < len(text):
        space = _SPACE.match(text, position)
        try:
            value, position = decoder.raw_decode(text, space.end() if space else position)
        except json.JSONDecodeError as error:
            place = f"line {first_line + error.lineno - 1}, column {error.colno}"
            raise InputError(f"not valid JSON at {place}: {error.msg}") from error
        except (RecursionError, ValueError) as error:
            raise InputError("the JSON is nested too deeply, or has too long a number") from error
        yield value


def _records(value: object) -> Iterator[dict[str, Any] | InputError]:
    for item in value if isinstance(value, list) else [value]:
        if not isinstance(item, dict):
            yield InputError('a record must be a JSON object, such as {"id": "1", "text": "…"}')
        elif item and all(isinstance(v, dict) and field_key(key) not in _CONTENT for key, v in item.items()):
            yield from ({"id": key} | record for key, record in item.items())
        else:
            yield item
