"""Read files and corpora into documents."""

from yoyaku.readers.inputs import read, read_all, read_text

__all__ = ["read", "read_all", "read_text"]
