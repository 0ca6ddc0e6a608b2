"""sumy, as the peer to compare with. Needs the `benchmark` extra."""

import re

from sumy.nlp.tokenizers import Tokenizer
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.summarizers.lsa import LsaSummarizer
from sumy.summarizers.luhn import LuhnSummarizer

from yoyaku import Document

SUMMARIZERS = {"lexrank": LexRankSummarizer, "lsa": LsaSummarizer, "luhn": LuhnSummarizer}
_SENTENCES = 6
_TOKENIZER = Tokenizer("japanese")


def sumy_summary(document: Document, method: str) -> str:
    """Six sentences. sumy splits only at 「。」, so academic punctuation is converted for it."""
    text = "\n\n".join(section.text.replace("\n", "\n\n") for section in document.sections)
    text = re.sub(r"(?<!\d)[．.]|[．.](?!\d)", "。", text).replace("，", "、")
    sentences = SUMMARIZERS[method]()(PlaintextParser.from_string(text, _TOKENIZER).document, _SENTENCES)
    return "".join(map(str, sentences))
