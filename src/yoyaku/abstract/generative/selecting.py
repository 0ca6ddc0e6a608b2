"""The thesis's text-to-text selector: 「序論 手法 実験 考察 結論」 in, "0, 1, 4" out."""

import logging
import re
from collections.abc import Iterable

from yoyaku.abstract.sections import introduction_and_conclusion
from yoyaku.document import Document
from yoyaku.errors import InputError
from yoyaku.generators.protocol import Generator, Request

logger = logging.getLogger(__name__)


def selection_request(document: Document) -> Request:
    return Request("select", (" ".join(section.title or "-" for section in document.sections),))


def selection_text(indices: Iterable[int]) -> str:
    return ", ".join(map(str, indices))


def select_by_titles(document: Document, selector: Generator) -> list[int]:
    request = selection_request(document)
    if (size := selector.measure(request.sentences[0])) > selector.window:
        raise InputError(
            f"its section titles take {size} tokens, and the selector reads {selector.window}", document.id
        )
    named = {int(number) for number in re.findall("[0-9]{1,4}", selector.generate(request).text)}
    if chosen := [index for index, section in enumerate(document.sections) if index in named and section.sentences]:
        return chosen
    logger.warning("%s: the selector named no section; using the introduction and conclusion", document.id)
    return sorted(set(introduction_and_conclusion(document.sections)))
