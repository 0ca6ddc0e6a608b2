"""Words, as Sudachi's short units."""

import re
import threading
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from sudachipy import Dictionary, Morpheme, SplitMode

from yoyaku.text.normalize import fold

# Sudachi refuses more than 49,149 bytes, or 65,535 after its own normalizing, which makes ㍿ four times as long
# and ﷺ 33 bytes. No 1,900 characters reach either limit.
_LONGEST_CHUNK = 1900
_LAST_BREAK = re.compile(r".*[。．！？\n]|.*[、，\s]", re.DOTALL)
_HAS_LETTER = re.compile(r"[^\W_]")
_CONTENT = {"名詞", "動詞", "形容詞", "形状詞"}
_NOT_CONTENT = {"数詞", "非自立可能", "助動詞語幹"}
_LIGHT_WORDS = frozenset(["こと", "もの", "ため", "とき", "ところ", "よる", "つく", "おく", "いう", "わけ", "うち"])
# Loading only these is much faster. Without the normalized form, Sudachi would split numbers differently.
_FIELDS: set[Any] = {"pos", "dictionary_form", "normalized_form"}
_thread = threading.local()


class Word(NamedTuple):
    """A short unit. `pos` is Sudachi's six-part tag, and `lemma` the dictionary form.

    A token holds a letter or digit. A content word is a noun, verb or adjective with a meaning of its own.
    """

    surface: str
    lemma: str
    pos: tuple[str, ...]
    is_token: bool
    is_content: bool


def split_words(text: str) -> list[Word]:
    """The words of a text of any length. Their surfaces join back to the text."""
    return [_word(m.surface(), m.dictionary_form(), m.part_of_speech_id()) for m in _morphemes(text)]


def tokens(text: str) -> list[str]:
    """The units in which texts are scored: folded surfaces, without punctuation."""
    return [word.surface for word in split_words(fold(text)) if word.is_token]


@cache
def dictionary() -> Dictionary:
    """Sudachi's dictionary, opened once."""
    return Dictionary()


@lru_cache(maxsize=1 << 15)  # A long text then holds each word once.
def _word(surface: str, lemma: str, pos_id: int) -> Word:
    pos = _tag(pos_id)
    is_token = _HAS_LETTER.search(surface) is not None
    is_content = is_token and pos[0] in _CONTENT and pos[1] not in _NOT_CONTENT and lemma not in _LIGHT_WORDS
    return Word(surface, lemma, pos, is_token, is_content)


@cache
def _tag(pos_id: int) -> tuple[str, ...]:
    return dictionary().pos_of(pos_id) or ()


def _morphemes(text: str) -> Iterator[Morpheme]:
    if not hasattr(_thread, "tokenizer"):  # A Sudachi tokenizer cannot be shared between threads.
        _thread.tokenizer = dictionary().tokenizer(SplitMode.A, fields=_FIELDS)
    start = 0
    while start < len(text):
        end = start + _LONGEST_CHUNK
        if end < len(text) and (last_break := _LAST_BREAK.match(text, start, end)):
            end = last_break.end()
        yield from _thread.tokenizer.tokenize(text[start:end])
        start = end
