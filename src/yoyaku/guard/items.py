"""Reduce a sentence to its items: the numbers, names and content words, each with what the grammar says of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal

from yoyaku.guard.cues import find_cues
from yoyaku.guard.lexicon import FUNCTION_WORDS, GENERIC, LIGHT_VERBS, is_direction, key_of, normal_form
from yoyaku.guard.numerals import LATIN_WORD
from yoyaku.guard.quantities import Quantity, find_quantities
from yoyaku.text.normalize import fold
from yoyaku.text.script import HIRAGANA, KATAKANA
from yoyaku.text.spelling import standardize
from yoyaku.text.words import Word, split_words

Sort = Literal["number", "name", "noun", "verb"]

_LATIN = re.compile(LATIN_WORD)
_KATAKANA = re.compile(f"[{KATAKANA}]{{2,}}")
_HIRAGANA = re.compile(f"[{HIRAGANA}]+")
_NEGATIONS = {"ない", "無い", "ず", "ぬ", "なし", "無し", "まい"}
_POINTING = {"この", "その", "これ", "それ", "本", "同", "当"}


@dataclass(slots=True)
class Item:
    """A word that needs a source. `tail` is where the particles and endings after it stop.

    Items of one compound share a `phrase`, and its particles as their `role`. Adjectives count as verbs.
    """

    key: str
    form: str
    sort: Sort
    text: str
    start: int
    end: int
    tail: int = 0
    phrase: int = 0
    clause: int = 0
    role: str = ""
    quantity: Quantity | None = None
    is_negated: bool = False
    is_hedged: bool = False
    is_predicate: bool = False
    is_pointed_at: bool = False

    @property
    def is_generic(self) -> bool:
        return self.form in GENERIC or self.key in GENERIC


def read_items(sentence: str) -> list[Item]:
    """The items of a sentence, in order."""
    reader = _Reader()
    for piece in _pieces(sentence):
        if isinstance(piece, Item):
            reader.add(piece)
        elif isinstance(piece, Word):
            reader.attach(piece)
        else:
            reader.skip(is_hedge=piece)
    return reader.finish(len(sentence))


def _pieces(sentence: str) -> Iterator[Item | Word | bool]:
    """Items, the function words between them, and for each set phrase whether it is a hedge."""
    text = standardize(sentence)
    split = split_words(text)
    words = dict(zip(accumulate((len(word.surface) for word in split), initial=0), split, strict=False))
    spans: dict[int, tuple[int, Item | bool]] = {start: (end, hedges) for start, end, hedges in find_cues(text)}
    for latin in _LATIN.finditer(text):
        # Case tells Co from CO, but not Transformer from transformer.
        key = re.sub("[-‐−]", "", fold(latin[0]) if len(latin[0]) < 3 else fold(latin[0]).lower())
        spans[latin.start()] = latin.end(), Item(key, key, "name", sentence[slice(*latin.span())], *latin.span())
    for quantity in find_quantities(text, words):
        start, end = quantity.start, quantity.end
        spans[start] = end, Item(quantity.value, "", "number", sentence[start:end], start, end, quantity=quantity)
    done = 0
    for start in sorted({*words, *spans}):
        if start < done:
            continue
        if start in spans:
            done, piece = spans[start]
            yield piece
        else:
            yield _item(words[start], sentence, start) or words[start]


def _item(word: Word, sentence: str, start: int) -> Item | None:
    part = word.pos[0]
    if not word.is_token or part not in ("名詞", "動詞", "形容詞", "形状詞", "接尾辞", "接頭辞", "連体詞", "記号"):
        return None
    form = word.surface if word.pos[1] == "固有名詞" else normal_form(word.lemma, part)
    key, is_negated = (fold(form), False) if word.pos[1] == "固有名詞" else key_of(form)
    if form in LIGHT_VERBS or form in FUNCTION_WORDS or word.lemma in _NEGATIONS or word.pos[1] == "助動詞語幹":
        return None
    is_grammar = part == "連体詞" or (part.startswith("接") and _HIRAGANA.fullmatch(word.surface)) or form in "不非未無"
    if is_grammar and not is_direction(key):
        return None
    sort: Sort = "verb" if part in ("動詞", "形容詞", "形状詞", "連体詞") else "noun"
    if word.pos[1] == "固有名詞" or (_KATAKANA.fullmatch(word.surface) and sort == "noun" and form not in GENERIC):
        sort = "name"
    end = start + len(word.surface)
    return Item(key, form, sort, sentence[start:end], start, end, is_negated=is_negated, is_predicate=sort == "verb")


class _Reader:
    """Hands what each function word says to the item that it is about."""

    def __init__(self) -> None:
        self._items: list[Item] = []
        self._roles: dict[int, str] = {}
        self._phrase = self._clause = 0
        self._last: Word | None = None
        self._joins = self._takes_role = self._denies_next = self._points = self._awaits_negation = False

    def add(self, item: Item) -> None:
        self._phrase += not (self._joins and item.sort != "verb")
        item.phrase, item.clause, item.is_pointed_at = self._phrase, self._clause, self._points
        item.is_negated ^= self._denies_next
        self._items.append(item)
        self._last = None
        self._joins = self._takes_role = item.sort != "verb"
        self._denies_next = self._points = False

    def skip(self, *, is_hedge: bool) -> None:
        self._joins = self._takes_role = False
        if is_hedge and self._items:
            self._items[-1].is_hedged = self._items[-1].is_predicate = True

    def attach(self, word: Word) -> None:
        if word.surface.isspace():
            return
        part = word.pos[0]
        if word.surface in ("不", "非", "未", "無"):
            self._denies_next = not self._denies_next
            return
        self._points |= word.surface in _POINTING
        if self._items:
            self._describe(self._items[-1], word)
        self._joins &= part == "接尾辞"
        self._takes_role &= part in ("助詞", "接尾辞") or word.pos[1] == "括弧閉"
        self._last = word

    def _describe(self, item: Item, word: Word) -> None:
        if word.pos[0] == "助詞" and self._takes_role:
            self._roles[item.phrase] = self._roles.get(item.phrase, "")[:4] + word.surface
        if word.surface == "しか":  # 「3件しかない」 says that there are three.
            self._awaits_negation = True
        elif word.lemma in _NEGATIONS:
            item.is_negated ^= not self._awaits_negation
            item.is_predicate, self._awaits_negation = True, False
        elif word.pos[0] in ("動詞", "助動詞") and not self._is_particle(word):
            item.is_predicate = True
        elif word.surface in "、。;" and self._ends_clause(item, word):
            self._clause += 1

    def _is_particle(self, word: Word) -> bool:
        """Whether the verb is the second half of について, による or において."""
        return word.lemma in ("つく", "よる", "おく", "おける", "対する", "関する") or word.surface in ("な", "に")

    def _ends_clause(self, item: Item, mark: Word) -> bool:
        if mark.surface != "、" or self._last is None:
            return mark.surface != "、" or item.sort != "name"
        return item.is_predicate and self._last.pos[1] not in ("係助詞", "格助詞")

    def finish(self, length: int) -> list[Item]:
        for item in reversed(self._items):
            item.role, item.tail, length = self._roles.get(item.phrase, ""), length, item.start
        if self._awaits_negation:
            self._items[-1].is_negated ^= True
        return self._items
