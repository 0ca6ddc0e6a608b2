"""The text of a Word paragraph as it would print with every tracked change accepted."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from yoyaku.readers import scripts
from yoyaku.readers.docx.styles import attribute, is_on
from yoyaku.readers.equations import omml_text
from yoyaku.readers.trees import Element, child, tag

# A fallback repeats the content beside it, and text boxes are read as paragraphs of their own.
_UNPRINTED = {"del", "moveFrom", "rt", "pPr", "rPr", "sdtPr", "Fallback", "txbxContent", "instrText", ""}
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SHIFTS = {"superscript": scripts.superscript, "subscript": scripts.subscript}
# Older files give Greek letters and signs as places in the Symbol font.
_SYMBOL_FONT = {
    **dict(zip(b"abgdezhqiklmnxprstufcywDSWFPGQL", "αβγδεζηθικλμνξπρστυφχψωΔΣΩΦΠΓΘΛ", strict=True)),
    **{0x2D: "−", 0xA3: "≤", 0xAE: "→", 0xB0: "°", 0xB1: "±", 0xB3: "≥", 0xB4: "×", 0xB9: "≠", 0xBB: "≈"},
}


class Run(NamedTuple):
    """Text in one type, with its <w:rPr>."""

    text: str
    properties: Element | None = None
    is_formula: bool = False


def runs(element: Element, properties: Element | None = None) -> Iterator[Run]:
    """The runs inside an element."""
    for each in element:
        name = tag(each)
        if name == "t":
            yield Run((each.text or "").replace("\n", " "), properties)
        elif name in _CHARACTERS:
            yield Run(_CHARACTERS[name], properties)
        elif name == "sym":
            yield Run(_symbol(each), properties)
        elif name == "oMath":
            yield Run(omml_text(each), is_formula=True)
        elif name == "r":
            if not is_on(child(child(each, "rPr"), "vanish")):
                yield from runs(each, child(each, "rPr"))
        elif name not in _UNPRINTED:
            yield from runs(each, properties)


def runs_text(paragraph: list[Run]) -> str:
    """The runs' text. Word splits runs at will, so those that are raised alike are taken together."""
    parts = []
    for position, group in groupby(paragraph, lambda run: attribute(child(run.properties, "vertAlign"))):
        parts.append(_SHIFTS.get(position or "", str)("".join(run.text for run in group)))
    return "".join(parts)


def text_boxes(element: Element) -> Iterator[Element]:
    """The text boxes anchored in an element."""
    for each in element:
        if tag(each) == "txbxContent":
            yield each
        elif tag(each) not in _UNPRINTED:
            yield from text_boxes(each)


def _symbol(element: Element) -> str:
    try:
        code = int(attribute(element, "char") or "", 16)
    except ValueError:
        return ""
    return _SYMBOL_FONT.get(code & 0xFF, "") if attribute(element, "font") == "Symbol" else ""
