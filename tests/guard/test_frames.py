import pytest

from yoyaku.guard import Guard

CLAIM = "分析の結果、本剤が死亡率を低下させ"


@pytest.mark.parametrize(
    ("ending", "passes"),
    [
        ("るという証拠は得られなかった。", False),
        ("るという仮説は棄却された。", False),
        ("るかは不明である。", False),
        ("るかどうかを調べた。", False),
        ("る効果は認められなかった。", False),
        ("ることを目指す。", False),
        ("たと報告した。", False),
        ("ることがわかった。", True),
        ("ることを示した。", True),
        ("たが、副作用は見られなかった。", True),
    ],
)
def test_only_what_the_source_asserts_may_be_cut_out_as_a_fact(ending, passes):
    assert (not Guard([CLAIM + ending]).check(CLAIM + "た。").faults) == passes


@pytest.mark.parametrize(
    ("name", "other"), [("ER(+)", "ER(-)"), ("CD4+", "CD4-"), ("Na⁺", "Na⁻"), ("(+)-カテキン", "(-)-カテキン")]
)
def test_a_sign_is_part_of_a_name(name, other):
    guard = Guard([f"本研究では、{name}の試料で活性を測定した。"])
    assert not guard.check(f"{name}の試料で活性を測定した。").faults
    assert guard.check(f"{other}の試料で活性を測定した。").faults


def test_a_quotation_does_not_become_a_condition():
    guard = Guard(["市は試合を延期すると発表した。", "会場の屋根には雪が積もっている。"])
    assert guard.check("市は試合を延期すると、会場の屋根には雪が積もっている。").faults


@pytest.mark.parametrize(
    ("source", "sentence"),
    [
        ("市長は「雪で道が狭い。式典は来月に延期する」と話した。", "式典は来月に延期する。"),
        ("地元紙は、港の倉庫で大火災が発生したと伝えた。", "港の倉庫で大火災が発生した。"),
        ("投稿は社内から行われたことが分かったという。", "投稿は社内から行われたことが分かった。"),
    ],
)
def test_what_someone_said_keeps_its_speaker(source, sentence):
    assert "hedge" in [fault.kind for fault in Guard([source]).check(sentence).faults]
