"""What the commands and environments of LaTeX and of Japanese societies' classes mean for the text."""

import re

from yoyaku.document import Role
from yoyaku.readers.names import names


def _table(meanings: dict[str, str]) -> dict[str, str]:
    return {name: meaning for meaning, text in meanings.items() for name in names(text)}


# The arguments that a command takes: o optional, - not printed, + printed. Others print whatever is in braces.
ARGUMENTS = _table(
    {
        "-": """vspace pagestyle thispagestyle pagenumbering bibliographystyle nocite index phantom hphantom vphantom
            newlength hypersetup lstset graphicspath geometry cline hhline noalign epsfile psfig epsfig special
            markright linespread usetikzlibrary tikzset theoremstyle urlstyle includeonly hyphenation addvspace
            enlargethispage setstretch mathversion fontfamily fontseries fontshape kanjifamily selectlanguage
            setlist sisetup jlreqsetup ltjsetparameter cmidrule addbibresource bibliography usecounter
            stepcounter arabic roman Roman alph Alph value glossary typeout AtBeginDvi addfontfeatures""",
        "o-": """includegraphics includesvg includepdf epsfbox epsffile psbox color pagecolor rowcolor cellcolor
            captionsetup verbatiminput todo marginpar setmainfont setmainjfont ding sout deleted""",
        "--": """setlength addtolength addtocounter settowidth markboth fontsize addtocontents numberwithin
            DeclareGraphicsExtensions lstdefinestyle lstdefinelanguage setulminsep inputminted""",
        "---": "definecolor addcontentsline crefname Crefname",
        "o--": "rule",
        "-o": "newcounter",
        "o": """footnotemark linebreak nolinebreak pagebreak nopagebreak toprule midrule bottomrule printbibliography
            newpage clearpage cleardoublepage""",
        "oo+": "makebox framebox",
        "ooo-+": "parbox",
        "o-+": "textcolor colorbox rotatebox foreignlanguage hyperlink hypertarget",
        "-o+": "scalebox",
        "-oo+": "raisebox",
        "--+": "multicolumn resizebox fcolorbox",
        "o-o-o+": "multirow",
        "o+": "shortstack hyperref smash added makecell",
        "o+-": "ruby jruby replaced",
        "+-": "texorpdfstring",
        "-+": "stackrel overset underset",
        "-+-": "ifthenelse IfFileExists",
    }
)

SPACES = names(", ; : quad qquad enspace thinspace space hfill hfil xspace newblock and nobreakspace") | {" ", "", "\t"}
PARAGRAPH_ENDS = names("par bigskip medskip smallskip vfill maketitle tableofcontents")
# These are followed by a length that is not in braces.
LENGTH_TAKERS = names("kern hskip vskip mskip mkern raise lower hrule vrule hbox vbox penalty setbox")
TEXT_IN_MATH = names("text mbox hbox textrm textit textbf texttt textsf textnormal intertext")
FONT_SIZES = {"large": 1, "Large": 2, "LARGE": 3, "huge": 4, "Huge": 5, "HUGE": 6}

REFERENCES = _table(
    {
        "{}": "ref subref pageref vref",
        "({})": "eqref",
        "図{}": "figref Figref",
        "表{}": "tabref Tabref tblref tableref",
        "式({})": "equref eqnref",
        "": "autoref cref Cref secref chapref",
    }
)
CITATION = re.compile(r"(?:short|full|paren|auto|text|super|foot|up|online|[jJ])?[cC]ite(?:[A-Za-z]{0,8})")
NAMING_CITATION = re.compile(r".*(?:ite(?:A|t|N|alt|author)|textcite)")

_JAPANESE = "(?:j|ja|jp|jpn|japanese|thesis|paper|main|my|和文|論文)?"
_ENGLISH = "(?:e|en|eng|english|ej|英文)"
_ABSTRACT = "(?:abstract|abst|summary|概要|要旨|あらまし)"
_KEYWORDS = "(?:keywords?|キーワード)"
# Every university has a class of its own, so these go by the shape of the name, in lower case.
_FIELDS = {
    Role.TITLE: f"{_JAPANESE}(?:title|題目|タイトル|表題)(?:j|ja|jp|japanese)?",
    Role.ABSTRACT: f"{_JAPANESE}{_ABSTRACT}(?:j|ja|jp|japanese)?",
    Role.KEYWORDS: f"{_JAPANESE}{_KEYWORDS}(?:j|ja|jp|japanese)?",
    Role.FRONT_MATTER: f"{_ENGLISH}(?:title|subtitle|{_ABSTRACT}|{_KEYWORDS})|(?:title|abstract|keywords?){_ENGLISH}"
    r"|(?:[je]|head|short)?(?:authors?|address|affiliations?|name)|author(?:list|entry)|(?:head|short|running)title"
    r"|[jep]?affil[a-z]*|affiref|[je]?date|institute|inst|shozoku|e?mail|thanks|journalhead|titlepage|field"
    r"|[je]?(?:supervisor|advis[eo]r|department|university)|(?:re)*(?:received|revised)|accepted|再*受付|採録|著者|所属",
    Role.BACK_MATTER: r"ack|acks|acknowledge?ments?|謝辞|appendi(?:x|ces)"
    r"|bio(?:graphy|author|title)|profile|choshashoukai",
}
_FIELD = re.compile("|".join(f"(?P<{role.name}>{pattern})" for role, pattern in _FIELDS.items()))

ROWS_NUMBERED = names("eqnarray align gather flalign alignat")
DISPLAYS = ROWS_NUMBERED | {"equation", "multline", "displaymath"}
LISTS = names("itemize enumerate description list trivlist compactitem compactenum exe xlist")
FLOAT_COUNTERS = _table(
    {
        "figure": "figure wrapfigure sidewaysfigure figurehere",
        "table": "table wraptable sidewaystable longtable tablehere",
        "algorithm": "algorithm",
        "lstlisting": "listing",
        "subfigure": "subfigure subtable",
    }
)
ENVIRONMENT_ROLES = {
    **dict.fromkeys(["figure", "wrapfigure", "sidewaysfigure", "figurehere", "subfigure"], Role.FIGURE),
    **dict.fromkeys(["table", "wraptable", "sidewaystable", "tablehere", "subtable", "tabbing"], Role.TABLE),
    **dict.fromkeys(["tabular", "tabularx", "tabulary", "longtable", "supertabular", "tblr"], Role.TABLE),
    **dict.fromkeys(["algorithm", "algorithmic", "listing", "program"], Role.CODE),
    **dict.fromkeys([*DISPLAYS, "prooftree", "mathpar"], Role.FORMULA),
    **dict.fromkeys(LISTS, Role.ITEM),
    "thebibliography": Role.REFERENCE,
}
ENVIRONMENT_ARGUMENTS = _table(
    {
        "o-": "tabular array longtable supertabular subfigure subtable tblr itembox boxedminipage",
        "ooo-": "minipage",
        "-o-": "tabular* tabularx tabulary",
        "o-o-": "wrapfigure wraptable",
        "--": "list CJK adjustwidth",
        "-": "thebibliography multicols alignat spacing otherlanguage indention",
    }
)
# These change only the type, so a sentence runs through them.
INLINE_ENVIRONMENTS = names("small footnotesize scriptsize normalsize em bf it tt sloppypar math CJK")


def field_role(name: str) -> Role | None:
    """The role of the text in a command or environment that gives a part of the front or back matter."""
    found = _FIELD.fullmatch(name.lower())
    return Role[found.lastgroup] if found and found.lastgroup else None
