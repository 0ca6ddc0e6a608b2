"""The files of a LaTeX paper: those in its folder, or in a zip archive such as Overleaf's."""

import posixpath
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize

from yoyaku.errors import InputError
from yoyaku.readers import limits
from yoyaku.readers.archive import Archive
from yoyaku.readers.decoding import decode, decode_file
from yoyaku.text.script import count_hiragana

_WHOLE_PAPER = re.compile(
    r"^[^%\n]{0,200}?\\document(?:class|style)(?!\s*(?:\[[^\]]*\])?\s*\{(?:subfiles|standalone))", re.M
)
_INCLUDE = re.compile(r"\\(?:input|include|subfile|(?:sub)?import\*?\{[^{}]*\})(?![A-Za-z])\s*\{?([^{}\s%]+)")


@dataclass(frozen=True)
class Sources:
    """`load` gives the text of a file named relative to the main one; None if it is missing or out of reach."""

    main: str
    text: str
    load: Callable[[str], str | None]


def folder_sources(path: Path, encoding: str | None) -> Sources:
    """A file, and those in and below its folder. Links that lead elsewhere are not followed."""
    folder = path.parent.resolve()

    def load(name: str) -> str | None:
        try:
            file = (folder / name).resolve()
            is_there = file.is_relative_to(folder) and file.is_file()
        except (OSError, RuntimeError, ValueError):  # A name too long for the system, or a loop of links.
            return None
        return decode_file(file, encoding) if is_there else None

    return Sources(path.name, decode_file(path, encoding), load)


def archive_sources(archive: Archive, encoding: str | None) -> Sources:
    """The archive's paper: main.tex, or else the one with the most Japanese, as templates leave samples behind."""
    names = [name for name in archive.members if name.lower().endswith(".tex") and "__MACOSX/" not in name]
    if not names:
        raise InputError("the archive holds no .tex file; unpack it, and give the folder")
    texts, errors = {}, []
    for name in sorted(names):
        data = archive.read(name)
        try:
            texts[name] = decode(data, encoding)
        except InputError as error:
            errors.append(InputError(f"{name}: {error.cause}"))
    papers = [name for name, text in texts.items() if _WHOLE_PAPER.search(text)]
    if errors and not papers:
        raise errors[0]
    sizes: dict[str, int] = {}
    for name, text in texts.items():
        sizes[_stem(name)] = max(sizes.get(_stem(name), 0), count_hiragana(text))

    def rank(name: str) -> tuple[bool, bool, int]:
        size = count_hiragana(texts[name]) + sum(sizes.get(stem, 0) for stem in _included_stems(texts[name]))
        return size > 0 and _stem(name) == "main", not re.search("sample|template|readme", _stem(name), re.I), size

    main = max(papers or texts, key=rank)

    def load(name: str) -> str | None:
        # Overleaf looks for files from the project's root, wherever the main file lies.
        for member in (posixpath.normpath(posixpath.join(posixpath.dirname(main), name)), name):
            if (member := normalize("NFC", member)) in archive.members:
                return texts.get(member) or decode(archive.read(member), encoding)
        return None

    return Sources(posixpath.basename(main), texts[main], load)


def included_files(files: Iterable[Path], encoding: str | None) -> set[Path]:
    """Those of the files that are parts of another, and no papers of their own."""
    parts, included = [], set()
    for file in files:
        try:
            text = decode_file(file, encoding)
        except (InputError, OSError):  # It is reported when it is read.
            continue
        included |= {(file.parent, stem) for stem in _included_stems(text)}
        if not _WHOLE_PAPER.search(text[: limits.CHARACTERS]):
            parts.append(file)
    # A part in one subfolder may include a part in another, by a path from the main file.
    near = included | {(folder.parent, stem) for folder, stem in included}
    return {file for file in parts if any((folder, file.stem) in near for folder in file.parents)}


def _included_stems(text: str) -> set[str]:
    return {_stem(name) for name in _INCLUDE.findall(text)}


def _stem(name: str) -> str:
    return posixpath.basename(name).removesuffix(".tex")
