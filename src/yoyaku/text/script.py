"""Which characters are Japanese. The ranges are for use inside a regular expression's brackets."""

import re

HIRAGANA = "ぁ-ゖゝゞ"
KATAKANA = "ァ-ヺーヽヾｦ-ﾟ"
KANJI = "々〆〇\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
JAPANESE = HIRAGANA + KATAKANA + KANJI
# Everything that is set without spaces: the letters, and full-width punctuation, digits and Latin.
WIDE = JAPANESE + "\u3001-\u303f・\uff01-\uff65"

_HIRAGANA = re.compile(f"[{HIRAGANA}]")
_KANA = re.compile(f"[{HIRAGANA}{KATAKANA}]")
_JAPANESE = re.compile(f"[{JAPANESE}]")
_FOREIGN_WORD = re.compile(f"[^\\W\\d_{JAPANESE}]+")


def has_japanese(text: str) -> bool:
    """Whether any letter is Japanese. A title in kanji and Latin letters is too short for `is_japanese`."""
    return _JAPANESE.search(text) is not None


def count_japanese(text: str) -> int:
    return _JAPANESE.subn("", text)[1]


def count_hiragana(text: str) -> int:
    return _HIRAGANA.subn("", text)[1]


def is_japanese(text: str) -> bool:
    """Whether the text is Japanese prose, rather than Chinese, or English that quotes some Japanese.

    Foreign text counts by the word, so that program code and English terms do not outweigh the prose.
    """
    japanese = count_japanese(text)
    kana = _KANA.subn("", text)[1]
    return kana > 0 and kana >= 0.1 * japanese and japanese >= _FOREIGN_WORD.subn("", text)[1]
