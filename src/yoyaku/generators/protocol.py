"""What every generator is asked, and what it answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, get_args

from yoyaku.errors import ModelError

Marks = Literal["ranker", "rouge"]
ALL = 10**6  # The count that marks every sentence.


@dataclass(frozen=True, slots=True)
class Request:
    """Sentences to work from. `important` holds the indices of the marked ones, and `chars` the length hoped for.

    The tasks of summarizing are "section" (one section's share of an abstract), "whole" (a whole document's abstract),
    "rewrite" (trim and join sentences that are already chosen) and "select" (section titles to their indices).
    """

    task: str
    sentences: tuple[str, ...]
    important: frozenset[int] = frozenset()
    chars: int | None = None


def encode_marked(
    request: Request, encode: Callable[[str], list[int]], opening: Sequence[int], closing: Sequence[int]
) -> tuple[list[int], list[bool]]:
    """The source's ids between a model's own tokens, and whether each belongs to an important sentence."""
    ids, marks = list(opening), [False] * len(opening)
    for index, sentence in enumerate(request.sentences):
        pieces = encode(sentence)
        ids += pieces
        marks += [index in request.important] * len(pieces)
    return [*ids, *closing], marks + [False] * len(closing)


@dataclass(frozen=True, slots=True)
class Answer:
    """Text as the model wrote it. It `is_cut_off` if it ran into the limit on its length."""

    text: str
    is_cut_off: bool = False


@dataclass(frozen=True, slots=True)
class Marking:
    """How a model's important sentences are marked: by which score, and how many. None leaves that to the ranker."""

    by: Marks = "ranker"
    count: int | None = None

    def __post_init__(self) -> None:
        if self.by not in get_args(Marks):
            raise ValueError(f"unknown marks {self.by!r}; choose from {', '.join(get_args(Marks))}")
        if (self.count is None and self.by == "rouge") or (self.count or 0) < 0:
            raise ValueError(f"marks by {self.by} need a count of sentences, 0 or more")


class TooLongError(ModelError):
    """The model refused a request as too long. Its generator has narrowed its `window`, so ask again with less."""


class Generator(Protocol):
    """A model that writes text. It never cuts a request short: one that does not fit raises `TooLongError`."""

    @property
    def name(self) -> str:
        """What results call it. It holds no key."""

    @property
    def window(self) -> int:
        """The most that the sentences of one request may measure together."""

    @property
    def marking(self) -> Marking | None:
        """None if the model has no important-sentence embeddings."""

    def measure(self, sentence: str) -> int:
        """How much of the window a sentence takes."""

    def generate(self, request: Request) -> Answer: ...
