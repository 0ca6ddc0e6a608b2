"""What every reader produces: labelled blocks of lines, in reading order."""

from dataclasses import dataclass

from yoyaku.document import Location, Role
from yoyaku.text.normalize import unwrap


@dataclass(frozen=True, slots=True)
class Line:
    """A line as the source wraps it, not yet cleaned."""

    text: str
    location: Location = Location()


@dataclass(frozen=True, slots=True)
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

    @property
    def text(self) -> str:
        return unwrap(line.text for line in self.lines)
