"""MathML and Word's equations in Unicode, on one line."""

from yoyaku.readers import scripts
from yoyaku.readers.trees import Element, child, tag

_INVISIBLE_OPERATORS = dict.fromkeys(range(0x2061, 0x2065))


def mathml_text(element: Element) -> str:
    """What a MathML element shows."""
    name = tag(element)
    if name in ("annotation", "annotation-xml", "mphantom", ""):
        return ""
    parts = [mathml_text(each) for each in element if tag(each)]
    first, second, third = [*parts, "", "", ""][:3]
    match name:
        case "msup":
            return first + scripts.exponent(second)
        case "msub" | "munder":
            return first + scripts.subscript(second)
        case "msubsup" | "munderover":
            return first + scripts.subscript(second) + scripts.exponent(third)
        case "mfrac":
            return scripts.fraction(first, second)
        case "msqrt":
            return "√" + scripts.grouped("".join(parts))
        case "mroot":
            return f"{scripts.exponent(second)}√{scripts.grouped(first)}"
        case "mfenced":
            return element.get("open", "(") + ",".join(parts) + element.get("close", ")")
        case "mtable" | "mtr":
            return " ".join(parts)
    return ("".join(parts) or (element.text or "").strip()).translate(_INVISIBLE_OPERATORS)


def omml_text(element: Element | None) -> str:
    """What an element of Office Math shows."""
    if element is None or (name := tag(element)) in ("del", "moveFrom", "") or name.endswith("Pr"):
        return ""

    def part(child_name: str) -> str:
        return omml_text(child(element, child_name))

    def sign(setting: str, default: str) -> str:
        found = child(child(element, name + "Pr"), setting)
        return default if found is None else "".join(map(str, found.values()))

    match name:
        case "t":
            return element.text or ""
        case "sSup" | "sSub" | "sSubSup":
            return part("e") + scripts.subscript(part("sub")) + scripts.exponent(part("sup"))
        case "f":
            return scripts.fraction(part("num"), part("den"))
        case "rad":
            return f"{scripts.exponent(part('deg'))}√{scripts.grouped(part('e'))}"
        case "nary":
            return sign("chr", "∫") + scripts.subscript(part("sub")) + scripts.exponent(part("sup")) + part("e")
        case "d":
            inside = sign("sepChr", "|").join(map(omml_text, element.iterfind("{*}e")))
            return sign("begChr", "(") + inside + sign("endChr", ")")
        case "acc":
            return part("e") + sign("chr", "\u0302")
    return "".join(map(omml_text, element))
