"""Choose what each command does, and which of the author's definitions count."""

from yoyaku.document import Role
from yoyaku.readers.latex import asides, divisions, emptied, environments, front, includes, inline, symbols, vocabulary
from yoyaku.readers.latex.macros import DEFINERS, Macro, read_definition
from yoyaku.readers.latex.numbering import SECTIONS
from yoyaku.readers.latex.tokens import Kind, Token
from yoyaku.readers.latex.typesetter import Handler, Typesetter
from yoyaku.readers.names import names

# Authors redefine these to change how they look. What they mean stays.
_FIXED = frozenset(SECTIONS) | names(
    r"""begin end item caption footnote cite ref label bibitem input include appendix maketitle par \ document
    abstract thebibliography figure table itemize enumerate description equation"""
)


def dispatch(paper: Typesetter, token: Token) -> None:
    """Carry out a command that the author did not define, or open a group."""
    name = token.text[1:]
    if token.kind is Kind.MARK:
        if (first := paper.stream.peek()) and first.text in divisions.BOLD:
            divisions.bold(paper, token)
    elif name in ("textbf", "textgt") and not paper.in_math:
        divisions.bold(paper, token)
    elif handler := _HANDLERS.get(name):
        handler(paper, token)
    elif signature := vocabulary.ARGUMENTS.get(name):
        paper.stream.take(r"\*")
        inline.take_arguments(paper, signature)
    elif vocabulary.CITATION.fullmatch(name):
        inline.citation(paper, token)
    elif not paper.in_math and (role := vocabulary.field_role(name)):
        front.field(paper, token, role)
    elif not paper.conditionals.handle(token, paper.in_math):
        inline.other_command(paper, token)


def _define(paper: Typesetter, token: Token, *, in_package: bool = False) -> None:
    definitions = read_definition(token.text, paper.stream, paper.macros.get)
    bodies = [each for macro in definitions.values() for each in macro.body]
    # A definition in terms of LaTeX's internals means nothing without them.
    if any(each.kind is Kind.COMMAND and "@" in each.text[:-1] for each in bodies):
        return
    if any(each.kind is Kind.PARAMETER for each in bodies):
        paper.may_be_emptied = False
    for key, macro in definitions.items():
        is_command = key.startswith("\\")
        name = key[1:] if is_command else key.partition(" ")[2]
        role = vocabulary.field_role(name)
        is_constant = is_command and len(macro.delimiters) == 1
        if is_constant and macro.body and not in_package:
            _declare(paper, token, role, macro)
        is_field = role in (Role.TITLE, Role.ABSTRACT) and not is_constant and name != "summary"
        is_emptied = paper.may_be_emptied and not macro.body
        yields = in_package or is_emptied or token.text == r"\providecommand"
        if name in _FIXED or is_field or (role is Role.BACK_MATTER and not is_command):
            continue
        if not (yields and _is_built_in(name)):
            paper.macros[key] = emptied.restored(name, macro) if is_emptied and is_command else macro


def _declare(paper: Typesetter, token: Token, role: Role | None, macro: Macro) -> None:
    """Some thesis classes ask for \\def\\title{…} in place of \\title{…}."""
    if role is Role.TITLE:
        brace = token._replace(kind=Kind.MARK)
        paper.stream.push([brace._replace(text="{"), *macro.body, brace._replace(text="}")])
        front.field(paper, token, role)


def _is_built_in(name: str) -> bool:
    tables = (_HANDLERS, vocabulary.ARGUMENTS, vocabulary.ENVIRONMENT_ROLES)
    if name in symbols.ACCENTS:
        return False
    is_known = any(name in table for table in tables) or symbols.symbol("\\" + name) is not None
    return is_known or bool(vocabulary.CITATION.fullmatch(name) or vocabulary.field_role(name))


def _use_package(paper: Typesetter, token: Token) -> None:
    """Take the simple definitions of a package that lies beside the paper, and nothing else of it."""
    paper.stream.option()
    for name in paper.stream.name().split(","):
        with paper.stream.only(includes.load(paper, f"{name.strip()}.sty") or []):
            while each := paper.stream.pop():
                if each.text in DEFINERS and each.text != r"\let":
                    _define(paper, each, in_package=True)


_HANDLERS: dict[str, Handler] = {
    **inline.HANDLERS,
    **divisions.HANDLERS,
    **environments.HANDLERS,
    **asides.HANDLERS,
    **{definer[1:]: _define for definer in DEFINERS},
    **dict.fromkeys(vocabulary.FONT_SIZES, front.large_type),
    **dict.fromkeys(["input", "include", "subfile", "import", "subimport"], includes.include),
    **dict.fromkeys(["documentclass", "documentstyle"], front.start_preamble),
    **dict.fromkeys(["subtitle", "jsubtitle"], front.subtitle),
    emptied.PRINT_IF_WORDS: emptied.print_if_words,
    "usepackage": _use_package,
    "bibliography": includes.bibliography,
    "endinput": includes.end_input,
}
