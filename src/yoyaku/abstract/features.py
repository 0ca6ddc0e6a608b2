"""What the ranker knows of each sentence. Nothing here names a word of any field.

Stored models look features up by name, so a feature's meaning is fixed once released: add a new name instead.
"""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from yoyaku.abstract.cues import CUE_SCORES
from yoyaku.abstract.moves import examines, presents, speaks_of_own_work
from yoyaku.abstract.network import Features
from yoyaku.abstract.overlap import Floats, Ints, Mask, lengths, shared, to_codes
from yoyaku.abstract.paper import Paper
from yoyaku.abstract.repair import Link
from yoyaku.abstract.sections import KINDS, section_kind
from yoyaku.abstract.vocabulary import Vocabulary

_FAR = 99
# Sentences are compared with at most this many of each group, which keeps the work linear in a paper's length.
_MOST_ANCHORS = 80
_FUTURE = re.compile("今後|将来|予定|課題|[^っ]たい[。．.]")
_COUNTED = {
    "numbers": re.compile(r"\d+"),
    "ratios": re.compile("[%％倍]|ポイント"),
    "brackets": re.compile("[「“(（]"),
    "past": re.compile("た.$"),
}


def sentence_features(paper: Paper, vocabulary: Vocabulary) -> dict[str, Floats]:
    """Every feature that needs no trained weights, as a column with one entry a sentence."""
    columns = _position(paper) | _wording(paper) | _recurrence(paper) | _echoes(paper) | _topicality(paper, vocabulary)
    features = {name: np.asarray(column, np.float64) for name, column in columns.items()}
    for name in ("echo", "title_terms", "centrality", "term_frequency", "bigram_frequency"):
        features |= _in_context(name, features[name])
    return features | {name: np.asarray(column, np.float64) for name, column in _moves(paper, features).items()}


def cue_features(scores: Floats) -> dict[str, Floats]:
    """The features made from a cue model's scores, which have a row a sentence."""
    features: dict[str, Floats] = {}
    for name, column in zip(CUE_SCORES, scores.T, strict=True):
        features |= {f"cue_{name}": column} | _in_context(f"cue_{name}", column)
    return features


def own_words(paper: Paper, features: Features) -> Floats:
    """Each sentence's length, or 0 if it is unusable, background or future work."""
    counts: Floats = features["tokens"] * (paper.usable & ~paper.is_background) * (1 - features["is_future"])
    return counts


def _in_context(name: str, column: Floats) -> dict[str, Floats]:
    return {
        f"{name}_rank": np.searchsorted(np.sort(-column), -column).astype(np.float64),
        f"{name}_before": np.append(0, column[:-1]),
        f"{name}_after": np.append(column[1:], 0),
    }


def _position(paper: Paper) -> dict[str, ArrayLike]:
    count = len(paper)
    index = np.array([c.source.index for c in paper.candidates])
    paragraph = np.array([c.source.paragraph for c in paper.candidates])
    sizes = np.bincount(paper.section, minlength=len(paper.sections))
    size = sizes[paper.section]
    opens = (index == 0) | (np.diff(paragraph, prepend=-1) != 0)
    group = np.cumsum(opens) - 1
    in_paragraph = np.arange(count) - np.flatnonzero(opens)[group]
    kinds = np.array([section_kind(section.title) for section in paper.sections])[paper.section]
    columns: dict[str, ArrayLike] = {
        "introduction": paper.section == paper.introduction,
        "conclusion": paper.section == paper.conclusion,
        "section_place": paper.section / max(len(paper.sections) - 1, 1),
        "from_start": index,
        "from_end": size - 1 - index,
        "place_in_section": index / size,
        "section_size": size,
        "paper_size": np.full(count, count),
        "introduction_size": np.full(count, sizes[paper.introduction]),
        "conclusion_size": np.full(count, sizes[paper.conclusion]),
        "paragraph": paragraph,
        "from_paragraph_start": in_paragraph,
        "from_paragraph_end": np.bincount(group)[group] - 1 - in_paragraph,
        **{f"kind_{kind}": kinds == kind for kind in KINDS},
    }
    landmarks = {
        "aim": paper.is_aim,
        "future": np.array([_FUTURE.search(c.text) is not None for c in paper.candidates]),
        "pointer": np.array([c.points_away for c in paper.candidates]),
    }
    for name, marked in landmarks.items():
        earlier = np.cumsum(marked) - marked
        columns[f"is_{name}"] = marked
        columns[f"since_{name}"] = _distance_back(marked, index)
        columns[f"until_{name}"] = _distance_back(marked[::-1], (size - 1 - index)[::-1])[::-1]
        columns[f"earlier_{name}"] = earlier - earlier[np.arange(count) - index]
    return columns


def _distance_back(marked: Mask, reach: Ints) -> Ints:
    """How far back the last marked sentence is, if it is within reach."""
    places = np.arange(len(marked))
    distance = places - np.maximum.accumulate(np.where(marked, places, -1))
    return np.where(distance <= reach, np.minimum(distance, _FAR), _FAR)


def _wording(paper: Paper) -> dict[str, ArrayLike]:
    candidates = paper.candidates
    needs_previous = [c.needs_previous for c in candidates]
    return {
        "tokens": lengths(paper.tokens),
        "chars": paper.chars,
        "term_share": lengths(paper.terms) / np.maximum(lengths(paper.tokens), 1),
        "own_work": [speaks_of_own_work(c.text) for c in candidates],
        "needs_previous": needs_previous,
        "needed_by_next": [*needs_previous[1:], False],
        **{f"link_{link.value}": [c.link is link for c in candidates] for link in Link},
        **{name: [len(pattern.findall(c.text)) for c in candidates] for name, pattern in _COUNTED.items()},
    }


def _moves(paper: Paper, features: Features) -> dict[str, ArrayLike]:
    """Where a sentence stands in the argument, and how much the introduction and conclusion each have to offer."""
    count, tokens = len(paper), features["tokens"]
    first = np.arange(count) - features["from_start"].astype(np.int64)
    earlier_tokens, earlier_findings = np.cumsum(tokens) - tokens, np.cumsum(paper.is_finding) - paper.is_finding
    background = int(paper.is_background.sum())
    columns: dict[str, ArrayLike] = {
        "background": paper.is_background,
        "announces": paper.announces,
        "finding": paper.is_finding,
        "beside_point": paper.is_beside_point,
        "presents": [presents(c.text) for c in paper.candidates],
        "examines": [examines(c.text) for c in paper.candidates],
        "from_turn": (features["from_start"] - background) * features["introduction"],
        "background_size": np.full(count, background),
        "earlier_tokens": earlier_tokens - earlier_tokens[first],
        "earlier_findings": earlier_findings - earlier_findings[first],
        "after_usable": np.append(False, paper.usable[:-1]),
    }
    own = own_words(paper, features)
    for part in ("introduction", "conclusion"):
        columns[f"{part}_own_words"] = np.full(count, own @ features[part])
        columns[f"{part}_echo"] = np.full(count, np.sort(features["echo"] * features[part])[-3:].mean())
    return columns


def _ngrams(texts: Sequence[str], n: int) -> tuple[Ints, Ints, Ints]:
    """Each text's distinct n-grams, as parallel arrays of text and n-gram number, then each n-gram's key."""
    codes, owners = to_codes("".join(texts)), np.repeat(np.arange(len(texts)), lengths(texts))
    count = max(len(codes) - n + 1, 0)
    keys = np.zeros(count, np.int64)
    for offset in range(n):
        keys = keys << 21 | codes[offset : offset + count]
    within = owners[:count] == owners[n - 1 : n - 1 + count]
    distinct, grams = np.unique(keys[within], return_inverse=True)
    # Asking for counts makes NumPy sort, which is several times faster here than its hashing.
    pairs = np.unique(grams * len(texts) + owners[:count][within], return_counts=True)[0]
    return pairs % len(texts), pairs // len(texts), distinct


def _recurrence(paper: Paper) -> dict[str, ArrayLike]:
    """Where else a sentence's terms and phrases occur. Authors repeat what matters."""
    columns: dict[str, ArrayLike] = {}
    for name, texts, n in (("term", paper.terms, 1), ("bigram", paper.tokens, 2), ("trigram", paper.tokens, 3)):
        owner, gram, _ = _ngrams(texts, n)
        section = paper.section[owner]
        frequency = np.bincount(gram)[gram]
        is_first = np.diff(gram, prepend=-1) != 0
        new_section = is_first | (np.diff(section, prepend=-1) != 0)
        values = {
            "frequency": np.log(frequency),
            "unique": frequency == 1,
            "first": is_first,
            "spread": np.bincount(gram, new_section)[gram] / len(paper.sections),
        }
        for part, index in (("introduction", paper.introduction), ("conclusion", paper.conclusion)):
            values[f"in_{part}"] = np.bincount(gram, section == index)[gram] > (section == index)
        total = np.maximum(np.bincount(owner, minlength=len(paper)), 1)
        columns |= {f"{name}_{key}": np.bincount(owner, value, len(paper)) / total for key, value in values.items()}
    return columns


def _echoes(paper: Paper) -> dict[str, ArrayLike]:
    """How nearly each sentence is said again in the introduction, the conclusion, an aim or the body."""
    size = np.maximum(lengths(paper.tokens), 1)[:, None]
    in_introduction, in_conclusion = paper.section == paper.introduction, paper.section == paper.conclusion
    in_body = ~paper.is_framing
    columns: dict[str, Floats] = {}
    across = np.zeros(len(paper))
    for name, group in (("introduction", in_introduction), ("conclusion", in_conclusion), ("aim", paper.is_aim)):
        anchors = np.flatnonzero(group)
        if len(anchors) > _MOST_ANCHORS:
            anchors = np.append(anchors[: _MOST_ANCHORS // 2], anchors[-_MOST_ANCHORS // 2 :])
        common = shared(paper.tokens, [paper.tokens[anchor] for anchor in anchors])
        common[anchors, np.arange(len(anchors))] = 0
        f = 2 * common / (size + size[anchors].T)
        columns[f"echo_{name}"] = f.max(axis=1, initial=0)
        columns[f"contained_in_{name}"] = (common / size).max(axis=1, initial=0)
        if name != "aim":
            across[anchors] = f[in_body].max(axis=0, initial=0)
    first, last = columns["echo_introduction"], columns["echo_conclusion"]
    return {
        **columns,
        "echo": np.select([in_introduction, in_conclusion], [last, first], np.minimum(first, last)),
        "echo_across": np.where(in_body, np.maximum(first, last), across),
    }


def _topicality(paper: Paper, vocabulary: Vocabulary) -> dict[str, ArrayLike]:
    """How close a sentence is to the title, and to the paper as a whole."""
    count = len(paper)
    title = paper.alphabet.encode(word.surface for word in paper.title_words if word.is_token)
    title_terms = to_codes(paper.alphabet.encode({word.lemma for word in paper.title_words if word.is_content}))
    idf = np.array([0.0, *map(vocabulary.idf, paper.alphabet)])
    owner, gram, terms = _ngrams(paper.terms, 1)
    weight = idf[terms][gram]
    centroid = np.log1p(np.bincount(gram))[gram] * weight
    centrality = np.bincount(owner, centroid * weight, count) / np.sqrt(np.bincount(owner, weight**2, count) + 1e-6)
    in_title = np.bincount(owner, weight * np.isin(terms, title_terms)[gram], count)
    common = shared(paper.tokens, [title])[:, 0]
    title_bigrams = {title[i : i + 2] for i in range(len(title) - 1)}
    return {
        "has_title": np.full(count, bool(title)),
        "title_recall": common / max(len(title), 1),
        "title_precision": common / np.maximum(lengths(paper.tokens), 1),
        "title_terms": in_title / (np.sort(idf[title_terms]).sum() + 1e-6),
        "title_bigrams": [sum(b in text for b in title_bigrams) / max(len(title_bigrams), 1) for text in paper.tokens],
        "specificity": np.bincount(owner, weight, count) / np.maximum(np.bincount(owner, minlength=count), 1),
        "centrality": centrality / (centrality.max() + 1e-6),
    }
