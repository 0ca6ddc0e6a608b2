"""Pretraining examples, made from any Japanese text with no labels but its titles."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

from yoyaku.document import Document
from yoyaku.errors import ModelError
from yoyaku.generators.compact.pieces import GAP
from yoyaku.generators.protocol import Request
from yoyaku.text.script import is_japanese
from yoyaku.text.sentences import split_sentences
from yoyaku.text.spelling import standardize
from yoyaku.text.words import Word, split_words

Example = tuple[Request, str]

_PASSAGE_CHARS = 450
_EXCERPT_CHARS = 170
_LONGEST_SENTENCE = 250
_LONGEST_TITLE = 80
_CONNECTIVES = ("", "", "また、", "そして、", "さらに、")
_PAST = {"する": "した", "行う": "行った", "用いる": "用いた", "できる": "できた"}


@dataclass(frozen=True, slots=True)
class Passage:
    """Running sentences. It has a `title` only if it opens its document."""

    sentences: tuple[str, ...]
    title: str | None


def passages(documents: Iterable[Document]) -> Iterator[Passage]:
    for document in documents:
        title = document.title if len(document.title or "") <= _LONGEST_TITLE else None
        parts = [split_sentences(document.abstract or ""), *([s.text for s in p.sentences] for p in document.sections)]
        for part in parts:
            prose = [standardize(text) for text in part if _is_prose(text)]
            while prose:
                taken = _opening(prose, _PASSAGE_CHARS)
                yield Passage(tuple(taken), title)
                prose, title = prose[len(taken) :], None


def make_examples(texts: Sequence[Passage], shares: Mapping[str, float], count: int, seed: int) -> Iterator[Example]:
    """About `count` examples, shared among the objectives. None sees a passage twice before it has seen all."""
    random = Random(seed)
    for name, share in shares.items():
        usable = [passage for passage in texts if passage.title or name != "title"]
        if share and not usable:
            raise ModelError(f"the {name} objective needs Japanese text{' with titles' * (name == 'title')}")
        # A lone short sentence has less to teach than a paragraph, and is drawn less often.
        usable.sort(key=lambda passage: random.expovariate(sum(map(len, passage.sentences))))
        for passage in islice(cycle(usable), round(count * share / sum(shares.values()))):
            yield OBJECTIVES[name](passage, random)


def _restore(passage: Passage, random: Random) -> Example:
    """Mend gaps, lost particles, stray words and split clauses, and copy the rest exactly."""
    text = _excerpt(passage, random)
    words = split_words(_split_clauses(text, random))
    damage, damaged, hidden = random.uniform(0.03, 0.22), [], 0
    for word in words:
        if hidden:
            hidden -= 1
        elif random.random() < damage:
            damaged.append(GAP)
            hidden = random.choice((0, 0, 1, 1, 2, 3))
        elif word.pos[0] not in ("助詞", "助動詞") or random.random() > damage:
            damaged.append(word.surface)
        if random.random() < damage / 10:
            damaged.append(random.choice(words).surface)
    return Request("restore", ("".join(damaged),)), text


def _expand(passage: Passage, random: Random) -> Example:
    """Write sentences around a few of their words, which is where fluency is learned."""
    text = _excerpt(passage, random)
    share = random.uniform(0, 0.5)
    hints = [word.lemma for word in split_words(text) if word.is_content and random.random() < share]
    return Request("expand", (passage.title or "", GAP, "、".join(hints))), text


def _title(passage: Passage, random: Random) -> Example:
    return Request("title", passage.sentences), passage.title or ""


def _extract(passage: Passage, random: Random) -> Example:
    """Write the important sentences and no others, joining clauses that were split."""
    count = len(passage.sentences)
    chosen = sorted(random.sample(range(count), min(random.choice((1, 2, 2, 3, 3, 4, 6)), count)))
    sentences: list[str] = []
    important: set[int] = set()
    for index, sentence in enumerate(passage.sentences):
        parts = split_sentences(_split_clauses(sentence, random))
        important.update(range(len(sentences), len(sentences) + len(parts)) if index in chosen else ())
        sentences += parts
    return Request("section", tuple(sentences), frozenset(important)), "".join(passage.sentences[i] for i in chosen)


OBJECTIVES: dict[str, Callable[[Passage, Random], Example]] = {
    "restore": _restore,
    "expand": _expand,
    "title": _title,
    "extract": _extract,
}


def _is_prose(sentence: str) -> bool:
    return len(sentence) <= _LONGEST_SENTENCE and "［数式］" not in sentence and is_japanese(sentence)


def _opening(sentences: Sequence[str], chars: int) -> Sequence[str]:
    """As many sentences as fit, and at least one."""
    count = 1
    while count < len(sentences) and sum(map(len, sentences[: count + 1])) <= chars:
        count += 1
    return sentences[:count]


def _excerpt(passage: Passage, random: Random) -> str:
    return "".join(_opening(passage.sentences[random.randrange(len(passage.sentences)) :], _EXCERPT_CHARS))


def _split_clauses(text: str, random: Random) -> str:
    """Now and then, end a sentence at 「…し、」 and go on in a new one."""
    words = split_words(text)
    parts = [word.surface for word in words]
    for index, word in enumerate(words[:-2]):
        if _ends_clause(word, words[index + 1]) and random.random() < 0.4:
            is_past = "".join(parts[index:]).partition("。")[0].endswith("た")
            parts[index : index + 2] = _PAST[word.lemma] if is_past else word.lemma, "。" + random.choice(_CONNECTIVES)
    return "".join(parts)


def _ends_clause(word: Word, following: Word) -> bool:
    return word.lemma in _PAST and word.pos[5].startswith("連用形") and following.surface == "、"
