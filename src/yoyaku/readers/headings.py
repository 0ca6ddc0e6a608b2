"""What a heading says: its number, and whether it opens something other than the body."""

import re
from typing import NamedTuple

from yoyaku.document import Role
from yoyaku.text.normalize import fold
from yoyaku.text.script import JAPANESE

# A chapter with a word in place of its number has a name after it, unless it begins a sentence: 「序章では」.
_ANY_NAME = r"(?![はがをにのでともへ、,，](?!じめ)|から|および).{0,40}"
_PREFACE = rf"はしがき|まえがき|前書き|序文|序章{_ANY_NAME}"
_SUPPLEMENT = rf"補[章論]{_ANY_NAME}"
_EPILOGUE = rf"[終結]章{_ANY_NAME}"
_OPENING = (
    rf"はじめに|初めに|始めに|{_PREFACE}|序|序論|序説|緒言|緒論|導入|イントロダクション|introduction"
    r"|(?:本?研究の?)?(?:背景|目的|背景(?:と|・|および|及び)目的)|問題(?:と目的|の所在|意識)?"
)
_MIDDLE = (
    r"(?:関連|先行|既存|従来)研究|提案(?:手法|方法|システム)|(?:研究|実験|調査)?(?:方法|手法|結果)|(?:評価)?実験|評価|実装"
    r"|(?:対象|材料)(?:と|・|および|及び)方法|(?:総合)?考察|結果(?:と|・|および|及び)考察|議論|症例"
    rf"|{_SUPPLEMENT}"
)
_CLOSING = (
    rf"おわりに|終わりに|終りに|むすび|結び|あとがき|結論|結言|結語|{_EPILOGUE}|総括|まとめ|conclusions?"
    r"|(?:(?:まとめ|結論)と)?今後の(?:課題|展望)"
)
_NUMBER = re.compile(
    rf"""(?: 第\s*[\d一二三四五六七八九十]+\s*[章節部]
          | \d{{1,2}}\s*章
          | (?:Chapter|Section|§)\s*\d+
          | \d{{1,2}}(?:[.．\-‐－]\d{{1,2}})* (?: [.．、](?!\d) | (?=\s) | (?=(?:{_OPENING}|{_MIDDLE}|{_CLOSING})$) )
          | (?:[IVX]{{1,4}}|[Ⅰ-Ⅻ]) (?: [.．、] | (?=\s) )
          | [一二三四五六七八九十]{{1,2}} (?: [.．、] | (?=\u3000) )
        ) [\s.．:：]*""",
    re.VERBOSE,
)
_COUNTER = (
    "次|つ|年|月|日|時|分(?![析類散布])|秒|人|名|個|件|回|倍|割|値|種|段|点|万|千|億|円|歳|位|型|群|層|者|度|番|行|文字"
)
_UNSPACED_NUMBER = re.compile(
    rf"\d{{1,2}}(?:[.．\-‐－]\d{{1,2}})*(?=[{JAPANESE}])(?!{_COUNTER}|[節章項]?[のとをがにではや、，])"
)
_NUMERAL = re.compile(r"\d+|[一二三四五六七八九十]+|\b[IVX]+\b")
_NUMERALS = {
    **{
        name: value
        for value, name in enumerate(
            ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII", "XIII", "XIV", "XV"], 1
        )
    },
    **{
        name: value
        for value, name in enumerate(
            ["一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二", "十三", "十四", "十五"], 1
        )
    },
}
_NAMES = {
    Role.ABSTRACT: r"(?:(?:卒業|修士|博士|学位)?論文の?|研究)?(?:内容の?|和文)?(?:概要|要旨|要約|抄録|梗概)|あらまし"
    r"|(?:概要|要旨|abstract)\((?:和文|日本語|英文|英語|japanese|english)\)"
    r"|アブストラクト|(?:英文|欧文)(?:概要|要旨|要約|抄録)|abstract|summary",
    Role.KEYWORDS: r"キーワード|keywords?|索引用語",
    Role.REFERENCE: r"(?:[注註](?:・|と|および|及び))?(?:(?:参考|引用|参照)・?){0,2}文献(?:一覧|リスト|目録)?"
    r"|(?:参考|引用)(?:資料|url|サイト)|出典|references?|bibliography",
    Role.FOOTNOTE: r"注|註|脚注|注釈|註釈|補注",
    Role.BACK_MATTER: r"謝辞|付記|(?:付録|附録|appendix|appendices)(?![のをとに]).*|(?:著者)?略歴|著者紹介"
    r"|acknowledge?ments?|利益相反(?:の開示|について)?|(?:研究|発表)業績(?:一覧)?|(?:発表|関連|公表)(?:論文|文献)|索引",
    Role.FRONT_MATTER: r"(?:図|表|図表)?目次|もくじ|(?:tableof)?contents",
}
_NAME = re.compile("|".join(f"(?P<{role.name}>{pattern})" for role, pattern in _NAMES.items()))
_TOPIC = re.compile(r"文献|略歴|利益相反.*|研究業績|[付附]録[^\sa-z\d]+|関連.*|[注註].?|索引|出典")
_TRANSLATION = re.compile(r"(?<=[^\x00-\x7f])[(/]?(?:abstract|references?|bibliography|acknowledge?ments?)\)?$")
_NOTE_NUMBER = re.compile(
    r"[(\[〔]?[注註*†※]\s*\(?(\d{1,3})|[(\[〔]?(\d{1,3})(?:[)\]〕]|[.:](?!\d)|\s)",
)
_STRUCTURED = r"(?:背景|目的|対象|材料|方法|症例|結果|成績|考察|結論|結語|まとめ)"
_ORNAMENT = re.compile(r"[\s\[\]【】<>〈〉《》〔〕:.■□◆◇●○]")


class Number(NamedTuple):
    """A heading's number. `style` is its shape, such as 第0章 or 0., which headings of one rank share."""

    parts: tuple[int, ...]
    style: str
    end: int


def strip_number(heading: str) -> str:
    """The heading without its number: 「第1章 序論」 gives 「序論」, and 「3次元地図」 stays whole."""
    number = _NUMBER.match(heading)
    return heading[number.end() :] or heading if number else heading


def heading_number(heading: str) -> Number | None:
    """The number that the text starts with, even if no space follows it."""
    if not (found := _NUMBER.match(heading) or _UNSPACED_NUMBER.match(heading)):
        return None
    mark = fold(found[0])
    if mark.endswith(("章", "節")) and re.match("[はがをにのでとへや、，](?!じめ|しがき)", heading[found.end() :]):
        return None  # 「2章では…」 begins a sentence.
    numerals = _NUMERAL.findall(mark)
    parts = tuple(int(n[:4]) if n.isdecimal() else _NUMERALS.get(n, 0) for n in numerals)
    style = _NUMERAL.sub(lambda n: "I" if n[0][0] in "IVX" else "0", mark).replace(" ", "")
    return Number(parts, style, found.end()) if parts else None


def named_role(heading: str) -> Role | None:
    """The role of the text under a heading such as 「参考文献」, or None under an ordinary one."""
    name = _NAME.fullmatch(_TRANSLATION.sub("", _name(heading)))
    return Role[name.lastgroup] if name and name.lastgroup else None


def is_opening(heading: str) -> bool:
    """Whether it is a usual name for a paper's first section."""
    return re.fullmatch(_OPENING, _name(heading)) is not None


def is_closing(heading: str) -> bool:
    """Whether it is a usual name for a paper's last section."""
    return re.fullmatch(_CLOSING, _name(heading)) is not None


def is_usual(heading: str) -> bool:
    """Whether it is a name that papers of every field give to a section."""
    return re.fullmatch(f"{_OPENING}|{_MIDDLE}|{_CLOSING}", _name(heading)) is not None


def is_unnumbered_chapter(heading: str) -> bool:
    """Whether it is a chapter such as 「序章」 or 「補論」, which stands beside the numbered ones."""
    return re.fullmatch(f"{_PREFACE}|{_SUPPLEMENT}|{_EPILOGUE}", _name(heading)) is not None


def may_be_topic(heading: str) -> bool:
    """Whether a name of back matter, such as 「文献」 or 「略歴」, may also be what a section of the body is about."""
    return _TOPIC.fullmatch(_name(heading)) is not None


def is_overview(heading: str) -> bool:
    """Whether it is 「概要」, which names an abstract only at the very start."""
    return _name(heading) == "概要"


def is_abstract_part(label: str) -> bool:
    """Whether it is a label such as 「目的」 or 「対象と方法」, which structured abstracts use without a number."""
    name = _ORNAMENT.sub("", fold(label))
    return re.fullmatch(rf"(?:研究)?{_STRUCTURED}(?:(?:と|・|および|及び){_STRUCTURED})?", name) is not None


def begins_abstract_part(text: str) -> bool:
    """Whether the text opens with such a label, as 「【目的】…」 does."""
    return is_abstract_part(re.split(r"[】\]］:：\s]", text)[0])


def note_number(text: str) -> int | None:
    """The number of the note that the text may begin, as with 「(1)」, 「*1」 or 「①」."""
    if "①" <= text[:1] <= "⑳":
        return ord(text[0]) - ord("①") + 1
    found = _NOTE_NUMBER.match(fold(text[:10]))
    return int(found[1] or found[2]) if found else None


def _name(heading: str) -> str:
    return _ORNAMENT.sub("", fold(strip_number(heading))).lower()
