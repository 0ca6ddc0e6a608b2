"""Plain text."""

import re
from dataclasses import replace
from pathlib import Path

from yoyaku.document import Location, Role
from yoyaku.readers import limits
from yoyaku.readers.blocks import Block, Line
from yoyaku.readers.decoding import decode_file
from yoyaku.readers.dollars import MATH, math_text
from yoyaku.readers.structure import infer_structure
from yoyaku.readers.wrapping import paragraphs

_LINE_END = re.compile("\r\n|[\n\r\u2028\u2029]")
_RULE = re.compile(r"\s*[-=_*─━―]{3,}\s*")
# Text converted from PDF sets code and formulas off as Markdown does.
_FENCES = {"```": Role.CODE, "$$": Role.FORMULA}


def read_blocks(path: Path, encoding: str | None = None) -> list[Block]:
    """The blocks of a text file."""
    return text_blocks(decode_file(path, encoding))


def text_blocks(text: str) -> list[Block]:
    """The blocks of a text."""
    limits.check_characters(len(text))
    lines = [
        Line("" if _RULE.fullmatch(line) else line, Location(line=number))
        for number, line in enumerate(_LINE_END.split(text.removeprefix("\ufeff")), 1)
    ]
    blocks = take_fenced(lines)
    blocks += (Block(Role.PARAGRAPH, tuple(map(_with_math, paragraph))) for paragraph in paragraphs(lines))
    return infer_structure(sorted(blocks, key=lambda block: block.location.line or 0))


def take_fenced(lines: list[Line]) -> list[Block]:
    """Blank the lines between fences, and return them as blocks. A fence that is never closed is ordinary text."""
    blocks = []
    start, fence = 0, None
    for index, line in enumerate(lines):
        text = line.text.strip()
        if fence is None and (fence := next((mark for mark in _FENCES if text.startswith(mark)), None)):
            start, text = index, text.removeprefix(fence)
        if fence and text.endswith(fence):
            blocks.append(Block(_FENCES[fence], tuple(lines[start : index + 1])))
            lines[start : index + 1] = [Line("")] * (index + 1 - start)
            fence = None
        elif fence == "$$" and (fence in text or not line.text.strip()):
            fence = None
    return blocks


def _with_math(line: Line) -> Line:
    return replace(line, text=MATH.sub(math_text, line.text)) if "$" in line.text else line
