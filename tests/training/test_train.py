import pytest

import yoyaku
from yoyaku.readers.corpus import from_record
from yoyaku.training.vocabulary import count_vocabulary


def test_a_model_learns_its_corpus_and_survives_saving(corpus, tmp_path):
    *seen, unseen = map(from_record, corpus)
    yoyaku.train(seen).save(tmp_path)
    model = yoyaku.load_model(tmp_path)
    assert yoyaku.select_sections(unseen, model=model) == [1]
    assert yoyaku.summarize(unseen, model=model).text == unseen.abstract
    assert yoyaku.summarize(unseen).text != unseen.abstract


def test_a_corpus_without_sections_teaches_article_summaries(corpus):
    *seen, unseen = (
        from_record(r | {"sections": None, "text": "".join(s["text"] for s in r["sections"])}) for r in corpus
    )
    model = yoyaku.train(seen)
    assert model.knows_articles
    assert unseen.abstract in yoyaku.summarize(unseen, model=model).text


def test_too_few_papers(corpus):
    with pytest.raises(yoyaku.ModelError, match=r"needs 10 papers .* got 3"):
        yoyaku.train(map(from_record, [*corpus[:3], {"text": "猫が眠る。"}]))


def test_abstracts_in_another_language(corpus):
    with pytest.raises(yoyaku.ModelError, match="share no words"):
        yoyaku.train(from_record(record | {"abstract": "Prices rose."}) for record in corpus)


def test_general_words_are_those_of_every_field():
    vocabulary = count_vocabulary([("化学", "触媒を調べる。"), ("言語", "方言を調べる。")] * 5)
    assert "調べる" in vocabulary.general
    assert not {"触媒", "方言"} & vocabulary.general
    assert vocabulary.idf("調べる") < vocabulary.idf("触媒") < vocabulary.idf("未知")
