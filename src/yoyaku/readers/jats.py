"""JATS XML, as J-STAGE and PubMed Central serve it."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from yoyaku.document import Location, Role
from yoyaku.errors import InputError
from yoyaku.readers import scripts
from yoyaku.readers.blocks import BODY, LABEL_LEVEL, Block
from yoyaku.readers.decoding import decode_file
from yoyaku.readers.equations import mathml_text
from yoyaku.readers.headings import strip_number
from yoyaku.readers.structure.joining import rejoin
from yoyaku.readers.trees import Element, Meaning, Part, child, parse_xml, tag, tree_blocks, tree_text
from yoyaku.text.script import has_japanese

_ROLES = {
    **dict.fromkeys(("fig", "fig-group", "supplementary-material"), Role.FIGURE),
    **dict.fromkeys(("table-wrap", "table", "array"), Role.TABLE),
    **dict.fromkeys(("disp-formula", "chem-struct-wrap"), Role.FORMULA),
    **dict.fromkeys(("code", "preformat"), Role.CODE),
    **dict.fromkeys(("list-item", "def"), Role.ITEM),
    **dict.fromkeys(("ack", "app", "bio", "glossary", "notes"), Role.BACK_MATTER),
    "caption": Role.CAPTION,
    "fn": Role.FOOTNOTE,
    "ref-list": Role.REFERENCE,
}
_BLOCKS = {"p", "sec", "disp-quote", "boxed-text", "statement", "tr", "ref", "verse-line", "speech"}
_UNPRINTED = {"rt", "rp", "alt-text", "long-desc", "object-id", "sec-meta", "index-term"}


def read_blocks(path: Path, encoding: str | None = None) -> list[Block]:
    """The blocks of an article."""
    root = parse_xml(decode_file(path, encoding).lstrip().encode(), "utf-8")
    article = next(root.iter("{*}article"), None)
    if article is None or (child(article, "front") is None and child(article, "body") is None):
        raise InputError(f"not a JATS article: the XML's root is <{tag(root)}>")
    blocks = []
    if (meta := child(child(article, "front"), "article-meta")) is not None:
        blocks += _front(meta)
    if (body := child(article, "body")) is not None:
        _number_titles(body)
        blocks += tree_blocks(body, _meaning)
    for rest in article.iterchildren("{*}back", "{*}floats-group"):
        for block in tree_blocks(rest, _meaning):
            blocks.append(replace(block, role=Role.BACK_MATTER) if block.role in (*BODY, Role.HEADING) else block)
    return rejoin(blocks, across_breaks=False)


def _front(meta: Element) -> list[Block]:
    """Each field comes in two languages, and either may be the one marked as a translation."""
    blocks = []
    if (title := _japanese(meta.iter("{*}article-title", "{*}trans-title"))) is not None:
        subtitles = title.itersiblings("{*}subtitle", "{*}trans-subtitle")
        blocks.append(Block.of(Role.TITLE, " ".join(map(_text, [title, *subtitles])), Location(line=title.sourceline)))
    blocks += (Block.of(Role.FRONT_MATTER, _text(each)) for each in meta.iter("{*}contrib", "{*}aff"))
    abstracts = sorted(meta.iterchildren("{*}abstract", "{*}trans-abstract"), key=lambda a: "abstract-type" in a.attrib)
    if (abstract := _japanese(abstracts)) is not None:
        blocks += (replace(b, role=Role.ABSTRACT) for b in tree_blocks(abstract, _meaning) if b.role in BODY)
    if (keywords := _japanese(meta.iterchildren("{*}kwd-group"))) is not None:
        blocks += (Block.of(Role.KEYWORDS, _text(keyword)) for keyword in keywords.iter("{*}kwd"))
    return blocks


def _number_titles(body: Element) -> None:
    """Only its number tells a section named 「要旨」 or 「文献」 from the abstract or the references."""
    for section in body.iter("{*}sec"):
        label, title = child(section, "label"), child(section, "title")
        if label is not None and title is not None:
            number, name = "".join(map(str, label.itertext())).strip(), "".join(map(str, title.itertext())).strip()
            if strip_number(f"{number} {name}") == name == strip_number(name):
                title.text = f"{number} {title.text or ''}"


def _japanese(versions: Iterable[Element]) -> Element | None:
    return max(versions, key=lambda version: has_japanese(_text(version)), default=None)


def _text(element: Element) -> str:
    return tree_text(element, _meaning)


def _meaning(element: Element) -> Meaning:
    name, parent = tag(element), element.getparent()
    around = "" if parent is None else tag(parent)
    if name in _UNPRINTED or (name == "label" and around in ("list-item", "statement", "p")):
        return ""
    if name in ("label", "title") and around == "sec":
        return _heading(element)
    if name == "term" or (name == "title" and around != "caption"):
        return Part(Role.HEADING, LABEL_LEVEL)
    if name in _ROLES or name in _BLOCKS:
        return Part(_ROLES.get(name))
    return _inline(element, name)


def _heading(element: Element) -> Meaning:
    if tag(element) == "label":
        return ""
    around = [tag(ancestor) for ancestor in element.iterancestors()]
    return Part(Role.HEADING, LABEL_LEVEL if "boxed-text" in around else around.count("sec"))


def _inline(element: Element, name: str) -> str | None:
    match name:
        case "math":
            return mathml_text(element)
        case "tex-math":
            from yoyaku.readers.latex import formula_text

            formula = (element.text or "").split(r"\begin{document}")[-1].split(r"\end{document}")[0]
            return formula_text(formula.strip().strip("$"))
        case "alternatives" if (mathml := child(element, "math")) is not None:
            return mathml_text(mathml)
        case "xref" if element.get("ref-type") in ("fn", "aff", "corresp", "author-notes", "table-fn"):
            return ""
        case "xref" if element.get("ref-type") == "bibr" and child(element, "sup") is not None:
            return scripts.note_mark("".join(map(str, element.itertext())))
        case "sup":
            text = _text(element)
            return scripts.superscript(text) if child(element, "xref") is None else scripts.note_mark(text)
        case "sub":
            return scripts.subscript(_text(element))
        case "break":
            return "" if re.search(r"[^\x00-\x7f]", (element.tail or "").lstrip()[:1]) else " "
        case "td" | "th":
            return _text(element) + " "
    return None
