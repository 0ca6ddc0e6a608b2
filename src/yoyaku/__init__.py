"""Summarize Japanese papers and articles on your own computer."""

from yoyaku.abstract.alignment import align
from yoyaku.abstract.model import Model, load_model
from yoyaku.abstract.options import METHODS, SCOPES, Method, Scope
from yoyaku.abstract.pipeline import select_sections, summarize
from yoyaku.abstract.summary import Generation, Rejection, Summary, SummarySentence
from yoyaku.document import Aside, Document, Location, Role, Section, Sentence
from yoyaku.errors import InputError, ModelError, YoyakuError
from yoyaku.generators.loading import load_generator, load_selector
from yoyaku.generators.protocol import Answer, Generator, Marking, Request, TooLongError
from yoyaku.readers import Columns, read, read_all, read_text
from yoyaku.training import load_settings, train, train_generator

__all__ = [
    "METHODS",
    "SCOPES",
    "Answer",
    "Aside",
    "Columns",
    "Document",
    "Generation",
    "Generator",
    "InputError",
    "Location",
    "Marking",
    "Method",
    "Model",
    "ModelError",
    "Rejection",
    "Request",
    "Role",
    "Scope",
    "Section",
    "Sentence",
    "Summary",
    "SummarySentence",
    "TooLongError",
    "YoyakuError",
    "align",
    "load_generator",
    "load_model",
    "load_selector",
    "load_settings",
    "read",
    "read_all",
    "read_text",
    "select_sections",
    "summarize",
    "train",
    "train_generator",
]
