"""The usable sentences of what a model wrote. Whatever the source itself says is never held against an answer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from yoyaku.errors import ModelError
from yoyaku.generators.protocol import Answer
from yoyaku.text.normalize import clean, fold
from yoyaku.text.script import HIRAGANA, JAPANESE, KANJI, KATAKANA, count_japanese, has_japanese, is_japanese
from yoyaku.text.sentences import bracket_pairs, has_stop, split_sentences

_OPENS_THOUGHT = r"<(?:think|thinking|thought|reasoning)>|\[THINK\]|<\|channel\|>analysis"
_CLOSES_THOUGHT = r"</(?:think|thinking|thought|reasoning)>|\[/THINK\]|<\|channel\|>final<\|message\|>"
_THOUGHT_TAG = re.compile(f"(?P<opens>{_OPENS_THOUGHT})|{_CLOSES_THOUGHT}", re.IGNORECASE)
_SENTINEL = re.compile(r"<(?:extra_id|sentinel)_\d{1,4}>")
_CONTROL_TOKEN = re.compile(r"</?(?:s|pad|bos|eos|end_of_turn|answer|summary)>|<[|｜][\w▁]{1,30}[|｜]>")
_UNKNOWN = re.compile(r"<unk>|\[UNK\]|[\ufffd⁇]")  # SentencePiece decodes its unknown piece as ⁇.

_FURNITURE = re.compile(r"(?:```|~~~)[`~]*+ ?[\w-]*+|[-*_=|: ]{3,}+|\*\*[^*。．]{1,30}\*\*[:：]?|【[^】。．]{1,20}】")
_MARKER = re.compile(r"(?:#{1,6} |> |[-*+] |[・•●■] ?|\d{1,2}[.)] ){1,4}")
_TIGHT_NUMBER = re.compile(r"(?:\d{1,2}[.．)）]|[(（]\d{1,2}[)）])(?!\d) ?")
# Stars beside a Latin letter or digit are A*, 2**3 or a level of significance, and underscores are in identifiers.
# Linguists star an ungrammatical form, and TeX opens a quotation with a backtick.
_INLINE = re.compile(
    r"(?<![A-Za-z0-9*])(\*{2,3})(?![\s*])([^*]{1,400})(?<!\s)\1(?!\*)"
    r"|(?<![A-Za-z0-9*])(\*)(?![\s*はをがのと])([^*、，,／/]{1,60})(?<!\s)\*(?![A-Za-z0-9*])"
    rf"|(?<![A-Za-z0-9_])(__)(?=[^_]{{0,60}}[{JAPANESE}])([^_]{{1,200}})__(?![A-Za-z0-9_])"
    r"|(`{1,3})([^`']{1,400})\7"
    r"|(\[)([^\[\]]{1,100})\]\(https?://[^()\s]{1,300}\)"
)

_SUMMARY = "(?:要約|要旨|概要|抄録|まとめ|書き直し)"
_CLAUSE = "[^。．:：]{0,40}"
_POLITE_END = r"(?:(?:です|ます|ました)(?:[。．.:：]|$)|[:：])"
_PREAMBLE = re.compile(
    r"(?:はい[、，。]|もちろんです[。！!]|(?:承知|了解)(?:いた)?しました[。！!]|(?:わかり|分かり|かしこまり)ました[。！!]"
    rf"|(?:以下|下記|こちら)[はがに]{_CLAUSE}{_SUMMARY}{_CLAUSE}{_POLITE_END}"
    rf"|[^。．:：]{{0,12}}{_SUMMARY}(?:は|を|すると)[、，]?(?:以下|次)[のに][^。．:：]{{0,10}}{_POLITE_END}"
    rf"|(?:{_SUMMARY}文?|回答|出力|Summary|Abstract)(?:[(（][^()（）]{{1,12}}[)）])?(?: ?[:：]|$)|【{_SUMMARY}】"
    r"|(?:Sure|Certainly|Of course)[!,.]|Here(?: is|'s| are) [^:.]{1,80}[:.]) ?"
)
_AFTERWORD = re.compile(
    rf"[(（](?:文字数[:：]? ?)?約?\d{{1,5}} ?(?:文?字)?(?:程度)?[)）]|以上(?:[がは]{_CLAUSE}{_SUMMARY})?です[。．]"
    r"|.{0,60}(?:お知らせ|お申し付け|お聞かせ)ください[。．！!]"
)

_KANJI = re.compile(f"[{KANJI}]")
_KANA = re.compile(f"[{HIRAGANA}{KATAKANA}]")
_JAPANESE_ENDING = re.compile(f"[{HIRAGANA}][。．.]?$")
# Cyrillic, Arabic, Devanagari, Thai and Hangul.
_OTHER_SCRIPT = re.compile("[\u0400-\u04ff\u0600-\u06ff\u0900-\u097f\u0e00-\u0e7f\uac00-\ud7af]")
_REPEATS = re.compile(r"(.{1,80}?)\1{2,}+")
_HALF_NUMBER = re.compile(r"\d[.．]$")


@dataclass(frozen=True, slots=True)
class Reading:
    """The usable sentences in order, and why others were dropped: "language", "loop" or "cut-off".

    Unknown tokens count as "language". The fault is "empty" when there was nothing to drop and nothing to keep.
    """

    sentences: tuple[str, ...]
    faults: tuple[str, ...] = ()


def read_answer(answer: Answer, source: str = "") -> Reading:
    """`source` is the text that the model was given."""
    source = fold(source)
    text = without_reasoning(answer.text, source)
    if text is None:
        raise ModelError("the model stopped in the middle of its reasoning; give it a larger context, or use another")
    if sentinel := next((found for found in _SENTINEL.findall(text) if found not in source), None):
        raise ModelError(f"the model wrote {sentinel}, so it is not fine-tuned; run `yoyaku train` on it first")
    text = _CONTROL_TOKEN.sub(lambda token: token[0] if token[0] in source else "", text)
    written = [sentence for line in _prose(text, source) for sentence in split_sentences(line)]
    written = [sentence for sentence in written if any(map(str.isalnum, sentence))]
    while written and _AFTERWORD.fullmatch(written[-1]) and fold(written[-1]) not in source:
        written.pop()

    faults = []
    if answer.is_cut_off:
        faults.append("cut-off")
        if written and _is_unfinished(written[-1]):
            written.pop()
    kept: dict[str, str] = {}
    for sentence in written:
        collapsed = _collapse(sentence, source)
        key = fold(collapsed).rstrip("。.")
        if collapsed != sentence or key in kept:
            faults.append("loop")
        if not collapsed or key in kept:
            continue
        if _is_foreign(collapsed, source):
            faults.append("language")
        else:
            kept[key] = collapsed
    return Reading(tuple(kept.values()), tuple(dict.fromkeys(faults)) if kept or faults else ("empty",))


def without_reasoning(text: str, source: str = "") -> str | None:
    """The text outside a reasoning model's thoughts, or None if they never end.

    A closing tag may stand alone, since some chat templates put the opening one in the prompt.
    """
    text, source = text.strip(), fold(source)
    parts: list[str] = []
    start, is_thinking = 0, False
    for tag in _THOUGHT_TAG.finditer(text):
        if tag[0] in source and tag.start() > 0 and not is_thinking:
            continue
        if not is_thinking and tag["opens"]:
            parts.append(text[start : tag.start()])
        elif not is_thinking:
            parts.clear()
        start, is_thinking = tag.end(), bool(tag["opens"])
    return None if is_thinking else "".join([*parts, text[start:]]).strip()


def _prose(text: str, source: str) -> Iterator[str]:
    """The lines without Markdown and preambles. A Markdown parser would also eat a copied sentence's `<` and `*`."""

    def is_copied(line: str, match: re.Match[str]) -> bool:
        return fold(line[: match.end() + 6]) in source

    def unmark(match: re.Match[str]) -> str:
        return match[0] if fold(match[0]) in source else match[match.lastindex or 0]

    lines = [line for line in map(clean, text.splitlines()) if line and not _FURNITURE.fullmatch(line)]
    is_list = sum(_TIGHT_NUMBER.match(line) is not None for line in lines) > 1
    has_begun = False
    for line in lines:
        marker = _MARKER.match(line) or (_TIGHT_NUMBER.match(line) if is_list else None)
        if marker and not is_copied(line, marker):
            if "#" in marker[0] and not has_stop(line):
                continue
            line = line[marker.end() :]
        line = _INLINE.sub(unmark, line)
        for _ in range(0 if has_begun else 4):
            if (preamble := _PREAMBLE.match(line)) and not is_copied(line, preamble):
                line = line[preamble.end() :]
        if line.startswith("「") and line.endswith(("。」", "．」")) and line.count("「") == 1:
            line = line if fold(line) in source else line[1:-1]
        has_begun = has_begun or bool(line)
        yield line


def _is_unfinished(sentence: str) -> bool:
    """A stop may also be a decimal point, or stand in a quotation that was to go on."""
    closed = {start for start, _ in bracket_pairs(sentence)}
    is_open = any(mark in "「『" and index not in closed for index, mark in enumerate(sentence))
    return is_open or not has_stop(sentence) or _HALF_NUMBER.search(sentence[-2:]) is not None


def _collapse(sentence: str, source: str) -> str:
    """The sentence with each looping phrase said once, or "" if that would not give a sentence."""
    parts, start = [], 0
    for run in _REPEATS.finditer(sentence):
        # Numbers, formulae and gene sequences repeat by nature, and shortening one would change its value.
        is_phrase = has_japanese(run[1])
        if len(run[0]) < (9 if is_phrase else 40) or fold(run[0]) in source:
            continue
        if not is_phrase or not has_stop(sentence):
            return ""
        parts.append(sentence[start : run.end(1)])
        start = run.end()
    return "".join([*parts, sentence[start:]])


def _is_foreign(sentence: str, source: str) -> bool:
    if any(fold(unknown) not in source or unknown == "\ufffd" for unknown in _UNKNOWN.findall(sentence)):
        return True
    if fold(sentence).rstrip("。.") in source:
        return False
    if any(letter not in source for letter in set(_OTHER_SCRIPT.findall(sentence))):
        return True
    kanji = set(_KANJI.findall(sentence))
    simplified = [k for k in kanji if _is_in(k, "gb2312") and not _is_in(k, "cp932") and fold(k) not in source]
    # JIS X 0213 has a few of these for names and rare words, such as the 圳 of 深圳, so one alone proves nothing.
    if len(simplified) > 1 or not all(_is_in(k, "shift_jis_2004") for k in simplified):
        return True
    if _KANA.search(sentence):
        return not (is_japanese(sentence) or _JAPANESE_ENDING.search(sentence[-2:]))
    # Only a short label such as 精度95% does without kana.
    count = count_japanese(sentence)
    return not 0 < count <= (4 if has_stop(sentence) else 15) or sentence.count(" ") >= count


def _is_in(kanji: str, encoding: str) -> bool:
    return bool(kanji.encode(encoding, "ignore"))
