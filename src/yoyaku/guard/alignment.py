"""Match each item of a sentence with a place in its sources, by the items around it."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Sequence

from yoyaku.guard.items import Item
from yoyaku.guard.lexicon import is_direction, synonym_groups
from yoyaku.guard.source import Source
from yoyaku.guard.verdict import Fault
from yoyaku.text.sentences import bracket_pairs

_REACH = 4
_LONGEST_RUN = 10
_RUN_WEIGHT = 0.25
_ROLE_WEIGHT = 0.6
_MOST_PLACES = 24  # Of one word. Without a limit, a long list of like entries would take quadratic time.
_SUBJECT_ROLES = {"は": "が", "も": "が", "では": "で"}


class Alignment:
    """`items` are the sentence's. `theirs` are its sources', end to end, and a place is an index into them.

    An item's anchor is the place of the same word whose surroundings fit best, or None if the sources lack the word.
    """

    def __init__(self, sentence: str, items: Sequence[Item], source: Source, linked: Sequence[int]) -> None:
        self.sentence, self.items, self.source, self.linked = sentence, items, source, linked
        said = {item.key for item in items}
        self.theirs = [item for index in linked for item in _asides_last(source, index, sentence, said)]
        self.owners = [index for index in linked for _ in source.items(index)]
        self._places: dict[str, list[int]] = {}
        for place, item in enumerate(self.theirs):
            if len(places := self._places.setdefault(item.key, [])) < _MOST_PLACES:
                places.append(place)
        self.keys = [self._their_key(item) for item in items]
        self._votes = [self._vote(at) for at in range(len(items))]
        self.anchors = [self.best(at, self.places(at)) for at in range(len(items))]
        self._users: dict[int, int] = {}
        for at, anchor in enumerate(self.anchors):
            if anchor is not None and self.fit(at, anchor) >= self.fit(self._users.get(anchor, at), anchor):
                self._users[anchor] = at

    def places(self, at: int) -> list[int]:
        """Where the sources have the same word."""
        return self._places.get(self.keys[at], [])

    def best(self, at: int, places: Sequence[int]) -> int | None:
        return max(places, key=lambda place: self.fit(at, place), default=None)

    def is_used(self, place: int) -> bool:
        return place in self._users

    def fit(self, at: int, place: int) -> float:
        """How alike the surroundings of an item and a place are. The same next word on one side gives 1.25."""
        ours, theirs = self.items[at].role, self.theirs[place].role
        same_role = bool(ours) and _SUBJECT_ROLES.get(ours, ours) == _SUBJECT_ROLES.get(theirs, theirs)
        run = self.run(at, place, -1) + self.run(at, place, 1)
        return self._votes[at].get(place, 0) + _RUN_WEIGHT * run + _ROLE_WEIGHT * same_role

    def run(self, at: int, place: int, step: int) -> int:
        """How many items are the same, going on from an item and a place in one direction."""
        for length in range(_LONGEST_RUN):
            ours, theirs = at + step * (length + 1), place + step * (length + 1)
            is_inside = 0 <= ours < len(self.items) and self.is_beside(place, theirs)
            if not is_inside or self.keys[ours] != self.theirs[theirs].key:
                return length
        return _LONGEST_RUN

    def is_beside(self, place: int, other: int) -> bool:
        """Whether the other place exists and is in the same sentence."""
        return 0 <= other < len(self.theirs) and self.owners[other] == self.owners[place]

    def rival(self, at: int, could_be: Callable[[int], bool], margin: float, own: int | None) -> int | None:
        """The place of another word that the item seems to stand in for: one that fits better than its `own`."""
        least = margin + (0 if own is None else self.fit(at, own))
        places = [place for place in self._votes[at] if place != own and could_be(place)]
        return self.best(at, [p for p in places if self.fit(at, p) > least and self._is_free(p, at, own)])

    def is_framed(self, at: int, place: int) -> bool:
        """Whether the same words stand on both sides of an item and a place, or on one, where the phrase ends."""
        return all(self.run(at, place, step) or self._is_edge(at, place, step) for step in (-1, 1))

    def fault(self, kind: str, first: int, last: int | None = None) -> Fault:
        return Fault(kind, self.sentence[self.items[first].start : self.items[first if last is None else last].end])

    def _is_edge(self, at: int, place: int, step: int) -> bool:
        ours = not 0 <= at + step < len(self.items) or self.items[at + step].clause != self.items[at].clause
        return ours and (
            not self.is_beside(place, place + step) or self.theirs[place + step].clause != self.theirs[place].clause
        )

    def _is_free(self, place: int, at: int, own: int | None) -> bool:
        """Whether the word of that place is gone from the sentence, or is there twice, or has changed places."""
        user = self._users.get(place)
        if user is None or user == at:
            return True
        if self.fit(at, place) <= self.fit(user, place):
            return False
        has_other = any(self.fit(user, p) >= self.fit(user, place) for p in self.places(user) if p != place)
        return has_other or (own is not None and self.fit(user, own) >= self.fit(user, place))

    def _their_key(self, item: Item) -> str:
        if item.key in self._places or item.sort == "number" or is_direction(item.key):
            return item.key
        if groups := synonym_groups(item.form):
            for other in self.theirs:
                if other.form and not is_direction(other.key) and groups & synonym_groups(other.form):
                    return other.key
        return item.key

    def _vote(self, at: int) -> dict[int, float]:
        votes: defaultdict[int, float] = defaultdict(float)
        for step in (-1, 1):
            # What a number measures comes before it; what follows is often the next entry of a list.
            weight = 0.6 if step > 0 and self.items[at].sort == "number" else 1
            for ours in range(1, _REACH + 1):
                if not 0 <= at + step * ours < len(self.items):
                    break
                nearest: dict[int, float] = {}
                for neighbour in self.places(at + step * ours):
                    for theirs in range(1, _REACH + 1):
                        if self.is_beside(neighbour, place := neighbour - step * theirs):
                            nearest[place] = max(nearest.get(place, 0), 1 / max(ours, theirs))
                for place, vote in nearest.items():
                    votes[place] += weight * vote
        return votes


def _asides_last(source: Source, index: int, sentence: str, said: set[str]) -> list[Item]:
    """A source's items, with the asides that were left out at the end, so that the words around them meet."""
    text, items = source.sentences[index], source.items(index)
    starts = [item.start for item in items]
    left_out: set[int] = set()
    for start, end in bracket_pairs(text):
        inside = range(bisect(starts, start), bisect(starts, end - 1))
        used = [items[at] for at in inside if items[at].key in said]
        is_kept = text[max(start - 2, 0) : start + 1] in sentence
        if (
            text[start] in "(（"
            and not is_kept
            and 2 * len(used) <= len(inside)
            and not any(item.quantity for item in used)
        ):
            left_out.update(inside)
    return [items[at] for at in sorted(range(len(items)), key=left_out.__contains__)]
