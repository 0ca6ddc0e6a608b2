"""What each element of a page is."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from yoyaku.document import Role
from yoyaku.readers import scripts
from yoyaku.readers.blocks import BODY, LABEL_LEVEL, Block
from yoyaku.readers.equations import mathml_text
from yoyaku.readers.names import names
from yoyaku.readers.prose import is_prose
from yoyaku.readers.trees import Element, Meaning, Part, tag, tree_blocks, tree_text
from yoyaku.text.script import has_japanese

_UNPRINTED = names("title script style noscript template rt rp svg iframe button select textarea del dialog")
_BLOCKS = names("p div section article main blockquote center ul ol dl tr hr details summary form header")
_ROLES = {
    **dict.fromkeys(("nav", "aside", "footer", "address"), Role.FURNITURE),
    **dict.fromkeys(("li", "dd"), Role.ITEM),
    **dict.fromkeys(("figcaption", "caption"), Role.CAPTION),
    "figure": Role.FIGURE,
    "pre": Role.CODE,
}
# What a class, id or ARIA role says of an element, in the words of J-STAGE, pandoc, LaTeXML and blog engines.
_NAMES = {
    Role.FURNITURE: r"(?:site|global|page|main)?[-_]?(?:nav|navi|navbar|navigation|menu|sidebar|footer|breadcrumbs?)"
    r"|(?:share|sns|social|related|ranking|cookie)(?:[-_].*)?|ads?|banner|comments|toc|contentinfo|site-header",
    Role.REFERENCE: r"references|ref-list|(?:ltx_|doc-)?bibliography|article-overiew-references-wrap",
    Role.FOOTNOTE: r"(?:doc-)?(?:footnotes?|endnotes)",
    Role.CAPTION: r"(?:.*[-_])?caption(?:-text)?",
    Role.ABSTRACT: r"(?:ltx_|doc-|article-)?abstract",
    Role.FRONT_MATTER: r"(?:ltx_)?authors?|byline|affiliations?|date|abstract-title|ltx_title_abstract",
    Role.TITLE: r"global-article-title",
}
_NAME = re.compile("|".join(f"(?P<{role.name}>{pattern})" for role, pattern in _NAMES.items()))
_FURNITURE = re.compile(_NAMES[Role.FURNITURE])
_UNPRINTED_NAMES = {"mw-editsection", "katex-html", "headerlink", "footnote-ref", "sr-only", "visually-hidden"}
_SITE_HEADING = re.compile(
    "記事|投稿|コメント|ランキング|シェア|メニュー|広告|目次|おすすめ|関連(?:リンク|情報|ニュース)"
)
_TEX = re.compile(r"\\\((.{1,500}?)\\\)")


def count_sentences(element: Element) -> int:
    """How many Japanese sentences an element holds, outside links."""
    texts = element.xpath(".//text()[not(parent::script or parent::style or parent::a)]")
    return sum(len(re.findall("[。．]|[ぁ-ん][.]", str(text))) for text in texts) if isinstance(texts, list) else 0


def names_of(element: Element) -> list[str]:
    """An element's classes, id and role."""
    return " ".join(element.get(attribute, "") for attribute in ("class", "id", "role")).lower().split()


class Page:
    """The meaning of each element under one root."""

    def __init__(self, root: Element) -> None:
        self._root = root
        self._total: int | None = None
        self._furniture: dict[Element, bool] = {}

    def blocks(self, first_line: int = 1) -> list[Block]:
        blocks = tree_blocks(self._root, self._meaning, first_line)
        return [_with_formulas(block) if block.role in BODY and "\\" in block.text else block for block in blocks]

    def text(self, element: Element) -> str:
        return tree_text(element, self._meaning)

    def is_text(self, element: Element) -> bool:
        """Whether it is shown, and neither it nor anything around it has a role of its own."""
        return all(self._meaning(each) in (Part(), None) for each in (element, *self._around(element)))

    def _around(self, element: Element) -> Iterator[Element]:
        return takewhile(lambda each: each is not self._root, element.iterancestors())

    def _meaning(self, element: Element) -> Meaning:
        name, marks = tag(element), names_of(element)
        is_hidden = element.get("hidden") is not None or re.search(r"display:\s*none", element.get("style", ""))
        if name in _UNPRINTED or _UNPRINTED_NAMES.intersection(marks) or (is_hidden and not self._is_main(element)):
            return ""
        if re.fullmatch("h[1-6]", name):
            if any(self._is_furniture(each) for each in self._around(element)):
                return Part()
            is_label = "ltx_title_abstract" in marks or any("abstract" in names_of(a) for a in element.iterancestors())
            return Part(Role.HEADING, LABEL_LEVEL if is_label else int(name[1]))
        # J-STAGE makes its headings from <div> and <span>.
        if "section-title-18" in marks:
            return Part(Role.HEADING, 2)
        if name == "dt" or {"global-bold-txt", "span-block"}.issubset(marks):
            return Part(Role.HEADING, LABEL_LEVEL)
        if name in _BLOCKS or name in _ROLES or name in ("table", "body"):
            return Part(self._role(element, name, marks))
        return self._inline(element, name)

    def _role(self, element: Element, name: str, marks: list[str]) -> Role | None:
        if _has_id_from_heading(element):
            marks = [mark for mark in marks if mark != element.get("id", "").lower() or not _FURNITURE.fullmatch(mark)]
        found = next(filter(None, map(_NAME.fullmatch, marks)), None)
        role = Role[found.lastgroup] if found and found.lastgroup else _ROLES.get(name)
        if name in ("li", "p") and _is_only_links(element):
            return Role.FURNITURE
        if name == "figure" and element.find("blockquote") is not None:
            return None
        if name == "table":
            # Older pages lay themselves out with tables.
            is_layout = element.find(".//th") is None and (count_sentences(element) >= 5 or self._is_main(element))
            return None if is_layout else Role.TABLE
        if role in (Role.FURNITURE, Role.FRONT_MATTER, Role.CODE) and self._is_main(element):
            return None
        return role

    def _is_furniture(self, element: Element) -> bool:
        # Each heading asks about all that is around it, and the answer may take a count of sentences.
        if element not in self._furniture:
            self._furniture[element] = self._role(element, tag(element), names_of(element)) is Role.FURNITURE
        return self._furniture[element]

    def _is_main(self, element: Element) -> bool:
        """Whether it holds most of the prose, and so is the article, whatever it is called."""
        if not (sentences := count_sentences(element)):
            return False
        self._total = self._total or count_sentences(self._root)
        return sentences > 0.6 * self._total and (sentences > 2 or tag(element) in ("body", "div"))

    def _inline(self, element: Element, name: str) -> Meaning:
        match name:
            case "br":
                in_heading = any(re.fullmatch("h[1-6]", tag(each)) for each in element.iterancestors())
                return ("" if has_japanese((element.tail or "").lstrip()[:1]) else " ") if in_heading else Part()
            case "math":
                return mathml_text(element) if element.get("display") != "block" else Part(Role.FORMULA)
            case "sup":
                is_link = element.find("a") is not None or next(element.iterancestors("a"), None) is not None
                return (scripts.note_mark if is_link else scripts.superscript)(self.text(element))
            case "sub":
                return scripts.subscript(self.text(element))
            case "td" | "th":
                return Part()
        return None


def _has_id_from_heading(element: Element) -> bool:
    """Generators name a section after its heading, so that 「関連研究」 may have the id related-work."""
    if element.get("id") is None or not (tag(element) == "section" or "section" in names_of(element)):
        return False
    heading = next(element.iterchildren("h1", "h2", "h3", "h4"), None)
    if heading is None or _SITE_HEADING.search("".join(map(str, heading.itertext()))):
        return False
    return count_sentences(element) > 0


def _is_only_links(element: Element) -> bool:
    if element.find(".//a[@href]") is None:
        return False
    outside = element.xpath(".//text()[not(ancestor::a)]")
    return isinstance(outside, list) and not re.search(r"[^\W\d]", "".join(map(str, outside)))


def _with_formulas(block: Block) -> Block:
    """Formulas that MathJax would have set."""
    from yoyaku.readers.latex import formula_text

    if block.text.startswith((r"\[", r"\begin{")) and not is_prose(block.text):
        return replace(block, role=Role.FORMULA)
    lines = (replace(line, text=_TEX.sub(lambda found: formula_text(found[1]), line.text)) for line in block.lines)
    return replace(block, lines=tuple(lines))
