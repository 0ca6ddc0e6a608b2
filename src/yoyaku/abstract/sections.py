"""What kind of section a title names, and where a paper's introduction and conclusion are."""

import re
from collections.abc import Sequence

from yoyaku.document import Section
from yoyaku.text.normalize import fold

# The first two widen the keywords of the thesis's section 5.3, which must match a whole title there.
_KINDS = {
    "introduction": "はじめに|[始初]めに|まえがき|前書き|序[論章説文]|^序$|緒[言論]"
    "|背景|目的$|^問題$|問題の所在|introduction",
    "conclusion": "おわりに|終わ?りに|まとめ|むすび|結び|結[論言語]|あとがき|総括|終章|conclu",
    "related": "関連(?:研究|文献|技術)|先行|従来|既存|related",
    "discussion": "考察|議論|検討|discussion",
    "results": "結果|評価|検証|result|evaluation",
    "experiment": "実験|調査|分析|experiment",
    "method": "提案|手法|方法|方式|モデル|システム|アルゴリズム|設計|実装|method",
}
KINDS = tuple(_KINDS)


def section_kind(title: str) -> str:
    """One of KINDS, or "" for a title of the author's own."""
    name = fold(title).lower().replace(" ", "")
    return next((kind for kind, pattern in _KINDS.items() if re.search(pattern, name)), "")


def introduction_and_conclusion(sections: Sequence[Section]) -> tuple[int, int]:
    """Their indices, by keyword, or else the first and last sections that have text."""
    kinds = {index: section_kind(section.title) for index, section in enumerate(sections) if section.sentences}
    first, *rest = kinds
    introduction = next((index for index in [first, *rest[:1]] if kinds[index] == "introduction"), first)
    conclusion = next((index for index in reversed(rest) if kinds[index] == "conclusion"), max(kinds))
    return introduction, conclusion
