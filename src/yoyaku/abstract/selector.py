"""The section selector: which sections an abstract draws on.

As in the thesis, each section is judged among all the titles in their order. Unlike there, it also sees the text.
"""

import numpy as np
from numpy.typing import ArrayLike

from yoyaku.abstract.features import own_words
from yoyaku.abstract.network import Features, Network
from yoyaku.abstract.overlap import Floats, lengths, shared
from yoyaku.abstract.paper import Paper
from yoyaku.abstract.sections import KINDS, section_kind
from yoyaku.text.normalize import fold
from yoyaku.text.words import split_words

_VOTERS = 8
_LIKELY = 0.43  # Below a half, since F1 rewards recall; chosen by cross-validation.
_SUMMED = ("tokens", "is_aim", "own_work", "ratios", "is_future")
_POOLED = (
    *("cue_salience", "cue_abstractness", "echo", "echo_across", "echo_aim", "title_terms", "title_bigrams"),
    *("centrality", "bigram_frequency", "trigram_in_introduction", "trigram_in_conclusion", "term_first", "tokens"),
)


def section_features(paper: Paper, sentences: Features) -> dict[str, Floats]:
    """A column a feature, with one entry a section."""
    count = len(paper.sections)
    index = np.arange(count)
    kinds = np.array([section_kind(section.title) for section in paper.sections])
    title_terms = {word.lemma for word in paper.title_words if word.is_content}
    heading_terms = [{w.lemma for w in split_words(fold(s.title)) if w.is_content} for s in paper.sections]
    sizes = np.bincount(paper.section, minlength=count)
    columns: dict[str, ArrayLike] = {
        "sections": np.full(count, count),
        "from_start": index,
        "from_end": index[::-1],
        "introduction": index == paper.introduction,
        "conclusion": index == paper.conclusion,
        "share": sizes / len(paper),
        "introduction_size": np.full(count, sizes[paper.introduction]),
        "conclusion_size": np.full(count, sizes[paper.conclusion]),
        "heading_in_title": [len(terms & title_terms) / max(len(terms), 1) for terms in heading_terms],
    }
    for kind in KINDS:
        match = kinds == kind
        columns[f"kind_{kind}"] = match
        columns[f"previous_{kind}"] = np.append(False, match[:-1])
        columns[f"next_{kind}"] = np.append(match[1:], False)
        columns[f"earlier_{kind}"] = np.cumsum(match) > match
        columns[f"later_{kind}"] = np.cumsum(match) < match.sum()
    for name in _SUMMED:
        columns[f"total_{name}"] = np.bincount(paper.section, sentences[name], count)
    columns |= _own_text(paper, sentences) | _votes(paper, sentences)
    for name in _POOLED:
        parts = np.split(sentences[name], np.cumsum(sizes)[:-1])
        best = np.array([np.sort(part)[-3:].mean() if len(part) else 0 for part in parts])
        columns[f"best_{name}"] = best
        columns[f"behind_{name}"] = best.max() - best
    return {name: np.asarray(column, np.float64) for name, column in columns.items()}


def _own_text(paper: Paper, sentences: Features) -> dict[str, ArrayLike]:
    """How much each section has that an abstract could use, beside how much the introduction and conclusion have."""
    amounts = {
        "own_words": own_words(paper, sentences),
        "background_words": sentences["tokens"] * paper.is_background,
        "findings": paper.is_finding,
        "announcements": paper.announces,
        "salience": np.maximum(sentences["cue_salience"], 0),
        "abstractness": 1 / (1 + np.exp(-sentences["cue_abstractness"])),
    }
    count = len(paper.sections)
    columns: dict[str, ArrayLike] = {}
    for name, amount in amounts.items():
        total = columns[name] = np.bincount(paper.section, amount, count)
        columns[f"introduction_{name}"] = np.full(count, total[paper.introduction])
        columns[f"conclusion_{name}"] = np.full(count, total[paper.conclusion])
    return columns


def _votes(paper: Paper, sentences: Features) -> dict[str, ArrayLike]:
    """Where the best sentences of the introduction and conclusion would align, were they the abstract."""
    merit = sentences["cue_salience"] + 0.3 * sentences["echo"]
    columns: dict[str, ArrayLike] = {}
    for name, index in (("introduction", paper.introduction), ("conclusion", paper.conclusion)):
        members = np.flatnonzero(paper.section == index)
        voters = [paper.tokens[i] for i in members[np.argsort(-merit[members], kind="stable")[:_VOTERS]]]
        recall = np.zeros((len(paper.sections), len(voters)))
        np.maximum.at(recall, paper.section, shared(voters, paper.tokens).T / np.maximum(lengths(voters), 10))
        recall[index] = 0
        soft = np.exp(recall / 0.05)
        columns[f"{name}_votes"] = (soft / soft.sum(axis=0)).mean(axis=1)
        columns[f"{name}_recall"] = recall.mean(axis=1)
        columns[f"{name}_recall_behind"] = recall.mean(axis=1).max() - recall.mean(axis=1)
    return columns


def section_probabilities(selector: Network, paper: Paper, sentences: Features) -> Floats:
    """For each section, the probability that some abstract sentence aligns with it."""
    has_text = np.array([bool(section.sentences) for section in paper.sections])
    probabilities: Floats = has_text / (1 + np.exp(-selector.predict(section_features(paper, sentences))))
    return probabilities


def choose_sections(probabilities: Floats) -> list[int]:
    """The likely sections, and always the likeliest."""
    chosen: list[int] = np.flatnonzero(probabilities >= min(_LIKELY, probabilities.max())).tolist()
    return chosen
