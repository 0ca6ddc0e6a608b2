"""A Hugging Face model as a generator."""

import re
import threading

import torch

from yoyaku.errors import ModelError
from yoyaku.generators.folder import Description
from yoyaku.generators.huggingface.model import Seq2Seq
from yoyaku.generators.protocol import Answer, Request, TooLongError
from yoyaku.text.script import WIDE

_PROBE = "本研究では、新しい方法を提案する。"
_OUTPUT_TOKENS = 300
_STRAY_SPACE = re.compile(f"(?<=[{WIDE}]) | (?=[{WIDE}])")


class HuggingFaceGenerator:
    """`description` is that of a folder that `yoyaku train` wrote. It answers one request at a time."""

    def __init__(self, name: str, description: Description | None, context: int | None, device: str | None) -> None:
        self.name = name
        self.marking = description.marking if description else None
        self._pair = pair = Seq2Seq(name, description.embeddings if description else 0)
        if not description and pair.tokenizer.unk_token_id in pair.encode(_PROBE):
            raise ModelError(f"{name} cannot read Japanese; choose another model, or teach it with `yoyaku train`")
        limit = context or (description.input_tokens if description else pair.limit)
        if not pair.overhead < limit <= (pair.hard_limit or limit):
            raise ModelError(f"{name} cannot take a context of {limit} tokens; it was made for {pair.limit}")
        self.window = limit - pair.overhead
        self._longest = description.output_tokens if description else min(_OUTPUT_TOKENS, pair.limit - 1)
        self._lock = threading.Lock()
        try:
            pair.model.to(device or torch.accelerator.current_accelerator(check_available=True) or "cpu").eval()
        except (RuntimeError, AssertionError, ImportError) as error:
            raise ModelError(f"cannot use the device {device}; try cpu ({str(error).splitlines()[0]})") from error

    def measure(self, sentence: str) -> int:
        return len(self._pair.encode(sentence))

    def generate(self, request: Request) -> Answer:
        model, tokenizer = self._pair.model, self._pair.tokenizer
        source, marks = (
            torch.tensor([part], device=model.device).long() for part in self._pair.encode_request(request)
        )
        if (length := source.shape[1] - self._pair.overhead) > self.window:
            raise TooLongError(f"{self.name} reads {self.window} tokens at a time, and was given {length}")
        with self._lock, torch.inference_mode():
            if self._pair.importance:
                self._pair.importance.marks = marks
            options = {"num_beams": 4, "do_sample": False, "max_length": self._longest + 1, "min_length": 0}
            ids = model.generate(source, attention_mask=torch.ones_like(source), **options)[0, 1:].tolist()
        # Sentinels and unknown tokens stay, as they tell what went wrong.
        frame = {tokenizer.pad_token_id, tokenizer.bos_token_id, *tokenizer.encode("")}
        text = str(tokenizer.decode([token for token in ids if token not in frame]))
        return Answer(_STRAY_SPACE.sub("", text).strip(), is_cut_off=len(ids) >= self._longest)
