"""Read negation, case and clause ends off the function words between items."""

from yoyaku.guard.items import Item
from yoyaku.text.words import Word

NEGATIONS = {"ない", "無い", "ず", "ぬ", "なし", "無し", "まい"}
_POINTING = {"この", "その", "これ", "それ", "本", "同", "当"}


class Grammar:
    """Hands what each function word says to the item that it is about."""

    def __init__(self) -> None:
        self._items: list[Item] = []
        self._roles: dict[int, str] = {}
        self._phrase = self._clause = 0
        self._last: Word | None = None
        self._joins = self._takes_role = self._denies_next = self._points = self._awaits_negation = False

    def add(self, item: Item) -> None:
        self._phrase += not (self._joins and item.sort != "verb")
        item.phrase, item.clause, item.is_pointed_at = self._phrase, self._clause, self._points
        item.is_negated ^= self._denies_next
        self._items.append(item)
        self._last = None
        self._joins = self._takes_role = item.sort != "verb"
        self._denies_next = self._points = False

    def skip(self, *, is_hedge: bool) -> None:
        self._joins = self._takes_role = False
        if is_hedge and self._items:
            self._items[-1].is_hedged = self._items[-1].is_predicate = True

    def attach(self, word: Word) -> None:
        if word.surface.isspace():
            return
        part = word.pos[0]
        if word.surface in ("不", "非", "未", "無"):
            self._denies_next = not self._denies_next
            return
        self._points |= word.surface in _POINTING
        if self._items:
            self._describe(self._items[-1], word)
        self._joins &= part == "接尾辞"
        self._takes_role &= part in ("助詞", "接尾辞") or word.surface == "で" or word.pos[1] == "括弧閉"
        self._last = word

    def _describe(self, item: Item, word: Word) -> None:
        # Sudachi often takes the で of 「若年者では」 for the copula.
        if (word.pos[0] == "助詞" or word.surface == "で") and self._takes_role:
            self._roles[item.phrase] = self._roles.get(item.phrase, "")[:4] + word.surface
        if word.surface == "しか":  # 「3件しかない」 says that there are three.
            self._awaits_negation = True
        elif word.lemma in NEGATIONS:
            item.is_negated ^= not self._awaits_negation
            item.is_predicate, self._awaits_negation = True, False
        elif word.pos[0] in ("動詞", "助動詞") and not self._is_particle(word):
            item.is_predicate = True
        elif word.surface in "、。;" and self._ends_clause(item, word):
            self._clause += 1

    def _is_particle(self, word: Word) -> bool:
        """Whether the verb or copula only links a phrase, as in について, による and 有効な."""
        return word.lemma in ("つく", "よる", "おく", "おける", "対する", "関する") or word.surface in (
            "な",
            "に",
            "で",
        )

    def _ends_clause(self, item: Item, mark: Word) -> bool:
        if mark.surface != "、" or self._last is None:
            return mark.surface != "、" or item.sort != "name"
        return item.is_predicate and self._last.pos[1] not in ("係助詞", "格助詞")

    def finish(self, length: int) -> list[Item]:
        for item in reversed(self._items):
            item.role, item.tail, length = self._roles.get(item.phrase, ""), length, item.start
        if self._awaits_negation:
            self._items[-1].is_negated ^= True
        return self._items
