"""The characters of a page as PDFium reports them, with unusable ones replaced by U+FFFD."""

import ctypes
import math
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from yoyaku.errors import InputError
from yoyaku.readers.pdf import calls
from yoyaku.readers.pdf.fonts import Font, describe_font
from yoyaku.readers.pdf.limits import MOST_CHARACTERS_A_PAGE
from yoyaku.readers.pdf.objects import HIDDEN_MODES

UNKNOWN = "\ufffd"
# TeX's large operators and radicals hang from their origin, far above the baseline of their line.
_HANGING = frozenset("∑∏∫√∪∩⋃⋂()[]{}")
_TEX_LIGATURES = {"\x0b": "ff", "\x0c": "fi", "\r": "fl", "\x0e": "ffi", "\x0f": "ffl"}
# Word leaves the Symbol font's own codes in the private use area.
_SYMBOL_CODES = dict(
    zip(
        "abcdefghiklmnpqrstuwxyzDFGLPQSWY\xa3\xb3\xb4\xb1\xb0\xae\xb7\xbb\xb9\xa5-+=<>()",
        "αβχδεφγηικλμνπθρστυωξψζΔΦΓΛΠΘΣΩΨ≤≥×±°→•≈≠∞−+=<>()",
        strict=True,
    )
)


class Style(NamedTuple):
    """`angle` counts the clockwise quarter turns of the letter shapes; it is -1 for a slant such as a watermark's."""

    font: Font
    size: float
    angle: int
    hidden: bool
    guessed: bool = False


@dataclass(slots=True)
class Glyph:
    text: str
    left: float
    top: float
    right: float
    bottom: float
    base: float
    style: Style


def read_glyphs(text_page: Any, page_left: float, page_top: float) -> list[Glyph]:
    """The glyphs in drawing order, without the spaces and line breaks that PDFium makes up."""
    count = pdfium.FPDFText_CountChars(text_page)
    if count > MOST_CHARACTERS_A_PAGE:
        raise InputError(f"a page has more than {MOST_CHARACTERS_A_PAGE:,} characters, which is the limit")
    glyphs: list[Glyph] = []
    unmapped: dict[Font, list[Glyph]] = defaultdict(list)
    box, x, y = pdfium.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    box_out, x_out, y_out = map(ctypes.byref, (box, x, y))
    styles = _Styles(text_page)
    current, style, base = None, Style(Font(), 0, 0, False), 0.0
    for index in range(count):
        code = calls.char_code(text_page, index)
        if code <= 0x20 and calls.char_is_generated(text_page, index):
            continue
        calls.char_box(text_page, index, box_out)
        if (text_object := calls.char_object(text_page, index)) != current:
            current, style = text_object, styles.at(index, text_object, box)
            calls.char_origin(text_page, index, x_out, y_out)
            base = page_top - y.value
        if style.font.drawing:
            continue
        if 0xDC00 <= code <= 0xDFFF and glyphs and "\ud800" <= glyphs[-1].text <= "\udbff":
            glyphs[-1].text = _plain(0x10000 + (ord(glyphs[-1].text) - 0xD800 << 10) + code - 0xDC00, style.font)
            continue
        left, right = box.left - page_left, box.right - page_left
        glyph = Glyph("", left, page_top - box.top, right, page_top - box.bottom, base, style)
        if code == 2 and pdfium.FPDFText_IsHyphen(text_page, index):
            glyph.text = "-"
        elif calls.char_is_unmapped(text_page, index):
            glyph.text = chr(min(code, 0xFFFD))
            unmapped[style.font].append(glyph)
        else:
            glyph.text = chr(code) if 0x20 <= code < 0x7F or 0x3001 <= code < 0xDC00 else _plain(code, style.font)
        if style.font.math and (glyph.text in _HANGING or calls.char_is_unmapped(text_page, index)):
            glyph.base = page_top - _ink_middle(text_page, index) + 0.25 * style.size
        glyphs.append(glyph)
    for font, suspects in unmapped.items():
        _settle_unmapped(font, suspects)
    if any(not font.name for font in unmapped):
        _borrow_sizes(glyphs)
    return [glyph for glyph in glyphs if glyph.style.size > 0.5 and math.isfinite(glyph.left + glyph.bottom)]


def _borrow_sizes(glyphs: list[Glyph]) -> None:
    """Give glyphs whose size is a guess the size of their neighbours on the line."""
    for order in (glyphs, glyphs[::-1]):
        for known, glyph in pairwise(order):
            if glyph.style.guessed and not known.style.guessed and abs(glyph.base - known.base) < 0.5:
                glyph.style = glyph.style._replace(size=known.style.size, guessed=False)


def _ink_middle(text_page: Any, index: int) -> float:
    left, right, bottom, top = (ctypes.c_double() for _ in range(4))
    pdfium.FPDFText_GetCharBox(text_page, index, left, right, bottom, top)
    return (top.value + bottom.value) / 2


class _Styles:
    """Reads the style of a text object, with buffers that serve the whole page."""

    def __init__(self, text_page: Any) -> None:
        self._page = text_page
        self._matrix = pdfium.FS_MATRIX()
        self._name = ctypes.create_string_buffer(256)

    def at(self, index: int, text_object: int | None, box: Any) -> Style:
        matrix = self._matrix
        calls.char_matrix(self._page, index, ctypes.byref(matrix))
        length = calls.char_font(self._page, index, self._name, ctypes.c_ulong(len(self._name)), None)
        mode = calls.render_mode(ctypes.c_void_p(text_object))
        name = self._name.value if 0 < length <= len(self._name) else b""
        font = describe_font(name, mode == pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE)
        run, nominal = math.hypot(matrix.a, matrix.b), calls.char_size(self._page, index)
        size = abs(nominal * (matrix.a * matrix.d - matrix.b * matrix.c)) / run if run else 0.0
        if not math.isfinite(size):
            return Style(font, 0, 0, False)
        turns = math.atan2(-matrix.b * nominal, matrix.a * nominal) / (math.pi / 2)
        angle = round(turns) % 4 if abs(turns - round(turns)) < 0.1 else -1
        height = box.right - box.left if angle % 2 else box.top - box.bottom
        # A Type 3 font has a scale of its own, which PDFium leaves out of the size.
        guessed = not name and not height / 3 < size < height * 3
        return Style(font, round(height if guessed else size, 2), angle, mode in HIDDEN_MODES, guessed)


def _plain(code: int, font: Font) -> str:
    if 0xF020 <= code <= 0xF0FF and (font.math or font.dingbats):
        return "•" if font.dingbats else _SYMBOL_CODES.get(chr(code - 0xF000), UNKNOWN)
    if code > 0x10FFFF:
        return UNKNOWN
    character = chr(code)
    if character.isspace():
        return character if character == "\u3000" else " "
    # Mathematical italics and vertical punctuation are a typesetter's shapes for the characters that were typed.
    if 0x1D400 <= code <= 0x1D7FF or code == 0x210E:
        return unicodedata.normalize("NFKC", character)
    if 0xFE10 <= code <= 0xFE19 or 0xFE30 <= code <= 0xFE48:
        return chr(int(unicodedata.decomposition(character).split()[1], 16)) if code not in (0xFE45, 0xFE46) else ""
    if code == 0xAD:
        return "-"
    return UNKNOWN if unicodedata.category(character) in ("Cc", "Co", "Cn", "Cs") else character


def _settle_unmapped(font: Font, glyphs: list[Glyph]) -> None:
    """A font with no mapping gives its raw codes. Those are right only if it is in the order of Unicode or ASCII."""
    if glyphs[0].style.hidden or 10 * sum("ぁ" <= glyph.text <= "ん" for glyph in glyphs) > len(glyphs):
        for glyph in glyphs:
            glyph.text = _plain(ord(glyph.text), font)
        return
    printable = sum(" " <= glyph.text <= "~" or glyph.text in _TEX_LIGATURES for glyph in glyphs)
    letters = sum(glyph.text.isalnum() or glyph.text in " .,-()" for glyph in glyphs)
    narrow = sum(glyph.right - glyph.left < 0.9 * glyph.style.size for glyph in glyphs)
    trusted = min(printable / 0.95, letters / 0.85, narrow / 0.6) >= len(glyphs) >= 4
    for glyph in glyphs:
        if trusted and not (font.math or font.dingbats):
            glyph.text = glyph.text if " " <= glyph.text <= "~" else _TEX_LIGATURES.get(glyph.text, UNKNOWN)
        else:
            glyph.text = UNKNOWN
