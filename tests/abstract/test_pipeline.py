from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import yoyaku
from yoyaku.readers.corpus import from_record

NEWS = (
    "市は12日、大雪のため第3節の試合を延期すると発表した。会場の屋根には雪が積もっている。"
    "市長は記者会見を開いた。昼食はそばだった。大雪で延期した試合は来月に行うと市は説明した。"
    "『大雪で試合を延期』。北国新聞、2024年1月12日。"
)


def test_default_runs_from_background_through_one_aim_to_the_finding(paper):
    text = yoyaku.summarize(paper).text
    assert text.startswith("水田は温室効果ガスであるメタンの主要な発生源である．")
    assert text.count("削減効果を検証") == 1
    assert text.index("削減効果を検証") < text.index("31%")


def test_a_long_summary_still_leaves_out_what_cannot_stand(paper):
    text = yoyaku.summarize(paper, chars=5000).text
    assert "慣行区と延長区を隣り合わせに設けた．" in text
    assert not [mark for mark in ("[", "図", "表2", "2章", "数式", "鈴木") if mark in text]


def test_the_authors_abstract_is_never_read(paper):
    assert yoyaku.summarize(paper) == yoyaku.summarize(replace(paper, abstract="ガスはチャンバーで採取した．"))


@pytest.mark.parametrize("scope", yoyaku.SCOPES)
@pytest.mark.parametrize("method", yoyaku.METHODS)
def test_every_method_quotes_sentences_from_its_scope(paper, method, scope):
    allowed = {"all": range(4), "intro-conclusion": [0, 3], "selected": yoyaku.select_sections(paper)}[scope]
    summary = yoyaku.summarize(paper, method=method, scope=scope)
    assert summary.sentences
    for sentence in summary.sentences:
        (source,) = sentence.sources
        assert source.section in allowed
        assert paper.sections[source.section].sentences[source.index] == source
        rest = iter(source.text)
        assert all(character in rest for character in sentence.text)


@pytest.mark.parametrize("chars", [30, 61, 100, 180])
@pytest.mark.parametrize("method", yoyaku.METHODS)
def test_chars_is_a_hard_ceiling(paper, method, chars):
    for document in (paper, from_record({"text": NEWS})):
        assert 0 < len(yoyaku.summarize(document, method=method, chars=chars).text) <= chars


def test_a_ceiling_that_nothing_fits_is_an_error(paper):
    with pytest.raises(yoyaku.InputError, match="rice: no sentence fits in 5 characters"):
        yoyaku.summarize(paper, chars=5)


@pytest.mark.parametrize("method", yoyaku.METHODS)
def test_an_article_gets_three_sentences(method):
    assert len(yoyaku.summarize(from_record({"text": NEWS}), method=method).sentences) == 3


def test_an_article_keeps_its_lead_and_drops_trivia_and_its_source_list():
    places = [s.sources[0].index for s in yoyaku.summarize(from_record({"text": NEWS})).sentences]
    assert places[0] == 0
    assert not {3, 5, 6} & set(places)


def test_an_articles_sentences_may_end_in_a_noun():
    text = "大手電機メーカーのA社が15日、経営破綻。負債総額は3000億円。本社前には朝から報道陣が集まった。"
    assert yoyaku.summarize(from_record({"text": text})).text == text


def test_notes_without_sentences_are_quoted_a_line_each():
    assert yoyaku.summarize(from_record({"text": "猫の観察\n犬の散歩"})).text == "猫の観察\n犬の散歩"


def test_no_body_and_wrong_choices_are_errors(paper):
    with pytest.raises(yoyaku.InputError, match="no body text"):
        yoyaku.summarize(from_record({"abstract": "猫が眠る。"}))
    with pytest.raises(ValueError, match="choose from ranker, lead"):
        yoyaku.summarize(paper, method="best")


PIECES = [
    "本稿では",
    "猫を",
    "提案する",
    "これは",
    "しかし，",
    "図1",
    "[1]",
    "わかった",
    "．",
    "．",
    "\n",
    "（",
    "A",
    "！",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)


@settings(max_examples=200)
@given(st.lists(TEXTS, min_size=1, max_size=4), st.none() | st.integers(1, 60), st.sampled_from(yoyaku.METHODS))
def test_any_text_gives_a_summary_within_the_ceiling_or_a_named_cause(texts, chars, method):
    document = from_record({"sections": [{"text": text} for text in texts]})
    with suppress(yoyaku.InputError):
        summary = yoyaku.summarize(document, method=method, chars=chars)
        assert 0 < len(summary.text) <= (chars or 1000)
        assert len({sentence.sources for sentence in summary.sentences}) == len(summary.sentences)
