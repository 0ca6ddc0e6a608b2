import pytest

from yoyaku.guard import Guard

SOURCE = (
    "この調査では、都市に住む高齢者の一部は家族が毎週買い物(主に食料品)を手伝う状況で満足のいく支援制度を評価した。"
)


@pytest.mark.parametrize(
    ("old", "new", "kinds"),
    [
        ("(主に食料品)", "", []),
        ("毎週", "", []),
        ("の一部", "", ["cut"]),
        ("家族が", "", ["cut"]),
        ("いく", "", ["cut"]),
        ("評価した", "評価する", []),
        ("評価した", "提案する", ["term"]),
    ],
)
def test_a_near_copy_may_be_trimmed_only_where_the_grammar_allows(old, new, kinds):
    assert [fault.kind for fault in Guard([SOURCE]).check(SOURCE.replace(old, new)).faults] == kinds


def test_hearsay_stays_hearsay():
    assert (
        Guard(["その研究では、一致率に向上が得られたとしている。"])
        .check("その研究では、一致率に向上が得られた。")
        .faults
    )


@pytest.mark.parametrize(
    ("opening", "passes"), [("旧方式では、", False), ("近年、", False), ("本稿では、", True), ("そこで、", True)]
)
def test_the_paper_does_not_take_anothers_place_as_the_subject(opening, passes):
    rest = "二つの地点の水温を比べて流量を求める。"
    assert (not Guard([opening + rest]).check("本論文では、" + rest).faults) == passes
