"""Split LaTeX source into tokens, dropping comments as TeX does."""

import re
from enum import Enum, auto
from typing import NamedTuple

from yoyaku.document import Location
from yoyaku.text.script import JAPANESE


class Kind(Enum):
    TEXT = auto()
    COMMAND = auto()
    MARK = auto()  # One of { } [ ] $ $$ ^ _ & ~
    SPACE = auto()
    PARAGRAPH = auto()
    PARAMETER = auto()
    LITERAL = auto()  # Text in which no character is special, as in \verb.
    LISTING = auto()
    END_OF_FILE = auto()


class Token(NamedTuple):
    """`text` is as typed, backslash included. `origin` names the macros whose expansion made the token."""

    kind: Kind
    text: str
    location: Location
    origin: tuple[str, ...] = ()


_LISTINGS = r"[BL]?[Vv]erbatim(?:tab)?\*?|lstlisting|minted|alltt|boxedverbatim|spverbatim"
_UNPRINTED = r"comment|filecontents\*?|tikzpicture|pspicture\*?|picture|luacode\*?|CCSXML"
_ORDINARY = r"[^\\{}\[\]$^_&~%#\n \t]"
_TOKEN = re.compile(
    rf"""(?P<text>{_ORDINARY}+(?:[ \t]+{_ORDINARY}+)*|\#(?![\#1-9]))
      | (?P<newline>[ \t]*\n[ \t]*)
      | (?P<space>[ \t]+)
      | (?P<mark>\$\$|[{{}}\[\]$^_&~])
      | (?P<comment>%[^\n]*\n?[ \t]*)
      | (?P<parameter>\#[\#1-9])
      | \\begin[ ]*\{{(?:(?P<listing>{_LISTINGS})|(?P<unprinted>{_UNPRINTED}))\}}(?![ \t]*\}})
      | \\(?:verb\*?|lstinline(?:\[[^\]\n]{{0,200}}\])?)
        (?P<fence>[^A-Za-z\s{{*])(?!\}}\s*\n)(?P<verb>[^\n]{{0,999}}?)(?P=fence)
      | \\(?:url|path|nolinkurl|lstinline)\{{(?P<url>[^{{}}\n]*)\}}(?<!\#[1-9]\}})
      | (?P<link>\\href\{{[^{{}}\n]*\}})
      | (?P<word>\\(?:[A-Za-z@]+|[{JAPANESE}]+))[ \t]*
      | (?P<symbol>\\[^\n]?)
    """,
    re.VERBOSE,
)
_KINDS = {
    **{"text": Kind.TEXT, "space": Kind.SPACE, "mark": Kind.MARK, "parameter": Kind.PARAMETER},
    **{"word": Kind.COMMAND, "symbol": Kind.COMMAND, "verb": Kind.LITERAL, "url": Kind.LITERAL},
}
# These stand for references that are not known yet. Unicode reserves them for such internal use.
_RESERVED = re.compile("[\ufdd0\ufdd1]")


def tokenize(source: str, file: str | None = None) -> list[Token]:
    """The tokens of one file."""
    source = _RESERVED.sub("", source)
    # The backslash key of a Japanese Mac types a yen sign, as does a conversion from Shift_JIS.
    if "\\" not in source and re.search("¥(?:begin|section|chapter|cite)", source):
        source = source.replace("¥", "\\")
    tokens: list[Token] = []
    unclosed: set[str] = set()
    position, line, previous = 0, 1, "newline"
    location = Location(line=line, file=file)
    while found := _TOKEN.match(source, position):
        group, position = found.lastgroup or "", found.end()
        if kind := _KINDS.get(group):
            text = found[group]
            tokens.append(Token(kind, re.sub(r"\\(?=[%#_&~])", "", text) if group == "url" else text, location))
        elif group == "newline":
            tokens.append(Token(Kind.PARAGRAPH if previous in ("newline", "comment") else Kind.SPACE, "\n", location))
        elif group in ("listing", "unprinted") and (closing := f"\\end{{{found[group]}}}") not in unclosed:
            if (end := source.find(closing, position)) < 0:
                unclosed.add(closing)
            else:
                if group == "listing":
                    tokens.append(Token(Kind.LISTING, source[position:end], location))
                position = end + len(closing)
        if not kind and (breaks := source.count("\n", found.start(), position)):
            line += breaks
            location = Location(line=line, file=file)
        previous = group
    return tokens


def source_of(tokens: list[Token]) -> str:
    """The tokens as typed, for a name or a key."""
    return "".join(token.text for token in tokens).strip()


def is_mark(token: Token | None, mark: str) -> bool:
    """Whether the token is this special character, rather than text that spells it."""
    return token is not None and token.text == mark and token.kind is Kind.MARK
