"""Summarize Japanese papers and articles on your own computer."""

from yoyaku.document import Aside, Document, Location, Role, Section, Sentence
from yoyaku.errors import InputError, ModelError, YoyakuError
from yoyaku.readers import read, read_all, read_text

__all__ = [
    "Aside",
    "Document",
    "InputError",
    "Location",
    "ModelError",
    "Role",
    "Section",
    "Sentence",
    "YoyakuError",
    "read",
    "read_all",
    "read_text",
]
