"""The pipeline around a generator, with scripted answers so that each fault can be staged."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import yoyaku
from yoyaku import Answer, Marking, ModelError, TooLongError
from yoyaku.readers.corpus import from_record

AIM = "本研究では，中干しの延長による水田からのメタン排出の削減効果を検証した．"
FINDING = "圃場試験の結果，収量を保ったままメタン排出量を31%削減できることがわかった．"


class Scripted:
    """Answers with the given text, or else with the important sentences."""

    name = "scripted"
    measure = staticmethod(len)

    def __init__(self, text=None, *, window=1000, marking=None, is_cut_off=False):
        self.text, self.window, self.marking, self.is_cut_off = text, window, marking, is_cut_off
        self.requests = []

    def generate(self, request):
        assert sum(map(len, request.sentences)) <= self.window
        self.requests.append(request)
        copied = "".join(request.sentences[index] for index in sorted(request.important))
        return Answer(copied if self.text is None else self.text, self.is_cut_off)


def whole(paper, text, **options):
    return yoyaku.summarize(paper, method="whole", generator=Scripted(text), **options)


def test_a_faithful_sentence_is_kept_in_the_authors_punctuation_with_its_source(paper):
    (sentence,) = whole(paper, "圃場試験の結果、メタン排出量を３１％削減できることがわかった。").sentences
    assert sentence.text == "圃場試験の結果，メタン排出量を31%削減できることがわかった．"
    assert (sentence.is_generated, sentence.replaces, sentence.sources[0].text) == (True, None, FINDING)


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [("31%", "13%", "number"), ("31%", "31倍", "number"), ("できること", "できないこと", "negation")],
)
def test_a_changed_fact_gives_way_to_its_source_and_the_result_says_so(paper, old, new, kind):
    summary = whole(paper, AIM + FINDING.replace(old, new))
    assert summary.text == AIM + FINDING
    record = summary.to_record()
    assert [sentence["generated"] for sentence in record["sentences"]] == [True, False]
    assert record["sentences"][1]["replaces"]["text"] == FINDING.replace(old, new)
    assert kind in [fault["kind"] for fault in record["sentences"][1]["replaces"]["faults"]]
    assert (record["generation"]["written"], len(record["generation"]["rejected"])) == (2, 1)


def test_without_the_guard_the_sentence_stands_and_is_still_linked(paper):
    summary = whole(paper, FINDING.replace("31", "13"), guard=False)
    assert (summary.text, summary.sentences[0].sources[0].text) == (FINDING.replace("31", "13"), FINDING)
    assert summary.generation.guard is False


def test_an_invented_sentence_is_dropped_and_reported(paper):
    summary = whole(paper, AIM + "猫は庭で眠っている。")
    assert summary.text == AIM
    assert [rejection.text for rejection in summary.generation.rejected] == ["猫は庭で眠っている．"]


@pytest.mark.parametrize(
    ("text", "kind"), [("It worked.", "language"), ("实验で效果を确认した。", "language"), ("", "empty")]
)
@pytest.mark.parametrize("guard", [True, False])
def test_an_unusable_answer_is_replaced_and_reported(paper, text, kind, guard):
    summary = whole(paper, text, guard=guard)
    assert "31%" in summary.text
    assert not any(sentence.is_generated for sentence in summary.sentences)
    assert kind in [fault.kind for fault in summary.sentences[0].replaces.faults]


def test_what_a_cut_off_answer_lost_is_made_up(paper):
    summary = yoyaku.summarize(paper, method="whole", generator=Scripted(AIM + "圃場試験の結", is_cut_off=True))
    assert summary.text.startswith(AIM)
    assert "31%" in summary.text
    assert summary.sentences[-1].replaces.faults[0].kind == "cut-off"


def test_a_loop_gives_one_sentence(paper):
    assert whole(paper, FINDING * 30).text.count(FINDING) == 1


def test_a_model_that_is_not_fine_tuned_is_named(paper):
    with pytest.raises(ModelError, match="fine-tuned"):
        whole(paper, "<extra_id_0>")


def test_dancer_asks_once_for_each_section_and_never_shows_the_abstract(paper):
    generator = Scripted()
    summary = yoyaku.summarize(paper, generator=generator)
    assert summary.method == "dancer"
    assert [part.sections for part in summary.generation.parts] == [(s,) for s in yoyaku.select_sections(paper)]
    assert "7日" not in "".join(text for request in generator.requests for text in request.sentences)
    every = yoyaku.summarize(paper, generator=Scripted(), scope="all")
    assert [part.requests for part in every.generation.parts] == [1] * 4


def test_rewrite_hands_over_the_rankers_abstract(paper):
    generator = Scripted()
    assert yoyaku.summarize(paper, method="rewrite", generator=generator).text == yoyaku.summarize(paper).text
    assert ["".join(request.sentences) for request in generator.requests] == [yoyaku.summarize(paper).text]


@pytest.mark.parametrize("window", [45, 100])
def test_splitting_shows_every_character(window):
    text = "".join(f"第{n}地点では，朝と夕方に水温を測り，記録を{n}件残した．" for n in range(1, 20))
    generator = Scripted(window=window)
    summary = yoyaku.summarize(from_record({"text": text}), generator=generator, long="split")
    assert "".join(part for request in generator.requests for part in request.sentences) == text
    assert summary.generation.parts[0].read == 19


def test_a_sentence_longer_than_the_window_is_quoted_whole(paper):
    generator = Scripted(window=30)
    summary = yoyaku.summarize(paper, method="rewrite", generator=generator)
    quoted = next(sentence for sentence in summary.sentences if sentence.text == FINDING)
    assert [fault.kind for fault in quoted.replaces.faults] == ["length"]


def test_what_could_not_stand_in_an_abstract_is_never_shown(paper):
    generator = Scripted()
    yoyaku.summarize(paper, method="whole", generator=generator, long="split")
    assert not [text for text in generator.requests[0].sentences if "表2" in text or "鈴木ら" in text]


def test_condensing_keeps_the_best_sentences_wherever_they_stand_and_counts_the_rest(record):
    record["sections"][-1]["text"] = "".join(f"圃場{n}の土は粘土質である．" for n in range(50)) + AIM + FINDING
    generator = Scripted(window=120)
    part = yoyaku.summarize(from_record(record), generator=generator).generation.parts[-1]
    assert FINDING in generator.requests[-1].sentences
    assert (part.sentences, part.read, part.requests) == (52, len(generator.requests[-1].sentences), 1)


def test_a_refused_request_is_planned_again_in_the_narrower_window(paper):
    class Narrowing(Scripted):
        def generate(self, request):
            if sum(map(len, request.sentences)) > 60:
                self.window //= 2
                raise TooLongError("too long")
            return super().generate(request)

    assert "31%" in yoyaku.summarize(paper, generator=Narrowing()).text


@pytest.mark.parametrize(("count", "expected"), [(0, set()), (1, {1}), (9, {0, 1, 2})])
def test_rouge_marks_the_sentences_most_like_the_rest(count, expected):
    generator = Scripted(marking=Marking())
    text = "市は大雪の被害を調べた。市は大雪の被害で式典の延期を決めた。式典の延期は初めてである。"
    yoyaku.summarize(from_record({"text": text}), generator=generator, marking=Marking("rouge", count))
    assert generator.requests[0].important == expected


DRUG, EFFECT = "投与群には新規降圧薬を12週間投与した。", "この群では収縮期血圧が15mmHg低下した。"
PLACEBO = "対照群には偽薬を与えた。"
TAX, RAIN, PRICE = "政府は消費税率を引き上げた。", "夏には記録的な長雨が続いた。", "野菜の価格は20%上昇した。"
BENEFIT, HARM = "降圧薬により死亡率が低下することがわかった。", "一方、高齢者では死亡率が上昇することがわかった。"


@pytest.mark.parametrize(
    ("text", "answer", "expected"),
    [
        (DRUG + EFFECT + PLACEBO, DRUG + PLACEBO + EFFECT, DRUG + EFFECT + PLACEBO),
        (PLACEBO + DRUG + EFFECT, PLACEBO + EFFECT, PLACEBO + DRUG + EFFECT),
        (PLACEBO + EFFECT.replace("この", "投与"), PLACEBO + EFFECT, PLACEBO + EFFECT.replace("この", "投与")),
        (TAX + RAIN + "そのため、" + PRICE, TAX + "そのため、" + PRICE, TAX + PRICE),
        (TAX + RAIN + "そのため、" + PRICE, RAIN + "そのため、" + PRICE, RAIN + "そのため、" + PRICE),
        (TAX + PRICE, TAX + PRICE.replace("した", "する"), TAX + PRICE),
        (TAX + PRICE, TAX + "したがって、" + PRICE, TAX + PRICE),
        ("本研究では効果を調べた。" + BENEFIT + HARM, BENEFIT, BENEFIT + HARM),
        (TAX + PRICE, TAX + "野菜の価格は20%上昇したが、", TAX + PRICE),
    ],
)
def test_true_sentences_are_not_made_false_by_their_neighbours(text, answer, expected):
    assert whole(from_record({"text": text}), answer).text == expected


def test_a_joined_sentence_is_no_repeat_while_half_of_it_is_new():
    aim, joined = (
        "本研究では、新規降圧薬の有効性と安全性を検証した。",
        "本研究では、新規降圧薬の有効性と安全性を検証し、",
    )

    class Joining(Scripted):
        def generate(self, request):
            return Answer(aim if len(request.sentences) == 1 else joined + "死亡率は30%低下した。")

    sections = [{"title": "はじめに", "text": aim}, {"title": "おわりに", "text": aim + "死亡率は30%低下した。"}]
    assert "30%" in yoyaku.summarize(from_record({"sections": sections}), generator=Joining(), scope="all").text


@given(st.integers(45, 200), st.sampled_from(["dancer", "whole", "rewrite"]))
def test_the_ceiling_holds_however_much_is_written(chars, method):
    sections = [{"title": "はじめに", "text": AIM}, {"title": "おわりに", "text": FINDING}]
    summary = yoyaku.summarize(
        from_record({"sections": sections}), method=method, generator=Scripted(AIM + FINDING), chars=chars
    )
    assert 0 < len(summary.text) <= chars


@pytest.mark.parametrize(("answer", "expected"), [("0, 2", [0, 2]), ("3 3 1", [1, 3]), ("2, 17", [2]), ("節", [0, 3])])
def test_the_text_to_text_selector(paper, answer, expected):
    selector = Scripted(answer)
    assert yoyaku.select_sections(paper, selector=selector) == expected
    assert selector.requests[0].sentences == ("はじめに 材料と方法 結果 おわりに",)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"method": "lead", "generator": Scripted()}, "uses no generator"),
        ({"scope": "all", "selector": Scripted()}, "uses no selector"),
        ({"generator": Scripted(), "marking": Marking("rouge", 2)}, "no important-sentence embeddings"),
        ({"method": "dancer", "long": "cut"}, "unknown long"),
    ],
)
def test_options_that_would_be_ignored_are_refused(paper, options, message):
    with pytest.raises(ValueError, match=message):
        yoyaku.summarize(paper, **options)
