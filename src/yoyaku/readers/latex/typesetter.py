"""Run through a paper's tokens and write the text that TeX would print."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from yoyaku.document import Location, Role
from yoyaku.readers import scripts
from yoyaku.readers.blocks import BODY
from yoyaku.readers.latex.conditionals import Conditionals
from yoyaku.readers.latex.macros import Macro
from yoyaku.readers.latex.numbering import Numbering, Target, has_placeholder
from yoyaku.readers.latex.sources import Sources
from yoyaku.readers.latex.stream import Stream
from yoyaku.readers.latex.symbols import with_ligatures
from yoyaku.readers.latex.tokens import Kind, Token, is_mark
from yoyaku.readers.writer import BlockWriter
from yoyaku.text.script import JAPANESE, WIDE

Handler = Callable[["Typesetter", Token], None]
# TeX sets its own glue between Japanese and Latin, so a typed space there is only a habit. One after a comma is not.
_GLUE = re.compile(rf"(?<=[{WIDE}]) +(?![{JAPANESE}])|(?<![{JAPANESE},.:; ]) +(?=[{WIDE}])")


@dataclass
class Environment:
    """An open environment, with what its end restores."""

    name: str
    depth: int
    was_math: bool
    target: Target
    items: int = 0
    row_is_numbered: bool = False


class Typesetter:
    """The state that commands share. `dispatch` carries out the commands that the author did not define."""

    def __init__(self, sources: Sources, dispatch: Handler) -> None:
        self.sources = sources
        self.stream = Stream()
        self.writer = BlockWriter()
        self.numbering = Numbering()
        self.macros: dict[str, Macro] = {}
        self.conditionals = Conditionals(self.stream, self.macros)
        self.environments: list[Environment] = []
        self.theorems: dict[str, str] = {}
        self.files: dict[str, list[Token]] = {}
        self.open_files: list[str] = []
        self.titles: list[tuple[int, list[str], Location]] = []
        self.characters = 0
        self.subtitle = ""
        self.preamble_start: int | None = None
        self.in_math = False
        self.in_body = False
        self.in_appendix = False
        self.may_be_emptied = False
        self.units: Mapping[str, str] = {}
        self._dispatch = dispatch

    def run(self) -> None:
        """Typeset until the stream is empty."""
        while token := self.stream.pop():
            kind = token.kind
            if kind is Kind.TEXT:
                text = token.text
                text = text.replace(" ", "").replace("'", "′") if self.in_math else with_ligatures(_GLUE.sub("", text))
                self.write(text, token)
            elif kind is Kind.SPACE:
                if not self.in_math:
                    self.writer.space()
            elif kind is Kind.COMMAND:
                # A macro is not expanded inside itself: its recursion would end by a test that only TeX can decide.
                if (macro := self.macros.get(token.text)) and token.text not in token.origin:
                    macro.expand(token, token.text, self.stream)
                else:
                    self._dispatch(self, token)
            elif kind is Kind.MARK:
                self._mark(token)
            elif kind is Kind.PARAGRAPH:
                self.end_display()
                self.writer.end_paragraph()
            elif kind is Kind.LITERAL:
                self.write(token.text, token)
            elif kind is Kind.LISTING:
                self._listing(token)
            elif kind is Kind.END_OF_FILE:
                self.open_files.pop()

    def write(self, text: str, token: Token) -> None:
        """Print text at a token's place."""
        if text[:1] == " ":
            self.writer.space()
        self.writer.write(text.strip(" "), token.location)
        if text[-1:] == " ":
            self.writer.space()

    def typeset(self, tokens: Sequence[Token], role: Role) -> None:
        """Print tokens as a part of their own, such as a footnote."""
        with self.writer.part(role), self._apart(tokens, in_math=False):
            self.run()

    def lines(self, tokens: Sequence[Token], *, in_math: bool = False) -> list[str]:
        """The lines that tokens print, which are not written. Their footnotes are."""
        outer, self.writer = self.writer, BlockWriter()
        with self._apart(tokens, in_math=in_math):
            self.run()
        blocks, self.writer = self.writer.finish(), outer
        outer.blocks += (block for block in blocks if block.role is Role.FOOTNOTE)
        printed = (*BODY, Role.TABLE, Role.FORMULA)
        return [block.text for block in blocks if block.role in printed]

    def text(self, tokens: Sequence[Token], *, in_math: bool = False) -> str:
        """What tokens print, on one line."""
        return _GLUE.sub("", " ".join(self.lines(tokens, in_math=in_math)))

    def argument_text(self) -> str:
        """What the next argument prints."""
        tokens = self.stream.argument()
        if len(tokens) == 1 and tokens[0].kind is Kind.COMMAND:  # As in x_\mathrm{max}.
            tokens += self.stream.group() or []
        return self.text(tokens, in_math=self.in_math)

    def shift(self, script: Callable[[str], str], token: Token) -> None:
        """Print the next argument raised or lowered."""
        text = self.argument_text()
        text = text if has_placeholder(text) else script(text)
        following = self.stream.peek()
        # x_max y must not read as x_maxy.
        runs_on = text[:1] in ("^", "_") and text[-1].isalnum() and following and following.text[:1].isalnum()
        self.write(text + " " if runs_on else text, token)

    def begin(self, name: str, role: Role | None = None) -> Environment:
        """Open an environment."""
        environment = Environment(name, self.writer.depth, self.in_math, self.numbering.current)
        self.environments.append(environment)
        if role:
            self.writer.open(role)
        return environment

    def end(self, name: str) -> None:
        """Close an environment, and any that were left open inside it."""
        if self.is_inside(name):
            while (environment := self.environments.pop()).name != name:
                pass
            self.writer.close(environment.depth)
            self.in_math, self.numbering.current = environment.was_math, environment.target

    def is_inside(self, name: str) -> bool:
        """Whether such an environment is open."""
        return any(environment.name == name for environment in self.environments)

    def begin_display(self) -> None:
        """Open a formula without a number."""
        self.begin("displaymath", Role.FORMULA)
        self.in_math = True

    def end_display(self) -> None:
        """Close a formula without a number."""
        self.end("displaymath")

    @contextmanager
    def _apart(self, tokens: Sequence[Token], *, in_math: bool) -> Iterator[None]:
        saved = self.in_math, self.environments
        self.in_math, self.environments = in_math, []
        with self.stream.only(tokens):
            yield
        self.in_math, self.environments = saved

    def _mark(self, token: Token) -> None:
        mark = token.text
        if mark == "$":
            self._inline_formula(token)
        elif mark == "$$":
            (self.end_display if self.is_inside("displaymath") else self.begin_display)()
        elif mark in "^_" and self.in_math:
            at_start = self.writer.is_empty  # As in 研究$^{1)}$, which cites.
            self.shift(
                scripts.subscript if mark == "_" else scripts.superscript if at_start else scripts.exponent, token
            )
        elif mark == "~" or (mark == "&" and not self.in_math):
            self.writer.space()
        elif mark in "[]^_":
            self.write(mark, token)
        elif mark == "{" and not self.in_math:
            self._dispatch(self, token)

    def _inline_formula(self, token: Token) -> None:
        tokens = self.stream.before(lambda t: is_mark(t, "$") or is_mark(t, "$$") or t.kind is Kind.PARAGRAPH)
        closer = self.stream.pop()
        if is_mark(closer, "$$"):  # $a$$b$ is two formulas.
            self.stream.push([token])
        elif not is_mark(closer, "$"):
            self.stream.push([*tokens, closer] if closer else tokens)
            return
        self.write(self.text(tokens, in_math=True), token)

    def _listing(self, token: Token) -> None:
        options = re.match(r"\[.*\]", token.text)
        self.numbering.step_listing(options[0] if options else "")
        self.writer.add(Role.CODE, token.text[options.end() if options else 0 :], token.location)
