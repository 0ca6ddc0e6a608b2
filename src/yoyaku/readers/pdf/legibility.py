"""Get legible text for every page: from the PDF's text layer where it is sound, and by OCR where it is not."""

import logging
import re
from collections.abc import Sequence

from yoyaku.errors import InputError
from yoyaku.readers.limits import check_characters
from yoyaku.readers.pdf.file import PdfFile
from yoyaku.readers.pdf.limits import MOST_OCR_PAGES
from yoyaku.readers.pdf.page import Page
from yoyaku.text.script import HIRAGANA, KANJI, KATAKANA

logger = logging.getLogger(__name__)

# A scan may carry a digital running head or a library's stamp.
_FEWEST_CHARACTERS = 150
_ODD = re.compile(
    "[\ufffd\u0100-\u036f\u0530-\u1dff\u2800-\u2e7f\u3400-\u4dbf\ua000-\uabff\ue000-\uf8ff]|\\(cid:\\d+\\)"
)
_SYMBOL = re.compile(r"[!\"#$%&'*+;<=>?@\\^`|~\xa1-\xff]")
_WORD = re.compile(r"[A-Za-z][a-z]*[aeiou][a-z]+")
_HIRAGANA = re.compile(f"[{HIRAGANA}]")
_KATAKANA = re.compile(f"[{KATAKANA}]")
_KANJI = re.compile(f"[{KANJI}]")
_COMMON_HIRAGANA = re.compile("[のにはをたがでてとしるいな]")
_COMMON_CHINESE = re.compile("[的是了在和一不有中为為]")


def read_pages(file: PdfFile, name: str) -> list[Page]:
    """Pages that stay illegible are left out with a warning, as long as they are few."""
    pages, damaged = _load(file)
    garbled = [number for number, page in pages.items() if is_garbled(page.text)]
    bare = [number for number, page in pages.items() if len(page.text) < _FEWEST_CHARACTERS and number not in garbled]
    legible = len(pages) - len(garbled) - len(bare)
    # In a paper with text, a page with a picture and a caption is a figure. A scan fills its page.
    blank = [number for number in bare if _looks_scanned(pages[number], strictly=legible > len(bare))]
    if legible > 2 * len(garbled):
        garbled = [number for number in garbled if _hides_prose(pages[number].text)]
    unread = sorted(garbled + blank)
    for number in garbled:
        del pages[number]
    if unread:
        cause = "the PDF's text is garbled" if garbled else "the PDF is a scan with no text"
        recognized = _by_ocr(file, unread, name, cause, essential=len(unread) > legible / 2)
        pages |= {page.number: page for page in recognized}
    if damaged:
        if 2 * len(damaged) > file.page_count:
            raise InputError("the PDF is damaged: most of its pages cannot be read")
        logger.warning("%s: left out damaged %s", name, _listed(damaged))
    _warn_of_unknown_characters(list(pages.values()), name)
    return [pages[number] for number in sorted(pages)]


def _load(file: PdfFile) -> tuple[dict[int, Page], list[int]]:
    pages, damaged, characters = {}, [], 0
    for number in range(1, file.page_count + 1):
        page = file.page(number)
        if page is None:
            damaged.append(number)
            continue
        pages[number] = page
        characters += len(page.text)
        check_characters(characters)
    return pages, damaged


def is_garbled(text: str) -> bool:
    """Whether the text is what a font with a missing or wrong mapping gives: symbols, or letters at random."""
    text = "".join(text.split())
    if len(text) < 20:
        return False
    hiragana, kanji = _count(_HIRAGANA, text), _count(_KANJI, text)
    if hiragana >= 100 and _count(_COMMON_HIRAGANA, text) < 0.25 * hiragana and len(set(_HIRAGANA.findall(text))) > 40:
        return True
    if hiragana > 0.15 * len(text):
        return False
    if sum(map(len, _ODD.findall(text))) > 0.3 * len(text):
        return True
    if kanji > 0.5 * len(text) and hiragana + _count(_KATAKANA, text) < 0.02 * kanji:
        # Shift_JIS starts its 2,965 everyday kanji with bytes up to 0x98.
        everyday = sum(b"\x88" <= c.encode("cp932", "ignore")[:1] <= b"\x98" for c in _KANJI.findall(text))
        return everyday < 0.6 * kanji and _count(_COMMON_CHINESE, text) < 0.02 * kanji
    return _count(_SYMBOL, text) > 0.2 * len(text) > sum(map(len, _WORD.findall(text))) + hiragana


def _count(pattern: re.Pattern[str], text: str) -> int:
    return pattern.subn("", text)[1]


def _hides_prose(text: str) -> bool:
    """Whether a garbled page of a legible paper is worth OCR. More often only the labels of a figure are garbled."""
    return len(text) > 3 * _FEWEST_CHARACTERS and _count(_COMMON_HIRAGANA, text) <= 0.25 * _count(_HIRAGANA, text) + 1


def _looks_scanned(page: Page, strictly: bool) -> bool:
    covered = sum((box.right - box.left) * (box.bottom - box.top) for box in page.pictures)
    if strictly:
        return covered > 0.85 * page.width * page.height and not page.scanned
    # Text that was converted to outlines is a crowd of small paths.
    return covered > 0.3 * page.width * page.height or (page.drawn and not page.spans)


def _by_ocr(file: PdfFile, numbers: Sequence[int], name: str, cause: str, essential: bool) -> list[Page]:
    from yoyaku.readers.pdf import ocr  # Most PDFs need no subprocesses or thread pools.

    if len(numbers) > MOST_OCR_PAGES:
        raise InputError(f"{cause}, and OCR is limited to {MOST_OCR_PAGES} pages")
    languages = ocr.installed_languages()
    if "jpn" not in languages:
        if essential:
            raise InputError(f"{cause}; to read it, {ocr.INSTALL}")
        logger.warning("%s: no legible text on %s; for OCR, %s", name, _listed(numbers), ocr.INSTALL)
        return []
    pages = [page for page in ocr.recognize(file, numbers, name, languages) if not is_garbled(page.text)]
    failed = sorted(set(numbers) - {page.number for page in pages})
    if essential and (2 * len(failed) > len(numbers) or not any(page.spans for page in pages)):
        hint = "" if "jpn_vert" in languages else " (vertical text needs tesseract-ocr-jpn-vert)"
        raise InputError(f"{cause}, and OCR could not read it{hint}")
    if failed:
        logger.warning("%s: left out %s, which OCR could not read", name, _listed(failed))
    if any(page.spans for page in pages):
        logger.warning("%s: text read by OCR may have wrong characters", name)
    return pages


def _warn_of_unknown_characters(pages: Sequence[Page], name: str) -> None:
    unknown = sum(page.text.count("\ufffd") for page in pages)
    if unknown > 0.1 * sum(len(page.text) for page in pages):
        logger.warning("%s: %d characters are in fonts with no mapping to text, and are shown as \ufffd", name, unknown)


def _listed(numbers: Sequence[int]) -> str:
    shown = ", ".join(map(str, numbers[:8])) + (", …" if len(numbers) > 8 else "")
    return f"page {shown}" if len(numbers) == 1 else f"pages {shown}"
