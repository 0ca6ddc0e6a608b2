"""The paragraphs of a Word document, each with the role that its style gives and the look of its type."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from yoyaku.document import Role
from yoyaku.readers.blocks import Block, Line
from yoyaku.readers.docx.runs import Run, runs, runs_text, text_boxes
from yoyaku.readers.docx.styles import Format, Numbers, Styles, attribute, integer, is_on
from yoyaku.readers.headings import heading_number
from yoyaku.readers.prose import is_prose
from yoyaku.readers.trees import Element, child, tag
from yoyaku.readers.wrapping import split_block

# Word's own styles, pandoc's, and the names that societies' templates give theirs. The first that fits counts.
_STYLES = {
    Role.FRONT_MATTER: r"toc.*|table of figures|author|date|.*(?:目次|著者|所属|英文|英語).*",
    Role.CAPTION: r".*(?:caption|キャプション|図表番号|[図表]の?タイトル|図題).*",
    Role.HEADING: r"abstract ?title|.*(?:heading|見出し|[章節]の?タイトル|[章節]題).*",
    Role.TITLE: r"title|(?:論文|和文|日本語)?の?(?:表題|題目|題名|タイトル)",
    Role.ABSTRACT: r"abstract|(?:和文|日本語)?(?:概要|要旨|抄録|あらまし|アブストラクト)(?:本文)?",
    Role.REFERENCE: r".*(?:bibliography|references?|文献).*",
    Role.CODE: r".*(?:source ?code|ソースコード|preformatted).*",
    Role.ITEM: r"list (?:bullet|number).*|.*箇条書き.*",
}
_STYLE = re.compile("|".join(f"(?P<{role.name}>{pattern})" for role, pattern in _STYLES.items()))
_EQUATION_NUMBER = re.compile(r"[\s\d()（）.,，．…・\-式]*")
_LONGEST_HEADING = 100


@dataclass(frozen=True)
class Paragraph:
    """`size` is in half points."""

    block: Block
    size: int
    is_bold: bool
    follows_gap: bool


class Body:
    """Reads the paragraphs of one part of a document in order."""

    def __init__(self, styles: Styles, numbers: Numbers) -> None:
        self._styles = styles
        self._numbers = numbers
        self._follows_gap = False

    def paragraphs(self, container: Element, role: Role | None = None) -> Iterator[Paragraph]:
        """The paragraphs in an element. `role` is that of a table or box around them."""
        waiting: list[Run] = []
        for element in container:
            name = tag(element)
            if name == "p":
                waiting += runs(element)
                # Once the deletion of its mark is accepted, a paragraph runs into the next.
                if element.find("{*}pPr/{*}rPr/{*}del") is None or element.getnext() is None:
                    yield from self._paragraph(element, waiting, role)
                    waiting = []
                for box in text_boxes(element):
                    yield from self.paragraphs(box, role or (None if _holds_prose(box) else Role.FIGURE))
            elif name == "tbl":
                yield from self.paragraphs(element, role or (None if _is_frame(element) else Role.TABLE))
            elif name == "sdt" and "Contents" in (attribute(element.find("{*}sdtPr//{*}docPartGallery")) or ""):
                yield from self.paragraphs(element, Role.FRONT_MATTER)
            elif name not in ("del", "moveFrom", "Fallback") and element.find("{*}trPr/{*}del") is None:
                yield from self.paragraphs(element, role)
        if waiting:
            yield from self._paragraph(container, waiting, role)

    def _paragraph(self, element: Element, content: list[Run], around: Role | None) -> Iterator[Paragraph]:
        format = Format.of(element, self._styles)
        label = self._numbers.label(format)
        text = runs_text(content)
        follows_gap, self._follows_gap = self._follows_gap, not text.strip()
        if not text.strip():
            return
        role, level = _role(format, text, content)
        role = around if around and role in (Role.PARAGRAPH, Role.ITEM, Role.HEADING) else role
        if label is not None and role in (Role.PARAGRAPH, Role.HEADING):
            if (heading_number(f"{label} 題") or re.match("[図表]", label)) and not heading_number(text.strip()):
                text = f"{label}\u3000{text.strip()}" if not is_prose(text) else text
            role = Role.ITEM if role is Role.PARAGRAPH and not text.startswith(label or "\n") else role
        size, is_bold = self._look(format, content)
        lines = [Line(line) for line in text.split("\n") if line.strip()]
        for part in split_block(lines) if role is Role.PARAGRAPH else [tuple(lines)]:
            yield Paragraph(Block(role, part, level), size, is_bold, follows_gap)

    def _look(self, format: Format, content: list[Run]) -> tuple[int, bool]:
        size = integer(format.find("rPr", "sz"), self._styles.default_size)
        bold = is_on(format.find("rPr", "b"))
        looks: Counter[tuple[int, bool]] = Counter()
        for run in content:
            own = child(run.properties, "b")
            looks[integer(child(run.properties, "sz"), size), bold if own is None else is_on(own)] += len(
                run.text.strip()
            )
        return looks.most_common(1)[0][0]


def _role(format: Format, text: str, content: list[Run]) -> tuple[Role, int]:
    beside_formulas = "".join(run.text for run in content if not run.is_formula)
    if any(run.is_formula for run in content) and _EQUATION_NUMBER.fullmatch(beside_formulas):
        return Role.FORMULA, 0
    found = _STYLE.fullmatch(format.name)
    role = Role[found.lastgroup] if found and found.lastgroup else Role.PARAGRAPH
    level = format.outline_level
    if role is Role.HEADING or (level and role in (Role.PARAGRAPH, Role.REFERENCE, Role.ITEM)):
        # Writers go on typing in a heading's style.
        if len(text) > _LONGEST_HEADING or text.rstrip().endswith("。"):
            return Role.PARAGRAPH, 0
        digit = re.search(r"\d", format.name)
        return Role.HEADING, level or (int(digit[0]) if digit else 2 if re.search("[小節]", format.name) else 1)
    return role, 0


def _sentences(element: Element) -> int:
    return sum(len(re.findall("[ぁ-ん][。．]", text.text or "")) for text in element.iter("{*}t"))


def _holds_prose(box: Element) -> bool:
    return _sentences(box) >= 4


def _is_frame(table: Element) -> bool:
    """Whether a table only draws a frame around running text, as forms and abstract pages do."""
    rows = table.findall("{*}tr")
    is_narrow = all(len(row.findall("{*}tc")) <= 2 for row in rows)
    return is_narrow and any(_holds_prose(cell) for row in rows for cell in row.iterfind("{*}tc"))
