"""What a heading says: its number, and whether it opens something other than the body."""

import re

from yoyaku.document import Role
from yoyaku.text.normalize import fold

_NUMBER = re.compile(
    r"""(?: 第\s*[\d一二三四五六七八九十]+\s*[章節部]
          | \d{1,2}\s*章
          | (?:Chapter|Section|§)\s*\d+
          | \d{1,2}(?:[.．]\d{1,2})* (?: [.．、](?!\d) | (?=\s) )
          | (?:[IVX]{1,4}|[Ⅰ-Ⅻ]) (?: [.．、] | (?=\s) )
        ) [\s.．:：]*""",
    re.VERBOSE,
)
_NAMES = {
    Role.ABSTRACT: r"(?:論文|内容|和文)?(?:概要|要旨|要約|抄録|梗概)|あらまし|アブストラクト|abstract",
    Role.KEYWORDS: r"キーワード|keywords?",
    Role.REFERENCE: r"(?:(?:参考|引用|参照)・?){0,2}文献(?:一覧|リスト)?|参考資料|references?|bibliography",
    Role.BACK_MATTER: r"謝辞|付記|(?:付録|附録|appendix|appendices).*|(?:著者)?略歴|著者紹介|acknowledge?ments?",
    Role.FRONT_MATTER: r"[図表]?目次|contents",
}


def strip_number(heading: str) -> str:
    """The heading without its number: 「第1章 序論」 gives 「序論」, and 「3次元地図」 stays whole."""
    number = _NUMBER.match(heading)
    return heading[number.end() :] or heading if number else heading


def named_role(heading: str) -> Role | None:
    """The role of the text under a heading such as 「参考文献」, or None under an ordinary one."""
    name = re.sub(r"[\s\[\]【】<>〈〉:.]", "", fold(strip_number(heading))).lower()
    return next((role for role, pattern in _NAMES.items() if re.fullmatch(pattern, name)), None)
