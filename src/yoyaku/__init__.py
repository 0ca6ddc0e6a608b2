"""Summarize Japanese papers and articles on your own computer."""

from yoyaku.abstract.alignment import align
from yoyaku.abstract.model import Model, load_model
from yoyaku.abstract.pipeline import METHODS, SCOPES, Method, Scope, select_sections, summarize
from yoyaku.abstract.summary import Summary, SummarySentence
from yoyaku.document import Aside, Document, Location, Role, Section, Sentence
from yoyaku.errors import InputError, ModelError, YoyakuError
from yoyaku.readers import Columns, read, read_all, read_text
from yoyaku.training import train

__all__ = [
    "METHODS",
    "SCOPES",
    "Aside",
    "Columns",
    "Document",
    "InputError",
    "Location",
    "Method",
    "Model",
    "ModelError",
    "Role",
    "Scope",
    "Section",
    "Sentence",
    "Summary",
    "SummarySentence",
    "YoyakuError",
    "align",
    "load_model",
    "read",
    "read_all",
    "read_text",
    "select_sections",
    "summarize",
    "train",
]
