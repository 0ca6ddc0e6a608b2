"""How a sentence leans on the one before it: by a connective, or by a demonstrative."""

import re
from collections.abc import Sequence
from enum import Enum
from itertools import pairwise

from yoyaku.abstract.moves import speaks_of_own_work
from yoyaku.text.script import KANJI, KATAKANA
from yoyaku.text.words import Word


class Link(Enum):
    """What an opening connective asserts."""

    NONE = "none"
    ADDITION = "addition"  # 「また」: true after any sentence.
    SEQUENCE = "sequence"  # 「次に」, 「具体的には」
    CONTRAST = "contrast"  # 「しかし」
    CAUSE = "cause"  # 「そこで」, 「そのため」
    RESULT = "result"  # 「その結果」, 「以上より」


_COMMA = r"(?:[、，,]\s*)"
# Most connectives are other words too (「そこで得た値」, 「さらに高い」), unless a comma or 「本研究」 follows.
_PAUSE = rf"(?:{_COMMA}|(?=本[論稿研手]|我々|今回|[筆著]者))"
_WORD_END = rf"(?:{_COMMA}|(?![ぁ-ん])|(?=[こそ][のれ]|ある))"
_THIS = "(?:この|その|これらの?|この(?:よう|様)な|そのような|こうした|こういった|以上の|以上のような|上記の)"
_CONNECTIVES = {
    Link.ADDITION: rf"""(?:また(?!聞|貸)|そして){_WORD_END}
        | (?:(?:さらに|更に)は?|(?:これに|それに)?加えて|しかも|その上|あわせて|併せて){_PAUSE}""",
    Link.SEQUENCE: rf"""(?: なお|尚|さて|ところで|まずは?|次に|つぎに|次いで|続いて|最後に|第[一二三四1-4]に|はじめに
        | (?:より)?具体的には|すなわち|即ち|つまり|言い換え(?:れば|ると)|換言すれば|特に|とくに|実際|ここで ){_COMMA}
        | (?:次に|最後に)(?=本[論稿研]) | まず(?![ぁ-ん]|.*(?:な[いか]|ません))""",
    Link.CONTRAST: rf"""(?:しかしながら|しかし|ところが){_WORD_END}
        | (?:だが|けれども|(?:その)?一方で?|他方で?|その反面|[こそ]れに(?:対|たい)して?){_PAUSE}""",
    Link.CAUSE: rf"""(?: そこで|したがって|従って|[そこ]の(?:ため|為)|よって|(?:それ)?ゆえに?|故に
        | {_THIS}(?:背景|状況|現状|理由|観点|経緯)(?:から|より|により|のもとで?|の下で?|を(?:踏まえて?|受けて?))
        | {_THIS}(?:問題点?|課題)(?:に(?:対|たい)して?|(?:を(?:解決|解消|克服)|に対処)するために?) ){_PAUSE}""",
    Link.RESULT: rf"""(?: [そこ]の結果(?:として)?|結果として|このように|以上のように|以上(?:から|より)?
        | {_THIS}(?:こと|結果|実験結果|ようなこと)(?:から|より) ){_COMMA}""",
}
_OPENERS = {link: re.compile(pattern, re.VERBOSE) for link, pattern in _CONNECTIVES.items()}
# Without the sentence before, these would turn an example, an exception or a condition into a general claim.
_BOUND = re.compile(
    r"""例えば|たとえば|例として|一例|ただ[し、，,]|但し|なぜなら|というのも|あるいは|または|もしくは|逆に|すると
      | 同様に|同時に|同じく|ここでは|そこでは|他に[もは]|残り|理由は|彼ら|同(?:研究|論文|手法|システム|氏|社)
      | もう[一1１ひ] | [一二三四1-4１-４][つ点]目?[はの] | 第[一二三四1-4]の
      | .*(?:から|ため)(?:である|だ|です)[。．.]$""",
    re.VERBOSE,
)
_OUTCOME = re.compile("[そこ]の結果(?!から|より)|結果として")
_NAMES_METHOD = re.compile("提案|本(?:手法|方式|システム|研究|論文|稿)")
_DESCRIBES = re.compile("(?:である|であった|[いえ言]える|[いえ言]えない|ではない)[。．.]$")
_ALWAYS_BACK = re.compile(
    r"""(?<![^、，,ぁ-ん])  # Not inside 「売上記録」, 「輸出先の」 or 「80点以上の」.
        (?: 上記 | 前記 | 上[にで](?:挙げ|あげ|述べ|示し) | 先ほど | 先程 | (?<![のるた])先の
          | 以上の(?:よう|結果|こと|点|議論|考察) ) | ^以上""",
    re.VERBOSE,
)
_LIGHT_VERBS = frozenset(["おく", "つく", "よる", "対する", "関する"])  # As in 「において」, which ends no clause.
_DEMONSTRATIVES = frozenset(["この", "これ", "こう", "こちら", "その", "それ", "そう", "そこ", "前者", "後者"])
_NOT_POINTING = re.compile(
    r"これまで|これから|それぞれ|それ自[体身]|そのもの|そのまま|その他の|この(?:論文|研究|報告|稿|数年|たび|度)"
)
_NOMINAL = ("名詞", "接尾辞", "補助記号")
_OWN_NOUNS = frozenset(
    ["本", "論文", "本稿", "研究", "報告", "発表", "筆者", "著者", "近年", "現在", "従来", "今後", "今回"]
)
_THIS_WORK = re.compile(rf"この(手法|方法|方式|システム|モデル|アルゴリズム|ツール|技術|装置)(?![{KANJI}{KATAKANA}])")
_PRESENTED = rf"[^、，,{KANJI}]{{0,12}}?を(?:提案|開発|構築|考案|実装|試作)(?:する|した|している)[。．.]$"


def split_connective(text: str) -> tuple[str, Link, str]:
    """The opening connectives, the link that they assert, and the rest of the sentence."""
    end, link = 0, Link.NONE
    while found := next(((kind, m) for kind, opener in _OPENERS.items() if (m := opener.match(text, end))), None):
        end = found[1].end()
        link = found[0] if link in (Link.NONE, Link.ADDITION) else link
    return text[:end], link, text[end:]


def name_own_work(text: str, previous: str) -> str:
    """「この手法」 becomes 「本手法」 where the sentence before presents the authors' own 手法."""
    this = _THIS_WORK.match(text)
    if this and speaks_of_own_work(previous) and re.search(this[1] + _PRESENTED, previous):
        return "本" + text[2:]
    return text


def needs_previous(connective: str, link: Link, text: str, words: Sequence[Word]) -> bool:
    """Whether a sentence, its connective aside, cannot be understood without the one before it."""
    if _BOUND.match(text) or _ALWAYS_BACK.search(text):
        return True
    # 「しかし，精度が低い」 says nothing of what has low accuracy.
    wants_topic = link in (Link.CONTRAST, Link.CAUSE) or _DESCRIBES.search(text)
    if wants_topic and not (speaks_of_own_work(text) or _has_topic(words)):
        return True
    # 「その結果，精度が下がった」 may be the outcome of removing a part, not of the paper's method.
    if _OUTCOME.search(connective) and not _NAMES_METHOD.search(text):
        return True
    return _points_back(words)


def _points_back(words: Sequence[Word]) -> bool:
    seen_noun = seen_predicate = seen_clause = False
    for position, word in enumerate(words):
        if word.lemma in _DEMONSTRATIVES:
            if _NOT_POINTING.match("".join(w.surface for w in words[position : position + 3])):
                continue
            # 「その」 can point at any noun of its own sentence; 「この」 and 「これ」 only at a whole clause.
            return not (seen_noun if word.lemma in ("その", "それ", "そこ") else seen_clause)
        seen_noun |= word.pos[0] == "名詞" and word.lemma not in _OWN_NOUNS
        seen_predicate |= word.pos[0] in ("動詞", "形容詞") and word.lemma not in _LIGHT_VERBS
        seen_clause |= seen_predicate and word.surface in ("、", ",", "て")
    return False


def _has_topic(words: Sequence[Word]) -> bool:
    """Whether something is named with は, では, も or が. 「〜するには」 and 「〜とはいえない」 name nothing."""
    return any(
        word.pos[0] == "助詞"
        and word.surface in ("は", "が", "も")
        and (before.pos[0] in _NOMINAL or before.surface in ("で", "の", "て"))
        for before, word in pairwise(words)
    )
