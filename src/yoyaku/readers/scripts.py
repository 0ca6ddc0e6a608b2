"""Write raised and lowered text, and fractions, on one line without changing their meaning."""

import re

from yoyaku.text.script import JAPANESE

_RAISED = dict(
    zip(
        "0123456789+-−=()abcdefghijklmnoprstuvwxyzT∘",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵀ°",
        strict=True,
    )
)
_LOWERED = dict(zip("0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True))
_CITATION = re.compile(r"[\[［(（]?(\d{1,3}(?:[)）]?\s*[-–−~〜～,，、]\s*\d{1,3})*)[\]］)）]")
_NOTE_MARK = re.compile(r"[(（\[]?(?:注|脚注|[*＊※†‡☆])\s*\d{1,3}[)）\]]?")
_HIGH_ALREADY = re.compile(r"['′″*∗†‡§®™°]+")
_SIMPLE = re.compile(rf"[\w.{JAPANESE}]+|.")
_WORD = re.compile("[A-Za-z]{3}")


def superscript(text: str) -> str:
    """10² for an exponent, x^(n/2) where Unicode has no such letters, [3] for 3), and nothing for a note's mark."""
    text = "".join(text.split())
    if citation := _CITATION.fullmatch(text):
        return "[" + re.sub("[)）]", "", citation[1]) + "]"
    if _NOTE_MARK.fullmatch(text):
        return ""
    return exponent(text)


def note_mark(text: str) -> str:
    """Raised text that is known to cite a work, as [3]."""
    numbers = re.fullmatch(r"\d{1,3}(?:\s*[-–−~〜～,，、]\s*\d{1,3})*", text.strip())
    return superscript(f"[{text}]" if numbers else text)


def exponent(text: str) -> str:
    """Raised text in a formula, where (1) is no citation."""
    text = "".join(text.split())
    return text if _HIGH_ALREADY.fullmatch(text) else _shift(text, _RAISED, "^")


def subscript(text: str) -> str:
    """x₁, or x_max where small letters are missing or hard to read."""
    return _shift("".join(text.split()), _LOWERED, "_")


def fraction(above: str, below: str) -> str:
    """1/2, or (a+b)/c."""
    return f"{grouped(above)}/{grouped(below)}"


def grouped(term: str) -> str:
    """The term, in parentheses if it has several parts."""
    term = term.strip()
    return term if _SIMPLE.fullmatch(term) or not term else f"({term})"


def _shift(text: str, letters: dict[str, str], sign: str) -> str:
    if all(letter in letters for letter in text) and not _WORD.search(text):
        return "".join(map(letters.__getitem__, text))
    return sign + grouped(text)
