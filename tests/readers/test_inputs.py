import json
import zipfile

import pytest
from click.testing import CliRunner

import yoyaku
from yoyaku import InputError
from yoyaku.cli import main
from yoyaku.readers import limits

TEXT = "①髙橋の実験では、精度が向上した。"
PAPER = "# 要約の研究\n## 概要\n要旨だ。\n\n続きだ。\n## 1. 序論\n本文だ。\n- 項目\n## 2. 空の章\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((TEXT, name) for name in ("utf-8", "utf-8-sig", "utf-16", "cp932")),
        *((TEXT[2:], name) for name in ("euc_jp", "iso2022_jp")),
    ],
)
@pytest.mark.parametrize(
    ("name", "form"), [("論文.TXT", "{}\r\n"), ("a.tex", "\\section{{A}}\r{}"), ("a.html", "<p>{}")]
)
def test_encodings(read, sentences, text, encoding, name, form):
    assert sentences(read(name, form.format(text).encode(encoding))) == [text]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", "", "the file is empty"),
        ("a.md", " \n", "no text"),
        ("a.txt", "It worked. We are done.", "not Japanese"),
        ("a.tex", "\\section{Intro}实验结果表明该方法有效。", "not Japanese"),
        ("a.txt", bytes(range(256)), "not a text file"),
        ("a.md", TEXT.encode() + b"\xff\xff" + TEXT.encode(), "--encoding"),
        ("a.png", "x", "unsupported kind of file; give PDF, LaTeX"),
        ("a.doc", "x", "save it as .docx or PDF"),
        ("a.xlsx", "x", "save it as CSV"),
        ("a.docx", "x", "not a Word document"),
        ("a.zip", "x", "not a zip archive"),
        ("a.xml", "<article><body>", "the XML is damaged"),
        ("a.xml", "<rss/>", "not a JATS article"),
        ("a.json", '{\n"text": }', "line 2, column 9"),
        ("a.jsonl", "\n", "no records"),
        ("a.jsonl", '{"text": "文だ。"}\n' * 2, "read_all"),
        ("a.csv", "件名,記事\n雪,延期した。", "first row has: 件名, 記事.*--text-column"),
        ("a.csv", "text,text\n文だ。,文だ。", "two columns are named text"),
        ("a.tex", "\\footnote{" * 99 + "}" * 99, "nested deeper"),
        ("a.html", "<div>" * 999 + "文だ。", "nested deeper"),
        pytest.param(
            "a.xml", f"<article><body>{'<sup>' * 250}{'</sup>' * 250}</body></article>", "nested deeper", id="deep XML"
        ),
        ("a.md", ">" * 999 + "文だ。", "nested deeper"),
        pytest.param("a.txt", "a" * (limits.CHARACTERS + 1), "longer than the limit", id="too long"),
    ],
)
def test_an_error_names_the_file_and_the_cause(save, name, content, cause):
    path = save(name, content)
    with pytest.raises(InputError, match=cause) as caught:
        yoyaku.read(path)
    assert str(caught.value).startswith(f"{path}: ")


def test_large_files_are_refused_unread(tmp_path):
    with (tmp_path / "a.tex").open("wb") as file:
        file.truncate(limits.TEXT_FILE_BYTES + 1)
    with zipfile.ZipFile(tmp_path / "a.docx", "w") as archive:
        archive.writestr("word/document.xml", "<a/>")
        archive.infolist()[0].file_size = limits.UNPACKED_BYTES + 1
    assert [error.cause for error in yoyaku.read_all([tmp_path])] == [
        "the unpacked text is larger than the limit of 100 MB",
        "the file is larger than the limit of 50 MB",
    ]


def test_a_folder(save, caplog):
    beside = {
        "a/main.tex": "\\documentclass{jsarticle}\\begin{document}\\input{parts/1}\\end{document}",
        "a/parts/1.tex": TEXT,
        "c.md": "",
        "d.tex": TEXT,
        **dict.fromkeys(["~$b.docx", ".git/e.txt", "figure.png", "results.csv"], "x"),
    }
    folder = save("b.txt", TEXT, beside).parent
    found = [each.cause if isinstance(each, InputError) else each.id for each in yoyaku.read_all([folder, "none.txt"])]
    expected = [
        folder / "a/main.tex",
        folder / "b.txt",
        "the file is empty",
        folder / "d.tex",
        "no such file or folder",
    ]
    assert found == list(map(str, expected))
    assert "results.csv" in caplog.text


def test_the_id_is_the_path_as_given(save, monkeypatch):
    monkeypatch.chdir(save("a.txt", TEXT).parent)
    assert yoyaku.read("./a.txt").id == "./a.txt"


def parse(*arguments, input=None):
    return CliRunner().invoke(main, ["parse", *map(str, arguments)], input=input)


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("cp932"),
        f"# 題名\n**{TEXT}**",
        f"\\documentclass{{jsarticle}}\\begin{{document}}{TEXT}\\end{{document}}",
        f"<!DOCTYPE html><p>{TEXT}",
        f"<article><body><p>{TEXT}</p></body></article>",
        json.dumps({"text": TEXT}),
        f"id,text\n1,{TEXT}",
    ],
)
def test_standard_input_is_told_by_its_content(content):
    assert json.loads(parse("-", "--format", "json", input=content).stdout)["sections"] == [{"title": "", "text": TEXT}]


@pytest.mark.parametrize("format", ["json", "jsonl"])
@pytest.mark.parametrize("count", [1, 2])
def test_output_reads_back_as_a_corpus(save, format, count):
    output = parse(*[save("a.md", PAPER)] * count, "--format", format).stdout
    assert "空の章" in output
    assert parse(save(f"a.{format}", output), "--format", format).stdout == output
    assert parse("-", "--format", format, input=output).stdout == output


def test_reading_options(save):
    path = save("a.csv", f"記事\n{TEXT}".encode("utf-16-le"))
    assert parse(path, "--encoding", "utf-16-le", "--text-column", "記事").stdout == TEXT + "\n"
    wrong = parse(path, "--encoding", "base64")
    assert (wrong.exit_code, "unknown encoding" in wrong.stderr) == (2, True)
