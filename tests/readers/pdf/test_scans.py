"""These run Tesseract itself, on pages drawn with an installed Japanese font."""

import io
import logging
import random

import pypdfium2
import pytest
from rapidfuzz import fuzz

import yoyaku
from yoyaku.errors import InputError

FIRST = (
    "本研究では、日本語の論文から重要な文を選び、短い要約を作る方法を提案する。"
    "これまでの方法は、長い文章を扱うことができなかった。"
)
SECOND = (
    "実験の結果、提案した方法は従来の方法よりも高い精度を示した。今後は、他の分野の論文についても調べる予定である。"
)


def scan(source, target):
    """Put the picture of one paper's page on another's."""
    with pypdfium2.PdfDocument(source.to_bytes()) as document:
        pixels = document[0].render(scale=3, grayscale=True).to_numpy()
        assert pixels.min() < 128, "these tests need a Japanese font, such as Debian's fonts-ipafont-gothic"
        return target.image(pixels.shape[1], pixels.shape[0], pixels.tobytes())


def add_garbage(paper, mode=3):
    for _ in range(8):
        paper.line("".join(map(chr, range(0x700, 0x728))), font="unmapped", mode=mode)
    return paper


@pytest.fixture
def printed(new_paper):
    paper = new_paper().column(70, 30)
    return paper.heading("1 はじめに").paragraph(FIRST * 2).heading("2 おわりに").paragraph(SECOND * 2)


@pytest.fixture
def no_tesseract(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))


@pytest.mark.parametrize("garbled_layer", [False, True])
def test_a_scan_is_read_by_ocr(printed, paper, garbled_layer, caplog):
    caplog.set_level(logging.INFO)
    scan(printed, paper)
    sections = (add_garbage(paper) if garbled_layer else paper).read().sections
    assert [section.title for section in sections] == ["はじめに", "おわりに"]
    assert fuzz.ratio(sections[0].text + sections[1].text, FIRST * 2 + SECOND * 2) > 95
    assert sections[0].sentences[0].start.box == pytest.approx((80, 120, 370, 131), abs=4)
    assert "page 1 of 1" in caplog.text


def test_a_vertical_scan(new_paper, paper):
    printed, text = new_paper(), (FIRST + SECOND).replace("、", "").replace("。", "") * 2
    for index, character in enumerate(text):
        printed.text(500 - 20 * (index // 30), 100 + 12 * (index % 30), character, size=12)
    assert fuzz.ratio("".join(scan(printed, paper).sentences()), text) > 90


@pytest.mark.usefixtures("no_tesseract")
def test_an_existing_ocr_layer_is_used(paper):
    paper.image(1, 1, b"\xff")
    for index, character in enumerate(FIRST * 3):
        line, place = divmod(index, 30)
        paper.text(70 + 10 * place, 100 + 17 * line + index % 2, character, size=7 + index % 3, mode=3)
    assert "".join(paper.sentences()) == FIRST * 3


@pytest.mark.usefixtures("no_tesseract")
@pytest.mark.parametrize(("garbled", "cause"), [(False, "scan with no text"), (True, "garbled")])
def test_without_tesseract_the_error_says_how_to_get_it(paper, garbled, cause):
    with pytest.raises(InputError, match=f"{cause}.*apt-get install tesseract-ocr tesseract-ocr-jpn"):
        (add_garbage(paper, mode=0) if garbled else paper.image(1, 1, b"\xff")).read()


@pytest.mark.usefixtures("no_tesseract")
def test_one_scanned_page_among_many_is_only_a_warning(body, caplog):
    body.page().prose(8).page().paragraph("最後の文である．").prose(8).page().image(1, 1, b"\xff")
    assert body.sentences() == ["最後の文である．"]
    assert "no legible text on page 4" in caplog.text


def test_a_picture_of_nothing_is_refused(paper):
    with pytest.raises(InputError, match="OCR could not read it"):
        paper.image(40, 56, random.Random(0).randbytes(40 * 56)).read()


@pytest.mark.parametrize("size", [8.5, 10])
def test_a_first_line_whose_size_ocr_misjudged_stays_in_the_body(new_paper, paper, size):
    scan(new_paper().prose(), paper).column(70, 30).paragraph(FIRST * 4, mode=3)
    cut = int(290 / size)
    paper.line(SECOND[:cut], indent=1, size=size, mode=3).paragraph(SECOND[cut:] + FIRST, indent=0, mode=3)
    assert SECOND in paper.read().sections[0].text


@pytest.mark.usefixtures("no_tesseract")
def test_a_warning_names_standard_input_as_errors_do(body, caplog, monkeypatch):
    body.page().prose(8).page().prose(8).page().image(1, 1, b"\xff")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(body.to_bytes())))
    yoyaku.read("-")
    assert caplog.messages[0].startswith("-: no legible text")
