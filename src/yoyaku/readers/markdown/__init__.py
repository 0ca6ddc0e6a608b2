"""Markdown, as people write it and as converters produce it."""

import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from yoyaku.document import Location, Role
from yoyaku.readers import limits
from yoyaku.readers.blocks import Block, Line
from yoyaku.readers.decoding import decode_file
from yoyaku.readers.markdown.inline import InlineReader
from yoyaku.readers.plain import take_fenced
from yoyaku.readers.prose import is_prose
from yoyaku.readers.structure import infer_structure
from yoyaku.readers.wrapping import split_block
from yoyaku.text.script import has_japanese

_logger = logging.getLogger(__name__)
_FRONT_MATTER = re.compile(r"---[ \t]*\n((?:#.*\n)*[\w\"'-]+ ?:(?s:.{0,20000}?))\n(?:---|\.\.\.)[ \t]*(?=\n|$)")
_TITLE_BLOCK = re.compile(r"% (.*)(?:\n%.*){0,2}")  # Pandoc's title, authors and date.
_FIELDS = {"title": Role.TITLE, "abstract": Role.ABSTRACT, "keywords": Role.KEYWORDS}
_EMBEDDED_PICTURE = re.compile(r"data:image/[\w+.-]+;base64,[A-Za-z0-9+/=]+")
# Japanese input methods give a full-width space after #, or none, where CommonMark wants an ASCII one.
_LOOSE_HEADING = re.compile(r"^(#{1,6})(?:\u3000|(?=[^\x00-\x7f]|\d+[. ])(?![^\n]*[#。]))", re.MULTILINE)
_NOTE = re.compile(r"\s*\[\^[^\]\s]+\]:")
_DIRECTIVE = re.compile(r"\s*(?::::.*|\\(?:newpage|clearpage|pagebreak)|\[(?:TOC|toc)\])\s*")
_ABSTRACT_HEADING = re.compile("要旨|抄録|あらまし")
_TABLE_CAPTION = re.compile(r"(?:Table)?: ")


def read_blocks(path: Path, encoding: str | None = None) -> list[Block]:
    """The blocks of a Markdown file."""
    text = _EMBEDDED_PICTURE.sub("", decode_file(path, encoding))
    limits.check_characters(len(text))
    front = []
    if found := _FRONT_MATTER.match(text):
        front = _front_matter(found[1], path)
    elif found := _TITLE_BLOCK.match(text):
        front = [Block.of(Role.TITLE, found[1], Location(line=1))]
    if found:
        text = "\n" * found[0].count("\n") + text[found.end() :]
    source = _LOOSE_HEADING.sub(r"\1 ", text).split("\n")
    lines = [Line("" if _DIRECTIVE.fullmatch(line) else line, Location(line=n)) for n, line in enumerate(source, 1)]
    blocks = take_fenced(lines)
    for index, line in enumerate(lines):
        if _NOTE.match(line.text):
            blocks.append(Block(Role.FOOTNOTE, (line,)))
            lines[index] = Line("")
    parser = MarkdownIt("commonmark", {"maxNesting": 2 * limits.NESTING}).enable(["table", "strikethrough"])
    links: dict[str, object] = {}
    # Inline markup is parsed later, a paragraph at a time, once its formulas have been taken out.
    tokens = parser.disable("inline").parse("\n".join(line.text for line in lines), links)
    blocks += _blocks(tokens, InlineReader(parser.enable("inline"), links))
    if any(block.divides and _ABSTRACT_HEADING.fullmatch(block.text) for block in blocks):
        # The front matter's abstract is then a second one, for a listing.
        front = [replace(block, role=Role.FRONT_MATTER) if block.role is Role.ABSTRACT else block for block in front]
    return infer_structure(front + sorted(blocks, key=lambda block: block.location.line or 0))


def _front_matter(source: str, path: Path) -> list[Block]:
    import yaml

    try:
        fields = yaml.load(source, yaml.BaseLoader)  # This loader builds only strings, lists and dictionaries.
    except (yaml.YAMLError, RecursionError):
        _logger.warning("%s: the front matter is not valid YAML, and is left out", path)
        return []
    blocks = []
    for name, role in _FIELDS.items():
        value = fields.get(name) if isinstance(fields, dict) else None
        for text in value if isinstance(value, list) else [value]:
            for paragraph in text.split("\n\n") if isinstance(text, str) else []:
                blocks.append(Block(role, tuple(Line(line, Location(line=1)) for line in paragraph.split("\n"))))
    return [block for block in blocks if block.lines]


def _blocks(tokens: Sequence[Token], inline: InlineReader) -> Iterator[Block]:
    around: list[Token] = []
    for token in tokens:
        line = (token.map[0] if token.map else 0) + 1
        if token.nesting > 0:
            around.append(token)
            limits.check_nesting(len(around))
        elif token.nesting < 0:
            around.pop()
        elif token.type == "html_block":
            from yoyaku.readers.html import fragment_blocks

            yield from fragment_blocks(token.content, line)
        elif token.type in ("fence", "code_block"):
            # People indent prose without meaning code.
            is_text = token.type == "code_block" and is_prose(token.content) and not re.search("[{};=]", token.content)
            lines = (Line(text, Location(line=n)) for n, text in enumerate(token.content.split("\n"), line))
            yield Block(Role.PARAGRAPH if is_text else Role.CODE, tuple(lines))
        elif token.type == "inline":
            yield from _text_blocks(token.content, line, around, inline)


def _text_blocks(content: str, line: int, around: Sequence[Token], inline: InlineReader) -> Iterator[Block]:
    lines, captions = inline.read(content, line)
    yield from captions
    if not lines:
        return
    tags = {token.tag for token in around}
    item = next((token for token in reversed(around) if token.tag == "li"), None)
    if around[-1].type == "heading_open":
        yield Block(Role.HEADING, tuple(lines), int(around[-1].tag[1]))
    elif "table" in tags or _TABLE_CAPTION.match(content):
        yield Block(Role.TABLE if "table" in tags else Role.CAPTION, tuple(lines))
    elif "blockquote" in tags and _is_reference(Block(Role.REFERENCE, tuple(lines)).text):
        yield Block(Role.REFERENCE, tuple(lines))
    elif item and not (item.info and item.level == 1 and item.map and item.map[0] + 1 == line):
        yield Block(Role.ITEM, tuple(lines))
    else:
        if item:  # To CommonMark, 「1. はじめに」 is a list, so the number is kept until headings have been sought.
            lines[0] = Line(f"{item.info}{item.markup} {lines[0].text}", lines[0].location)
        yield from (Block(Role.PARAGRAPH, paragraph) for paragraph in split_block(lines))


def _is_reference(text: str) -> bool:
    """Drafts keep a work's details in a quotation beside the paragraph that cites it."""
    is_cited = re.search(r"^[\[［]|https?://|\b(?:19|20)\d\d\b|pp\.", text)
    return bool(is_cited) and not (has_japanese(text) and re.search("[ぁ-ん][。．]", text))
