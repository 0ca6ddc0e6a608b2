"""Numbers with their units, bounds and ranges."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal

from yoyaku.guard.numerals import Numeral, find_numerals
from yoyaku.text.normalize import fold
from yoyaku.text.words import Word

_SPELLINGS = """% パーセント | ポイント pt | km キロメートル | m メートル | cm センチメートル センチ
    | mm ミリメートル ミリ | kg キログラム | g グラム | mg ミリグラム | t トン | L l リットル | mL ml ミリリットル
    | 度 °C ° 度C | 秒 s sec | ms ミリ秒 | 分 min | 時間 h | ドル $ 米ドル | 円 ¥ | ユーロ € | 人 名 | 歳 才
    | 個 つ | 種類 種 | 語 単語 | 字 文字 | か月 ヶ月 ケ月 カ月 ヵ月 箇月 | か所 ヶ所 ケ所 カ所 ヵ所 箇所
    | か国 ヶ国 ケ国 カ国 ヵ国 | 年 年間 | 週 週間 | 日 日間"""
_UNITS = {spelling: group.split()[0] for group in _SPELLINGS.split("|") for spelling in group.split()}
_SPELLED_UNIT = "|".join(sorted((unit for unit in _UNITS if re.match("[ぁ-鿿]", unit)), key=len, reverse=True))
_SYMBOL = "[A-Za-zμµΩÅ°℃℉%‰㌀-㏿]{1,12}[²³]?"
_UNIT = re.compile(rf" ?({_SYMBOL}(?:/{_SYMBOL}){{0,3}})(?![A-Za-z])|({_SPELLED_UNIT})")
_BOUNDS_AFTER = {
    "≥": "以上",
    "≤": "以下|以内",
    ">": "[をも]?[超越]え|超(?!音|伝|電)|[をも]上回|強(?![いくかさまめ一-鿿])",
    "<": "未満|[をも]下回|に満たな|足らず|弱(?![いくかさまめ一-鿿])",
    "since": "以降|以後|以来",
    "until": "以前",
}
_BOUND_AFTER = re.compile("(?:程度|ほど)?(?:" + "|".join(f"({words})" for words in _BOUNDS_AFTER.values()) + ")")
_BOUNDS_BEFORE = {"≥": "少なくとも|最低でも|[≥≧]", "≤": "高々|たかだか|[≤≦]", ">": ">", "<": "<", "max": "最[大高]で?"}
_BOUND_BEFORE = re.compile("(?:" + "|".join(f"({words})" for words in _BOUNDS_BEFORE.values()) + ") ?約?$")
_RANGE = re.compile(r" ?(?:[~～〜–\-−]|から|ないし) ?")
_COUNTED = re.compile("[人つ日月倍回割度個件年名歳位点本種桁]")
_NOT_UNITS = {"以上", "以下", "未満", "以内", "以降", "以前", "程度", "前後", "近く", "余り", "中", "超", "強", "弱"}


@dataclass(frozen=True)
class Quantity:
    """`units` holds both 個 and 文 for 「3つの文」, which is 「3文」. `partner` is the other end of a range."""

    start: int
    end: int
    value: str
    units: frozenset[str]
    bound: str
    partner: str = ""

    def has_unit_of(self, other: "Quantity") -> bool:
        return self.units == other.units or not self.units.isdisjoint(other.units)

    def agrees_with(self, other: "Quantity") -> bool:
        return self.value == other.value and self.bound == other.bound and self.has_unit_of(other)


def find_quantities(text: str, words: Mapping[int, Word]) -> list[Quantity]:
    """The quantities of a standardized text, whose words are given by their start."""
    found: list[Quantity] = []
    for numeral in find_numerals(text):
        if (found and numeral.start < found[-1].end) or not _is_number(text, numeral, words):
            continue
        quantity = _measure(text, numeral, words)
        if found and (joint := _RANGE.fullmatch(text, found[-1].end, quantity.start)):
            first = found[-1]
            # 「80%から90%に」 is a change, and either end may be quoted alone.
            is_range = joint[0] != "から" or not first.units
            found[-1] = replace(first, units=first.units or quantity.units, partner=quantity.value if is_range else "")
            quantity = replace(quantity, partner=first.value if is_range else "")
        found.append(quantity)
    return found


def _is_number(text: str, numeral: Numeral, words: Mapping[int, Word]) -> bool:
    """Tells 三件 and 二人 from 三重県, 一般 and 十分."""
    written = text[numeral.start : numeral.end]
    if not re.match("[〇一-鿿][〇一-鿿・]*$", written):
        return True
    word = words.get(numeral.start)
    if word is None or written in ("万", "億", "兆", "万一"):
        return False
    if word.pos[1] == "数詞" or (len(written) > 1 and len(word.surface) < len(written)):
        return True
    return word.pos[1] != "固有名詞" and _COUNTED.fullmatch(word.surface, len(written)) is not None


def _measure(text: str, numeral: Numeral, words: Mapping[int, Word]) -> Quantity:
    start, end, value = numeral
    units = set()
    following = words.get(end)
    spelled = _UNIT.match(text, end)
    if spelled and (spelled[1] or following is None or len(following.surface) <= len(spelled[0])):
        units.add(fold(spelled[0].strip()))
        end = spelled.end()
    elif following is None and _COUNTED.match(text, end):
        units.add(text[end])
        end += 1
    elif following and _is_unit(following):
        units.add(fold(following.surface))
        # The 文 of 「3文」 stays a word as well, since a paraphrase may set it elsewhere.
        end += len(following.surface) if "助数詞" in following.pos[2] else 0
    if units <= {"個", "つ", "件", "種類"} and text.startswith("の", end) and units and end + 1 in words:
        units.add(fold(words[end + 1].surface))
    if start and text[start - 1] in "$¥￥€£":
        units = {fold(text[start - 1])}
    if units == {"割"} and re.fullmatch(r"\d(?:\.\d+)?", value):
        value, units = f"{(Decimal(value) * 10).normalize():f}", {"%"}
    after_unit = end + len(following.surface) if following and units and end == numeral.end else end
    bound = ""
    if after := _BOUND_AFTER.match(text, after_unit):
        bound = list(_BOUNDS_AFTER)[(after.lastindex or 1) - 1]
    elif before := _BOUND_BEFORE.search(text, max(start - 8, 0), start):
        bound = list(_BOUNDS_BEFORE)[(before.lastindex or 1) - 1]
    return Quantity(start, end, value, frozenset(_UNITS.get(unit, unit) for unit in units), bound)


def _is_unit(word: Word) -> bool:
    # In 「5増加した」 the noun is the predicate, and in 「3それぞれ」 an adverb.
    is_noun = word.pos[0] in ("名詞", "接尾辞") and word.pos[1] != "数詞" and word.is_token
    return is_noun and word.surface not in _NOT_UNITS and word.pos[2] != "副詞可能"
