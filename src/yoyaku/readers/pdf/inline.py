"""Spell out a line: spaces, exponents, and the note marks that are no part of a sentence."""

import re
from collections.abc import Sequence
from itertools import groupby

from yoyaku.readers.pdf.page import Span
from yoyaku.text.script import WIDE

_WIDE = re.compile(f"[{WIDE}\u3000]")
_SUPERSCRIPTS = str.maketrans("0123456789+-−–=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿⁱ")
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SIGN = "[*∗＊†‡§¶☆★⋆※✝]"
_NOTE_MARK = re.compile(
    rf"(?:(?:{_SIGN}++\d*+|[(（\[［〔]?(?:注|脚注)?[\d,，、\-–−~〜～]+[)）\]］〕]|注\d++|[a-z]\))[,，、\-–~〜～]?)+"
)
_NUMBERS = re.compile(r"[\d\ufffd]+(?:[,，\-–]\d+)*")
# What an exponent stands on: a number, a one-letter variable, a unit or a bracket. A name such as GPT-4 is none.
_POWER_BASE = re.compile(
    r"(?:(?<![A-Za-z\d.\-])[\d.]+|(?<![A-Za-z])(?:[A-Za-z]|[kcmμn]m|sec|sin|cos|log)|[α-ωΑ-Ωｍ|∥]|\d[x×]\d+)$"
)
_ELEMENT = re.compile(r"(?:[HCNOFPSKIU]|Cs|Sr|Co|Pb|Ra|Rn|Tc|He|Cl|Fe|Si)(?![A-Za-z])")


def is_wide(character: str) -> bool:
    return _WIDE.match(character) is not None


def is_note_mark(text: str) -> bool:
    return _NOTE_MARK.fullmatch(text) is not None


def word_gap(before: str, after: str, ems: float) -> bool:
    """Whether a gap between two characters stands for a space. The glue beside Japanese characters does not."""
    if before.isspace() or after.isspace():
        return False
    if is_wide(before) or is_wide(after):
        return ems > 0.8 and before not in "、。，．,.）」』" and after not in "（「『"
    return ems > 0.16


def spell(spans: Sequence[Span], base: float, size: float) -> list[str]:
    """The text that each span adds to its line. A group of raised or lowered spans speaks through its first."""
    groups = [(shifted, list(group)) for shifted, group in groupby(spans, lambda span: _shift(span, base, size) != 0)]
    parts: list[str] = []
    tail, last = "", None
    for index, (shifted, group) in enumerate(groups):
        if shifted:
            upper = [span for span in group if span.base < base]
            lower = [span for span in group if span.base >= base]
            following = groups[index + 1][1][0].text if index + 1 < len(groups) else ""
            if _is_fraction(upper, lower, last, size):
                text = "/".join(f"({t})" if re.search("[-+−×·]", t) else t for t in map(_closed_up, (upper, lower)))
                text = f" {text}" if tail[-1:].isdigit() else text
            elif last is None:
                text = _closed_up(group)
            else:
                text = _lowered(_closed_up(lower)) + (
                    _raised(_closed_up(upper), tail, last, following) if upper else ""
                )
            parts += [text] + [""] * (len(group) - 1)
            tail, last = (tail + text)[-16:], max(group, key=lambda span: span.right)
            continue
        for span in group:
            spaced = last and tail and word_gap(tail[-1], span.text[0], (span.left - last.right) / size)
            parts.append(" " + span.text if spaced else span.text)
            tail, last = (tail + parts[-1])[-16:], span
    return parts


def _shift(span: Span, base: float, size: float) -> int:
    """1 for a superscript, -1 for a subscript."""
    if span.size > 0.88 * size:
        return 0
    return 1 if span.base < base - 0.18 * size else -1 if span.base > base + 0.08 * size else 0


def _closed_up(spans: Sequence[Span]) -> str:
    return "".join(span.text for span in spans).replace(" ", "")


def _is_fraction(upper: Sequence[Span], lower: Sequence[Span], before: Span | None, size: float) -> bool:
    """A fraction's halves are centred on each other and stand free; scripts both start at their letter."""
    if not upper or not lower:
        return False
    centred = abs(upper[0].left + upper[-1].right - lower[0].left - lower[-1].right) < 0.2 * size
    return centred and (before is None or min(upper[0].left, lower[0].left) - before.right > 0.11 * size)


def _lowered(text: str) -> str:
    return text.translate(_SUBSCRIPTS) if text.isdigit() else text


def _raised(text: str, before: str, base: Span, after: str) -> str:
    is_power = _POWER_BASE.search(before) is not None or (base.font.math and not is_wide(before[-1:]))
    if _NUMBERS.fullmatch(text):
        bracketed_sum = re.search(r"[+−\-/=][^()]*\)$", before) and len(text) == 1
        is_isotope = text.isdigit() and _ELEMENT.match(after)
        if not (is_power or bracketed_sum or is_isotope):
            return ""
    elif _NOTE_MARK.fullmatch(text) and not (is_power and (text in "*∗" or (base.font.math and text[0] == "("))):
        return ""
    if all(ord(character) in _SUPERSCRIPTS for character in text):
        return text.translate(_SUPERSCRIPTS)
    if not any(map(str.isalnum, text)) or text in ("st", "nd", "rd", "th", "TM") or not before[-1:].strip():
        return text.replace("◦", "°")
    if is_wide(before[-1]) or is_wide(text[0]):
        return text
    if text.strip("\ufffd′") == "":
        return text
    return f"^{text}" if len(text) == 1 or text[0] == "(" else f"^({text})"
