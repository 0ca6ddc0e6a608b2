"""HTML: the article of a saved page, without the site around it."""

import re
from itertools import islice
from pathlib import Path
from typing import cast

from lxml import etree

from yoyaku.document import Role
from yoyaku.errors import InputError
from yoyaku.readers import limits
from yoyaku.readers.blocks import Block
from yoyaku.readers.decoding import decode_file
from yoyaku.readers.html.elements import Page, count_sentences, names_of
from yoyaku.readers.structure import infer_structure
from yoyaku.readers.trees import Element, tag
from yoyaku.text.script import has_japanese

_JSTAGE_TITLE = "global-article-title"
_NEAR_TOP = 20
_ARTICLES = "//article|//main|//*[@role='main' or @itemprop='articleBody' or @id='article-overiew-abstract-wrap']"


def read_blocks(path: Path, encoding: str | None = None) -> list[Block]:
    """The blocks of a page's article."""
    page = _parse(decode_file(path, encoding))
    article = _article(page)
    blocks = Page(article).blocks()
    front = [Block.of(Role.KEYWORDS, word) for word in _metadata(page, "citation_keywords")]
    if title := _title(page, article, blocks):
        front += [Block.of(Role.TITLE, title), *_lead(page, article, title)]
        # A heading that repeats the title is no section.
        blocks[:_NEAR_TOP] = [block for block in blocks[:_NEAR_TOP] if _bare(block.text) != _bare(title)]
    return infer_structure(front + blocks)


def fragment_blocks(html: str, first_line: int) -> list[Block]:
    """The blocks of some HTML inside another format."""
    return Page(_parse(html)).blocks(first_line)


def _parse(html: str) -> Element:
    parser = etree.HTMLParser(encoding="utf-8", no_network=True, huge_tree=True)
    page = etree.fromstring(html.encode() or b" ", parser)
    if page is None:
        return etree.Element("html")
    depth = 0
    for event, _ in etree.iterwalk(page, events=("start", "end")):
        depth += 1 if event == "start" else -1
        if depth > limits.ELEMENT_NESTING:
            raise InputError(f"the markup is nested deeper than the limit of {limits.ELEMENT_NESTING} levels")
    return page


def _article(page: Element) -> Element:
    """The smallest element that is marked as the article and holds most of the prose of those so marked."""
    sizes = [(count_sentences(element), element) for element in page.xpath(_ARTICLES)]
    most = max((size for size, _ in sizes), default=0)
    if most == 0 or most < count_sentences(page) / 4:
        return page
    fitting = [element for size, element in sizes if size == most or (size >= 0.7 * most and tag(element) == "article")]
    article = cast(Element, fitting[-1])
    # Unlike a browser, the parser leaves a <p> with no end tag open around the article.
    while (parent := article.getparent()) is not None and tag(parent) == "p":
        parent.addnext(article)
    # A page may make each of its sections an <article>. The teaser of another page is a link instead.
    if parent is not None and tag(article) == "article" and article.find(".//h1") is None:
        parts = [each for each in parent.iterchildren("article") if count_sentences(each)]
        if len(parts) > 1 and not parent.xpath("article//*[self::h2 or self::h3][a[@href] or ancestor::a]"):
            return parent
    return article


def _lead(page: Element, article: Element, title: str) -> list[Block]:
    """News sites print the lead between the headline and the element that they mark as the article."""
    reader = Page(page)
    lead: list[Element] | None = None
    for element in page.iter():
        if element is article:
            break
        if tag(element) == "h1":
            lead = [] if _bare(reader.text(element)) == _bare(title) else None
        elif lead is not None and tag(element) == "p" and count_sentences(element) and reader.is_text(element):
            lead.append(element)
    return [block for element in lead or [] for block in Page(element).blocks()]


def _title(page: Element, article: Element, blocks: list[Block]) -> str | None:
    """The title that the page declares or shows. None leaves the choice to the article's own headings."""
    reader = Page(page)
    elements = (each for each in page.iter("h1", "div") if tag(each) == "h1" or _JSTAGE_TITLE in names_of(each))
    shown = [reader.text(element) for element in islice(elements, _NEAR_TOP)]
    tabs = [*_metadata(page, "og:title"), page.findtext("head/title") or ""]
    # A page's <title> is the article's followed by the site's, and the site's name may be an <h1> too.
    heads = [*shown, *(block.text for block in blocks[:_NEAR_TOP] if block.divides)]
    agreed = [text for text in heads if any(_bare(tab).startswith(_bare(text)) for tab in tabs)]
    choices = [*_metadata(page, "citation_title"), *_metadata(page, "dc.title"), *sorted(agreed, key=len, reverse=True)]
    if not any(block.divides and block.level == 1 for block in blocks):
        choices += shown if article is not page else []
        choices += (re.split(r" [|\-–] |｜", tab)[0] for tab in tabs)
    return next(filter(has_japanese, choices), None)


def _metadata(page: Element, name: str) -> list[str]:
    found = (meta for meta in page.iter("meta") if (meta.get("name") or meta.get("property", "")).lower() == name)
    return [meta.get("content", "") for meta in found]


def _bare(text: str) -> str:
    return "".join(text.split())
