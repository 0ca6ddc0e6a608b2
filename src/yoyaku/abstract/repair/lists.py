"""List items, which mean what their lead-in says they mean."""

import re

from yoyaku.text.script import KANJI

_NUMBERED = r"(?:[(（]?(?:\d{1,2}|[a-z]|[ivx]{1,4})[)）]|[①-⑳])"
# A number stays where it is a noun or part of one (「(1)の手法」, 「①群は」), or the first of several in one sentence.
_MARK = re.compile(
    rf"""(?: [・•●○■□◆◇▪](?![・•●○■□◆◇▪]) | [\-–*]\s | \d{{1,2}}[.．]\s
           | {_NUMBERED} (?! [のではをにがともや] | から | より | [{KANJI}][のではがとも] | .*{_NUMBERED} ) ) \s*""",
    re.VERBOSE,
)
_ASSERTED = re.compile(
    "結果|結論|知見|成果|貢献|まとめ|明らか|[わ分]か[っり]|提案|特[徴長]|利点|目的|手順|示した|得られた"
)
_SUPPOSED = re.compile("仮説|仮定|予想|通説|誤解|主張|意見|設問|質問|例文")


def drop_item_mark(text: str) -> str:
    """The text without its bullet or item number."""
    mark = _MARK.match(text)
    return text[mark.end() :] if mark else text


def asserts_its_items(lead_in: str) -> bool:
    """Whether the list after this sentence holds the authors' claims, not hypotheses, examples or others' views."""
    return _ASSERTED.search(lead_in) is not None and not supposes(lead_in)


def supposes(lead_in: str) -> bool:
    return _SUPPOSED.search(lead_in) is not None
