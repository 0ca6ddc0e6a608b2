import io
import zipfile

import pytest

import yoyaku

WORD = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


@pytest.fixture(scope="session")
def save(tmp_path_factory):
    """Write a file, and any beside it, in a new folder."""

    def save(name, content, beside=None):
        folder = tmp_path_factory.mktemp("input")
        for each, data in {name: content, **(beside or {})}.items():
            (folder / each).parent.mkdir(parents=True, exist_ok=True)
            (folder / each).write_bytes(data.encode() if isinstance(data, str) else data)
        return folder / name

    return save


@pytest.fixture(scope="session")
def read(save):
    return lambda name, content, beside=None: yoyaku.read(save(name, content, beside))


@pytest.fixture(scope="session")
def zipped():
    def zipped(members):
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in members.items():
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
        return buffer.getvalue()

    return zipped


@pytest.fixture(scope="session")
def word_file(zipped):
    """The bytes of a .docx, from the XML inside its body and its other parts."""

    def word_file(body, **parts):
        parts["document"] = f"<w:body>{body}</w:body>"
        return zipped({f"word/{name}.xml": f"<w:{name} {WORD}>{xml}</w:{name}>" for name, xml in parts.items()})

    return word_file


@pytest.fixture(scope="session")
def sentences():
    return lambda document: [sentence.text for sentence in document.sentences()]


@pytest.fixture(scope="session")
def outline():
    return lambda document: [(section.title, section.text) for section in document.sections]
