"""Commands that print a character."""

import re
from functools import cache

from yoyaku.readers.names import names

# Those that pylatexenc lacks, or gives in a form that suits ASCII better than Japanese.
_SYMBOLS = {
    **{name: name for name in names("TeX LaTeX pLaTeX upLaTeX LuaLaTeX XeLaTeX BibTeX % & # _ $ { }")},
    **{name: name for name in names("arg det dim exp gcd inf lim ln log max min sup sin cos tan Pr argmax argmin")},
    **{"LaTeXe": "LaTeX2ε", "S": "§", "P": "¶", "yen": "¥", "textyen": "¥", "pounds": "£", "degree": "°", "|": "‖"},
    **{"ne": "≠", "neq": "≠", "land": "∧", "lor": "∨", "neg": "¬", "lnot": "¬", "iff": "⇔", "implies": "⇒"},
    **{"gets": "←", "colon": ":", "prime": "′", "cdots": "…", "dots": "…", "dotsc": "…", "sim": "〜", "ast": "*"},
    **{"epsilon": "ε", "phi": "φ", "lbrace": "{", "rbrace": "}", "lbrack": "[", "rbrack": "]", "slash": "/"},
    **{"bmod": " mod ", "mod": " mod ", "over": "/", "ddag": "‡", "bot": "⊥", "Box": "□", "bigcirc": "○"},
    **{"textless": "<", "textgreater": ">", "textbar": "|", "textunderscore": "_", "backslash": "＼", "vert": "|"},
    **{"lvert": "|", "rvert": "|", "Vert": "‖", "emptyset": "∅", "checkmark": "✓", "coloneqq": ":=", "etal": "et al."},
    **{"figurename": "図", "tablename": "表", "abstractname": "概要", "refname": "参考文献", "bibname": "参考文献"},
    **{"appendixname": "付録", "-": "", "/": "", "!": "", "@": "", "<": "", "=": "", ">": " "},
    # The bibliography styles of 言語処理学会.
    **{"BBA": "&", "JBA": "・", "Jetal": "他", "BBOP": "(", "BBCP": ")", "BBOQ": "“", "BBCQ": "”", "BBACOMMA": ","},
    **{"JBOQ": "「", "JBCQ": "」", "BPGS": "pp.", "BPG": "p.", "BVOL": "Vol.", "JVOL": "Vol."},
}
UNITS = {
    **{"kilo": "k", "mega": "M", "giga": "G", "centi": "c", "milli": "m", "micro": "μ", "nano": "n", "per": "/"},
    **{"meter": "m", "metre": "m", "second": "s", "minute": "min", "hour": "h", "gram": "g", "kilogram": "kg"},
    **{"hertz": "Hz", "volt": "V", "ampere": "A", "watt": "W", "ohm": "Ω", "kelvin": "K", "pascal": "Pa"},
    **{"newton": "N", "joule": "J", "liter": "L", "litre": "L", "mole": "mol", "decibel": "dB", "byte": "B"},
    **{"percent": "%", "celsius": "℃", "degreeCelsius": "℃", "squared": "²", "cubed": "³"},
}
ACCENTS = {
    **dict(zip("`'^~\"", "\u0300\u0301\u0302\u0303\u0308", strict=True)),
    **{"=": "\u0304", ".": "\u0307", "u": "\u0306", "v": "\u030c", "H": "\u030b", "c": "\u0327", "r": "\u030a"},
    **{"hat": "\u0302", "widehat": "\u0302", "tilde": "\u0303", "widetilde": "\u0303", "bar": "\u0304"},
    **{"overline": "\u0304", "dot": "\u0307", "ddot": "\u0308", "vec": "\u20d7", "check": "\u030c", "not": "\u0338"},
}
_LIGATURES = {"``": "“", "''": "”", "`": "‘", "---": "—", "--": "–"}
_LIGATURE = re.compile("``|''|---|--|`(?:([^`']{0,40})'(?!'))?")


def symbol(command: str) -> str | None:
    """What a command without arguments prints, if that is known."""
    name = command[1:]
    return _SYMBOLS[name] if name in _SYMBOLS else _library().get(name)


def with_ligatures(text: str) -> str:
    """Quotation marks and dashes as TeX prints them."""
    return _LIGATURE.sub(lambda found: _LIGATURES[found[0]] if found[1] is None else f"‘{found[1]}’", text)


@cache
def _library() -> dict[str, str]:
    from pylatexenc.latex2text import get_default_latex_context_db

    specs = get_default_latex_context_db().iter_macro_specs()
    # The longer replacements are templates for commands with arguments.
    return {
        s.macroname: s.simplify_repl
        for s in specs
        if isinstance(s.simplify_repl, str) and re.fullmatch(r"[^%\s]{1,6}", s.simplify_repl)
    }
