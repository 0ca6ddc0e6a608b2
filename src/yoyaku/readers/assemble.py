"""Turn any reader's blocks into a Document."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence

from yoyaku.document import Aside, Document, Location, Role, Section, Sentence
from yoyaku.readers.blocks import BODY, Block
from yoyaku.readers.headings import strip_number
from yoyaku.readers.parts import label_named_parts
from yoyaku.text.normalize import clean, line_joint
from yoyaku.text.script import is_japanese
from yoyaku.text.sentences import sentence_spans


def assemble(blocks: Iterable[Block], id: str = "") -> Document:
    """Group blocks into sections and sentences. What is not body, title, abstract or keywords becomes an aside."""
    labelled = label_named_parts([block for block in blocks if block.text])
    top = min((block.level for block in labelled if block.divides), default=0)
    title: str | None = None
    abstract: list[str] = []
    keywords: list[str] = []
    asides: list[Aside] = []
    groups: list[tuple[str, list[Block]]] = []
    for block in labelled:
        text = block.text
        if block.role is Role.TITLE and title is None:
            title = text
        elif block.role is Role.ABSTRACT and is_japanese(text):
            abstract.append(text)
        elif block.role is Role.KEYWORDS:
            keywords += split_keywords(text)
        elif block.role is Role.HEADING and block.level == top:
            groups.append((strip_number(text), []))
        elif block.role in BODY:
            if not groups:
                groups.append(("", []))
            groups[-1][1].append(block)
        else:
            asides.append(Aside(block.role, text, block.location))
    sections = tuple(build_section(name, body, number) for number, (name, body) in enumerate(groups))
    return Document(id, title, "\n".join(abstract) or None, tuple(dict.fromkeys(keywords)), sections, tuple(asides))


def split_keywords(text: str) -> list[str]:
    """The keywords of a line that lists them."""
    words = re.split("[,，、;；／]| / ", text) if re.search("[,，、;；／]| / ", text) else text.split("\u3000")
    return [word for word in (word.strip().rstrip("．。") for word in words) if word]


def build_section(title: str, paragraphs: Sequence[Block], number: int) -> Section:
    """Split paragraphs into sentences, each with the lines that it touches."""
    sentences: list[Sentence] = []
    for paragraph, block in enumerate(paragraphs):
        text, starts, locations = _join(block)
        for start, end in sentence_spans(text):
            touched = locations[bisect_right(starts, start) - 1 : bisect_left(starts, end)]
            known = tuple(location for location in dict.fromkeys(touched) if location != Location())
            sentences.append(
                Sentence(text[start:end], number, len(sentences), paragraph, known, block.role is Role.ITEM)
            )
    return Section(title, tuple(sentences))


def _join(block: Block) -> tuple[str, list[int], list[Location]]:
    parts: list[str] = []
    starts, locations, length = [], [], 0
    for line in block.lines:
        if text := clean(line.text):
            parts.append(line_joint(parts[-1] if parts else "", text) + text)
            starts.append(length)
            locations.append(line.location)
            length += len(parts[-1])
    return "".join(parts), starts, locations
