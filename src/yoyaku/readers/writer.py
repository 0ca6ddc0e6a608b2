"""Collect running text into blocks, for formats whose markup nests."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from yoyaku.document import Location, Role
from yoyaku.readers.blocks import BODY, Block, Line
from yoyaku.text.script import WIDE

_WIDE = re.compile(f"[{WIDE}]")
# A note or a float interrupts a paragraph, which goes on after it. Anything else ends the paragraph.
_FLOATING = (Role.FOOTNOTE, Role.FIGURE, Role.TABLE, Role.CAPTION, Role.FURNITURE)


@dataclass
class _Part:
    role: Role
    level: int = 0
    lines: list[tuple[list[str], Location]] = field(default_factory=list)
    spaced: bool = False


class BlockWriter:
    """Text goes to the innermost open part."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._parts = [_Part(Role.PARAGRAPH)]

    @property
    def role(self) -> Role:
        """The role of what is being written."""
        return self._parts[-1].role

    @property
    def depth(self) -> int:
        """How many parts are open."""
        return len(self._parts)

    @property
    def is_empty(self) -> bool:
        """Whether the current block has no text yet."""
        return not self._parts[-1].lines

    @property
    def last_character(self) -> str:
        """The current block's last character, if any."""
        return "" if self.is_empty else self._parts[-1].lines[-1][0][-1][-1]

    def write(self, text: str, location: Location = Location()) -> None:
        """Add text."""
        if not text:
            return
        part = self._parts[-1]
        if not part.lines:
            if text.isspace():
                return
            part.lines.append(([text], location))
        else:
            pieces, last_location = part.lines[-1]
            before = pieces[-1][-1]
            wide = _WIDE.match(before) or _WIDE.match(text)
            # Lines are later joined with a space between Latin words, so a word must not be split over two.
            if location != last_location and (wide or part.spaced):
                part.lines.append(([text], location))
            else:
                pieces.append(" " + text if part.spaced and (not wide or before in ",.:;") else text)
        part.spaced = False

    def space(self) -> None:
        """Add white space that the markup needed. It shows between Latin words, but not beside Japanese."""
        self._parts[-1].spaced = True

    def end_paragraph(self) -> None:
        """Finish the block that is being written."""
        part = self._parts[-1]
        if part.lines:
            lines = tuple(Line("".join(pieces), location) for pieces, location in part.lines)
            self.blocks.append(Block(part.role, lines, part.level))
            part.lines = []

    def open(self, role: Role, level: int = 0) -> None:
        """Start a part. A list inside a figure or an abstract belongs to that, not to the body."""
        if role not in _FLOATING:
            self.end_paragraph()
        self._parts.append(_Part(self.role if role in BODY and self.role not in BODY else role, level))

    def close(self, depth: int) -> None:
        """Finish parts until `depth` are left."""
        while len(self._parts) > max(depth, 1):
            self.end_paragraph()
            self._parts.pop()

    @contextmanager
    def part(self, role: Role, level: int = 0) -> Iterator[None]:
        """Write inside a part."""
        depth = self.depth
        self.open(role, level)
        yield
        self.close(depth)

    def add(self, role: Role, text: str, location: Location = Location(), level: int = 0) -> None:
        """Write a whole block."""
        with self.part(role, level):
            self.write(text, location)

    def finish(self) -> list[Block]:
        """Every block."""
        self.close(1)
        self.end_paragraph()
        return self.blocks
