"""The numbers in front of headings and captions, and the marks in front of list items.

A PDF may lose the space after a number, add one inside it, or garble its digits, so these patterns are lenient
and typography has the last word.
"""

import re
from typing import NamedTuple

_KANJI_DIGITS = "一二三四五六七八九"
_ROMAN = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"]
_COUNT = rf"\d{{1,2}}|[{_KANJI_DIGITS}十]{{1,3}}|[IVX]{{1,4}}|[Ⅰ-Ⅻ]"
_NUMBER = re.compile(
    rf"""(?: 第\s*(?P<counted>{_COUNT})\s*(?P<unit>[部章節])
           | (?P<bare>\d{{1,2}})\s*章(?![でにはのをとがも])
           | (?:Chapter|CHAPTER)\s*(?P<english>\d{{1,2}})
           | §?\s*(?P<path>\d{{1,2}}(?:\s?[.．・·\-－‐−]\s?\d{{1,2}}){{0,3}})(?!\d)
           | (?P<roman>[IVX]{{1,4}}(?=[\s.．、]|[^\x00-\x7f])|[Ⅰ-Ⅻ])
           | (?P<kanji>[{_KANJI_DIGITS}十]{{1,2}})(?=[\s.．、])
           | (?P<unreadable>\ufffd{{1,6}})
         ) (?P<stop>\s?[.．、,:：])? \s*""",
    re.VERBOSE,
)
_BULLET = re.compile(r"(?:[•●○◦・･▪■□◆◇▶▷►‣⁃∙·◎★☆✓➢]|[-–—−∗*](?=\s|[^\x00-\x7f]))\s*")
_ENUMERATOR = re.compile(
    r"(?:[(（]\s*(?:\d{1,2}|[a-zA-Zａ-ｚア-オ]|[ivx]{1,4})\s*[)）]|(?:\d{1,2}|[a-z])[)）]|\d{1,2}[.．](?!\d)|[①-⑳])\s*"
)
CAPTION_LABEL = re.compile(
    r"[【\[<〈]?(?:付?表|Table|TABLE|Tab\.|付?図表?|写真|Fig(?:ure|\.)?|FIG\.?|リスト|Listing|Algorithm|アルゴリズム"
    r"|(?:ソース)?コード|プログラム)\s*(?:[A-Z][.·\-]?\s?)?(?:[\dⅠ-Ⅻ\ufffd]+(?:[.．\-－‐−–]\d+)*)(?P<rest>.*)"
)


class Number(NamedTuple):
    """`path` is (2, 1) for 「2.1」, with zeros where the digits are unreadable. `end` is where the title starts."""

    form: str
    path: tuple[int, ...]
    end: int
    has_stop: bool


def heading_number(text: str) -> Number | None:
    match = _NUMBER.match(text)
    if not match:
        return None
    if match["path"]:
        form, path = "arabic", tuple(map(int, re.findall(r"\d+", match["path"])))
    elif match["unreadable"]:
        form, path = "unreadable", (0,) * ((len(match["unreadable"]) + 1) // 2)
    else:
        form = match["unit"] or ("roman" if match["roman"] else "kanji" if match["kanji"] else "章")
        path = (_value(next(filter(None, match.group("counted", "bare", "english", "roman", "kanji")))),)
    return Number(form, path, match.end(), bool(match["stop"]))


def _value(numeral: str) -> int:
    if numeral.isdecimal():
        return int(numeral)
    if numeral in _ROMAN:
        return _ROMAN.index(numeral) + 1
    if "Ⅰ" <= numeral <= "Ⅻ":
        return ord(numeral) - ord("Ⅰ") + 1
    tens, ten, ones = numeral.rpartition("十")
    return (10 * (_KANJI_DIGITS.find(tens) + 1) if ten else 0) + (_KANJI_DIGITS.find(ones) + 1 if ones else 0)


def bullet_end(text: str) -> int:
    """Where the text starts after a bullet; 0 if there is none."""
    return match.end() if (match := _BULLET.match(text)) else 0


def enumerator_end(text: str) -> int:
    """Where the text starts after a mark such as 「(1)」; 0 if there is none, or if the sentence refers to it."""
    match = _ENUMERATOR.match(text)
    if not match or re.match(
        r"式|[，、,．。〜~(（]|(?:[はのをがへや]|[とでにも](?![ぁ-ん])|では|より|から|に[はよ示お])",
        text[match.end() :],
    ):
        return 0
    return match.end()
