"""Citation marks: [1,2], 1), [Smith 03] and (山田 2004)."""

import re

from yoyaku.text.script import JAPANESE, KANJI, KATAKANA
from yoyaku.text.words import split_words

_NUMBERS = r"[1-9１-９]\d{0,2}(?:\s*[,，、\-–−~〜]\s*[1-9１-９]\d{0,2}){0,30}"
_KEYS = r"(?P<key>[^\W\d][^\[\]\d]{0,30})[\s+]\d\d[a-z]?(?:\s*[,，;][^\[\]]{1,120})?"
_YEAR = r"(?:19|20)\d\d[a-z]?"
_AUTHOR_YEAR = (
    rf"[A-Z{KANJI}{KATAKANA}](?:[A-Za-zÀ-ž{KANJI}{KATAKANA}\s.,，、&・\-]|ら|ほか){{1,80}}{_YEAR}(?:[,，] ?{_YEAR})*"
)
_MARK = re.compile(
    rf"""\s? (?: [\[［] \s*(?:{_NUMBERS}|{_KEYS})\s* [\]］]
              | [\[［(（] (?P<authors>{_AUTHOR_YEAR}) (?:\s*[;；,，]\s*{_AUTHOR_YEAR}){{0,9}} [\]］)）]
              | (?<=[るたいだ]) (?P<bare>{_NUMBERS}[)）](?:[,，]?{_NUMBERS}[)）])*) (?=[、，,。．.])
              | [¹²³⁴-⁹][⁰¹²³⁴-⁹,⁻]{{0,20}}⁾
              | (?<=[るたい]) \[(?:[a-z][a-z,\-]{{0,10}}|要引用|要出典|\?)\] (?=[、，,。．.]) )
         (?: \s?[,，\-–]?\s? [\[［]{_NUMBERS}[\]］] )*""",
    re.VERBOSE,
)
# After these a citation is itself the noun (「文献[3]では」, 「手法は[3]に従う」), or the brackets are something else.
_BUILDS_ON_MARK = re.compile(r"(?:^|[、，,はがをにのとやでも]|文献|論文|から|より|区間|範囲|値域|配列)$")
_INDEXED = re.compile(r"(?<![A-Za-z\d\-])[A-Za-z]$")
_IN_A_TERM = re.compile(rf"(?!等|及び|以[外降]|自[体身])[{KANJI}{KATAKANA}a-z]")
_MEASURED = re.compile(r"(?<![A-Za-z\-\d.])\d[\d.]*$")
_CRYSTAL_AXIS = re.compile(r"\s?[\[［][012]{3}[\]］]")
_MORE_AUTHORS = re.compile(r"(?:ら|ほか|他)[\s,，]*\d|et al|\band\b|&|[a-z][,，]")
_INTERVAL = re.compile("の(?:範囲|区間)")
_CLAUSE_END = re.compile(r"\s*(?:[、，,。．.]|$)")
_SPACE_LEFT = re.compile(rf"\s+(?=[{JAPANESE}、，。．])")


def drop_citations(text: str) -> tuple[str, bool]:
    """The text without citation marks, and whether a mark had to stay because the sentence is built on it."""
    kept: list[str] = []
    position, stays = 0, False
    for mark in _MARK.finditer(text):
        if not _is_citation(mark):
            continue
        kept.append(text[position : mark.start()])
        position = mark.end()
        before = text[max(0, mark.start() - 3) : mark.start()]
        ends_clause = before.endswith(("で", "が", "と", "も")) and _CLAUSE_END.match(text, position)
        is_index = _INDEXED.search(before) and not mark[0][0].isspace()
        if (_BUILDS_ON_MARK.search(before) and not ends_clause) or is_index or _INTERVAL.match(text, position):
            kept.append(mark[0])
            stays = True
        elif space := _SPACE_LEFT.match(text, position):
            position = space.end()
    return "".join(kept) + text[position:], stays


def _is_citation(mark: re.Match[str]) -> bool:
    """Not so: 「カリックス[4]アレーン」, 「12[8-20]日」, 「[111]方向」, 「（平均2000）」, 「（Windows 2000）では」."""
    text, start, end = mark.string, mark.start(), mark.end()
    if mark["bare"] or mark[0].endswith("⁾"):  # Unless the parenthesis closes one that is open.
        return len(re.findall("[(（⁽]", text[:start])) <= len(re.findall("[)）⁾]", text[:start]))
    if names := mark["authors"] or mark["key"]:
        if _MORE_AUTHORS.search(names) or split_words(names)[0].pos[2] == "人名":
            return True
        return names[0].isupper() and names[1:2].islower() and bool(mark["key"] or _CLAUSE_END.match(text, end))
    is_range = re.search("[-–−~〜]", mark[0]) and _MEASURED.search(text[max(0, start - 12) : start])
    return not (is_range or _CRYSTAL_AXIS.match(mark[0]) or _IN_A_TERM.match(text, end))
