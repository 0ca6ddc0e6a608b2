"""Count words across fields of research.

Usage: python -m yoyaku.training.vocabulary CORPUS.jsonl.gz FOLDER, where records have `abstract` and `field`.
"""

import gzip
import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

import click

from yoyaku.abstract.model import save_vocabulary
from yoyaku.abstract.vocabulary import Vocabulary
from yoyaku.text.normalize import fold
from yoyaku.text.words import split_words

_TEXTS_A_FIELD = 2000
_LEAST_LISTED = 5
_LEAST_IN_FIELD = 4
_SHARE_OF_FIELDS = 0.9
# Grant summaries never speak of themselves as papers do.
_PAPER_WORDS = frozenset(["本稿", "論文", "述べる", "章", "節", "筆者", "著者"])


def count_vocabulary(texts: Iterable[tuple[str, str]]) -> Vocabulary:
    """Count the first texts of each field, given as (field, text), so that all fields weigh the same."""
    seen: Counter[str] = Counter()
    fields: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for field, text in texts:
        if seen[field] < _TEXTS_A_FIELD:
            seen[field] += 1
            fields[field].update({word.lemma for word in split_words(fold(text)) if word.is_token})
    total = sum(fields.values(), Counter[str]())
    used_in = Counter(word for counts in fields.values() for word, n in counts.items() if n >= _LEAST_IN_FIELD)
    general = frozenset(word for word, n in used_in.items() if n >= _SHARE_OF_FIELDS * len(fields))
    return Vocabulary(seen.total(), {w: n for w, n in total.items() if n >= _LEAST_LISTED}, general | _PAPER_WORDS)


@click.command()
@click.argument("corpus", type=click.Path(exists=True, dir_okay=False))
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(corpus: str, folder: Path) -> None:
    """Write FOLDER/vocabulary.json from a gzipped corpus."""
    with gzip.open(corpus, "rt", encoding="utf-8") as lines:
        records = map(json.loads, lines)
        save_vocabulary(count_vocabulary((r["field"], r["abstract"]) for r in records if r.get("field")), folder)


if __name__ == "__main__":
    main()
