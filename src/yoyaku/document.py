"""What was read from an input, with the place that each sentence came from."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from yoyaku.text.normalize import line_joint


class Role(StrEnum):
    """What a piece of text is in its document."""

    TITLE = "title"
    ABSTRACT = "abstract"
    KEYWORDS = "keywords"
    HEADING = "heading"
    PARAGRAPH = "paragraph"
    ITEM = "item"
    FRONT_MATTER = "front-matter"  # Authors, affiliations, the English title and abstract, a cover, contents.
    FURNITURE = "furniture"  # Running heads and page numbers.
    CAPTION = "caption"
    FIGURE = "figure"
    TABLE = "table"
    FORMULA = "formula"
    CODE = "code"
    FOOTNOTE = "footnote"
    REFERENCE = "reference"
    BACK_MATTER = "back-matter"  # Acknowledgements, appendices, biographies.


@dataclass(frozen=True, slots=True)
class Location:
    """One line of the source. Pages and lines count from 1.

    `box` is left, top, right and bottom, in points from the page's top left corner.
    `file` is set for a file that the input includes, relative to the input.
    """

    page: int | None = None
    box: tuple[float, float, float, float] | None = None
    line: int | None = None
    file: str | None = None


@dataclass(frozen=True, slots=True)
class Sentence:
    """A body sentence. `section`, and within it `index` and `paragraph`, count from 0."""

    text: str
    section: int
    index: int
    paragraph: int
    locations: tuple[Location, ...] = ()
    is_item: bool = False

    @property
    def start(self) -> Location:
        """Where the sentence begins."""
        return self.locations[0] if self.locations else Location()

    def to_source(self) -> dict[str, Any]:
        """The sentence's place, as JSON. `page` is null outside PDF; `line` and `file` appear where known."""
        source = {"section": self.section, "sentence": self.index, "page": self.start.page}
        return source | {key: value for key in ("line", "file") if (value := getattr(self.start, key)) is not None}


@dataclass(frozen=True, slots=True)
class Section:
    """A top-level section, subsections included. Text under no heading has the title ""."""

    title: str
    sentences: tuple[Sentence, ...]

    @property
    def text(self) -> str:
        """The text, a paragraph a line."""
        parts = []
        for before, sentence in zip((None, *self.sentences), self.sentences, strict=False):
            if before:
                parts.append(line_joint(before.text, sentence.text) if before.paragraph == sentence.paragraph else "\n")
            parts.append(sentence.text)
        return "".join(parts)


@dataclass(frozen=True, slots=True)
class Aside:
    """Text that was read but is not part of the body, such as a caption or a reference."""

    role: Role
    text: str
    location: Location = Location()


@dataclass(frozen=True, slots=True)
class Document:
    """A paper or article. `title` and `abstract` are the author's, and None when absent."""

    id: str = ""
    title: str | None = None
    abstract: str | None = None
    keywords: tuple[str, ...] = ()
    sections: tuple[Section, ...] = ()
    asides: tuple[Aside, ...] = ()

    @property
    def has_sections(self) -> bool:
        """Whether the body is divided, as a paper's is and a news article's is not."""
        return sum(bool(section.sentences) for section in self.sections) > 1

    def sentences(self) -> Iterator[Sentence]:
        """Every body sentence, in reading order."""
        for section in self.sections:
            yield from section.sentences

    def to_record(self, *, positions: bool = False) -> dict[str, Any]:
        """The document as a corpus record; with `positions`, also each sentence's place and the asides."""
        sections: list[dict[str, Any]] = [{"title": section.title, "text": section.text} for section in self.sections]
        record = {
            "id": self.id,
            "title": self.title,
            "abstract": self.abstract,
            "keywords": list(self.keywords),
            "sections": sections,
        }
        if positions:
            for entry, section in zip(sections, self.sections, strict=True):
                entry["sentences"] = [{"text": s.text, **s.to_source()} for s in section.sentences]
            record["asides"] = [
                {"role": a.role.value, "text": a.text, "page": a.location.page, "line": a.location.line}
                for a in self.asides
            ]
        return record
