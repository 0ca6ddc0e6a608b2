"""Choose the sentences that come closest, on average, to the abstracts that the author might have written.

The best aim and the best finding come first. Then plausible abstracts are drawn from the ranker's scores, and
sentences are added while they raise the mean ROUGE-L against them (minimum Bayes risk), which also settles the length.
"""

from collections.abc import Sequence

import numpy as np

from yoyaku.abstract.draft import arrange, count_chars, with_context
from yoyaku.abstract.model import Ranking
from yoyaku.abstract.overlap import Ints, Mask, lengths, rouge_l_matrix, to_codes
from yoyaku.abstract.paper import Paper

_SHORTLIST = 40
_TRIED = 20
_TRIED_FOR_A_MOVE = 24
_SAMPLES = 128
_SHARPNESS = 2.5  # Sentences are drawn in proportion to this power of their scores.
_KEPT_WORDS = 0.8  # Authors reword what they take from the body.
_PLACE_NOISE = 0.12
_LENGTH_NOISE = 0.2
_COST_OF_LENGTH = 0.7  # Gains are compared per this power of the words added.
_BACKGROUND_SHARE = 0.5
_LONGEST_SEARCH = 900  # The search is quadratic in the summary's length, so a longer one is filled up by score.
_MOST_FILLED = 300


def search(paper: Paper, ranking: Ranking, allowed: Mask, aim: int, ceiling: int | None) -> list[int]:
    """The allowed sentences, in order, for an abstract of about `aim` characters and at most `ceiling`."""
    eligible = allowed & paper.usable & ~paper.is_beside_point & (paper.chars <= (ceiling or np.inf))
    order = np.argsort(-ranking.scores, kind="stable")
    ranked: list[int] = order[eligible[order]][:_MOST_FILLED].tolist()

    def extend(chosen: list[int], sentence: int) -> list[int]:
        unit = with_context(paper, sentence, chosen)
        background = [s for s in chosen + unit if paper.is_background[s]]
        if not unit or not eligible[unit].all():
            return []
        if len(background) > 1 and paper.chars[background].sum() > _BACKGROUND_SHARE * aim:
            return []
        ordered = arrange(paper, chosen + unit, ranking.places)
        return ordered if ceiling is None or count_chars(paper, ordered) <= ceiling else []

    chosen: list[int] = []
    for move in (paper.announces, paper.is_finding):
        if not move[chosen].any():
            options = (extend(chosen, sentence) for sentence in ranked[:_TRIED_FOR_A_MOVE] if move[sentence])
            chosen = next(filter(None, options), chosen)
    if ranked:
        judge = _Judge(paper, ranking, ranked[:_SHORTLIST], min(aim, _LONGEST_SEARCH))
        while best := judge.best(chosen, [option for s in ranked[:_TRIED] if (option := extend(chosen, s))]):
            chosen = best
    for sentence in ranked:
        if chosen and (aim <= _LONGEST_SEARCH or paper.chars[chosen].sum() > 0.9 * aim):
            break
        chosen = extend(chosen, sentence) or chosen
    return chosen


class _Judge:
    """Scores drafts against abstracts drawn from the shortlist."""

    def __init__(self, paper: Paper, ranking: Ranking, shortlist: Sequence[int], chars: int) -> None:
        self._paper = paper
        # RapidFuzz is several times faster on one-byte characters. The words of the best sentences take those,
        # and rarer words share them, which adds a stray match now and then.
        words = dict.fromkeys("".join(paper.tokens[sentence] for sentence in shortlist))
        self._bytes = {ord(word): n % 255 + 1 for n, word in enumerate(words)}
        random = np.random.default_rng(0)
        drawn = _draw(paper, ranking, np.array(shortlist), chars, random)
        encoded = {sentence: self._encode([sentence]) for sentence in shortlist}
        texts = ["".join(encoded[sentence] for sentence in sample) for sample in drawn]
        codes = to_codes("".join(texts))
        reworded = (codes * (random.random(len(codes)) < _KEPT_WORDS)).astype(np.uint8).tobytes().decode("latin-1")
        ends = np.cumsum(lengths(texts)).tolist()
        self._samples = [reworded[end - len(text) : end] for text, end in zip(texts, ends, strict=True)]

    def best(self, chosen: list[int], options: list[list[int]]) -> list[int]:
        """The option that gains most for its length over those chosen; empty if none gains."""
        texts = [self._encode(draft) for draft in [chosen, *options]]
        scores, sizes = rouge_l_matrix(texts, self._samples).mean(axis=1), lengths(texts)
        best = int(np.argmax((scores - scores[0]) / (sizes - sizes[0] + 1) ** _COST_OF_LENGTH))
        return options[best - 1] if best else []

    def _encode(self, sentences: list[int]) -> str:
        return "".join(self._paper.tokens[sentence] for sentence in sentences).translate(self._bytes)


def _draw(paper: Paper, ranking: Ranking, shortlist: Ints, chars: int, random: np.random.Generator) -> list[list[int]]:
    """Abstracts as lists of sentences, varied in content, length and order."""
    shape = (_SAMPLES, len(shortlist))
    # Sorting by Gumbel noise draws without replacement.
    drawn = shortlist[np.argsort(-_SHARPNESS * np.log(ranking.scores[shortlist]) - random.gumbel(size=shape))]
    sizes = paper.chars[drawn]
    fits = np.cumsum(sizes, axis=1) - sizes / 2 < chars * random.lognormal(0, _LENGTH_NOISE, (_SAMPLES, 1))
    fits[:, 0] = True
    places = ranking.places[drawn] + random.normal(0, _PLACE_NOISE, shape) - paper.is_background[drawn]
    slots = np.take_along_axis(drawn, np.argsort(np.where(fits, places, np.inf)), axis=1)
    samples = []
    for row, count in zip(slots, fits.sum(axis=1), strict=True):
        sample = row[:count]
        sample[np.argsort(paper.section[sample], kind="stable")] = np.sort(sample)  # Each section keeps its order.
        samples.append(sample.tolist())
    return samples
