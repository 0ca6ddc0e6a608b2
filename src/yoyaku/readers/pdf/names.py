"""The conventional words that open the parts of a paper."""

import re

from yoyaku.document import Role
from yoyaku.readers.headings import named_role
from yoyaku.text.normalize import fold

_NOTES = re.compile(r"[注註]釈?|[脚後]注|[注註](?:および|及び|と)?(?:参考|引用)?文献|notes")


def letters(text: str) -> str:
    """The form in which titles are compared."""
    return re.sub(r"[\W_]", "", fold(text)).lower()


def part_named(text: str) -> Role | None:
    """The part of a paper, other than its body, that a heading with this text opens."""
    if len(text) > 60:
        return None
    return Role.FOOTNOTE if _NOTES.fullmatch(letters(text)) else named_role(text) or named_role(letters(text))
