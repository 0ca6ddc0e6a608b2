"""One spelling for generators to read and write, and the way back to the author's.

Unlike NFKC, it changes only widths and the style of punctuation, so 10² and ① survive.
"""

import re
from collections import Counter, defaultdict

from yoyaku.text.script import JAPANESE

_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5E)} | {0x3000: 0x20}
_NARROW_PUNCTUATION = {ord("，"): "、", ord("．"): "。"}
_INSIDE_WORD = re.compile(r"(?<=[0-9０-９])，(?=[0-9０-９]{3}(?![0-9０-９]))|(?<=[0-9０-９])．(?=[0-9０-９])")
_ASCII_PUNCTUATION = re.compile(rf"(?<=[{JAPANESE}」』])[,.](?![0-9a-z.])|,(?= ?[{JAPANESE}「『])|\.$")
_UNIT = re.compile(r"[0-9A-Za-z]+(?:[.,][0-9]+)*|[!-~、。]")


def standardize(text: str) -> str:
    """The text with narrow letters, digits and brackets, and with 、 and 。. Its length does not change."""
    text = _INSIDE_WORD.sub(lambda mark: mark[0].translate(_NARROW), text).translate(_NARROW | _NARROW_PUNCTUATION)
    return _ASCII_PUNCTUATION.sub(lambda mark: "、" if mark[0] == "," else "。", text)


def respell(text: str, source: str) -> str:
    """Write each number, Latin word and mark of a text as the source most often does."""
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for unit in _UNIT.finditer(standardize(source)):
        spellings[unit[0]][source[unit.start() : unit.end()]] += 1
    for opener, closer in ("()", "[]"):  # A pair must not end up with one bracket of each width.
        if opener in spellings:
            is_narrow = spellings[opener].most_common(1)[0][0] == opener
            spellings[closer] = Counter(closer if is_narrow else chr(ord(closer) + 0xFEE0))

    def spell(unit: re.Match[str]) -> str:
        return spellings[unit[0]].most_common(1)[0][0] if unit[0] in spellings else text[unit.start() : unit.end()]

    return _UNIT.sub(spell, standardize(text))
