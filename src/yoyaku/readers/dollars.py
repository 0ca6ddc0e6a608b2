"""Formulas between dollar signs, in text that is not LaTeX."""

import re

from yoyaku.text.script import has_japanese

# 「$5から$10」 is money: a formula has no space inside its signs, and no digit after the second.
MATH = re.compile(r" {0,2}(?<![\\$])(?P<sign>\$\$?)(?P<formula>[^\s$](?:[^$\n]{0,500}[^\s$\\])?)(?P=sign)(?!\d) {0,2}")


def math_text(found: re.Match[str]) -> str:
    """The text that a match of `MATH` stands for, with no space left beside Japanese."""
    formula = found["formula"]
    if has_japanese(formula) and not re.search(r"[\\_^=]", formula):
        return found[0]
    from yoyaku.readers.latex import formula_text

    before, after = found.string[found.start() - 1 : found.start()], found.string[found.end() : found.end() + 1]
    left = " " if found[0].startswith(" ") and before.isascii() else ""
    right = " " if found[0].endswith(" ") and after.isascii() else ""
    return left + formula_text(formula) + right
