"""A summary, each sentence with its sources."""

from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

from yoyaku.document import Sentence
from yoyaku.text.sentences import join_sentences

if TYPE_CHECKING:
    from yoyaku.guard import Fault


@dataclass(frozen=True, slots=True)
class Rejection:
    """A generated sentence that was turned down. `text` is empty where the fault lies in the answer as a whole."""

    text: str
    faults: "tuple[Fault, ...]"

    def to_record(self) -> dict[str, Any]:
        return {"text": self.text, "faults": [{"kind": fault.kind, "text": fault.text} for fault in self.faults]}


@dataclass(frozen=True, slots=True)
class Part:
    """What one summary was asked of. The generator was shown `read` of its `sentences`, in this many `requests`."""

    sections: tuple[int, ...]
    sentences: int
    read: int
    requests: int


@dataclass(frozen=True, slots=True)
class Generation:
    """What a generator was given, how many sentences it wrote, and which of them were turned down."""

    generator: str
    guard: bool
    parts: tuple[Part, ...]
    written: int
    rejected: tuple[Rejection, ...]

    def to_record(self) -> dict[str, Any]:
        parts = [asdict(part) | {"sections": list(part.sections)} for part in self.parts]
        return asdict(self) | {"parts": parts, "rejected": [rejection.to_record() for rejection in self.rejected]}


@dataclass(frozen=True, slots=True)
class SummarySentence:
    """A sentence as the summary words it, and the document's sentences that it comes from.

    One that `replaces` a generated sentence is the document's own.
    """

    text: str
    sources: tuple[Sentence, ...]
    is_generated: bool = False
    replaces: Rejection | None = None


@dataclass(frozen=True, slots=True)
class Summary:
    """`section_titles` are the document's, so that a source's `section` can be named."""

    id: str
    method: str
    sentences: tuple[SummarySentence, ...]
    section_titles: tuple[str, ...]
    generation: Generation | None = None

    @property
    def text(self) -> str:
        return join_sentences(sentence.text for sentence in self.sentences)

    def __str__(self) -> str:
        return self.text

    def to_record(self) -> dict[str, Any]:
        """The summary as JSON."""
        sentences = [self._sentence_record(sentence) for sentence in self.sentences]
        record = {"id": self.id, "text": self.text, "method": self.method, "sentences": sentences}
        return record | ({"generation": self.generation.to_record()} if self.generation else {})

    def _sentence_record(self, sentence: SummarySentence) -> dict[str, Any]:
        record: dict[str, Any] = {"text": sentence.text, "sources": list(map(self._describe, sentence.sources))}
        if self.generation:
            record["generated"] = sentence.is_generated
            record["replaces"] = sentence.replaces and sentence.replaces.to_record()
        return record

    def _describe(self, source: Sentence) -> dict[str, Any]:
        return source.to_source() | {"section_title": self.section_titles[source.section], "text": source.text}
