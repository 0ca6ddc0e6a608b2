"""Read files and corpora into documents."""

from yoyaku.readers.corpus import Columns
from yoyaku.readers.inputs import read, read_all, read_text

__all__ = ["Columns", "read", "read_all", "read_text"]
