import pytest
from hypothesis import given
from hypothesis import strategies as st

from yoyaku.abstract.repair import repair
from yoyaku.readers.corpus import from_record


def repaired(text):
    return repair(from_record({"text": text}).sentences())[-1]


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("しかし，従来の手法は遅い．", "従来の手法は遅い．"),
        ("そこで本研究では触媒を探す。", "本研究では触媒を探す。"),
        ("この問題を解決するため，本稿では索引を使う．", "本稿では索引を使う．"),
        ("その結果，提案手法の精度は向上した．", "提案手法の精度は向上した．"),
        ("表3に示すように，精度は5%向上した．", "精度は5%向上した．"),
        ("精度は図2(a)と図3に示す通り，高い．", "精度は高い．"),
        ("表1より，誤りは少ない．", "誤りは少ない．"),
        ("前述のように，処理は速い（図4参照）．", "処理は速い．"),
        ("BERT [1, 2] は広く使われる[3]．", "BERTは広く使われる．"),
        ("水田は広い1)。", "水田は広い。"),
        ("水田¹⁾は増えている2,3），4）。", "水田は増えている。"),
        ("Chat-1M [10]の指示を訳した．", "Chat-1Mの指示を訳した．"),
        ("辞書は有用である(山田 2004; Smith and Lee 1999)．", "辞書は有用である．"),
        ("囲碁での勝利[Silver 16]は注目された。", "囲碁での勝利は注目された。"),
        ("第3章では，新しい触媒を開発した．", "新しい触媒を開発した．"),
        ("(2) 語を数える．", "語を数える．"),
        ("結果は以下の通りである．\n・雇用は減らなかった．", "雇用は減らなかった．"),
        ("``良い''文を選ぶ．", "“良い”文を選ぶ．"),
        ("本稿では索引を使う手法を提案する．この手法は速い．", "本手法は速い．"),
    ],
)
def test_repairs(source, text):
    candidate = repaired(source)
    assert (candidate.text, candidate.is_usable, candidate.needs_previous) == (text, True, False)


@pytest.mark.parametrize(
    "text",
    [
        "回答者（n=2000）の半数が賛成した．",
        "歩数（平均2000）は少ない．",
        "国際会議(ACL 2020)で発表した．",
        "値は[0,1]に正規化する．",
        "高さは0.5[m]である．",
        "さらに高い精度が必要である．",
        "誤差は5%以下の値に収まる．",
        "代表3名が発表する．",
        "連体節では主語が省かれる．",
        "これまで多くの辞書が作られた．",
        "辞書を作り，その精度を測った．",
        "差は有意だった(r = 0.8, p < .01)．",
        "(1)語を数え，(2)並べる．",
        "介入群（n=50）は対照群（n=48）より低かった（p=0.01）．",
        "カリックス[4]アレーンは安定である．",
        "結晶は[111]方向に成長した．",
        "在院日数は12[8-20]であった．",
        "入院期間［中央値 14］は短い．",
        "対象OS（Windows 2000）では動作しなかった．",
        "本研究では，地下式貯蔵庫と売上表示と日本図書館を分析した．",
        "本稿では，憲法第13章の権利を検討する．",
        "3 mm 以下の腫瘍は80点以上の点数を得た．",
        "輸出先の売上記録は多い．",
        "またしても政府は見送った．",
        "また聞きの証言は多い．",
        "しかして幕府は倒れた．",
        "まず助からない患者が退院した．",
        "①群の死亡率は低下した．",
        "○○市では人口が減った．",
        "値は小さい（最も低い1）．",
        "系列x⁽¹⁾を入力する．",
        "１０²個の粒子を用いた，と書く．",
    ],
)
def test_what_only_looks_like_a_fault_is_kept(text):
    candidate = repaired(text)
    assert (candidate.text, candidate.is_usable, candidate.needs_previous) == (text, True, False)


@pytest.mark.parametrize(
    "text",
    [
        "山田は索引を使う手法を提案した．この手法は速い．",
        "これにより，誤りが減る．",
        "この場合，精度は下がる．",
        "例えば，犬は吠える．",
        "ただし，短い文は除く．",
        "しかし，遅い．",
        "その結果，精度は下がった．",
        "本研究では，このような表現を集める．",
        "語彙が少ないためである．",
        "十分であるとはいえない．",
    ],
)
def test_what_would_mislead_alone_needs_the_sentence_before(text):
    assert repaired(text).needs_previous


@pytest.mark.parametrize(
    "text",
    [
        "2章では関連研究を述べる．",
        "第3章では，主人公が旅に出た．",
        "本論文の構成は次の通りである．",
        "章では手法を説明する．",
        "結果を表2に示す．",
        "図3のように配置すると，効率は二倍になった．",
        "前述のように仮定すると，均衡は存在しない．",
        "仮説は以下の通りである．\n(1) 賃上げは物価を上げる．\n(2) 賃上げは雇用を減らす．",
        "次のような仮説を立てた．賃上げは雇用を減らす．",
        "結果を図[?]に示す．",
        "文献[3]では辞書を用いる．",
        "設定は[31]に従う．",
        "評価値[1,5]の範囲で答える．",
        "特徴は以下の3点である．",
        "評価手法は二つに大別される．",
        "確率は［数式］で求める．",
        "で与えられる．",
        "確率をとする．",
        "値は\\alphaである．",
        "��を用いて検索する．",
        "結果（詳細は略す．",
        "句点のない見出し",
    ],
)
def test_what_cannot_be_repaired_is_unusable(text):
    assert not repaired(text).is_usable


PIECES = [
    "しかし，",
    "表3に示すように，",
    "[1]",
    "（図2）",
    "精度は",
    "31%",
    "向上しない",
    "第2章では，",
    "(",
    "，",
    "を",
]


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=8))
def test_repair_only_deletes_and_keeps_numbers_and_negation(pieces):
    source = "".join(pieces) + "．"
    candidate = repaired(source)
    rest = iter(source)
    assert all(character in rest for character in candidate.text)
    assert all(candidate.text.count(claim) == source.count(claim) for claim in ("31%", "向上しない"))
