"""Text to token ids and back. Any character survives, as bytes if need be, and no text reads as a control token."""

import io
from collections.abc import Iterable

from sentencepiece import SentencePieceProcessor, SentencePieceTrainer

from yoyaku.generators.protocol import Request, encode_marked
from yoyaku.text.spelling import standardize

PAD, END, UNKNOWN = 0, 1, 2
GAP = "〓"
# The first token of a source. Every way of summarizing shares one.
_PROMPTS = ("summarize", "select", "restore", "expand", "title", "headline", "keywords", "easy")


class Pieces:
    """A SentencePiece unigram model over standardized text."""

    def __init__(self, model: bytes) -> None:
        self.model = model
        self._processor = SentencePieceProcessor(model_proto=model)

    def __len__(self) -> int:
        return len(self._processor)

    def encode(self, text: str) -> list[int]:
        return list(self._processor.encode(standardize(text)))

    def decode(self, ids: list[int]) -> str:
        return str(self._processor.decode(ids))

    def encode_request(self, request: Request) -> tuple[list[int], list[bool]]:
        prompt = request.task if request.task in _PROMPTS else "summarize"
        return encode_marked(request, self.encode, [self._processor.piece_to_id(f"<{prompt}>")], [END])


def learn_pieces(sentences: Iterable[str], size: int) -> Pieces:
    """At most `size` pieces. Digits stay single, so that a number is copied and never recalled."""
    model = io.BytesIO()
    SentencePieceTrainer.train(
        sentence_iterator=map(standardize, sentences),
        model_writer=model,
        vocab_size=size,
        hard_vocab_limit=False,
        character_coverage=0.9995,
        byte_fallback=True,
        split_digits=True,
        add_dummy_prefix=False,
        remove_extra_whitespaces=False,
        normalization_rule_name="identity",
        max_sentencepiece_length=8,
        pad_id=PAD,
        eos_id=END,
        unk_id=UNKNOWN,
        bos_id=-1,
        control_symbols=[f"<{prompt}>" for prompt in _PROMPTS],
        user_defined_symbols=[GAP, "、", "。"],
        num_threads=2,
        minloglevel=2,
    )
    return Pieces(model.getvalue())
