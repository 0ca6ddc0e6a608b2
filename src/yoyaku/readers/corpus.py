"""Corpus records: JSON objects with any of id, title, abstract, keywords, and sections or text."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from yoyaku.document import Document, Role, Section
from yoyaku.errors import InputError
from yoyaku.readers import limits
from yoyaku.readers.assemble import build_section, split_keywords
from yoyaku.readers.blocks import Block
from yoyaku.text.normalize import clean, fold

# Each field's usual names, the first choice first. `main` is the layout of Sawahata's thesis (section 4.2.1).
FIELD_NAMES = {
    "id": ("id", "番号", "no", "no."),
    "title": ("title", "タイトル", "題名", "題目", "表題"),
    "abstract": ("abstract", "概要", "要旨", "抄録", "あらまし"),
    "keywords": ("keywords", "keyword", "キーワード"),
    "text": ("text", "本文", "body", "source"),
    "sections": ("sections", "main"),
}


@dataclass(frozen=True, slots=True)
class Columns:
    """The columns or JSON keys that hold each field, where they do not have its usual name."""

    id: str | None = None
    title: str | None = None
    abstract: str | None = None
    keywords: str | None = None
    text: str | None = None

    def named(self) -> dict[str, str]:
        """The fields that were given a name."""
        return {field: name for field, name in asdict(self).items() if name is not None}


def field_key(name: str) -> str:
    """The form in which names of columns are compared."""
    return "".join(fold(name).removeprefix("\ufeff").split()).lower()


def record_id(record: Mapping[str, Any], default: str, columns: Columns | None = None) -> str:
    """The record's own id, or the default."""
    value = _fields(record, columns).get("id")
    return default if value is None or isinstance(value, dict | list) else str(value).strip() or default


def from_record(record: Mapping[str, Any], default_id: str = "", columns: Columns | None = None) -> Document:
    """The document that a corpus record describes. Each line of its text is a paragraph."""
    fields = _fields(record, columns)
    if isinstance(cause := record.get("error"), str) and set(fields) <= {"id"}:
        raise InputError(cause)
    parts = _parts(fields)
    abstract = _text(fields.get("abstract"), "abstract")
    limits.check_characters(len(abstract) + sum(len(text) for _, text in parts))
    keywords = fields.get("keywords") or []
    if not isinstance(keywords, list):
        keywords = [word for line in _text(keywords, "keywords").splitlines() for word in split_keywords(line)]
    return Document(
        record_id(record, default_id, columns),
        clean(_text(fields.get("title"), "title")) or None,
        "\n".join(filter(None, map(clean, abstract.splitlines()))) or None,
        tuple(filter(None, (clean(_text(word, "keywords")) for word in keywords))),
        tuple(_section(title, text, number) for number, (title, text) in enumerate(parts)),
    )


def _fields(record: Mapping[str, Any], columns: Columns | None) -> dict[str, Any]:
    values = {field_key(key): value for key, value in record.items() if value not in (None, "", [])}
    named = {field: field_key(name) for field, name in columns.named().items()} if columns else {}
    fields = {}
    for field, usual in FIELD_NAMES.items():
        names = [named[field]] if field in named else [name for name in usual if name not in named.values()]
        if found := next((name for name in names if name in values), None):
            fields[field] = values[found]
    if "text" in named:
        fields.pop("sections", None)
    return fields


def _parts(fields: Mapping[str, Any]) -> list[tuple[str, str]]:
    sections = fields.get("sections")
    if sections is None:
        return [("", _text(fields["text"], "text"))] if "text" in fields else []
    if isinstance(sections, dict):
        return [(title, _text(text, "sections")) for title, text in sections.items()]
    if not isinstance(sections, list) or not all(isinstance(section, dict) for section in sections):
        raise InputError('"sections" must be a list of objects with "title" and "text"')
    return [(_text(section.get("title"), "title"), _text(section.get("text"), "text")) for section in sections]


def _text(value: object, field: str) -> str:
    if isinstance(value, list) and all(isinstance(line, str) for line in value):
        return "\n".join(value)
    if value is None or isinstance(value, str):
        return value or ""
    raise InputError(f'"{field}" must hold text, not {type(value).__name__}')


def _section(title: str, text: str, number: int) -> Section:
    paragraphs = [Block.of(Role.PARAGRAPH, line) for line in text.splitlines() if line.strip()]
    return build_section(clean(title), paragraphs, number)
