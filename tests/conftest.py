from random import Random

import pytest
from hypothesis import settings

from yoyaku.readers.corpus import from_record

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def record():
    """A small paper from a field that the bundled model never saw."""
    return {
        "id": "rice",
        "title": "中干しの延長による水田からのメタン排出の削減",
        "abstract": "中干しを7日延ばすと，収量を保ったまま水田のメタン排出量が31%減ることを示す．",
        "sections": [
            {
                "title": "はじめに",
                "text": "水田は温室効果ガスであるメタンの主要な発生源である[1]．"
                "しかし，農家が続けやすい削減技術は確立していない．"
                "鈴木らは稲わらの秋すき込みを調べている[2]．\n"
                "そこで本研究では，中干しの延長による水田からのメタン排出の削減効果を検証する．"
                "2章では試験の方法を述べる．",
            },
            {
                "title": "材料と方法",
                "text": "試験は三つの圃場で二年間行った．"
                "図1に示すように，慣行区と延長区を隣り合わせに設けた．"
                "ガスは週に一度，チャンバーで採取した．"
                "フラックスは［数式］で求めた．",
            },
            {
                "title": "結果",
                "text": "表2に各区の測定値を示す．"
                "延長区のメタン排出量は慣行区より31%減少した（図3）．"
                "玄米の収量には差が見られなかった．",
            },
            {
                "title": "おわりに",
                "text": "本研究では，中干しの延長による水田からのメタン排出の削減効果を検証した．"
                "圃場試験の結果，収量を保ったままメタン排出量を31%削減できることがわかった．"
                "今後は寒冷地でも試験を行いたい．",
            },
        ],
    }


@pytest.fixture
def paper(record):
    return from_record(record)


@pytest.fixture(scope="session")
def corpus():
    """Seeded papers whose abstracts come from the second section, unlike those of any real journal."""
    random = Random(0)
    nouns = ["触媒", "河川", "細胞", "地層", "市場", "森林", "合金", "方言", "神経", "気象", "酵母", "橋梁"]

    def sentence(ending):
        return "{}と{}の{}を{}．".format(*random.sample(nouns, 3), ending)

    records = []
    for number in range(20):
        taken = sentence("詳しく観察して記録に残した")
        sections = {
            "はじめに": [sentence("めぐる議論は多い") for _ in range(3)],
            "観察": [sentence("準備した"), taken, sentence("片づけた")],
            "おわりに": [sentence("将来は扱いたい") for _ in range(2)],
        }
        parts = [{"title": title, "text": "".join(sentences)} for title, sentences in sections.items()]
        records.append({"id": str(number), "abstract": taken, "sections": parts})
    return records
