"""What a font's name tells about the text set in it. PDFium's weights are guesses from stem widths, and unusable."""

import re
from functools import lru_cache
from typing import NamedTuple

_SUBSET = re.compile(r"^(?:[A-Z]{6}\+)+|-(?:Identity|90msp?-RKSJ|UniJIS\S*)-[HV]$")
_BOLD = re.compile(r"bold|black|heavy|demi|futo|[-_]W[5-9]|^(?:cm|ec|sf)(?:ss)?bx?\d|L-Medi|太|[a-z]-?E?B$", re.I)
_MINCHO = re.compile(r"min(?:cho|pro|[-_ ]|$)|ryumin|明朝|serif|song|sun|ming|batang", re.I)
_MONOSPACED = re.compile(r"^(?:cm|ec|sf|tx|t1x|newtx)i?tt|mono(?!type)|courier|consol|menlo|monaco|MonL|cursor", re.I)
_MATH = re.compile(r"^(?:cm|r?tx|r?px|newtx|newpx)b?(?:mi|sy|ex)|math|^ms[ab]m|^eu[fs]|symbol|^mt(?:mi|sy|ex)", re.I)
_DINGBATS = re.compile(r"wingding|dingbat|webding|opensymbol", re.I)
_DRAWING = re.compile(r"^(?:l?circlew?|linew?)10$|^xy[a-z]+", re.I)


class Font(NamedTuple):
    name: str = ""
    bold: bool = False
    mincho: bool = False
    monospaced: bool = False
    math: bool = False
    dingbats: bool = False
    drawing: bool = False  # LaTeX draws the corners of frames and the tips of arrows with characters.


@lru_cache(maxsize=1024)
def describe_font(raw_name: bytes, stroked: bool) -> Font:
    """`stroked` text is outlined as well as filled, which is how word processors embolden a font with no bold."""
    try:
        name = raw_name.decode("utf-8")
    except UnicodeDecodeError:
        name = raw_name.decode("cp932", "replace")
    name = _SUBSET.sub("", name)
    bold, *traits = (
        bool(pattern.search(name)) for pattern in (_BOLD, _MINCHO, _MONOSPACED, _MATH, _DINGBATS, _DRAWING)
    )
    return Font(name, bold or stroked, *traits)
