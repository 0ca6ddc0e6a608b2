"""Find the structure that a format does not mark, from the conventions of Japanese papers."""

from collections.abc import Iterable

from yoyaku.readers.blocks import Block
from yoyaku.readers.structure.front import label_front
from yoyaku.readers.structure.joining import rejoin
from yoyaku.readers.structure.labels import label_paragraphs
from yoyaku.readers.structure.notes import label_notes
from yoyaku.readers.structure.outline import find_headings, rank_headings
from yoyaku.readers.structure.title import find_title


def infer_structure(blocks: Iterable[Block]) -> list[Block]:
    """Label the title, front matter, headings, captions and items among blocks, and keep the labels they have."""
    found = find_headings(find_title([block for block in blocks if block.text]))
    return rejoin(label_front(label_paragraphs(label_notes(rank_headings(found)))))
