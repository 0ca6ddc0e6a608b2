"""Pointers to parts of the paper that a summary lacks: citations, figures, tables, formulas and sections.

A pointer goes only where the sentence is whole without it. One that stays makes the sentence unusable.
"""

import re

from yoyaku.text.script import HIRAGANA, JAPANESE, KANJI, KATAKANA

_COMMA = r"[、，,]\s*"
_CLAUSE_START = r"(?:^|(?<=[、，,]))\s*"
_NUMBER = r"(?:(?:[A-Z][.．]?)?\d+(?:[.．\-‐]\d+)*|\[\?\]|\?\?)"  # LaTeX prints ?? for a missing label.
_PANEL = r"(?:\s*[(（][a-z][)）])?"
_FLOAT = rf"(?:図|表|式|付録|リスト|Fig\.|Figure|Table)\s*(?:[(（]?{_NUMBER}[)）]?|[A-Z](?![A-Za-z])){_PANEL}"
_SECTION = rf"(?:第?\s*(?:{_NUMBER}|[一二三四五六七八九十]+)\s*[章節]|[前次本][章節]|§\s*{_NUMBER})"
# Corpora converted from LaTeX keep the noun and lose its number: 「表に示す」, 「章では」.
_BARE = rf"(?<![{KANJI}{KATAKANA}A-Za-zるたなの])(?:[図表]{_PANEL}|第?[章節]|式[(（]\s*[)）])"
_PLACE = rf"(?:{_FLOAT}|{_SECTION}|{_BARE}|[上下左右][図表式])"
_PLACES = rf"{_PLACE}(?:\s*(?:[、，,・と〜~]|および|及び)\s*(?:{_PLACE}|{_NUMBER})){{0,5}}"
_TOLD = (
    "(?:示(?:す|した|され[るた]|している|されている)|述べ[るた]|説明(?:した|する)|見られる|[わ分]かる|明らかな|ある)"
)

_CITED_NUMBERS = r"[1-9１-９]\d{0,2}(?:\s*[,，、\-–−~〜]\s*[1-9１-９]\d{0,2})*"
_YEAR = r"(?:19|20)\d\d[a-z]?"
_AUTHOR_YEAR = rf"[^\W\d][^()（）\[\]{HIRAGANA}\d]{{0,80}}(?:ら|ほか)?[\s,，]*{_YEAR}(?:\s*[,，]\s*{_YEAR})*"
_CITATION = re.compile(
    rf"""\s*(?: [\[［]\s*(?:{_CITED_NUMBERS}|[^\W\d][^\[\]\d]{{0,30}}[\s+]\d\d[a-z]?(?:\s*[,，;][^\[\]]{{1,80}})?)\s*[\]］]
              | [\[［(（]{_AUTHOR_YEAR}(?:\s*[;；,，]\s*{_AUTHOR_YEAR})*[\]］)）]
            )(?:\s*[,，]?\s*[\[［]{_CITED_NUMBERS}[\]］])*""",
    re.VERBOSE,
)
# After these a citation is itself the noun (「文献[3]では」, 「手法は[3]に従う」), or the brackets are not a citation.
_TAKES_CITATION = re.compile(
    r"(?:^|[、，,はがをにのとやでも]|文献|論文|から|より|区間|範囲|値域|配列|(?<![A-Za-z])[A-Za-z])$"
)
_CLAUSE_END = re.compile(r"\s*(?:[、，,。．.]|$)")
_ASIDE = re.compile(
    rf"""\s*[(（]\s* (?:(?:詳細|詳しく)は)? (?:{_PLACES}(?:の?[上下左右中央]{{1,2}})?|後述|前述)
         \s*(?:を?参照(?:のこと)?|[でに]後述)? \s*[)）]
       | (?<![文例式A-Za-z]) [(（]\s*[)）] (?=[、，,。．.])""",
    re.VERBOSE,
)
_AS_SHOWN = re.compile(
    rf"""(?: {_CLAUSE_START} | (?<=[はを]) )
         (?: (?:{_PLACES}\s*(?:に|で|から)も?|すでに|既に|先に|上で|以上){_TOLD}
           | (?:前述|上述|先述|後述)(?:の|した|する) )
         (?:ように(?!な[るっり]|する|し[たて、，,])|(?:とお|通)り(?![でにのだ]))(?:{_COMMA})?
       | {_CLAUSE_START} {_PLACES}\s*
         (?: のように(?!な[るっり]|する|し[たて、，,])(?:{_COMMA})? | (?:より|から|を見ると|によると){_COMMA} )""",
    re.VERBOSE,
)
_IN_SECTION = re.compile(rf"{_SECTION}(?:で|において)は?{_COMMA}|{_SECTION}(?:で|において)は")
# What a chapter found is a claim; what it "described" is a road map.
_FINDING = re.compile(r"(?<!述べ)(?<!説明し)(?<!紹介し)(?<!まとめ)(?<!概観し)(?<!論じ)(?<!記し)(?<!触れ)た[。．.]$")
_POINTER = re.compile(
    rf"""(?<![{KANJI}]) (?:{_FLOAT}|{_SECTION}) | (?:結果|以下|概要){_FLOAT} | \d\s*章 | [上下左右][図表式]
       | {_BARE}\s*(?: [,，] | では | で[述説示提紹] | に(?:おいて|示|まとめ|記|は|[、，,]) | は | 中
                     | の(?:よう|通り|とおり|例|結果|[上下左右]) | を参照 | より | から )
       | (?<![{KANJI}]) (?: 式[(（] | 例文?\s*[(（]\d | 文献\s*(?:[\[［(（\d]|で[はも]|に[詳よ示基]) )
       | \[\?\] | \?\? | [後前上先]述 | [同本]図
       # Road maps.
       | 本(?:論文|稿|報告)の(?:構成|流れ) | (?:論文|本稿)は.{{0,12}}(?:構成され|章から) | ^以[下降][、，,で]
       | (?:まず|最後に|次に).*(?:述べる|説明する|議論する|まとめる|概観する|紹介する)[。．.]$
       # Lists that follow.
       | (?:以下|下記|(?<![{KANJI}\d])次)の?
         (?: よう | とおり | 通り | に(?:示|述べ|挙げ|まとめ|記|説明|列挙) | \s*[\d一二三四五六]+\s*[つ点種個段] )
       | (?: (?<![\d{KANJI}{KATAKANA}%％℃A-Za-z])(?<!それ)以下 | 下記 ) (?:の|では|で[述説]|である|に|を)""",
    re.VERBOSE,
)
_SPACE_LEFT = re.compile(rf"\s+(?=[{JAPANESE}、，。．])")


def drop_citations(text: str) -> tuple[str, bool]:
    """The text without citation marks, and whether a mark had to stay because the sentence is built on it."""
    kept: list[str] = []
    position, stays = 0, False
    for mark in _CITATION.finditer(text):
        kept.append(text[position : mark.start()])
        position = mark.end()
        before = text[max(0, mark.start() - 3) : mark.start()]
        is_noun = _TAKES_CITATION.search(before) and not (
            _CLAUSE_END.match(text, position) and before[-1:] in "でがとも"
        )
        if is_noun or not before:
            kept.append(mark[0])
            stays = True
        elif space := _SPACE_LEFT.match(text, position):
            position = space.end()
    return "".join(kept) + text[position:], stays


def drop_pointers(text: str) -> str:
    """The text without 「（図2）」, 「表3に示すように，」 and the 「第3章では，」 before a finding."""
    text = _AS_SHOWN.sub("", _ASIDE.sub("", text))
    if _FINDING.search(text) and (opening := _IN_SECTION.match(text)):
        text = text[opening.end() :]
    return text


def has_pointer(text: str) -> bool:
    """Whether the text sends its reader to a figure, a section, or a list that follows."""
    return _POINTER.search(text) is not None
