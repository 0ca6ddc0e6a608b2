import gzip
import json

import pytest

from yoyaku import InputError, read_all
from yoyaku.readers import Columns
from yoyaku.readers.corpus import from_record

RECORD = {"id": "a", "title": "要約の研究", "abstract": "要旨だ。", "keywords": ["要約", "評価"]}
TEXT = '一つ目だ。\n二つ目は, "引用"だ。'
EXPECTED = RECORD | {"sections": [{"title": "", "text": TEXT}]}
QUOTED = '"' + TEXT.replace('"', '""') + '"'
LINE = json.dumps(RECORD | {"text": TEXT}, ensure_ascii=False)


def table(delimiter=",", header="id title abstract keywords text"):
    rows = (header.split(), ["a", "要約の研究", "要旨だ。", "要約、評価", QUOTED])
    return "".join(delimiter.join(row) + "\r\n" for row in rows)


def outcomes(path, **options):
    return [
        (each.name, each.cause) if isinstance(each, InputError) else each.id for each in read_all([path], **options)
    ]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", f"\ufeff\n{LINE}\r\n\n"),
        ("a.jsonl", LINE.encode("cp932")),
        ("a.JSONL.gz", gzip.compress(LINE.encode(), mtime=0)),
        ("a.jsonl", json.dumps(RECORD | {"source": TEXT, "text": None})),
        ("a.json", json.dumps(EXPECTED, indent=2)),
        ("a.json", json.dumps([EXPECTED], indent=2)),
        ("a.json", json.dumps([EXPECTED])),
        ("a.csv", table().encode("cp932")),
        ("a.csv", table().encode("utf-8-sig")),
        ("a.csv", "論文一覧;;;;\r\n;;;;\r\n" + table(";") + ";;;;\r\n"),
        ("a.csv", table(header="ＩＤ タイトル 要旨 キーワード 本文")),
        ("a.tsv", table("\t")),
        ("a.txt", table("\t").encode("utf-16")),
    ],
)
def test_one_record_in_every_form(save, name, content):
    assert [document.to_record() for document in read_all([save(name, content)])] == [EXPECTED]


def test_columns_can_be_named(save):
    path = save("a.csv", table(header="整理番号 件名 text 語 記事"))
    columns = Columns(id="整理番号", title="件名", abstract="text", keywords="語", text="記事")
    assert [document.to_record() for document in read_all([path], columns=columns)] == [EXPECTED]


def test_the_thesis_layout(save, outline):
    paper = {
        "title": "題",
        "Abstract": "要旨だ。",
        "Main": {"序論": "本文だ。", "結論": "結ぶ。"},
        "Appendix": "付録だ。",
    }
    first, second = read_all([save("a.json", json.dumps({"V01N01-01": paper, "V01N01-02": paper}, indent=1))])
    assert (first.id, second.id, first.abstract) == ("V01N01-01", "V01N01-02", "要旨だ。")
    assert outline(first) == [("序論", "本文だ。"), ("結論", "結ぶ。")]


def test_empty_sections_keep_their_places():
    document = from_record({"sections": [{"title": "序論"}, {}, {"text": "結ぶ。"}]})
    assert [section.title for section in document.sections] == ["序論", "", ""]
    assert [sentence.section for sentence in document.sentences()] == [2]


def test_a_bad_record_costs_one_error(save):
    lines = [
        b'{"id": "broken',
        '{"id": 0, "title": "自動要約"}'.encode(),
        b"3",
        b'{"id": "b", "sections": "x"}',
        b'{"id": "c", "text": "It worked."}',
        b'{"id": "d", "text": 5}',
        b'{"id": "e", "error": "the file is empty"}',
        b"{}",
        b'{"text": "\xff"}',
        b"[" * 100_000,
        '{"abstract": "要旨だけがある。"}'.encode(),
    ]
    path = save("a.jsonl", b"\n".join(lines))
    found = outcomes(path, encoding="utf-8")
    assert [each for each in found if isinstance(each, str)] == ["0", f"{path}:11"]
    causes = {
        f"{path}:1": "not valid JSON at line 1",
        f"{path}:3": "must be a JSON object",
        "b": '"sections" must be a list',
        "c": "not Japanese",
        "d": '"text" must hold text',
        "e": "the file is empty",
        f"{path}:8": "no text in the fields",
        f"{path}:9": "--encoding",
        f"{path}:10": "nested too deeply",
    }
    errors = dict(each for each in found if isinstance(each, tuple))
    assert list(errors) == list(causes)
    assert all(cause in errors[name] for name, cause in causes.items())


def test_a_bad_row_costs_one_error(save):
    path = save("a.csv", 'id,text\na,一つ目,二つ目だ。\nb,"引用"の文だ。\nc,正しい文だ。\nd,"閉じない文だ。\n')
    first, second, third, fourth = outcomes(path)
    assert (first[0], second[0], third, fourth[0]) == (f"{path}:2", f"{path}:3", "c", f"{path}:5")
    assert "more cells than the header" in first[1]
    assert "quotation mark" in fourth[1]


def test_records_before_the_damage_in_an_archive_are_kept(save):
    lines = "".join(json.dumps({"text": f"{number}番の文だ。", "note": "x" * 50_000}) + "\n" for number in range(60))
    found = outcomes(save("a.jsonl.gz", gzip.compress(lines.encode())[:-20]))
    assert len(found) > 30
    assert "cut short" in found[-1][1]
