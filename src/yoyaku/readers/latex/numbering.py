"""The numbers of sections, floats, equations and citations, and the references to them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

SECTIONS = ("chapter", "section", "subsection", "subsubsection", "paragraph", "subparagraph")
_BY_CHAPTER = ("figure", "table", "equation")
_PLACEHOLDER = re.compile("\ufdd0(\\d+)\ufdd1")
_NAMED = {
    **{"figure": "図{}", "table": "表{}", "equation": "式({})", "chapter": "第{}章", "algorithm": "アルゴリズム{}"},
    **dict.fromkeys(SECTIONS[1:], "{}節"),
}


class Target(NamedTuple):
    """What a label points to."""

    counter: str
    number: str


# LaTeX prints ??, which would end a sentence.
_UNKNOWN = Target("", "[?]")


class Numbering:
    """A reference may come before its label, so it is written as a placeholder that `resolve` fills in."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.current = _UNKNOWN
        self.labels: dict[str, Target] = {}
        self.authors: dict[str, str] = {}
        self._in_appendix = False
        self._has_chapters = False
        self._listed: dict[str, int] = {}
        self._unlisted: dict[str, int] = {}
        self._pending: list[Callable[[], str]] = []

    def step(self, counter: str) -> str:
        """Count one more, and make it what the next label points to."""
        counts = self.counts
        counts[counter] += 1
        self._has_chapters |= counter == "chapter"
        levels: Sequence[str] = ["chapter", counter] if counter in _BY_CHAPTER and self._has_chapters else [counter]
        if counter in SECTIONS:
            depth = SECTIONS.index(counter) + 1
            for lower in SECTIONS[depth:] + (_BY_CHAPTER if counter == "chapter" else ()):
                counts[lower] = 0
            levels = SECTIONS[0 if self._has_chapters else 1 : depth]
        parts = [str(counts[level]) for level in levels]
        if self._in_appendix and levels[0] in SECTIONS:
            parts[0] = chr(ord("A") + (counts[levels[0]] - 1) % 26)
        self.current = Target(counter, ".".join(parts))
        return self.current.number

    def step_listing(self, options: str) -> None:
        """Count a listing, whose caption and label are among its options."""
        if "caption" in options:
            self.counts["lstlisting"] += 1
            if label := re.search(r"label\s*=\s*\{?([^,{}\]]+)", options):
                self.labels[label[1].strip()] = Target("lstlisting", str(self.counts["lstlisting"]))

    def start_appendix(self) -> None:
        """Letter the sections from here on."""
        self._in_appendix = True
        self.counts["chapter"] = self.counts["section"] = 0

    def list_work(self, key: str) -> int:
        """Add a work to the bibliography, and give its number."""
        return self._listed.setdefault(key, len(self._listed) + 1)

    def reference(self, key: str, form: str | None) -> str:
        """A label's number in a form such as 図{}. Without a form, the kind of target chooses one."""

        def text() -> str:
            target = self.labels.get(key, _UNKNOWN)
            return (form or _NAMED.get(target.counter, "{}")).format(target.number)

        return self._defer(text)

    def citation(self, keys: Sequence[str], *, names_author: bool = False) -> str:
        """[1,2]. Where the citation is the sentence's subject, a name stands before it."""

        def text() -> str:
            mark = "[" + ",".join(str(self._number(key)) for key in keys) + "]"
            return self.authors.get(keys[0], "文献") + mark if names_author else mark

        return self._defer(text)

    def resolve(self, text: str) -> str:
        """The text with its placeholders filled in."""
        return _PLACEHOLDER.sub(lambda found: self._pending[int(found[1])](), text) if has_placeholder(text) else text

    def _number(self, key: str) -> int:
        """Without a bibliography, works are numbered as they are first cited."""
        return self._listed.get(key) or self._unlisted.setdefault(key, len(self._listed) + len(self._unlisted) + 1)

    def _defer(self, text: Callable[[], str]) -> str:
        self._pending.append(text)
        return f"\ufdd0{len(self._pending) - 1}\ufdd1"


def has_placeholder(text: str) -> bool:
    """Whether the text holds a reference that is not filled in yet."""
    return "\ufdd0" in text
