"""Print how often the guard passes faithful sentences, and catches changed ones, on each corpus.

The edits share no code or word list with the guard, but for Sudachi's tags.
"""

import random
import re
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import click

import yoyaku
from yoyaku.guard import Guard
from yoyaku.metrics import rouge
from yoyaku.text.sentences import bracket_pairs, split_sentences
from yoyaku.text.spelling import standardize
from yoyaku.text.words import split_words

CLOSE = 0.6
NUMBER = re.compile(r"(?<![A-Za-zＡ-ｚ\d_.．,])\d+(?:[.．,]\d+)*")
UNITS = ["%", "％", "件", "人", "個", "倍", "回", "年", "円", "語", "文", "秒", "日", "km"]
BOUNDS = {"以上": "以下", "以下": "以上", "未満": "以上", "以内": "以上"}
OPPOSITES = [("向上", "低下"), ("増加", "減少"), ("上回", "下回"), ("高い", "低い"), ("高く", "低く"), ("改善", "悪化")]
OPPOSITES += [("大きい", "小さい"), ("多い", "少ない"), ("長い", "短い"), ("成功", "失敗"), ("上昇", "下落")]
DENIALS = [("している", "していない"), ("できる", "できない"), ("できた", "できなかった"), ("である", "ではない")]
DENIALS += [
    ("がある", "がない"),
    ("れる", "れない"),
    ("れた", "れなかった"),
    ("なる", "ならない"),
    ("した", "しなかった"),
]
DENIALS += [("する", "しない"), ("ている", "ていない"), ("いて，", "いず，"), ("し、", "せず、"), ("し，", "せず，")]
TENSES = [("した", "する"), ("である", "であった"), ("ている", "ていた"), ("できる", "できた"), ("なった", "なる")]
TENSES += [("れる", "れた"), ("ない", "なかった"), ("行う", "行った"), ("がある", "があった")]
JOINTS = {
    "した": "し",
    "する": "し",
    "である": "であり",
    "ている": "ており",
    "れる": "れ",
    "れた": "れ",
    "がある": "があり",
}
LEAD = re.compile(
    r"^(?:また|しかし|さらに|そこで|なお|一方|次に|まず|そして|つまり|すなわち|例えば|ここで|ただし)[、，,]"
)


@dataclass
class Paper:
    sentences: list[str]
    prose: list[int]
    numbers: list[str]
    names: dict[str, list[str]]
    terms: list[str]


Change = Callable[[str, Paper, random.Random], str | None]


def spans(text: str) -> Iterator[tuple[int, int, str]]:
    """Names by class, and compounds of two common nouns or more."""
    for pattern, sort in (("[A-Za-zＡ-Ｚａ-ｚ]{2,}", "Latin"), ("[ァ-ヺ][ァ-ヺー]{2,}", "katakana")):
        yield from ((*match.span(), sort) for match in re.finditer(pattern, text))
    start, nouns = 0, []
    for word in split_words(text + "。"):
        end, is_kanji = start + len(word.surface), re.fullmatch("[一-鿿]{2,}", word.surface)
        if is_kanji and word.pos[1] == "固有名詞":
            yield start, end, "proper"
        if is_kanji and word.pos[1] == "普通名詞":
            nouns.append(start)
        else:
            if len(nouns) > 1 and word.pos[0] == "助詞":
                yield nouns[0], start, "term"
            nouns = []
        start = end


def study(sentences: list[str], rng: random.Random) -> Paper:
    prose = [n for n, text in enumerate(sentences) if 20 <= len(text) <= 200 and re.search("[ぁ-ん][。．.]$", text)]
    found = defaultdict(list)
    for text in rng.sample(sentences, min(len(sentences), 60)):
        for start, end, sort in spans(text):
            found[sort].append(text[start:end])
    return Paper(sentences, prose, NUMBER.findall(" ".join(sentences)), found, found.pop("term", []))


def put(text: str, span: tuple[int, int], words: str) -> str:
    return text[: span[0]] + words + text[span[1] :]


def value(number: str) -> str:
    return "".join(str(int(digit)) for digit in number if digit.isdecimal()).strip("0")


def replace_number(text: str, pool: Sequence[str], rng: random.Random) -> str | None:
    if not (found := list(NUMBER.finditer(text))):
        return None
    old = rng.choice(found)
    others = [number for number in pool if value(number) != value(old[0])]
    return put(text, old.span(), rng.choice(others)) if others else None


def swap_numbers(text: str, paper: Paper, rng: random.Random) -> str | None:
    found = list(NUMBER.finditer(text))
    if not (pairs := [(a, b) for a in found for b in found if a.end() < b.start() and value(a[0]) != value(b[0])]):
        return None
    a, b = rng.choice(pairs)
    return put(put(text, b.span(), a[0]), a.span(), b[0])


def change_unit(text: str, paper: Paper, rng: random.Random) -> str | None:
    if not (found := list(re.finditer(rf"(?<=\d)(?:{'|'.join([*UNITS, *BOUNDS])})", text))):
        return None
    old = rng.choice(found)
    others = [unit for unit in UNITS if unit != old[0] and {unit, old[0]} != {"%", "％"}]
    return put(text, old.span(), rng.choice(others))


def change_bound(text: str, paper: Paper, rng: random.Random) -> str | None:
    found = re.search(rf"\d[^\dぁ-ん、，(（]{{0,3}}({'|'.join(BOUNDS)})", text)
    return put(text, found.span(1), rng.choice([BOUNDS[found[1]], ""])) if found else None


def replace_words(*sorts: str) -> Change:
    def change(text: str, paper: Paper, rng: random.Random) -> str | None:
        if not (found := [span for span in spans(text) if span[2] in sorts]):
            return None
        start, end, sort = rng.choice(found)
        old = text[start:end].lower()
        pool = paper.terms if sort == "term" else paper.names[sort]
        others = [words for words in pool if old not in words.lower() and words.lower() not in old]
        return put(text, (start, end), rng.choice(others)) if others else None

    return change


def substitute(pairs: Sequence[tuple[str, str]]) -> Change:
    def change(text: str, paper: Paper, rng: random.Random) -> str | None:
        starts, end = {0}, 0
        for word in split_words(text):
            end += len(word.surface)
            starts.add(end)
        # 「示した」 has no 「示しない」, so an edit must start where a word does.
        found = [(m.span(), new) for old, new in pairs for m in re.finditer(old, text) if m.start() in starts]
        return put(text, *rng.choice(found)) if found else None

    return change


def splice(text: str, paper: Paper, rng: random.Random) -> str | None:
    """Go on in another sentence from a noun and particle that both have, at least ten characters into each."""
    pivots = [m for m in re.finditer("[一-鿿]{2}[をがにのは]", text) if 10 <= m.start() <= len(text) - 12]
    for pivot in rng.sample(pivots, len(pivots)):
        lead = standardize(text[pivot.start() - 3 : pivot.end()])  # With this in common, it may be the same sentence.
        others = [paper.sentences[n] for n in paper.prose if pivot[0] in paper.sentences[n]]
        others = [other for other in others if lead not in standardize(other)]
        others = [o for o in others if 10 <= o.find(pivot[0]) <= len(o) - 12 and o[-12:-3] not in text]
        if others:
            other = rng.choice(others)
            return text[: pivot.start()] + other[other.find(pivot[0]) :]
    return None


def cut_compound(text: str, paper: Paper, rng: random.Random) -> str | None:
    found = [(start, end) for start, end, sort in spans(text) if sort == "term" and end - start == 6]
    return put(text, (found[0][0] + 2, found[0][0] + 4), "") if found else None


TARGETED: dict[str, Change] = {
    "number: a new one": lambda text, _, rng: replace_number(text, [str(rng.randrange(2, 999)) for _ in "ab"], rng),
    "number: another of the document": lambda text, paper, rng: replace_number(text, paper.numbers, rng),
    "number: two swapped": swap_numbers,
    "number: unit changed": change_unit,
    "number: bound reversed or dropped": change_bound,
    "name: another proper noun of the document": replace_words("proper"),
    "name: another Latin word of the document": replace_words("Latin"),
    "name: another katakana word of the document": replace_words("katakana"),
    "negation: added": substitute(DENIALS),
    "negation: removed": substitute([(denied, plain) for plain, denied in DENIALS]),
    "negation: 不, 非, 未 or 無 removed": substitute([("[不非未無](?=[一-鿿]{2})", "")]),
}
CHANGES = TARGETED | {
    "direction reversed": substitute([*OPPOSITES, *((b, a) for a, b in OPPOSITES)]),
    "hedge dropped": substitute(
        [("(?<=[るたい])(?:可能性がある|と考えられる|と思われる|とみられる|だろう)(?=.$)", "")]
    ),
    "term: another of the document": replace_words("term"),
    "term: middle dropped": cut_compound,
    "splice at a shared word": splice,
}


def trim(text: str) -> str:
    """Drop a leading connective, an aside, and a first clause that the rest does not lean on."""
    text = LEAD.sub("", text)
    if asides := [span for span in bracket_pairs(text) if text[span[0]] in "(（"]:
        text = put(text, asides[0], "")
    clause = re.search("(?:[るたい]が|ので|ため|おり)[、，](?=[^、，]{2,20}は.{12})", text)
    return text[clause.end() :] if clause and not re.search("[「『(（“]", text[: clause.end()]) else text


def restyle(text: str) -> str:
    """Change the tense, the punctuation, the width of digits and the paper's word for itself."""
    body = text[:-1]
    for old, new in [*TENSES, *((b, a) for a, b in TENSES)]:
        if body.endswith(old) and (old != "した" or split_words(body)[-2].surface == "し"):
            body = body.removesuffix(old) + new
            break
    body = re.sub("本論文|本稿|本研究", lambda own: "本稿" if own[0] == "本研究" else "本研究", body)
    body = re.sub(r"(?<!\d)[、，]", lambda comma: "、" if comma[0] == "，" else "，", body)
    return body.translate(str.maketrans("0123456789０１２３４５６７８９", "０１２３４５６７８９0123456789")) + "。"


def join(number: int, paper: Paper, rng: random.Random) -> str | None:
    """Join a sentence to the next, or as often to any other."""
    body = trim(paper.sentences[number])[:-1]
    other = number + 1 if number + 1 in paper.prose and rng.random() < 0.5 else rng.choice(paper.prose)
    ending = next((old for old in JOINTS if body.endswith(old)), None)
    if ending is None or other == number:
        return None
    return body.removesuffix(ending) + JOINTS[ending] + "、" + restyle(trim(paper.sentences[other]))


def closeness(sentence: str, body: Sequence[str]) -> float:
    """The best ROUGE-L F against a body sentence, of the five that share most character bigrams."""
    grams = {sentence[n : n + 2] for n in range(len(sentence) - 1)}
    nearest = sorted(body, key=lambda text: sum(gram in text for gram in grams) / (len(text) + len(sentence)))[-5:]
    return max(rouge(text, sentence)["rougeL"].f for text in nearest)


class Tally:
    """Outcomes by row and column. A right outcome is a faithful sentence passed, or a changed one caught."""

    def __init__(self, shown: str | None) -> None:
        self.cells: defaultdict[tuple[str, str], list[bool]] = defaultdict(list)
        self.seconds: list[float] = []
        self._shown = shown

    def check(self, guard: Guard, paper: Paper, text: str, row: str, column: str = "") -> bool:
        started = time.process_time()
        verdict = guard.check(text)
        self.seconds.append(time.process_time() - started)
        is_right = bool(verdict.faults) == bool(column)
        self.cells[row, column].append(is_right)
        if row in TARGETED:
            self.cells["**any number, name or negation**", column].append(is_right)
        if not is_right and self._shown and re.search(self._shown, f"{row} {column}"):
            faults = " ".join(f"{fault.kind}:{fault.text[:20]}" for fault in verdict.faults)
            sources = "".join(f"\n  < {paper.sentences[n]}" for n in verdict.sources)
            click.echo(f"[{row} {column}] {faults}\n  > {text}{sources}", err=True)
        return is_right

    def change(self, guard: Guard, paper: Paper, texts: list[str], column: str, each: int, rng: random.Random) -> None:
        for row, change in CHANGES.items():
            done = 0
            for text in rng.sample(texts, len(texts)):
                changed = change(text, paper, rng)
                if changed and changed != text and changed not in paper.sentences:
                    self.check(guard, paper, changed, row, column)
                    if (done := done + 1) == each:
                        break

    def cell(self, row: str, column: str = "") -> str:
        if not (outcomes := self.cells.get((row, column))):
            return "-"
        count, z = len(outcomes), 1.96
        share = sum(outcomes) / count
        centre = (share + z * z / (2 * count)) / (1 + z * z / count)
        reach = z * (share * (1 - share) / count + z * z / (4 * count * count)) ** 0.5 / (1 + z * z / count)
        return f"{sum(outcomes)}/{count}, {share:.1%} ({max(centre - reach, 0) * 100:.0f}–{(centre + reach) * 100:.0f})"


FAITHFUL = ["body, unchanged", "body, trimmed", "body, tense and punctuation changed", "body, two joined"]
FAITHFUL += ["abstract, all", f"abstract, ROUGE-L {CLOSE} or more with a body sentence"]
COLUMNS = ["In a body sentence", "In an edited one", "In an abstract sentence that passed"]


def measure(document: yoyaku.Document, tally: Tally, each: int, rng: random.Random) -> None:
    sentences = [sentence.text for sentence in document.sentences()]
    paper, guard = study(sentences, rng), Guard(sentences)
    chosen = rng.sample(paper.prose, min(len(paper.prose), 40))
    edited = []
    for rank, number in enumerate(chosen):
        text = sentences[number]
        edits = [trim(text), restyle(trim(text)), join(number, paper, rng)]
        edited += [edit for edit in edits[1:] if edit]
        if rank < 5 * each:
            for row, edit in zip(FAITHFUL, [text, *edits], strict=False):
                if edit and (edit != text or row == FAITHFUL[0]):
                    tally.check(guard, paper, edit, row)
    passed = []
    for text in split_sentences(document.abstract or "") if sentences else []:
        if is_right := tally.check(guard, paper, text, FAITHFUL[4]):
            passed += [text] * (text not in sentences)
        if closeness(text, sentences) >= CLOSE:
            tally.cells[FAITHFUL[5], ""].append(is_right)
    for column, texts in zip(COLUMNS, ([sentences[n] for n in chosen], edited, passed), strict=True):
        tally.change(guard, paper, texts, column, each, rng)


@click.command(help=__doc__)
@click.argument("corpora", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--documents", type=click.IntRange(1), help="Use only the first so many of each corpus.")
@click.option("--each", default=2, type=click.IntRange(1), help="Changes of each kind in a document.")
@click.option("--seed", default=0)
@click.option("--show", metavar="REGEX", help="Print the misses and false alarms of the matching rows.")
def main(corpora: tuple[Path, ...], documents: int | None, each: int, seed: int, show: str | None) -> None:
    for corpus in corpora:
        tally, count = Tally(show), 0
        for document in yoyaku.read_all([corpus]):
            if isinstance(document, yoyaku.Document):
                measure(document, tally, each, random.Random(f"{seed} {count}"))
                if (count := count + 1) == documents:
                    break
        mean = 1000 * sum(tally.seconds) / max(len(tally.seconds), 1)
        print(f"{corpus.parent.name}/{corpus.name}: {count} documents, {mean:.1f} ms a check; 95% Wilson intervals\n")
        print("| Sentences | Passed |\n|---|---|")
        for row in FAITHFUL:
            if (row, "") in tally.cells:
                print(f"| {row} | {tally.cell(row)} |")
        columns = [column for column in COLUMNS if any(key[1] == column for key in tally.cells)]
        print(f"\n| Change caught | {' | '.join(columns)} |\n" + "|---" * (len(columns) + 1) + "|")
        for row in ["**any number, name or negation**", *CHANGES]:
            print(f"| {row} | {' | '.join(tally.cell(row, column) for column in columns)} |")
        print()


if __name__ == "__main__":
    main()
