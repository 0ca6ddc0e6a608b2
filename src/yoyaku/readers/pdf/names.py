"""The conventional words that open the parts of a paper."""

import re

from yoyaku.document import Role
from yoyaku.readers.headings import named_role
from yoyaku.text.normalize import fold

_USUAL_TITLE = re.compile(
    r"(?:はじめに|始めに|初めに|まえがき|前書き|序[論言章説文]?|緒[言論]|(?:研究の?)?(?:背景|目的)|背景と目的|問題(?:と目的|の所在)?"
    r"|(?:関連|先行)研究|(?:研究|実験)?方法|結果(?:と考察)?|考察|おわりに|終わ?りに|むすび(?:に)?|結び(?:に)?|あとがき"
    r"|まとめ(?:と.*)?|結[論言語]|終章|今後の課題|introduction|conclusions?)"
)
_NOTES = re.compile(r"[注註]釈?|[脚後]注|[注註](?:および|及び|と)?(?:参考|引用)?文献|notes")


def letters(text: str) -> str:
    """The form in which titles are compared."""
    return re.sub(r"[\W_]", "", fold(text)).lower()


def is_usual_title(title: str) -> bool:
    """Whether it is a title that papers of every field give their sections."""
    return _USUAL_TITLE.fullmatch(letters(title)) is not None


def part_named(text: str) -> Role | None:
    """The part of a paper, other than its body, that a heading with this text opens."""
    if len(text) > 60:
        return None
    return Role.FOOTNOTE if _NOTES.fullmatch(letters(text)) else named_role(text) or named_role(letters(text))
