"""Split a paragraph into sentences, in ordinary (、。) and academic (，． or ASCII) punctuation."""

import re
from collections.abc import Iterable
from itertools import pairwise

from yoyaku.text.normalize import line_joint
from yoyaku.text.script import HIRAGANA, JAPANESE, KATAKANA, WIDE

_OPENER_OF = dict(zip("」』）)】〕］]”｣〉》〟", "「『（（【〔［［“｢〈《〝", strict=True))
_SAME_OPENER = {"(": "（", "[": "［"}
_BRACKET = re.compile(r"[「」『』（）()【】〔〕［］\[\]“”｢｣〈〉《》〝〟]")
# A pair wider than this is more likely two strays, such as an unclosed （ and the ） of a later "1）".
_WIDEST_QUOTE, _WIDEST_ASIDE = 400, 160

_STOP = re.compile(r"[。｡．.！？!?]+")
_STOPPED = re.compile(r"[。｡．.！？!?][」』）)]?$")
_JAPANESE = re.compile(f"[{JAPANESE}]")
_STARTS_SENTENCE = re.compile(rf"\s*[{JAPANESE}「『]")
_ENDS_CLAUSE = re.compile(rf"[{WIDE})\]%”]")
_GOES_ON = re.compile(r"\s*(?:[、，,）)」』]|(?:と(?!ころ|く|り|ても|も)|って|など|を|の(?!ち)|が(?!ん)))")
_ABBREVIATION = re.compile(
    r"(?<![A-Za-z])(?:al|cf|e\.g|i\.e|etc|vs|pp?|[Ff]igs?|[Ee]qs?|[Nn]o|[Vv]ol|Dr|Mr|Ms|Prof|Inc|Ltd|Co|St|[Vv]er)$"
)
_INITIAL = re.compile(rf"(?<![A-Za-zＡ-Ｚ])[A-ZＡ-Ｚ][.．] ?(?:[A-ZＡ-Ｚ]|[{KATAKANA}])")
_BARE_DECIMAL = re.compile(r"(?<=[はがでとのら=<>＝＜＞(（\-−～〜 ])[.．]\d")  # As statistics are written: r = .45.
_NAME_WITH_STOP = re.compile(rf"(?<![{HIRAGANA}」』）)])。[がをのはに](?![{HIRAGANA}、，])")  # 「モーニング娘。が」
_LIST_NUMBER = re.compile(r"(?:^|[\s。．：:，,、])(?:[0-9０-９]{1,2}|[A-Z])(?:[.．][0-9０-９]{1,2})*$")
_TRAILING_MARK = re.compile(r"(?:\s*[\[［(（][\d,，\s\-–]+[\]］)）])+\s*$")
_HIRAGANA = re.compile(f"[{HIRAGANA}、，,。．.]")


def split_sentences(text: str) -> list[str]:
    """The sentences of a text whose paragraphs are its lines. Only white space is lost."""
    return [line[start:end] for line in text.splitlines() for start, end in sentence_spans(line)]


def has_stop(sentence: str) -> bool:
    """Whether it ends in a stop, inside a closing bracket or not."""
    return _STOPPED.search(sentence) is not None


def join_sentences(sentences: Iterable[str]) -> str:
    """Sentences as running text. One that has no stop ends its line, so that it does not run into the next."""
    parts: list[str] = []
    for sentence in sentences:
        joint = "" if not parts else line_joint(parts[-1], sentence) if has_stop(parts[-1]) else "\n"
        parts.append(joint + sentence)
    return "".join(parts)


def sentence_spans(paragraph: str) -> list[tuple[int, int]]:
    """The start and end of each sentence of one paragraph, without the white space around it."""
    pairs = bracket_pairs(paragraph)
    enclosed = bytearray(len(paragraph))
    for start, end in pairs:
        enclosed[start:end] = b"\x01" * (end - start)
    cuts = {m.end() for m in _STOP.finditer(paragraph) if not enclosed[m.start()] and _ends_sentence(paragraph, m)}
    # A quotation or aside that is a whole sentence by itself ends at its bracket: 「雪だ。」会場は閉じた。
    for start, end in pairs:
        stands_alone = start == 0 or start in cuts or (start - 1 in cuts and paragraph[start - 1].isspace())
        if stands_alone and paragraph[end - 2] in "。．" and not _HIRAGANA.match(paragraph, end):
            cuts.add(end)
    spans = []
    for start, end in pairwise([0, *sorted(cuts), len(paragraph)]):
        piece = paragraph[start:end]
        if piece.strip():
            spans.append((end - len(piece.lstrip()), start + len(piece.rstrip())))
    if len(spans) > 1 and _TRAILING_MARK.match(paragraph, spans[-1][0]):
        spans[-2:] = [(spans[-2][0], spans[-1][1])]
    return spans


def bracket_pairs(text: str) -> list[tuple[int, int]]:
    """The spans of matched brackets and quotation marks, by their start. Strays are ignored."""
    waiting: dict[str, list[int]] = {opener: [] for opener in _OPENER_OF.values()}
    pairs = []
    for match in _BRACKET.finditer(text):
        mark = match[0]
        if mark not in _OPENER_OF:
            waiting[_SAME_OPENER.get(mark, mark)].append(match.start())
        elif starts := waiting[_OPENER_OF[mark]]:
            start = starts.pop()
            is_item_number = re.search(r"[。．]\s*\d{1,2}$", text[max(start, match.start() - 4) : match.start()])
            is_decimal = re.search(r"\d．\d+$", text[max(start, match.start() - 4) : match.start()])
            widest = _WIDEST_QUOTE if mark in "」』”｣〟" else _WIDEST_ASIDE
            if match.end() - start <= widest and (is_decimal or not is_item_number):
                pairs.append((start, match.end()))
    return sorted(pairs)


def _ends_sentence(text: str, stop: re.Match[str]) -> bool:
    start, end = stop.span()
    if "。" in stop[0] or "｡" in stop[0]:
        return not _NAME_WITH_STOP.match(text, start)
    if stop[0][-1] in "！？!?":
        after_japanese = bool(_JAPANESE.match(text[start - 1 : start]))
        return after_japanese and not _GOES_ON.match(text, end)
    if len(stop[0]) > 1:  # An ellipsis.
        return False
    before, after = text[max(0, start - 12) : start], text[end : end + 1]
    if _BARE_DECIMAL.match(text, start) or _ABBREVIATION.search(before) or _INITIAL.match(text, max(start - 1, 0)):
        return False
    if _JAPANESE.match(before[-1:]):
        # 「拡張子.txt」 is one word; 「…した.BERTは」 is two sentences.
        return not (stop[0] == "." and after.isascii() and after.islower() and not _HIRAGANA.match(before[-1]))
    if before[-1:].isdigit() and after.isdigit():
        return False
    if _LIST_NUMBER.search(before if start <= 12 else "_" + before) or _GOES_ON.match(text, end):
        return False
    if stop[0] == "．":
        return not (before[-1:].isalpha() and after.isalpha() and not _JAPANESE.match(after) and not after.isupper())
    if _STARTS_SENTENCE.match(text, end) or _ENDS_CLAUSE.match(before[-1:]):
        return True
    return after == " " and text[end + 1 : end + 2].isupper()
