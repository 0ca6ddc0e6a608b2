"""The moves of an abstract (background, aim, result), as far as a sentence's wording shows them."""

import re

_OWN_WORK = re.compile(r"本(?:論文|稿|研究|報告|発表|解説|小論)|この(?:論文|報告)|我々|われわれ|[筆著]者ら?|私たち")
_AIM = re.compile("(?:本(?:論文|稿|研究|報告|発表)|この(?:論文|報告))(?:で|は|の目的|において)")
_PRESENTS = re.compile("(?:提案|開発|構築|考案|試作|報告|目的と)(?:する|した|している)[。．.]$")
_EXAMINES = re.compile("(?:検討|調査|分析|検証|評価|比較|考察)(?:する|した|を行な?った)[。．.]$")
_FINDING = re.compile(
    r"""(?: [わ分判]かっ | 判明し | 明らか[にと](?:なっ|し) | 確かめ(?:られ)? | [上下]回っ | [高低多]かっ
          | 確認(?:し|され|でき|することが(?:でき|出来)) | 示(?:せ|され|唆され) | (?:こと|性)を示し
          | (?:得|見|み|認め)られ(?:なかっ)? | (?:向上|改善|達成|減少|増加|低下|上昇)(?:し|でき|させ)
          | [%％](?:であっ|だっ|となっ|を得) | 確認できなかっ | [棄支][却持]され(?:なかっ)? | 差[はが]なかっ )
        た (?:\s*[(（][^()（）]*[)）])? [。．.]$""",
    re.VERBOSE,
)
_OTHERS = re.compile(
    r"^[^、，,]{1,20}(?<![こそあれ彼者れか])ら\s*(?:[(（][^()（）]*[)）])?(?:は|の研究)|^(?:先行|既存)研究では"
)
_POLITE = {"ませんでした": "なかった", "りました": "った", "行いました": "行った", "ました": "た", "たです": "た"}
_POLITE |= {"でした": "だった", "します": "する", "ています": "ている", "ません": "ない"}
_POLITE_ENDING = re.compile(f"(?:{'|'.join(_POLITE)})(?=[。．.(（])")
_NEGATIVE = re.compile(r"(?:ない|なかった)(?:\s*[(（][^()（）]*[)）])?[。．.]$")
_RISES = re.compile("増加|増え|上昇|向上|上回|高(?:かっ|ま[っる])")
_FALLS = re.compile("減少|減っ|低下|悪化|下回|低かっ")


def speaks_of_own_work(text: str) -> bool:
    """Whether the sentence names the paper or its authors."""
    return _OWN_WORK.search(text) is not None


def speaks_of_others(text: str) -> bool:
    """Whether the sentence reports one study by other people, as 「山田らは…」 does."""
    return _OTHERS.match(text) is not None and not speaks_of_own_work(text)


def claims_nothing(text: str) -> bool:
    """Whether the sentence is a question or a word of thanks."""
    return re.search("(?:か[。．.]|[？?])$|ありがとうござい|感謝(?:する|します|いたし|申し|の意)", text) is not None


def states_aim(text: str) -> bool:
    """Whether the sentence says what the paper does, as 「本研究では」 and 「本稿の目的は」 do."""
    return _AIM.search(text) is not None


def presents(text: str) -> bool:
    """Whether the sentence ends by proposing, building or reporting something."""
    return _PRESENTS.search(_plain(text)) is not None


def examines(text: str) -> bool:
    """Whether the sentence ends by studying, testing or comparing something."""
    return _EXAMINES.search(_plain(text)) is not None


def states_finding(text: str) -> bool:
    """Whether the sentence ends as a result does."""
    return _FINDING.search(_plain(text)) is not None


def stance(text: str) -> tuple[bool, int]:
    """Whether the sentence is negative, and whether it tells of a rise (1), a fall (-1), or both or neither (0)."""
    return _NEGATIVE.search(_plain(text)) is not None, bool(_RISES.search(text)) - bool(_FALLS.search(text))


def _plain(text: str) -> str:
    """The sentence with a です・ます ending in the plain style, for matching only."""
    return _POLITE_ENDING.sub(lambda ending: _POLITE[ending[0]], text)
