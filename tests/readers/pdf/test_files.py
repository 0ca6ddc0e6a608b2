import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from yoyaku.errors import InputError
from yoyaku.readers.pdf import read_blocks
from yoyaku.readers.pdf.legibility import is_garbled
from yoyaku.readers.pdf.limits import MOST_OCR_PAGES, MOST_PAGES


def test_an_empty_password_is_no_obstacle(body):
    assert read_blocks(body.save(password="")) == read_blocks(body.save())


def test_a_password_is_named(body):
    with pytest.raises(InputError, match="needs a password"):
        read_blocks(body.save(password="himitsu"))


@pytest.mark.parametrize("content", [b"", b"%PDF-1.4\n", "これはPDFではない".encode()])
def test_a_damaged_file(tmp_path, content):
    (tmp_path / "a.pdf").write_bytes(content)
    with pytest.raises(InputError, match="damaged"):
        read_blocks(tmp_path / "a.pdf")


def test_blank_pages(paper):
    with pytest.raises(InputError, match="no text"):
        read_blocks(paper.save())


def test_too_many_pages(paper):
    paper.pages *= MOST_PAGES + 1
    with pytest.raises(InputError, match="the limit is 2,000"):
        read_blocks(paper.save())


def test_too_many_pages_for_ocr(paper):
    paper.image(1, 1, b"\xff").pages *= MOST_OCR_PAGES + 1
    with pytest.raises(InputError, match="OCR is limited to 500 pages"):
        read_blocks(paper.save())


def test_threads_take_turns(body):
    path = body.save()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(read_blocks, [path] * 24)) == [read_blocks(path)] * 24


def noise(first, last):
    generator = random.Random(0)
    return "".join(chr(generator.randint(ord(first), ord(last))) for _ in range(400))


@pytest.mark.parametrize(
    ("text", "garbled"),
    [
        ("(cid:901)" * 50, True),
        ("\ufffd" * 80 + "BERT 2020", True),
        (noise("!", "@"), True),
        (noise("\u0700", "\u0fff"), True),
        (noise("一", "龠"), True),
        (noise("ぁ", "ん"), True),
        ("本稿では，\ufffd\ufffd\ufffd\ufffdを用いて論文を要約する．" * 20, False),
        ("We propose a method that summarizes papers. " * 20, False),
        ("本文提出了一种新的论文摘要方法，并且在实验中证明是有效的。" * 20, False),
        ("東京大学大学院情報理工学系研究科電子情報学専攻" * 5, False),
        ("0.51 0.62 (12.5%) 33.1 " * 30, False),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_garbled_text_is_recognized(text, garbled):
    assert is_garbled(text) is garbled
