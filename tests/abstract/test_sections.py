import pytest

import yoyaku
from yoyaku.abstract.alignment import aligned_sections
from yoyaku.abstract.sections import introduction_and_conclusion
from yoyaku.readers.corpus import from_record


@pytest.mark.parametrize(
    ("titles", "expected"),
    [
        (["はじめに", "手法", "おわりに"], (0, 2)),
        (["", "緒言", "方法", "まとめと今後の課題", "補足"], (1, 3)),
        (["猫", "犬", "鳥"], (0, 2)),
        (["序論", "手法", "実験の背景"], (0, 2)),
    ],
)
def test_introduction_and_conclusion(titles, expected):
    document = from_record({"sections": [{"title": title, "text": "文である。"} for title in titles]})
    assert introduction_and_conclusion(document.sections) == expected


def test_alignment_is_by_recall_of_the_abstract_sentence_and_ties_go_first():
    texts = ["猫が眠る。犬が走る。", "昨日の午後は黒い猫が広い庭で静かに眠る。", "犬が走る。"]
    document = from_record({"abstract": "猫が庭で眠る。犬が走る。", "sections": [{"text": text} for text in texts]})
    assert [(source.section, source.index) for _, source in yoyaku.align(document)] == [(1, 0), (0, 1)]
    assert aligned_sections(document) == [0, 1]


def test_the_selector_takes_the_conclusion_and_no_empty_section(record):
    record["sections"].insert(1, {"title": "提案手法", "text": ""})
    selected = yoyaku.select_sections(from_record(record))
    assert 4 in selected
    assert 1 not in selected
