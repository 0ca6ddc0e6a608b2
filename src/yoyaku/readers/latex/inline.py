"""Commands that print within a line: references, formulas, accents and units."""

import re
import unicodedata

from yoyaku.readers import scripts
from yoyaku.readers.latex import symbols, vocabulary
from yoyaku.readers.latex.numbering import has_placeholder
from yoyaku.readers.latex.tokens import Kind, Token, source_of
from yoyaku.readers.latex.typesetter import Handler, Typesetter

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)"
_UNIT = r"\s*(?:true)?(?:pt|mm|cm|in|em|ex|zw|zh|bp|pc|sp|mu|fil+|Q|H)(?![a-z])"
_LENGTH = re.compile(rf"(?:\s*(?:=|to|plus|minus|width|height|depth)?\s*{_NUMBER}{_UNIT})+")
_ASSIGNMENT = re.compile(rf"\s*=\s*(?:{_NUMBER})?")
_REGISTER = re.compile(r"\\[a-z@]*(?:width|height|skip|indent|sep|size|margin|length|penalty|badness|after|stretch)")
_LENGTH_ARGUMENT = re.compile(rf"{_NUMBER}{_UNIT}|(?:{_NUMBER})?{_REGISTER.pattern}")
_BLACKBOARD = dict(zip("CNQRZ", "ℂℕℚℝℤ", strict=True))


def take_arguments(paper: Typesetter, signature: str) -> None:
    """Drop the arguments that are not printed, and leave the rest to be read."""
    printed: list[Token] = []
    for kind in signature:
        if kind == "o":
            paper.stream.option()
        elif kind == "+":
            printed += paper.stream.argument()
        else:
            paper.stream.argument()
    paper.stream.push(printed)


def other_command(paper: Typesetter, token: Token) -> None:
    """A symbol, or a command that is not known: its name and any length after it go, and its text stays."""
    name, stream = token.text[1:], paper.stream
    if (text := paper.units.get(name) or symbols.symbol(token.text)) is not None:
        following = stream.peek()
        is_function = paper.in_math and len(text) > 1 and text.isalpha() and following and following.text[0].isalnum()
        paper.write(text + " " if is_function else text, token)
    elif name in vocabulary.LENGTH_TAKERS or _REGISTER.fullmatch(token.text):
        if not stream.take(_LENGTH) and (stream.take(_ASSIGNMENT) or name != "hbox"):
            stream.take(rf"\s*(?:{_NUMBER}|-)$")
    elif not paper.in_math and not stream.take(_LENGTH):
        drop_lengths(paper)


def drop_lengths(paper: Typesetter) -> None:
    """Drop arguments that are only a length, after a command or environment that is not known."""
    while (group := paper.stream.short_group()) and _LENGTH_ARGUMENT.fullmatch(source_of(group)):
        paper.stream.argument()


def citation(paper: Typesetter, token: Token) -> None:
    """\\cite and its many relatives."""
    stream = paper.stream
    stream.take(r"\*")
    stream.take("<[^<>]*>")
    notes = [paper.text(option) for _ in range(2) if (option := stream.option()) is not None]
    keys = [key for key in "".join(stream.name().split()).split(",") if key]
    if keys:
        names_author = bool(vocabulary.NAMING_CITATION.fullmatch(token.text))
        paper.write(paper.numbering.citation(keys, names_author=names_author), token)
    # A page number can go, but 「など」 is part of the sentence.
    paper.write("".join(note for note in notes if note in ("など", "等", "他", "ほか")), token)


def _reference(paper: Typesetter, token: Token) -> None:
    paper.stream.take(r"\*")
    form = vocabulary.REFERENCES[token.text[1:]]
    keys = paper.stream.name()
    each = [keys] if form else keys.split(",")
    paper.write("，".join(paper.numbering.reference(key.strip(), form) for key in each), token)


def _label(paper: Typesetter, token: Token) -> None:
    paper.numbering.labels[paper.stream.name()] = paper.numbering.current


def _accent(paper: Typesetter, token: Token) -> None:
    name, base = token.text[1:], paper.argument_text()
    if len(base) == 1:
        base = unicodedata.normalize("NFC", base.replace("ı", "i") + symbols.ACCENTS[name])
    paper.write(base or (name if name in "^~" else ""), token)


def _fraction(paper: Typesetter, token: Token) -> None:
    after_digit = paper.writer.last_character.isdigit()
    text = scripts.fraction(paper.argument_text(), paper.argument_text())
    following = paper.stream.peek()
    # 2\frac{1}{2} is not 21/2, nor \frac{1}{2}x 1/2x.
    has_factor = paper.in_math and following and (following.text[0].isalnum() or following.text in (r"\sum", r"\log"))
    paper.write(f"({text})" if after_digit or has_factor else text, token)


def _root(paper: Typesetter, token: Token) -> None:
    degree = scripts.exponent(paper.text(paper.stream.option() or [], in_math=True))
    paper.write(f"{degree}√{scripts.grouped(paper.argument_text())}", token)


def _binomial(paper: Typesetter, token: Token) -> None:
    paper.write(f"C({paper.argument_text()},{paper.argument_text()})", token)


def _blackboard(paper: Typesetter, token: Token) -> None:
    letter = paper.argument_text()
    paper.write(_BLACKBOARD.get(letter, letter), token)


def _text_in_math(paper: Typesetter, token: Token) -> None:
    if token.text == r"\hbox":
        other_command(paper, token)
    if paper.in_math:
        tokens = paper.stream.argument()
        before, after = (" " if end and end[0].kind is Kind.SPACE else "" for end in (tokens[:1], tokens[-1:]))
        paper.write(before + paper.text(tokens) + after, token)


def _formula(paper: Typesetter, token: Token) -> None:
    tokens = paper.stream.until(lambda t: t.text == r"\)") if token.text == r"\(" else paper.stream.argument()
    paper.write(paper.text(tokens or [], in_math=True), token)


def _verbatim(paper: Typesetter, token: Token) -> None:
    """A \\verb that a macro began, as the template of 情報処理学会 does with \\|…|."""
    if fence := paper.stream.take(r"\S"):
        paper.write("".join(each.text for each in paper.stream.delimited(fence)), token)


def _quantity(paper: Typesetter, token: Token) -> None:
    paper.stream.option()
    outer, paper.units = paper.units, symbols.UNITS
    parts = [paper.text(paper.stream.argument(), in_math=True) for _ in range(1 + (token.text in (r"\SI", r"\qty")))]
    paper.units = outer
    paper.write(" ".join(parts), token)


def _code_point(paper: Typesetter, token: Token) -> None:
    digits = paper.stream.name()
    is_hexadecimal = token.text == r"\UTF" or digits.startswith('"')
    if re.fullmatch('"?[0-9A-Fa-f]{1,5}' if is_hexadecimal else "[0-9]{1,5}", digits):
        character = chr(int(digits.lstrip('"'), 16 if is_hexadecimal else 10))
        paper.write(character if character.isprintable() else "", token)


def _circled(paper: Typesetter, token: Token) -> None:
    text = paper.argument_text()
    is_small = not has_placeholder(text) and re.fullmatch("[1-9]|1[0-9]|20", text)
    paper.write(chr(ord("①") + int(text) - 1) if is_small else f"({text})", token)


def _space(paper: Typesetter, token: Token) -> None:
    if token.text == r"\hspace":
        paper.stream.take(r"\*")
        if paper.stream.name().startswith("-"):
            return
    paper.writer.space()


def _delimiter(paper: Typesetter, token: Token) -> None:
    paper.stream.take(r"\.")


HANDLERS: dict[str, Handler] = {
    **dict.fromkeys(symbols.ACCENTS, _accent),
    **dict.fromkeys(vocabulary.REFERENCES, _reference),
    **dict.fromkeys(vocabulary.TEXT_IN_MATH, _text_in_math),
    **dict.fromkeys([*vocabulary.SPACES, "hspace"], _space),
    **dict.fromkeys(["frac", "dfrac", "tfrac", "cfrac", "nicefrac", "sfrac"], _fraction),
    **dict.fromkeys(["SI", "si", "qty", "unit", "num"], _quantity),
    **dict.fromkeys(["UTF", "symbol"], _code_point),
    **dict.fromkeys(["textcircled", "ajMaru", "maru"], _circled),
    **dict.fromkeys(["(", "ensuremath"], _formula),
    **dict.fromkeys(["left", "right"], _delimiter),
    "label": _label,
    "sqrt": _root,
    "binom": _binomial,
    "mathbb": _blackboard,
    "verb": _verbatim,
    "textsuperscript": lambda paper, token: paper.shift(scripts.superscript, token),
    "textsubscript": lambda paper, token: paper.shift(scripts.subscript, token),
}
