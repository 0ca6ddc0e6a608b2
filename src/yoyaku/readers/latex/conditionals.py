"""\\if0, \\iffalse and the author's own switches, which drafts use to hide text."""

import logging
import operator
import re
from collections.abc import Container

from yoyaku.readers.latex.stream import Stream
from yoyaku.readers.latex.tokens import Kind, Token, is_mark

_logger = logging.getLogger(__name__)
_COMPARISON = re.compile(r"\s*(-?\d{1,9})\s*([<=>])\s*(-?\d{1,9})")
_OPERATORS = {"<": operator.lt, "=": operator.eq, ">": operator.gt}
_PRIMITIVES = frozenset(
    [r"\if", r"\ifx", r"\iftrue", r"\iffalse", r"\ifnum", r"\ifdim", r"\ifodd", r"\ifcase", r"\ifdefined", r"\ifmmode"]
)


class Conditionals:
    """A test that only TeX could decide counts as false."""

    def __init__(self, stream: Stream, defined: Container[str]) -> None:
        self._stream = stream
        self._defined = defined
        self._switches = {r"\iftrue": True, r"\iffalse": False}

    def handle(self, token: Token, in_math: bool) -> bool:
        """Carry out the command if it is part of a conditional, and say whether it was."""
        name = token.text
        if name == r"\newif":
            self._switches[self._stream.name()] = False
        elif name in (r"\else", r"\or"):
            self._skip(token, (r"\fi",))
        elif (setting := re.fullmatch(r"\\(.+)(true|false)", name)) and rf"\if{setting[1]}" in self._switches:
            self._switches[rf"\if{setting[1]}"] = setting[2] == "true"
        elif self._opens(name, self._stream.peek()):
            if not (in_math if name == r"\ifmmode" else self._holds(name)):
                self._skip(token, (r"\else", r"\fi"))
        else:
            return name == r"\fi"
        return True

    def _opens(self, name: str, following: Token | None) -> bool:
        if name in _PRIMITIVES or name in self._switches:
            return True
        # \iff is an arrow, and \ifthenelse and its kind take arguments in place of a \fi.
        return name.startswith(r"\if") and name != r"\iff" and name not in self._defined and not is_mark(following, "{")

    def _holds(self, name: str) -> bool:
        stream = self._stream
        if name == r"\ifdefined":
            return stream.name() in self._defined
        if name in (r"\if", r"\ifx"):
            first = stream.name()
            if name == r"\if" and first.isdigit():
                return stream.take(re.escape(first)) != ""
            second = stream.name()
            return first == second or (second.endswith("undefined") and first not in self._defined)
        if name == r"\ifnum" and (found := _COMPARISON.match(stream.take(_COMPARISON))):
            return bool(_OPERATORS[found[2]](int(found[1]), int(found[3])))
        return self._switches.get(name, False)

    def _skip(self, start: Token, closers: tuple[str, ...]) -> None:
        skipped, depth = [], 0
        while token := self._stream.pop():
            skipped.append(token)
            if token.kind is Kind.END_OF_FILE:
                break
            if token.kind is not Kind.COMMAND:
                continue
            if depth == 0 and token.text in closers:
                return
            is_declared = len(skipped) > 1 and skipped[-2].text == r"\newif"
            depth += (self._opens(token.text, self._stream.peek()) and not is_declared) - (token.text == r"\fi")
        if start.text in (r"\if", r"\iffalse"):
            _logger.warning(r"%s on line %s has no \fi, so the text after it is read", start.text, start.location.line)
        self._stream.push(skipped)
