"""Beam search over a compact model's steps."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from yoyaku.generators.compact.pieces import END, PAD
from yoyaku.generators.compact.trail import Ints, Trail

# From each hypothesis's last token, the row of the step before that it continues, and the kinds of source positions,
# to the probabilities of its next token.
Step = Callable[[Ints, Ints, Ints], NDArray[np.float32]]

_BEAMS = 4
_LEAST_SHARE = 0.01  # A hypothesis this much less likely than the best is given up.
_TOKEN_REWARD = 0.1  # Without it, stopping early is always the safer bet.


@dataclass(frozen=True, slots=True)
class Hypothesis:
    tokens: list[int]
    score: float
    is_finished: bool


def search(step: Step, source: Ints, longest: int) -> Hypothesis:
    """The best finished output; or failing that, the best of the longest."""
    trail = Trail.start(1, len(source))
    tokens, parents = np.array([PAD]), np.array([0])
    written: list[list[int]] = [[]]
    shares, score = np.ones(1, np.float32), 0.0  # Each hypothesis's probability over the best's, and the best's score.
    best: Hypothesis | None = None
    for _ in range(longest):
        joint = step(tokens, parents, trail.kinds()) * shares[:, None]
        ender = int(joint[:, END].argmax())
        ending = float(joint[ender, END])
        joint[:, : END + 1] = 0
        flat = joint.ravel()
        top = float(flat.max())
        if ending > _LEAST_SHARE * top and written[ender] and (not best or score + np.log(ending) > best.score):
            best = Hypothesis(written[ender], score + np.log(ending), True)
        if top <= 0:
            break
        score += np.log(top) + _TOKEN_REWARD
        if best and score < best.score + np.log(_LEAST_SHARE):
            break
        near = np.flatnonzero(flat > _LEAST_SHARE * top)
        kept = near[np.argsort(-flat[near], kind="stable")[:_BEAMS]]
        shares = flat[kept] / top
        parents, tokens = np.divmod(kept, joint.shape[1])
        written = [[*written[parent], token] for parent, token in zip(parents.tolist(), tokens.tolist(), strict=True)]
        trail = trail.after(source[None], tokens, parents)
    return best or Hypothesis(written[0], score, False)
