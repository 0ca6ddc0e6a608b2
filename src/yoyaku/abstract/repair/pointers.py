"""Pointers to parts of the paper that a summary lacks: figures, tables, formulas and sections.

A pointer goes only where the sentence is whole without it. One that stays makes the sentence unusable.
"""

import re

from yoyaku.abstract.moves import examines, presents, states_finding
from yoyaku.text.script import KANJI, KATAKANA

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

_ASIDE = re.compile(
    rf"""\s*[(（]\s* (?:(?:詳細|詳しく)は)? (?:{_PLACES}(?:の?[上下左右中央]{{1,2}})?|後述|前述)
         \s*(?:を?参照(?:のこと)?|[でに]後述)? \s*[)）]
       | (?<![文例式A-Za-z]) [(（]\s*[)）] (?=[、，,。．.])""",
    re.VERBOSE,
)
# With no comma after it, 「図3のように」 may be the condition itself: 「図3のように配置すると，…」.
_AS_SHOWN = re.compile(
    rf"""(?: {_CLAUSE_START} | (?<=[はを]) )
         (?: (?:{_PLACES}\s*(?:に|で|から)も?|すでに|既に|先に|上で|以上){_TOLD}
           | (?:前述|上述|先述|後述)(?:の|した|する) | {_PLACES}\s*の )
         (?:ように|とおり|通り){_COMMA}
       | {_CLAUSE_START} {_PLACES}\s*(?:より|から|を見ると|によると){_COMMA}""",
    re.VERBOSE,
)
_IN_SECTION = re.compile(rf"{_SECTION}(?:で|において)は?{_COMMA}|{_SECTION}(?:で|において)は")
_POINTER = re.compile(
    rf"""(?: (?<![{KANJI}\d]) | 結果 | 以下 | 概要 ) (?:{_FLOAT}|{_SECTION})
       | (?<![{KANJI}]) (?: [上下左右][図表式] | [同本]図 | [後前上先]述 ) (?![{KANJI}])
       | {_BARE}\s*(?: [,，] | では | で[述説示提紹] | に(?:おいて|示|まとめ|記|は|[、，,]) | は | 中
                     | の(?:よう|通り|とおり|例|結果|[上下左右]) | を参照 | より | から )
       | (?<![{KANJI}]) (?: 式[(（] | 例文?\s*[(（]\d | 文献\s*(?:[\[［(（\d]|で[はも]|に[詳よ示基]) )
       | \[\?\] | \?\? | \d[)）]\s*式
       # Road maps.
       | 本(?:論文|稿|報告)の(?:構成|流れ) | (?:論文|本稿)は.{{0,12}}(?:構成され|章から) | ^以[下降][、，,で]
       | (?:まず|最後に|次に).*(?:述べる|説明する|議論する|まとめる|概観する|紹介する)[。．.]$
       | 概観(?:する|してみる)[。．.]$
       # Lists that follow.
       | [はが、，,](?:大きく|主に|大別して)?[\d二三四五](?:つ|点|種類|通り)
         (?:に(?:大別|分類|分け)(?:され|られ)?(?:る|できる)|が?ある|である|が挙げられる)[。．.]$
       | (?:以下|下記|(?<![{KANJI}\d])次)の?
         (?: よう | とおり | 通り | に(?:示|述べ|挙げ|まとめ|記|説明|列挙) | \s*[\d一二三四五六]+\s*[つ点種個段] )
       | (?: (?<![^、，,ぁ-ん])(?<!それ)以下 | 下記 ) (?:の|では|で[述説]|である|に|を)""",
    re.VERBOSE,
)


def drop_pointers(text: str) -> str:
    """The text without 「（図2）」, 「表3に示すように，」 and the 「第3章では，」 before a finding."""
    text = _AS_SHOWN.sub("", _ASIDE.sub("", text))
    opening = _IN_SECTION.match(text)
    # What a chapter did or found is a claim; what it "described" is a road map. And a chapter may be a novel's.
    if opening and text[-2] == "た" and (examines(text) or presents(text) or states_finding(text)):
        text = text[opening.end() :]
    return text


def has_pointer(text: str) -> bool:
    """Whether the text sends its reader to a figure, a section, or a list that follows."""
    return _POINTER.search(text) is not None
