from yoyaku.readers.pdf.file import PdfFile
from yoyaku.readers.pdf.page import Page


def read_pages(file: PdfFile, name: str) -> list[Page]:
    return [page for number in range(1, file.page_count + 1) if (page := file.page(number))]
