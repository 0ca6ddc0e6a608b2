"""Tell running text from headings, names and labels."""

import re

from yoyaku.text.script import HIRAGANA, JAPANESE, KANJI, WIDE

_FINAL_STOP = re.compile(rf"(?:[。｡．！？!?]|(?<=[{WIDE})\]%”])\.)[」』）)”\s]*(?:\[[\d,\s–-]+\])?$")
_SENTENCE_END = re.compile(rf"[。｡]|[{HIRAGANA}][.．]|[{JAPANESE})）\]」][.．]\s*$")
_NAME = re.compile(rf"[{KANJI}]{{1,3}}\s+[{JAPANESE}]{{1,4}}")
_ABOUT_ITSELF = re.compile(r"本(?:論文|研究|稿|報告|論|発表)(?:で|は|の|に)|(?:提案|報告)(?:する|した)[。．.]")


def is_prose(text: str) -> bool:
    """Whether the text holds the end of a Japanese sentence."""
    return _SENTENCE_END.search(text) is not None


def is_finished(text: str) -> bool:
    """Whether the text ends as a sentence does."""
    return _FINAL_STOP.search(text[-30:]) is not None


def is_about_paper(text: str) -> bool:
    """Whether the text speaks of the paper that it is in, as an abstract does and an article's lead does not."""
    return _ABOUT_ITSELF.search(text) is not None


def is_name(text: str) -> bool:
    """Whether the text is a person's name, written with a space after the family name."""
    return _NAME.fullmatch(text) is not None
