"""Find numerals and give each value one spelling, so that 3万5000, 三万五千 and 35,000 are equal."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from yoyaku.text.normalize import fold

_KANJI_DIGITS = str.maketrans("〇零一二三四五六七八九・", "00123456789.")
_POWERS = {"十": 10, "百": 100, "千": 1000}
_MYRIADS = {"万": 10**4, "億": 10**8, "兆": 10**12}
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_ARABIC = r"(?:\d{1,3}(?:,\d{3}(?!\d))+|\d+)(?:\.\d+)*"
_LETTER = "A-Za-zÀ-ÖØ-öø-ɏΑ-ωµ"
LATIN_WORD = rf"[{_LETTER}](?:[{_LETTER}\d₀-₉{_RAISED}⁺⁻]|(?<=\d)\.(?=\d)|(?<=[{_LETTER}])[-‐−](?=\d))*"
_NUMERAL = re.compile(
    rf"""{LATIN_WORD}
    | (?P<sign> (?<![\d{_LETTER}%)\-年月日時℃]) [-−▲] | マイナス | ± )?
      (?P<body> 数?(?:{_ARABIC} | (?<![\d{_LETTER}])\.\d+) (?:[十百千万億兆]+(?:{_ARABIC})?)*
              | [数何]?[〇零一二三四五六七八九十百千万億兆]+ (?:・[〇一二三四五六七八九]+(?![十百千])[万億兆]?)? )
      (?P<power> [⁻⁺]?[{_RAISED}]+ | \^[{{(]?[-−]?\d+[}})]? | [eE][-−+]?\d+ )?
    | (?P<glyph> [¼-¾⅐-⅞Ⅰ-ⅻ①-⑳] | [{_RAISED}]+ | [₀-₉]+ )""",
    re.VERBOSE,
)
_PART = re.compile(r"[\d.]+|.")
_LONGEST = 24  # Decimal keeps 28 digits; longer numerals are compared as they are written.


class Numeral(NamedTuple):
    start: int
    end: int
    value: str


def find_numerals(text: str) -> Iterator[Numeral]:
    """The numerals of a standardized text, but for those inside a name such as GPT-4 or CO₂.

    Kanji numerals come whether or not they are part of a word.
    """
    for match in _NUMERAL.finditer(text):
        if match["glyph"]:
            yield Numeral(*match.span(), match["glyph"])
        elif match["body"]:
            sign = "" if not match["sign"] else "±" if match["sign"] == "±" else "-"
            power = re.sub(r"[\^{}()+]", "", fold(match["power"] or "")).replace("−", "-").lower()
            yield Numeral(*match.span(), sign + _value(match["body"]) + ("^" + power if power else ""))


def _value(body: str) -> str:
    digits = body.translate(_KANJI_DIGITS).replace(",", "")
    parts = _PART.findall(digits)
    if body[0] in "数何" or len(digits) > _LONGEST or any(part.count(".") > 1 or part == "." for part in parts):
        return digits
    total = group = Decimal(0)
    last: Decimal | None = None
    for part in parts:
        if part in _POWERS:
            group += (1 if last is None else last) * _POWERS[part]
        elif part in _MYRIADS:
            total += (group + (last or 0) if group or last is not None else 1) * _MYRIADS[part]
            group = Decimal(0)
        last = None if part in _POWERS or part in _MYRIADS else Decimal(part)
    return f"{(total + group + (last or 0)).normalize():f}"
