"""A page as positioned text and graphics, turned so that its lines run left to right and follow downwards."""

from dataclasses import dataclass, field
from typing import NamedTuple

from yoyaku.document import Location
from yoyaku.readers.pdf.fonts import Font


class Box(NamedTuple):
    """A rectangle in points, with y growing downwards."""

    left: float
    top: float
    right: float
    bottom: float

    def turned(self, quarters: int, width: float, height: float) -> "Box":
        """Where the box lies once its page of this width and height has been turned clockwise."""
        left, top, right, bottom = self
        for _ in range(quarters % 4):
            left, top, right, bottom = height - bottom, left, height - top, right
            width, height = height, width
        return Box(left, top, right, bottom)


@dataclass(slots=True)
class Span:
    """Neighbouring characters in one font and size, on the baseline `base`."""

    text: str
    left: float
    right: float
    base: float
    size: float
    font: Font


@dataclass(slots=True)
class Page:
    """`turn` is the number of clockwise quarter turns that bring the page back to how a viewer shows it.

    `strays` run in another direction than the page's lines. On a `scanned` page the text comes from OCR, so
    fonts mean nothing and positions are rough. A `drawn` page has graphics of some kind.
    """

    number: int
    width: float
    height: float
    turn: int = 0
    spans: list[Span] = field(default_factory=list)
    strays: list[tuple[str, Box]] = field(default_factory=list)
    rules: list[Box] = field(default_factory=list)
    pictures: list[Box] = field(default_factory=list)
    scanned: bool = False
    vertical: bool = False
    drawn: bool = False

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)

    def locate(self, box: Box) -> Location:
        """The place of a box for someone who looks at the page."""
        left, top, right, bottom = box.turned(self.turn, self.width, self.height)
        return Location(self.number, (round(left, 1), round(top, 1), round(right, 1), round(bottom, 1)))
