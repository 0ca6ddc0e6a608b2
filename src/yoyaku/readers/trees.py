"""Parse XML safely, and write a tree of elements as blocks."""

import re
from collections.abc import Callable
from html import unescape
from typing import NamedTuple

from lxml import etree

from yoyaku.document import Location, Role
from yoyaku.errors import InputError
from yoyaku.readers.blocks import Block
from yoyaku.readers.writer import BlockWriter

Element = etree._Element
_NEW_LINE = re.compile(r"[ \t]*\n[ \t]*")


class Part(NamedTuple):
    """An element that is a block. Without a role it takes that of the element around it."""

    role: Role | None = None
    level: int = 0


# What an element is: a block, text that stands for it and all it holds, or None if only its content counts.
Meaning = Part | str | None


def parse_xml(data: bytes, encoding: str | None = None) -> Element:
    """The root element. No entity is expanded, and nothing that the file names is fetched."""
    parser = etree.XMLParser(encoding=encoding, resolve_entities=False, no_network=True, remove_pis=True)
    try:
        return etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"the XML is damaged: {error.msg}") from error


def tag(element: Element) -> str:
    """The element's name without its namespace or prefix; "" for a comment or an entity."""
    name = element.tag
    return name.rpartition("}")[2].rpartition(":")[2] if isinstance(name, str) else ""


def child(element: Element | None, name: str) -> Element | None:
    """The first child of that name, in any namespace."""
    return None if element is None else element.find("{*}" + name)


def tree_blocks(root: Element, meaning: Callable[[Element], Meaning], first_line: int = 1) -> list[Block]:
    """The blocks of what an element holds."""
    writer = BlockWriter()
    line = root.sourceline or 1

    def write(text: str | None) -> None:
        nonlocal line
        for index, piece in enumerate(_NEW_LINE.split(text or "")):
            if index:
                line += 1
                writer.space()
            writer.write(piece.replace("\t", " "), Location(line=line + first_line - 1))

    def visit(element: Element) -> None:
        nonlocal line
        line = max(line, element.sourceline or 0)
        found = meaning(element) if tag(element) else _entity(element)
        if isinstance(found, str):
            writer.write(found, Location(line=line + first_line - 1))
        elif found is None:
            write_content(element)
        elif found.role:
            with writer.part(found.role, found.level):
                write_content(element)
        else:
            writer.end_paragraph()
            write_content(element)
            writer.end_paragraph()

    def write_content(element: Element) -> None:
        write(element.text)
        for each in element:
            visit(each)
            write(each.tail)

    write_content(root)
    return writer.finish()


def tree_text(root: Element, meaning: Callable[[Element], Meaning]) -> str:
    """What an element holds, on one line and without its footnotes."""
    return " ".join(block.text for block in tree_blocks(root, meaning) if block.role is not Role.FOOTNOTE)


def _entity(node: Element) -> str:
    """The entities that JATS declares have HTML's names."""
    return unescape(node.text or "") if isinstance(node, etree._Entity) else ""
