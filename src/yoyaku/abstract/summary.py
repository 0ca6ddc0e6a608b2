"""A summary, each sentence with its sources."""

from dataclasses import dataclass
from typing import Any

from yoyaku.document import Sentence
from yoyaku.text.sentences import join_sentences


@dataclass(frozen=True, slots=True)
class SummarySentence:
    """A sentence as the summary words it, and the document's sentences that it comes from."""

    text: str
    sources: tuple[Sentence, ...]


@dataclass(frozen=True, slots=True)
class Summary:
    """`section_titles` are the document's, so that a source's `section` can be named."""

    id: str
    method: str
    sentences: tuple[SummarySentence, ...]
    section_titles: tuple[str, ...]

    @property
    def text(self) -> str:
        return join_sentences(sentence.text for sentence in self.sentences)

    def __str__(self) -> str:
        return self.text

    def to_record(self) -> dict[str, Any]:
        """The summary as JSON."""
        sentences = [
            {"text": sentence.text, "sources": [self._describe(source) for source in sentence.sources]}
            for sentence in self.sentences
        ]
        return {"id": self.id, "text": self.text, "method": self.method, "sentences": sentences}

    def _describe(self, source: Sentence) -> dict[str, Any]:
        return source.to_source() | {"section_title": self.section_titles[source.section], "text": source.text}
