"""Reduce a sentence to its items."""

import re
from collections.abc import Iterator
from itertools import accumulate

from yoyaku.guard.cues import find_cues
from yoyaku.guard.grammar import NEGATIONS, Grammar
from yoyaku.guard.items import Item, Sort
from yoyaku.guard.lexicon import FUNCTION_WORDS, GENERIC, LIGHT_VERBS, is_direction, key_of, normal_form
from yoyaku.guard.numerals import LATIN_WORD
from yoyaku.guard.quantities import find_quantities
from yoyaku.text.normalize import fold
from yoyaku.text.script import HIRAGANA, KATAKANA
from yoyaku.text.spelling import standardize
from yoyaku.text.words import Word, split_words

_LATIN = re.compile(LATIN_WORD)
# The sign of CD4+, Na⁺, ER(-) or (+)-カテキン is part of the name.
_LONE_SIGN = re.compile(r"\([-+−±]\)")
_SIGN = re.compile(rf"{_LONE_SIGN.pattern}|[-+−±⁺⁻](?![0-9A-Za-z(])")
_KATAKANA = re.compile(f"[{KATAKANA}]{{2,}}")
_HIRAGANA = re.compile(f"[{HIRAGANA}]+")
_PARTS = {"名詞", "動詞", "形容詞", "形状詞", "接尾辞", "接頭辞", "連体詞", "記号"}


def read_items(sentence: str) -> list[Item]:
    """The items of a sentence, in order."""
    grammar = Grammar()
    for piece in _pieces(sentence):
        if isinstance(piece, Item):
            grammar.add(piece)
        elif isinstance(piece, Word):
            grammar.attach(piece)
        else:
            grammar.skip(is_hedge=piece)
    return grammar.finish(len(sentence))


def _pieces(sentence: str) -> Iterator[Item | Word | bool]:
    """Items, the function words between them, and for each set phrase whether it is a hedge."""
    text = standardize(sentence)
    split = split_words(text)
    words = dict(zip(accumulate((len(word.surface) for word in split), initial=0), split, strict=False))
    spans: dict[int, tuple[int, Item | bool]] = {start: (end, hedges) for start, end, hedges in find_cues(text)}
    for latin in _LATIN.finditer(text):
        # Case tells Co from CO, but not Transformer from transformer.
        key = re.sub("[-‐−]", "", fold(latin[0]) if len(latin[0]) < 3 else fold(latin[0]).lower())
        sign = _SIGN.match(text, latin.end())
        start, end = latin.start(), sign.end() if sign else latin.end()
        key += _as_sign(sign[0]) if sign else ""
        spans[start] = end, Item(key, key, "name", sentence[start:end], start, end, is_proper=True)
    for sign in _LONE_SIGN.finditer(text):
        key = f"({_as_sign(sign[0])})"
        spans[sign.start()] = (
            sign.end(),
            Item(key, key, "name", sentence[slice(*sign.span())], *sign.span(), is_proper=True),
        )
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


def _as_sign(text: str) -> str:
    return fold(text).strip("()").replace("−", "-")


def _item(word: Word, sentence: str, start: int) -> Item | None:
    part = word.pos[0]
    if not word.is_token or (part not in _PARTS and not _KATAKANA.fullmatch(word.surface)):
        return None
    form = word.surface if word.pos[1] == "固有名詞" else normal_form(word.lemma, part)
    key, is_negated = (fold(form), False) if word.pos[1] == "固有名詞" else key_of(form)
    if form in LIGHT_VERBS or form in FUNCTION_WORDS or word.lemma in NEGATIONS or word.pos[1] == "助動詞語幹":
        return None
    is_grammar = part == "連体詞" or (part.startswith("接") and _HIRAGANA.fullmatch(word.surface)) or form in "不非未無"
    if is_grammar and not is_direction(key):
        return None
    sort: Sort = "verb" if part in ("動詞", "形容詞", "形状詞", "連体詞") else "noun"
    if word.pos[1] == "固有名詞" or (_KATAKANA.fullmatch(word.surface) and form not in GENERIC):
        sort = "name"
    end = start + len(word.surface)
    item = Item(key, form, sort, sentence[start:end], start, end, is_negated=is_negated, is_predicate=sort == "verb")
    item.is_proper, item.is_action = word.pos[1] == "固有名詞", word.pos[2].startswith("サ変")
    return item
