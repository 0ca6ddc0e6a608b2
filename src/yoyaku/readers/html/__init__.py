"""HTML: the article of a saved page, without the site around it."""

import re
from pathlib import Path

from lxml import etree

from yoyaku.document import Role
from yoyaku.errors import InputError
from yoyaku.readers import limits
from yoyaku.readers.blocks import Block
from yoyaku.readers.decoding import decode_file
from yoyaku.readers.html.elements import Page, count_sentences, names_of
from yoyaku.readers.prose import has_japanese
from yoyaku.readers.structure import infer_structure
from yoyaku.readers.trees import Element, tag

_ARTICLES = "//article|//main|//*[@role='main' or @itemprop='articleBody' or @id='article-overiew-abstract-wrap']"


def read_blocks(path: Path, encoding: str | None = None) -> list[Block]:
    """The blocks of a page's article."""
    page = _parse(decode_file(path, encoding))
    article = _article(page)
    blocks = Page(article).blocks()
    return infer_structure(_with_metadata(page, article, blocks))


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
    found = page.xpath(_ARTICLES)
    marked = [each for each in found if isinstance(each, Element)] if isinstance(found, list) else []
    sizes = [(count_sentences(element), element) for element in marked]
    most = max((size for size, _ in sizes), default=0)
    if most == 0 or most < count_sentences(page) / 4:
        return page
    return next(
        element
        for size, element in reversed(sizes)
        if size >= 0.7 * most and (size == most or tag(element) == "article")
    )


def _with_metadata(page: Element, article: Element, blocks: list[Block]) -> list[Block]:
    """Add the title and keywords that the page declares. A heading that repeats the title is no section."""
    meta: dict[str, list[str]] = {}
    for element in page.iter("meta"):
        meta.setdefault((element.get("name") or element.get("property") or "").lower(), []).append(
            element.get("content", "")
        )
    keywords = [Block.of(Role.KEYWORDS, word) for word in meta.get("citation_keywords", [])]
    shown = [
        Page(page).text(each)
        for each in page.iter("h1", "div")
        if tag(each) == "h1" or "global-article-title" in names_of(each)
    ]
    declared = [*meta.get("citation_title", []), *meta.get("dc.title", [])]
    named = [*meta.get("og:title", []), page.findtext("head/title") or ""]
    # A page's <title> is the article's followed by the site's, and the site's name may be an <h1> too.
    heads = [*shown, *(block.text for block in blocks[:20] if block.divides)]
    agreed = [text for text in heads if text and any(_bare(name).startswith(_bare(text)) for name in named)]
    has_heading = any(block.divides and block.level == 1 for block in blocks)
    guessed = (
        []
        if has_heading
        else [*(shown if article is not page else []), *(re.split(r" [|\-–] |｜", n)[0] for n in named)]
    )
    title = next(filter(has_japanese, [*declared, *sorted(agreed, key=len, reverse=True), *guessed]), None)
    if title is None:
        return keywords + blocks
    rest = [block for index, block in enumerate(blocks) if index >= 20 or _bare(block.text) != _bare(title)]
    return [Block.of(Role.TITLE, title), *keywords, *rest]


def _bare(text: str) -> str:
    return "".join(text.split())
