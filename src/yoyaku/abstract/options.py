"""The options of `summarize`, with their defaults filled in and checked against each other."""

from dataclasses import dataclass
from typing import Any, Literal, Self, get_args

from yoyaku.abstract.generative.passages import Long
from yoyaku.abstract.model import Model
from yoyaku.generators.protocol import Generator, Marking

Method = Literal["ranker", "lead", "luhn", "lexrank", "lsa", "lda", "dancer", "whole", "rewrite"]
Scope = Literal["all", "intro-conclusion", "selected"]
METHODS: tuple[Method, ...] = get_args(Method)
GENERATIVE_METHODS: tuple[Method, ...] = ("dancer", "whole", "rewrite")
SCOPES: tuple[Scope, ...] = get_args(Scope)


@dataclass(frozen=True, slots=True)
class Options:
    method: Method
    scope: Scope
    chars: int | None = None
    model: Model | None = None
    generator: Generator | None = None
    selector: Generator | None = None
    marking: Marking | None = None
    long: Long = "condense"
    guard: bool = True

    @classmethod
    def settle(cls, method: Method | None, scope: Scope | None, **rest: Any) -> Self:
        if method is None:
            method = "dancer" if rest.get("generator") else "ranker"
        if scope is None:
            scope = "selected" if method == "dancer" or rest.get("selector") else "all"
        return cls(method, scope, **rest)

    def __post_init__(self) -> None:
        for name, choices in (("method", METHODS), ("scope", SCOPES), ("long", get_args(Long))):
            if (value := getattr(self, name)) not in choices:
                raise ValueError(f"unknown {name} {value!r}; choose from {', '.join(choices)}")
        if self.chars is not None and self.chars < 1:
            raise ValueError("chars must be at least 1")
        if (self.generator or self.marking or self.long == "split") and self.method not in GENERATIVE_METHODS:
            raise ValueError(f"the method {self.method} uses no generator; choose from {', '.join(GENERATIVE_METHODS)}")
        if self.selector and self.scope != "selected":
            raise ValueError(f"the scope {self.scope} uses no selector")
        if self.marking and self.generator and not self.generator.marking:
            raise ValueError(f"{self.generator.name} has no important-sentence embeddings, so it cannot see marks")
