"""Label paragraphs by how they begin: 「図1」, 「あらまし」, a bullet."""

import re
from collections.abc import Iterable
from dataclasses import replace

from yoyaku.document import Role
from yoyaku.readers.blocks import BODY, Block
from yoyaku.readers.headings import named_role
from yoyaku.readers.prose import is_prose
from yoyaku.text.script import has_japanese


def _run_in(*names: str) -> re.Pattern[str]:
    name = "|".join(r"\s?".join(name) for name in names)
    return re.compile(rf"^\s*(?:[【\[［〈<＜](?:{name})[】\]］〉>＞]|(?:{name})(?=[\s:：—―.．]))[\s:：—―.．]*", re.I)


# 「図 1 に示す」 and 「(1) と (2) は」 begin sentences.
_NO_PARTICLE = (
    r"(?!\s*(?:[(（][a-z][)）]\s*)?"
    r"(?:[はがをにのでとやもへ、，,〜～~–]|より|から|および|及び|ならびに|・\s*[図表\d]|中[のにでは]|[左右上下][のにはで]))"
)
_CAPTION = re.compile(
    r"[【\[]?(?:[図表]|写真|リスト|ソースコード|プログラム|アルゴリズム|Fig(?:ure|\.)?|Table|Algorithm|Listing)"
    rf"\s*[-－]?\s*(?>[A-Z]?\.?\d+(?:[.．\-‐－]\d+)*)"
    rf"(?:[】\]:：]|[.．\u3000](?![はがをにのでと](?![ぁ-ん]))|$|[^\S\u3000]{_NO_PARTICLE}(?![枚本個件点つ][はがをにのでと]))",
    re.IGNORECASE,
)
_FOOTNOTE = re.compile(rf"(?:[(（\[]?(?:脚?注|註)\s*\d+\s*[)）\]:：]|[*＊†‡]\d+\s){_NO_PARTICLE}")
_REFERENCE = re.compile(rf"[\[［]\d+[\]］]{_NO_PARTICLE}.*(?:(?:19|20)\d\d|https?:)")
_ABSTRACT = _run_in("あらまし", "概要", "要旨", "要約", "抄録", "和文要旨", "論文要旨", "アブストラクト", "Abstract")
_KEYWORDS = _run_in("キーワード", "Keywords", "Keyword", "索引用語")
_THANKS = _run_in("謝辞", "Acknowledgments", "Acknowledgements", "Acknowledgment")
_BULLET = re.compile(r"^\s*(?:[・･•●○◦■□◆◇▪]\s*|[-*+–]\s+|\d{1,2}(?:[.．]\s+|[.．](?![\d\s])))(?=\S)")
# These stay in the text, which may refer to them.
_ITEM_NUMBER = re.compile(rf"(?:[(（]?(?:\d{{1,2}}|[a-z])[)）]|[①-⑳]){_NO_PARTICLE}")
_PAGE_NUMBER = re.compile(r"[-–—―]?\s*\d{1,4}\s*[-–—―]?")
_CONTENTS_LINE = re.compile(r"(?:\t|[.．・…‥] ?[.．・…‥] ?[.．・…‥])\s*(?:\d{1,3}|[ivx]{1,5})\s*$")
_LINK_NOTE = re.compile(r"(?:[(（]?\d{1,2}[)）]|[¹²³⁰-⁹]+)\s*https?://\S+")
_EQUATION = re.compile(r"[=≈≤≥∑∫]")


def starts_with_label(text: str) -> bool:
    """Whether a line begins a caption, an item or another labelled paragraph."""
    marks = (_CAPTION, _FOOTNOTE, _REFERENCE, _ABSTRACT, _KEYWORDS, _THANKS, _BULLET, _ITEM_NUMBER)
    return any(mark.match(text) for mark in marks)


def is_contents_line(line: str) -> bool:
    """Whether a line, as typed, ends in a leader and a page number."""
    return _CONTENTS_LINE.search(line[-20:]) is not None


def is_row(line: str) -> bool:
    """Whether a line, as typed, is cells parted by tabs. One tab may just follow a number or a term."""
    cells = line.strip().split("\t")
    return len(cells) > 1 and not is_prose(cells[-1]) and (len(cells) > 2 or not starts_with_label(line.strip()))


def label_paragraphs(blocks: Iterable[Block]) -> list[Block]:
    """Give each paragraph the role that its form shows."""
    return [_label(block) if block.role is Role.PARAGRAPH else block for block in label_run_ins(blocks)]


def label_run_ins(blocks: Iterable[Block]) -> list[Block]:
    """Label the abstract and keywords that begin by naming themselves, before the body."""
    labelled = []
    in_front = True
    for block in blocks:
        # A template may set the abstract in a box or a table.
        may_be = in_front and block.role in (*BODY, Role.FIGURE, Role.TABLE, Role.FRONT_MATTER, Role.ABSTRACT)
        labelled.append(_label_run_in(block) if may_be else block)
        in_front = in_front and not (block.divides and named_role(block.text) is None)
    return labelled


def _label_run_in(block: Block) -> Block:
    for mark, role in ((_ABSTRACT, Role.ABSTRACT), (_KEYWORDS, Role.KEYWORDS)):
        found = mark.match(block.lines[0].text + " ")
        if found and not re.match("[はがをにのでと](?!じめ)", block.lines[0].text[found.end() :]):
            first = replace(block.lines[0], text=block.lines[0].text[found.end() :])
            return Block(role, (first, *block.lines[1:]))
    return block


def _label(block: Block) -> Block:
    text = block.text
    if _PAGE_NUMBER.fullmatch(text):
        return replace(block, role=Role.FURNITURE)
    if is_row(block.lines[0].text) and not _CAPTION.match(text):
        return replace(block, role=Role.TABLE)
    for mark, role in ((_CAPTION, Role.CAPTION), (_FOOTNOTE, Role.FOOTNOTE), (_THANKS, Role.BACK_MATTER)):
        if mark.match(text):
            return replace(block, role=role)
    if _REFERENCE.match(text) and not re.search("[るたいす][。．.]$", text):
        return replace(block, role=Role.REFERENCE)
    if _LINK_NOTE.fullmatch(text):
        return replace(block, role=Role.FOOTNOTE)
    if not has_japanese(text) and _EQUATION.search(text):
        return replace(block, role=Role.FORMULA)
    is_item = _BULLET.match(block.lines[0].text) or _ITEM_NUMBER.match(text)
    return block.without(_BULLET, Role.ITEM) if is_item else block
