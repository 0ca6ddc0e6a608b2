"""A stream of tokens from which commands take their arguments, and into which macros expand."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from yoyaku.errors import InputError
from yoyaku.readers import limits
from yoyaku.readers.latex.tokens import Kind, Token, is_mark, source_of

_FREE_STEPS, _STEPS_A_TOKEN = 100_000, 20
_LONGEST_OPTION = 400


class Stream:
    """Putting tokens back is paid from a budget that grows with the source, which keeps the work linear."""

    def __init__(self) -> None:
        self._stack: list[Token] = []
        self._budget = _FREE_STEPS
        self._depth = 0

    @property
    def is_nested(self) -> bool:
        """Whether an argument is being read apart from the rest."""
        return self._depth > 0

    def allow(self, tokens: int) -> None:
        """Raise the budget for a file of this many tokens."""
        self._budget += _STEPS_A_TOKEN * tokens

    def spend(self, steps: int) -> None:
        """Pay for work."""
        self._budget -= steps
        if self._budget < 0:
            raise InputError("macros, includes or unclosed braces expand beyond the limit")

    def push(self, tokens: Sequence[Token]) -> None:
        """Make these the next tokens."""
        self.spend(len(tokens) + sum(len(token.text) for token in tokens) // 20)
        self._stack += reversed(tokens)

    def pop(self) -> Token | None:
        """Take the next token."""
        return self._stack.pop() if self._stack else None

    def peek(self) -> Token | None:
        """The next token that is not a space."""
        for token in self._stack[:-8:-1]:
            if token.kind is not Kind.SPACE:
                return token
        return None

    def skip_spaces(self) -> None:
        """Drop white space, but not the end of a paragraph."""
        while self._stack and self._stack[-1].kind is Kind.SPACE:
            self._stack.pop()

    def clear(self) -> None:
        """Drop all that is left."""
        self._stack.clear()

    @contextmanager
    def only(self, tokens: Sequence[Token]) -> Iterator[None]:
        """Read these tokens and no others for a while."""
        limits.check_nesting(self._depth)
        outer, self._stack = self._stack, []
        self._depth += 1
        self.push(tokens)
        yield
        self._stack = outer
        self._depth -= 1

    def take(self, pattern: str | re.Pattern[str]) -> str:
        """Take what the pattern matches at the start of the next text, if it does."""
        token = self.peek()
        if not token or token.kind is not Kind.TEXT or not (found := re.match(pattern, token.text)) or not found[0]:
            return ""
        self.skip_spaces()
        self._stack.pop()
        if rest := token.text[found.end() :]:
            self.push([token._replace(text=rest)])
        return found[0]

    def argument(self) -> list[Token]:
        """A group in braces, or else one character or command."""
        self.skip_spaces()
        token = self.peek()
        if token is None or token.kind in (Kind.PARAGRAPH, Kind.END_OF_FILE) or is_mark(token, "}"):
            return []
        if token.kind is Kind.TEXT:
            return [token._replace(text=self.take(r"(?s)\s*.").strip())]
        self._stack.pop()
        if not is_mark(token, "{"):
            return [token]
        if (group := self.until(lambda t: is_mark(t, "}"), across_paragraphs=True)) is None:
            # A draft may lack the closing brace; the rest of the paper must not vanish into one footnote.
            return self.before(lambda t: t.kind is Kind.PARAGRAPH)
        return group

    def group(self) -> list[Token] | None:
        """A group in braces, if one is next."""
        return self.argument() if is_mark(self.peek(), "{") else None

    def short_group(self) -> list[Token] | None:
        """What the next braces hold, if that is a token or two. Nothing is taken."""
        ahead = self._stack[:-5:-1]
        end = next((index for index, token in enumerate(ahead) if is_mark(token, "}")), None)
        return ahead[1:end] if end and is_mark(ahead[0], "{") else None

    def option(self, *, across_paragraphs: bool = False) -> list[Token] | None:
        """An argument in brackets, if one is next."""
        if not is_mark(opener := self.peek(), "[") or opener is None:
            return None
        self.skip_spaces()
        self._stack.pop()
        longest = None if across_paragraphs else _LONGEST_OPTION
        tokens = self.until(lambda t: is_mark(t, "]"), across_paragraphs=across_paragraphs, longest=longest)
        if tokens is None:
            self._stack.append(opener)
        return tokens

    def name(self) -> str:
        """An argument as typed."""
        return source_of(self.argument())

    def until(
        self, ends: Callable[[Token], bool], *, across_paragraphs: bool = False, longest: int | None = None
    ) -> list[Token] | None:
        """The tokens before a closer, which is used up. If there is none, nothing is taken."""
        tokens = self.before(lambda t: ends(t) or (t.kind is Kind.PARAGRAPH and not across_paragraphs), longest)
        if self._stack and ends(self._stack[-1]):
            self._stack.pop()
            return tokens
        self.push(tokens)
        return None

    def before(self, ends: Callable[[Token], bool], longest: int | None = None) -> list[Token]:
        """The tokens before the first outside braces that `ends` accepts, or before the end of the group or file."""
        tokens: list[Token] = []
        stack, depth = self._stack, 0
        while stack and len(tokens) != longest:
            token = stack[-1]
            if token.kind is Kind.END_OF_FILE or (depth == 0 and (ends(token) or is_mark(token, "}"))):
                break
            if token.kind is Kind.MARK:
                depth += (token.text == "{") - (token.text == "}")
            tokens.append(stack.pop())
        return tokens

    def delimited(self, delimiter: str) -> list[Token]:
        """The tokens before a delimiter as typed, which may stand in the middle of text."""
        tokens = self.before(lambda t: t.kind is Kind.PARAGRAPH or _holds(t, delimiter))
        if not self._stack or not _holds(self._stack[-1], delimiter):
            self.push(tokens)
            return []
        last = self._stack.pop()
        inside, _, rest = last.text.partition(delimiter)
        self.push([last._replace(text=rest)] if rest else [])
        return [*tokens, last._replace(text=inside)] if inside else tokens


def _holds(token: Token, delimiter: str) -> bool:
    return delimiter in token.text if token.kind is Kind.TEXT else token.text == delimiter
