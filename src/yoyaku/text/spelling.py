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
_CLOSERS = dict(zip("([（［", ")]）］", strict=True))
_UNIT = re.compile(r"[0-9A-Za-z]+(?:[.,][0-9]+)*|[!-~、。]")


def standardize(text: str) -> str:
    """The text with narrow letters, digits and brackets, and with 、 and 。. Its length does not change."""
    text = _INSIDE_WORD.sub(lambda mark: mark[0].translate(_NARROW), text).translate(_NARROW | _NARROW_PUNCTUATION)
    return _ASCII_PUNCTUATION.sub(lambda mark: "、" if mark[0] == "," else "。", text)


def respell(text: str, source: str) -> str:
    """Write each number, Latin word and mark as the source does among the same neighbours, or else most often."""
    spellings: defaultdict[str | tuple[str, str, str], Counter[str]] = defaultdict(Counter)
    for unit in _UNIT.finditer(standardize(source)):
        for key in (unit[0], _with_neighbours(unit)):
            spellings[key][source[unit.start() : unit.end()]] += 1
    closers: list[str] = []

    def spell(unit: re.Match[str]) -> str:
        if closers and standardize(closers[-1]) == unit[0]:  # A pair must not have one bracket of each width.
            return closers.pop()
        known = spellings.get(_with_neighbours(unit)) or spellings.get(unit[0])
        spelt = known.most_common(1)[0][0] if known else text[unit.start() : unit.end()]
        closers.extend(_CLOSERS.get(spelt, ""))
        return spelt

    return _UNIT.sub(spell, standardize(text))


def _with_neighbours(unit: re.Match[str]) -> tuple[str, str, str]:
    return unit.string[max(unit.start() - 1, 0) : unit.start()], unit[0], unit.string[unit.end() : unit.end() + 1]
