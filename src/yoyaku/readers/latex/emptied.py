"""The 言語処理学会論文誌 LaTeX corpus has the body of every macro emptied. Guess what each printed.

Taken at their word, the definitions would erase whole sections that an author wrapped in \\modified{…}.
"""

import re
from dataclasses import replace

from yoyaku.readers.latex.macros import Macro
from yoyaku.readers.latex.tokens import Kind, Token, source_of, tokenize
from yoyaku.readers.latex.typesetter import Typesetter
from yoyaku.text.script import has_japanese

PRINT_IF_WORDS = "printifwords@"
# What a name suggests. The first that fits counts, and one that hides text has a body that was always empty.
_BODIES = {
    ".*(?:comment|memo|todo|note|omit|ignore|hide|del).*": "",
    ".*label": r"\label{#1}",
    "fig|reffig": r"\figref{#1}",
    "tab|reftab": r"\tabref{#1}",
    "sec|refsec|ssec": r"\secref{#1}",
    "eq|ref.*|.*ref": r"\ref{#1}",
}


def restored(name: str, macro: Macro) -> Macro:
    """The macro with a likely body."""
    count = len(macro.delimiters) - 1
    body = next((body for pattern, body in _BODIES.items() if re.fullmatch(pattern, name.lower())), None)
    if body is None or count != 1:
        body = "" if body == "" else "".join(rf"\{PRINT_IF_WORDS}{{#{index + 1}}}" for index in range(min(count, 9)))
    return replace(macro, body=tokenize(body))


def print_if_words(paper: Typesetter, token: Token) -> None:
    """Print an argument unless it looks like a length, a code or a key."""
    tokens = paper.stream.argument()
    text = source_of([each for each in tokens if each.kind is Kind.TEXT])
    if (has_japanese(text) and not re.match("[a-z]+:", text)) or re.fullmatch(r"[A-Za-z][A-Za-z -]*", text):
        paper.stream.push(tokens)
