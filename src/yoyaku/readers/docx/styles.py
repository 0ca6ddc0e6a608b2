"""What a Word paragraph inherits from its style, and the numbers that Word puts before it."""

from collections.abc import Iterator
from typing import NamedTuple

from yoyaku.readers.trees import Element, child, tag

_LEVELS = 9
_LONGEST_INHERITANCE = 12
_BODY_LEVEL = 9
_DIGITS = {
    "upperRoman": ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"],
    "japaneseCounting": list("一二三四五六七八九十"),
    "ideographDigital": list("一二三四五六七八九"),
    "decimalEnclosedCircle": list("①②③④⑤⑥⑦⑧⑨⑩"),
}


def attribute(element: Element | None, name: str = "val") -> str | None:
    """An attribute in the element's own namespace, which differs between Word's two dialects."""
    return None if element is None else element.get(str(element.tag).removesuffix(tag(element)) + name)


def integer(element: Element | None, default: int) -> int:
    """An element's value as a number."""
    value = attribute(element) or ""
    return int(value) if value.isdecimal() and len(value) < 9 else default


def is_on(element: Element | None) -> bool:
    """Whether a switch such as <w:b/> is present and not turned off."""
    return element is not None and attribute(element) not in ("0", "false", "off")


class Styles:
    """A document's styles."""

    def __init__(self, root: Element | None) -> None:
        styles = [] if root is None else list(root.iterfind("{*}style"))
        self._styles = {attribute(style, "styleId"): style for style in styles}
        defaults = (s for s in styles if attribute(s, "type") == "paragraph" and attribute(s, "default") == "1")
        self._default = next(defaults, None)
        self.default_size = integer(None if root is None else root.find("{*}docDefaults//{*}sz"), 21)

    def chain(self, style_id: str | None) -> Iterator[Element]:
        """A style, then those it is based on."""
        style = self._styles.get(style_id, self._default)
        for _ in range(_LONGEST_INHERITANCE):
            if style is None:
                return
            yield style
            parent = attribute(child(style, "basedOn"))
            style = self._styles.get(parent) if parent else None


class Format(NamedTuple):
    """The places that may hold a paragraph's properties, the nearest first."""

    sources: tuple[Element, ...]

    @classmethod
    def of(cls, paragraph: Element, styles: Styles) -> "Format":
        """The format of a paragraph."""
        return cls((paragraph, *styles.chain(attribute(paragraph.find("{*}pPr/{*}pStyle")))))

    @property
    def name(self) -> str:
        """The style's name, in lower case. Its id means nothing: Japanese Word gives ids such as a3."""
        named = attribute(child(self.sources[1], "name")) if len(self.sources) > 1 else None
        return (named or attribute(self.find("pPr", "pStyle")) or "").lower()

    @property
    def outline_level(self) -> int | None:
        """The rank in the document's outline, from 1."""
        level = integer(self.find("pPr", "outlineLvl"), _BODY_LEVEL)
        return level + 1 if level < _BODY_LEVEL else None

    def find(self, *names: str) -> Element | None:
        """The nearest setting of a property."""
        path = "/".join("{*}" + name for name in names)
        return next((found for source in self.sources if (found := source.find(path)) is not None), None)


class Numbers:
    """Counts numbered paragraphs as Word does."""

    def __init__(self, root: Element | None) -> None:
        root_children = [] if root is None else list(root)
        abstract = {attribute(e, "abstractNumId"): e for e in root_children if tag(e) == "abstractNum"}
        self._lists = {
            attribute(e, "numId"): abstract.get(attribute(child(e, "abstractNumId")))
            for e in root_children
            if tag(e) == "num"
        }
        self._counts: dict[str | None, list[int]] = {}

    def label(self, format: Format) -> str | None:
        """The number before a paragraph, "" for a bullet or a letter, or None if it is in no list."""
        number = attribute(format.find("pPr", "numPr", "numId"))
        if number in (None, "0"):
            return None
        if (definition := self._lists.get(number)) is None:
            return ""
        levels = definition.findall("{*}lvl")[:_LEVELS]
        depth = integer(format.find("pPr", "numPr", "ilvl"), 0)
        if depth >= len(levels):
            return ""
        counts = self._counts.setdefault(attribute(definition, "abstractNumId"), [0] * _LEVELS)
        counts[depth:] = [counts[depth] + 1] + [0] * (_LEVELS - depth - 1)
        label = attribute(child(levels[depth], "lvlText")) or ""
        for index, level in enumerate(levels[: depth + 1]):
            if f"%{index + 1}" in label:
                value = integer(child(level, "start"), 1) + max(counts[index], 1) - 1
                if (digits := _digits(value, attribute(child(level, "numFmt")) or "decimal")) is None:
                    return ""
                label = label.replace(f"%{index + 1}", digits)
        return "" if attribute(child(levels[depth], "numFmt")) == "bullet" else label[:20]


def _digits(value: int, kind: str) -> str | None:
    if kind in _DIGITS and 0 < value <= len(_DIGITS[kind]):
        return _DIGITS[kind][value - 1]
    return str(value) if kind.startswith("decimal") else None
