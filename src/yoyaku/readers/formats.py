"""Which format an input has: by its name, or for standard input by how it begins."""

import re
from pathlib import Path

from yoyaku.errors import InputError

# A paper's format names the module that reads it, which is imported only when a file needs it.
PAPERS = {
    ".pdf": "pdf",
    **dict.fromkeys((".tex", ".ltx", ".latex", ".zip"), "latex"),
    ".docx": "docx",
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".xml", ".nxml", ".jats"), "jats"),
    **dict.fromkeys((".md", ".markdown", ".qmd", ".rmd"), "markdown"),
    **dict.fromkeys((".txt", ".text"), "plain"),
}
CORPORA = {".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "json", ".csv": "table", ".tsv": "table"}
CHOICES = "PDF, LaTeX (.tex, .zip), .docx, .html, JATS .xml, .md, .txt, or a corpus (.jsonl, .json, .csv, .tsv)"
# Documents that users bring but that need converting first, and what to.
CONVERTIBLE = {
    **dict.fromkeys((".doc", ".odt", ".rtf", ".pages", ".jtd"), ".docx or PDF"),
    **dict.fromkeys((".xls", ".xlsx", ".ods", ".numbers"), "CSV"),
    **dict.fromkeys((".ppt", ".pptx", ".ps", ".dvi", ".epub"), "PDF"),
}
_OPENINGS = {
    ".json": r'\A\s*(?:\{\s*"|\[\s*\{)',
    ".html": r"(?i)\A\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body|h1|p>|div)",
    ".xml": r"\A\s*<(?:\?xml|!DOCTYPE article|article)",
    ".tex": r"(?m)^[ \t]*\\(?:documentclass|documentstyle|section|chapter|begin\{document\})",
    ".md": r"(?m)^#{1,6} |\A---\n",
}


def format_suffix(path: Path) -> str:
    """The suffix that tells the format. That of a corpus may be followed by .gz."""
    suffix = path.suffix.lower()
    inner = Path(path.stem).suffix.lower()
    return inner if suffix == ".gz" and inner in CORPORA else suffix


def check_supported(suffix: str) -> None:
    """Refuse a format that has no reader."""
    if suffix in CONVERTIBLE:
        raise InputError(f"{suffix} files are not supported; save it as {CONVERTIBLE[suffix]}")
    if suffix not in PAPERS and suffix not in CORPORA:
        raise InputError(f"unsupported kind of file; give {CHOICES}")


def binary_suffix(head: bytes) -> str | None:
    """The suffix for bytes that begin a PDF, a Word file or another zip archive."""
    if head.startswith(b"PK\x03\x04"):
        return ".docx" if b"word/" in head else ".zip"
    return ".pdf" if head.startswith(b"%PDF-") else None


def text_suffix(head: str) -> str:
    """The suffix for a text that begins so."""
    return next((suffix for suffix, opening in _OPENINGS.items() if re.search(opening, head)), ".txt")
