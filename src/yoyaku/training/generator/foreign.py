"""Papers in another language, for the selector's first stage. The usual readers refuse them."""

import gzip
import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from yoyaku.document import Document
from yoyaku.errors import InputError, ModelError
from yoyaku.readers.corpus import from_record


def read_foreign(file: str | os.PathLike[str]) -> Iterator[Document]:
    """JSON Lines of corpus records, or of the arXiv and PubMed corpora of Cohan and others (2018)."""
    number = 0
    try:
        with (gzip.open if Path(file).suffix == ".gz" else open)(file, "rt", encoding="utf-8-sig") as lines:
            for number, line in enumerate(lines, 1):
                if line.strip():
                    yield from_record(_as_record(json.loads(line)), f"{file}:{number}")
    except (OSError, EOFError, ValueError, TypeError, KeyError, AttributeError, InputError) as error:
        raise ModelError(f"{file}{f':{number}' * bool(number)}: not a corpus in JSON Lines ({error})") from error


def _as_record(record: Any) -> Any:
    if "section_names" not in record:
        return record
    sections = zip(record["section_names"], record["sections"], strict=True)
    return {
        "abstract": [re.sub("</?S>", "", sentence) for sentence in record["abstract_text"]],
        "sections": [{"title": title, "text": sentences} for title, sentences in sections],
    }
