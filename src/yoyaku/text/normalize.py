"""Two normal forms: `clean` for text that is shown, and `fold` for text that is compared."""

import re
import unicodedata
from collections.abc import Iterable

from yoyaku.text.script import JAPANESE, WIDE

# NFKC maps the Kangxi radicals but not the CJK Radicals Supplement, which PDF fonts use just as often.
_SUPPLEMENT = (
    "⺃乚⺅亻⺇几⺉刂⺎兀⺏尣⺐尢⺒巳⺓幺⺔彑⺖忄⺘扌⺙攵⺛旡⺝月⺞歺⺟母⺠民⺡氵⺢氺⺣灬⺤爫⺦丬⺨犭"
    "⺫罒⺭礻⺯糹⺱罓⺲罒⺹耂⺽臼⺾艹⺿艹⻀艹⻁虎⻂衤⻃覀⻄西⻆角⻌辶⻍辶⻏阝⻑長⻒镸⻖阝⻗雨⻘青⻝食⻟飠"
    "⻡首⻣骨⻤鬼⻨麦⻩黄⻫斉⻭歯⻯竜⻱龜⻲亀"
)
_INVISIBLE = [*range(0x09), *range(0x0E, 0x20), *range(0x7F, 0xA0), 0xAD, 0x2060, 0xFEFF, 0xFFFE, 0xFFFF]
_DIRECTION_MARKS = [0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
_REPLACEMENTS: dict[int, str] = {
    **dict.fromkeys(_INVISIBLE + _DIRECTION_MARKS, ""),
    **{code: unicodedata.normalize("NFKC", chr(code)) for code in (*range(0x2F00, 0x2FD6), *range(0xFB00, 0xFB07))},
    **{ord(radical): kanji for radical, kanji in zip(_SUPPLEMENT[::2], _SUPPLEMENT[1::2], strict=True)},
    0x2F3E: "戸",  # NFKC gives the traditional 戶 and 黑, which Japanese fonts do not mean.
    0x2FCA: "黒",
}
_REPLACED = re.compile("[" + "".join(map(chr, _REPLACEMENTS)) + "]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_MARKED_KANA = re.compile("([ぁ-ゖァ-ヺゝヽ]) ?([\u3099-\u309c])")
_MARKED_LATIN = re.compile("[A-Za-z][\u0300-\u036f]+")
_BLANKS = re.compile(r"[^\S\u3000]+")
_SPACED_PAIR = re.compile(f"[{JAPANESE}] (?=[{JAPANESE}])")
_TIGHT_PAIR = re.compile(f"[{JAPANESE}](?=[{JAPANESE}])")
_SPACE_BESIDE_WIDE = re.compile(f"(?<=[{WIDE}]) | (?=[{WIDE}])")
_WIDE = re.compile(f"[{WIDE}]")


def clean(line: str) -> str:
    """Undo what software did to a line, and keep what the author wrote.

    NFKC would turn 10² into 102 and NFC would respell names such as 神, so neither is applied as a whole.
    """
    line = _REPLACED.sub(lambda match: _REPLACEMENTS[ord(match[0])], _BLANKS.sub(" ", line))
    line = _SURROGATE.sub("\ufffd", line)
    line = _MARKED_KANA.sub(_voice, line)
    line = _MARKED_LATIN.sub(lambda match: unicodedata.normalize("NFC", match[0]), line)
    line = _BLANKS.sub(" ", line)
    # OCR sets a space after every character; an author sets one here and there, as in a name.
    spaced = len(_SPACED_PAIR.findall(line))
    if spaced and spaced > len(_TIGHT_PAIR.findall(line)):
        line = _SPACE_BESIDE_WIDE.sub("", line)
    return line.strip()


def _voice(match: re.Match[str]) -> str:
    mark = "\u3099" if match[2] in "\u3099\u309b" else "\u309a"
    voiced = unicodedata.normalize("NFC", match[1] + mark)
    return voiced if len(voiced) == 1 else match[0]


def fold(text: str) -> str:
    """The form in which texts are compared. Never show it: it loses superscripts and the author's widths."""
    return unicodedata.normalize("NFKC", text)


def line_joint(before: str, after: str) -> str:
    """What stands for the break between two wrapped lines: a space between Latin words, else nothing."""
    if not before or not after or _WIDE.match(before[-1]) or _WIDE.match(after[0]):
        return ""
    return "" if before[-1] in "-‐/([" or after[0] in ",.)]%" else " "


def unwrap(lines: Iterable[str]) -> str:
    """Join the wrapped lines of one paragraph."""
    parts: list[str] = []
    for line in filter(None, map(clean, lines)):
        parts.append(line_joint(parts[-1] if parts else "", line) + line)
    return "".join(parts)
