"""Corpus records: JSON objects with any of id, title, abstract, keywords, and sections or text."""

from collections.abc import Mapping
from typing import Any

from yoyaku.document import Document, Role
from yoyaku.errors import InputError
from yoyaku.readers.assemble import build_section
from yoyaku.readers.blocks import Block
from yoyaku.text.normalize import clean


def from_record(record: Mapping[str, Any], default_id: str = "") -> Document:
    """The document that a corpus record describes. Each line of its text is a paragraph."""
    parts = record.get("sections") or [{"text": record.get("text")}]
    if not isinstance(parts, list) or not all(isinstance(part, dict) for part in parts):
        raise InputError('"sections" must be a list of objects with "title" and "text"')
    sections = tuple(
        build_section(
            clean(part.get("title") or ""),
            [Block.of(Role.PARAGRAPH, line) for line in (part.get("text") or "").splitlines() if line.strip()],
            number,
        )
        for number, part in enumerate(parts)
    )
    return Document(
        str(record.get("id", default_id)),
        clean(record.get("title") or "") or None,
        clean(record.get("abstract") or "") or None,
        tuple(record.get("keywords") or ()),
        sections,
    )
