"""What every reader produces: labelled blocks of lines, in reading order."""

import re
from dataclasses import dataclass
from functools import cached_property

from yoyaku.document import Location, Role
from yoyaku.text.normalize import unwrap

BODY = (Role.PARAGRAPH, Role.ITEM)
# The level of a head that only labels a paragraph or an item. It never makes a section.
LABEL_LEVEL = 99


@dataclass(frozen=True, slots=True)
class Line:
    """A line as the source wraps it, not yet cleaned."""

    text: str
    location: Location = Location()


@dataclass(frozen=True)
class Block:
    """A paragraph, heading, caption or the like. A paragraph is whole, even if it crosses a page or a float.

    `level` ranks headings: the smallest level among a document's body headings makes its sections.
    """

    role: Role
    lines: tuple[Line, ...]
    level: int = 0

    @classmethod
    def of(cls, role: Role, text: str, location: Location = Location(), level: int = 0) -> "Block":
        """A block of one line."""
        return cls(role, (Line(text, location),), level)

    @cached_property
    def text(self) -> str:
        return unwrap(line.text for line in self.lines)

    @property
    def divides(self) -> bool:
        """Whether it is a heading that may begin a section or a part such as the references."""
        return self.role is Role.HEADING and self.level < LABEL_LEVEL

    @property
    def location(self) -> Location:
        """Where the block begins."""
        return self.lines[0].location if self.lines else Location()

    def without(self, mark: re.Pattern[str], role: Role) -> "Block":
        """The block in another role, less the bullet or label that `mark` finds at its start."""
        first = self.lines[0]
        return Block(role, (Line(mark.sub("", first.text, count=1), first.location), *self.lines[1:]))
