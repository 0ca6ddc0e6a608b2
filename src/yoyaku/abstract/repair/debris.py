"""Sentences that are not whole prose: fragments, and what formulas and markup leave behind."""

import re
from collections.abc import Sequence
from itertools import pairwise

from yoyaku.text.script import count_hiragana, count_japanese, has_japanese
from yoyaku.text.sentences import bracket_pairs, has_stop
from yoyaku.text.words import Word

_TEX_QUOTE = re.compile(r"``([^`']*)''")
_MARKUP = re.compile(
    r"""[\\{}^|`\ufffd\ue000-\uf8ff∑∏∫∈∀∃⊂⊆∪∩] | (?<![A-Za-z])_ | _(?![A-Za-z\d]) | https?: | ［数式］ | \dzw
      | [、，,]\s*[、，,。．] | 「\s*」 | “\s*” | (?<![A-Za-z]{2})[(（]\s*[)）]""",
    re.VERBOSE,
)
_OPERATOR = re.compile(r"[=＝<>＜＞≤≥≦≧](?!\s*[\-−]?[.．]?\d)")  # A statistic, such as p < .01, is no formula.
_BRACKET = re.compile("[「」『』（(]")
_MOST_OPERATORS = 1


def print_quotes(text: str) -> str:
    """The text with TeX's quotation marks as they print."""
    return _TEX_QUOTE.sub(r"“\1”", text)


def is_debris(text: str, words: Sequence[Word]) -> bool:
    """Whether a reader could not follow the text as a sentence."""
    spoken = [word for word in words if word.pos[0] != "空白"]
    if not spoken or not has_stop(text) or not count_hiragana(text):
        return True
    if _MARKUP.search(text) or len(_OPERATOR.findall(text)) > _MOST_OPERATORS:
        return True
    if count_japanese(text) < 0.2 * len(text):
        return True
    paired = {place for start, end in bracket_pairs(text) for place in (start, end - 1)}
    if any(bracket.start() not in paired for bracket in _BRACKET.finditer(text)):
        return True
    return _lacks_a_noun(spoken)


def ends_in_predicate(words: Sequence[Word]) -> bool:
    """Whether the sentence ends as prose does, unlike a heading, a credit or a line of a source list."""
    last = next((word for word in reversed(words) if has_japanese(word.surface[:1])), None)
    return last is not None and (last.pos[0] in ("動詞", "助動詞", "形容詞", "助詞") or last.pos[1] == "形容詞的")


def _lacks_a_noun(words: Sequence[Word]) -> bool:
    """Where a formula was lost, a particle follows nothing: 「で与えられる」, 「確率をとする」."""
    if words[0].pos[0] in ("助詞", "助動詞") or words[0].surface in ("、", ",", "で", "が"):
        return True
    for before, word in pairwise(words):
        if word.pos[0] != "助詞":
            continue
        if before.surface in ("、", ",") and word.surface in ("を", "が", "は", "の", "に", "で"):
            return True
        if before.pos[0] == "助詞" and before.surface in ("を", "が", "は") and word.surface in "をがはのにとで":
            return True
    return False
