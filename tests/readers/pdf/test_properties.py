from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from yoyaku.errors import InputError
from yoyaku.readers.pdf import read_blocks

WORDS = [
    "本稿では",
    "新しい手法を",
    "実験により，",
    "精度が",
    "ＢＥＲＴの",
    "３つの",
    "図１に",
    "要約について",
    "高くなると",
]
SENTENCES = st.lists(st.sampled_from(WORDS), min_size=1, max_size=12).map(
    lambda words: "また" + "".join(words) + "述べる．"
)
PARAGRAPHS = st.lists(SENTENCES, min_size=1, max_size=4).map("".join)
SCRAPS = [
    "1",
    "2.1",
    "第1章",
    "概要",
    "キーワード",
    "参考文献",
    "目次",
    "図1",
    "・",
    "(1)",
    "a-",
    "word",
    "．",
    "*1",
    "題目：",
]
PIECES = st.tuples(
    st.sampled_from([70, 80, 100, 300, 310, 500]),
    st.integers(1, 50).map(lambda line: 16 * line) | st.integers(0, 842),
    st.lists(st.sampled_from([*SCRAPS, *WORDS, "これはとても長い行であり，" * 2, " "]), min_size=1, max_size=3).map(
        "".join
    ),
    st.sampled_from([5, 7, 10, 10, 10, 12, 20]),
    st.sampled_from(["mincho", "mincho", "gothic", "math", "vertical"]),
)


@settings(max_examples=40)
@given(
    st.lists(PARAGRAPHS, min_size=1, max_size=15),
    st.sampled_from([[(70, 44)], [(70, 22), (310, 22)]]),
    st.integers(8, 20),
)
def test_no_body_text_is_lost_or_reordered(new_paper, paragraphs, columns, height):
    paper = new_paper()
    measure = columns[0][1]
    for index, (left, _) in enumerate(columns):
        paper.column(left, measure).heading(f"{index + 1} 節の名前").prose(6)
    paper.page().column(*columns[0])
    column = 0
    for paragraph in paragraphs:
        for start in range(-1, len(paragraph), measure):
            if paper.y > 100 + 16 * height:
                column = (column + 1) % len(columns)
                (paper if column else paper.page()).column(*columns[column])
            line = paragraph[max(start, 0) : start + measure]

            paper.line(line, indent=int(start < 0))
    assert "".join(paper.sentences()) == "".join(paragraphs)


@settings(max_examples=150)
@given(st.lists(st.lists(PIECES, min_size=1, max_size=25), min_size=1, max_size=3))
def test_any_layout_gives_blocks_with_places(new_paper, pages):
    paper = new_paper()
    for pieces in pages:
        for piece in pieces:
            paper.text(*piece)
        paper.page()
    with suppress(InputError):
        for block in read_blocks(paper.save()):
            assert all(1 <= line.location.page <= len(pages) and line.location.box for line in block.lines)


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 10**6), st.binary(max_size=3)), min_size=1, max_size=6))
def test_a_corrupted_file_is_read_or_refused(new_paper, edits):
    path = new_paper().heading("1 はじめに").prose(5).save()
    data = bytearray(path.read_bytes())
    for place, replacement in edits:
        data[place % len(data) : place % len(data) + 1] = replacement
    path.write_bytes(data)
    try:
        assert read_blocks(path)
    except InputError as error:
        assert "PDF" in error.cause
