"""Choose the files of a folder."""

import logging
import os
from collections.abc import Iterator
from pathlib import Path

from yoyaku.errors import InputError
from yoyaku.readers.formats import CHOICES, CONVERTIBLE, CORPORA, PAPERS, format_suffix

_logger = logging.getLogger(__name__)


def list_folder(folder: Path, encoding: str | None = None) -> list[Path]:
    """The papers in a folder and those below it, sorted; or its corpora, if it has no papers.

    Beside papers, a CSV or JSON file is most often an experiment's data, or this program's own output.
    """
    files = sorted(_walk(folder))
    papers = [file for file in files if format_suffix(file) in PAPERS]
    corpora = [file for file in files if format_suffix(file) in CORPORA and file.stat().st_size]
    if sources := [file for file in papers if file.suffix.lower() == ".tex"]:
        from yoyaku.readers.latex import included_files

        included = included_files(sources, encoding)
        papers = [file for file in papers if file not in included]
    if not papers and not corpora:
        raise InputError(f"the folder holds nothing to read; give {CHOICES}")
    if left := [file for file in files if format_suffix(file) in CONVERTIBLE] + (corpora if papers else []):
        _logger.warning(
            "%s: left out %d files that are not papers in a supported format, such as %s",
            folder,
            len(left),
            left[0].name,
        )
    return papers or corpora


def _walk(folder: Path) -> Iterator[Path]:
    def warn(error: OSError) -> None:
        _logger.warning("%s: %s", error.filename, error.strerror)

    for parent, folders, names in os.walk(folder, onerror=warn):
        # Word keeps a ~$ lock file beside an open document, and macOS adds ._ files and __MACOSX.
        folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX"))]
        files = (Path(parent, name) for name in names if not name.startswith((".", "~$")))
        yield from filter(Path.is_file, files)
