"""The author's own commands and environments."""

from collections.abc import Callable
from dataclasses import dataclass, field

from yoyaku.readers import limits
from yoyaku.readers.latex.stream import Stream
from yoyaku.readers.latex.tokens import Kind, Token, is_mark, source_of
from yoyaku.readers.names import names

DEFINERS = names(
    r"""\def \gdef \edef \xdef \newcommand \renewcommand \providecommand \DeclareRobustCommand \DeclareMathOperator
    \NewDocumentCommand \RenewDocumentCommand \newenvironment \renewenvironment \let"""
)


@dataclass(frozen=True)
class Macro:
    """`delimiters` has what must come before the first argument, then what ends each; "" for an ordinary one."""

    body: list[Token]
    delimiters: list[str] = field(default_factory=lambda: [""])
    default: list[Token] | None = None

    def expand(self, call: Token, name: str, stream: Stream) -> None:
        """Replace a call by the body. Text from the body is placed at the call, where a reader would look for it."""
        if self.delimiters[0]:
            stream.delimited(self.delimiters[0])
        arguments = []
        for index, delimiter in enumerate(self.delimiters[1:]):
            if index == 0 and self.default is not None:
                option = stream.option()
                arguments.append(self.default if option is None else option)
            else:
                arguments.append(stream.delimited(delimiter) if delimiter else stream.argument())
        origin = (*call.origin, name)
        limits.check_nesting(len(origin))
        for token in reversed(self.body):
            if token.kind is not Kind.PARAMETER:
                stream.push([Token(token.kind, token.text, call.location, origin)])
            elif token.text != "##" and int(token.text[1]) <= len(arguments):
                stream.push(arguments[int(token.text[1]) - 1])


def read_definition(definer: str, stream: Stream, known: Callable[[str], Macro | None]) -> dict[str, Macro]:
    """What a definition defines. An environment `x` gives the macros `begin x` and `end x`."""
    stream.take(r"\*")
    if definer == r"\let":
        return _read_alias(stream, known)
    name = stream.name()
    if definer.endswith("def"):
        delimiters = [""]
        for token in stream.before(lambda t: is_mark(t, "{") or t.kind is Kind.PARAGRAPH, 40):
            if token.kind is Kind.PARAMETER:
                delimiters.append("")
            elif token.kind is not Kind.SPACE and not delimiters[-1]:
                delimiters[-1] = token.text
        return {name: Macro(stream.group() or [], delimiters)}
    if definer.endswith("DocumentCommand"):
        signature = "".join(token.text for token in stream.argument() if token.kind is Kind.TEXT).replace(" ", "")
        default: list[Token] | None = [] if signature[:1] in ("o", "O") else None
        return {name: Macro(stream.argument(), [""] * (1 + signature.count("m") + (default is not None)), default)}
    count = source_of(stream.option() or [])
    default = stream.option()
    macro = Macro(stream.argument(), [""] * (1 + (int(count) if count in list("123456789") else 0)), default)
    if definer.endswith("environment"):
        return {f"begin {name}": macro, f"end {name}": Macro(stream.argument())}
    return {name: macro}


def _read_alias(stream: Stream, known: Callable[[str], Macro | None]) -> dict[str, Macro]:
    if (name := stream.peek()) is None or name.kind is not Kind.COMMAND:
        return {}
    stream.argument()
    stream.take("=")
    if (target := stream.peek()) is None or target.location != name.location:
        return {}
    body = stream.argument()
    return {name.text: known(target.text) or Macro(body)}
