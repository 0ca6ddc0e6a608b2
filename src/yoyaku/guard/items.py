"""The units in which sentences are compared: numbers, names and content words."""

from dataclasses import dataclass
from typing import Literal

from yoyaku.guard.lexicon import GENERIC
from yoyaku.guard.quantities import Quantity

Sort = Literal["number", "name", "noun", "verb"]


@dataclass(slots=True)
class Item:
    """A word that needs a source. `tail` is where the particles and endings after it stop.

    Items of one compound share a `phrase`, and its particles as their `role`. Adjectives count as verbs.
    Every katakana word is a name, since drugs and materials are common nouns to Sudachi; not every one `is_proper`.
    An action is a noun that takes する.
    """

    key: str
    form: str
    sort: Sort
    text: str
    start: int
    end: int
    tail: int = 0
    phrase: int = 0
    clause: int = 0
    role: str = ""
    quantity: Quantity | None = None
    is_negated: bool = False
    is_hedged: bool = False
    is_predicate: bool = False
    is_pointed_at: bool = False
    is_proper: bool = False
    is_action: bool = False

    @property
    def is_generic(self) -> bool:
        return self.form in GENERIC or self.key in GENERIC
