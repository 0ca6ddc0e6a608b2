"""The text of a Markdown paragraph, without its markup."""

import re
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from yoyaku.document import Location, Role
from yoyaku.readers import scripts
from yoyaku.readers.blocks import Block, Line
from yoyaku.readers.dollars import MATH, math_text
from yoyaku.readers.names import names

_EXTENSIONS = re.compile(
    rf"""(?P<kept>\\.|``[^\n]{{1,500}}?``|`[^`\n]{{1,500}}`)
      | (?P<math>{MATH.pattern.replace(" {", "[ ]{")})
      | (?<=[0-9A-Za-z)])(?P<times>\*)(?=[0-9A-Za-z(])
      | (?P<stars>\*{{2,3}})(?P<bold>[^\s*](?:[^*]{{0,500}}[^\s*])?)(?P=stars)
      | (?<![\x21-\x7e])\*(?P<italic>[「『（][^*\n]{{1,200}}|[^\s*][^*\n]{{0,200}}[」』）。．])\*
      | \[(?P<citation>-?@[^\[\]\n]{{1,300}})\](?!\()
      | (?P<dropped>\[\^[^\]\s]{{1,50}}\]|\^\[[^\[\]]{{1,500}}\]
        | \{{(?:[#.][^{{}}\n]{{1,200}}|-|width=[^{{}}\n]{{1,50}})\}})
    """,
    re.VERBOSE,
)
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_CROSS_REFERENCE = re.compile(r"(fig|tbl?|tab|eq|sec|lst):")
_HIDING = ("rt", "rp", "del", "s")
_HTML = {
    *_HIDING,
    *names("sup sub br ruby rb b i u em strong span small big code kbd mark ins cite q tt var center p"),
}
_SHIFTS = {"sup": scripts.superscript, "sub": scripts.subscript}


class InlineReader:
    """Reads a document's paragraphs in order, numbering pandoc's citations as they first appear."""

    def __init__(self, parser: MarkdownIt, links: dict[str, Any]) -> None:
        self._parser = parser
        self._links = links
        self._numbers: dict[str, dict[str, int]] = {}

    def read(self, content: str, first_line: int) -> tuple[list[Line], list[Block]]:
        """A paragraph's lines, and the captions of its pictures."""
        lines: list[list[str]] = [[]]
        captions = []
        opened: dict[str, int] = {}
        for token in self._tokens(content):
            if token.type in ("softbreak", "hardbreak"):
                lines.append([])
                opened.clear()
            elif token.type == "image":
                caption = "".join(each.content for each in token.children or [])
                captions.append(Block.of(Role.CAPTION, caption, Location(line=first_line + len(lines) - 1)))
            elif token.type in ("text", "text_special", "code_inline"):
                lines[-1].append(token.content)
            elif token.tag == "s":
                _apply_tag("s", token.nesting < 0, lines[-1], opened)
            elif token.type == "html_inline" and (tag := re.match(r"<(/?)([A-Za-z][\w-]*)", token.content)):
                if tag[2].lower() in _HTML or tag[1] or "=" in token.content:
                    _apply_tag(tag[2].lower(), bool(tag[1]), lines[-1], opened)
                else:  # As in List<String> or the token <EOS>.
                    lines[-1].append(token.content)
        texts = enumerate(map("".join, lines), first_line)
        return [Line(text, Location(line=number)) for number, text in texts if text.strip()], captions

    def _tokens(self, content: str) -> list[Token]:
        parsed = self._parser.parseInline(_EXTENSIONS.sub(self._extension, content), self._links)
        return parsed[0].children or []

    def _extension(self, found: re.Match[str]) -> str:
        """CommonMark has no formulas or citations, and leaves the stars of **「要約」**です in the text."""
        if found["math"]:
            text = math_text(found)
            return text if text == found[0] else _PUNCTUATION.sub(r"\\\g<0>", text)
        if found["times"]:
            return r"\*"
        if emphasized := found["bold"] or found["italic"]:
            return _EXTENSIONS.sub(self._extension, emphasized)
        if found["citation"]:
            keys = re.findall(r"@([^\s;,]+)", found["citation"])
            numbers = ",".join(str(self._number(key)) for key in keys)
            return numbers if keys and _CROSS_REFERENCE.match(keys[0]) else rf"\[{numbers}\]"
        return found["kept"] or ""

    def _number(self, key: str) -> int:
        kind = _CROSS_REFERENCE.match(key)
        numbers = self._numbers.setdefault(kind[1] if kind else "", {})
        return numbers.setdefault(key, len(numbers) + 1)


def _apply_tag(name: str, closes: bool, pieces: list[str], opened: dict[str, int]) -> None:
    if name == "br":
        pieces.append(" " if pieces and pieces[-1][-1:].isascii() else "")
    elif not closes:
        opened[name] = len(pieces)
    elif (start := opened.pop(name, None)) is not None and (name in _HIDING or name in _SHIFTS):
        pieces[start:] = [_SHIFTS[name]("".join(pieces[start:])) if name in _SHIFTS else ""]
