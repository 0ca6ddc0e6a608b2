"""Load and save a Hugging Face model with its tokenizer and its important-sentence embeddings."""

from pathlib import Path

import transformers
from safetensors.torch import load_file, save_file

from yoyaku.errors import ModelError
from yoyaku.generators.huggingface.importance import Importance
from yoyaku.generators.protocol import Request, encode_marked
from yoyaku.text.spelling import standardize

_IMPORTANCE = "importance.safetensors"
_USUAL_LIMIT = 512
_NO_LIMIT = 10**6  # A tokenizer without a limit states a huge one.


class Seq2Seq:
    """`name` is a folder or a name on the Hub. Neither pickled weights nor a repository's code are loaded."""

    def __init__(self, name: str, embeddings: int = 0) -> None:
        transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        try:
            config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
            if not config.is_encoder_decoder:
                raise ModelError(f"{name} is not a sequence-to-sequence model; serve a chat model and use --server")
            self.tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
            self.model = transformers.AutoModelForSeq2SeqLM.from_pretrained(
                name, use_safetensors=True, trust_remote_code=False, dtype="float32"
            )
            self.importance = Importance(self.model, embeddings) if embeddings else None
            if self.importance and (stored := Path(name) / _IMPORTANCE).is_file():
                self.importance.load_state_dict(load_file(stored))
        except ModelError:
            raise
        except Exception as error:  # Transformers lets through the errors of whatever it calls.
            cause = str(error).strip().partition("\n")[0]
            advice = "name a folder or a Hugging Face model that has safetensors weights, and check the connection"
            raise ModelError(f"{name}: cannot load the model; {advice} ({cause})") from error
        if self.importance:
            self.model.importance = self.importance
        limits = [self.tokenizer.model_max_length, getattr(config, "max_position_embeddings", None)]
        self.limit: int = min((limit for limit in limits if limit and limit < _NO_LIMIT), default=_USUAL_LIMIT)
        self.hard_limit: int | None = limits[1]
        bare, framed = self.encode("a"), self.tokenizer.encode("a")
        start = framed.index(bare[0])
        prefix = ((getattr(config, "task_specific_params", None) or {}).get("summarization") or {}).get("prefix")
        self._opening = framed[:start] + (self.encode(prefix.strip()) if prefix else [])
        self._closing = framed[start + len(bare) :]
        self.overhead = len(self._opening) + len(self._closing)

    def encode(self, text: str) -> list[int]:
        options = {"add_special_tokens": False, "split_special_tokens": True, "verbose": False}
        return list(self.tokenizer.encode(standardize(text), **options))

    def encode_request(self, request: Request) -> tuple[list[int], list[bool]]:
        return encode_marked(request, self.encode, self._opening, self._closing)

    def save(self, folder: Path) -> None:
        """Transformers alone can open the result, less the embeddings."""
        own = {name: tensor for name, tensor in self.model.state_dict().items() if not name.startswith("importance.")}
        self.model.save_pretrained(folder, state_dict=own)
        self.tokenizer.save_pretrained(folder)
        if self.importance:
            save_file(self.importance.state_dict(), folder / _IMPORTANCE)
        else:
            (folder / _IMPORTANCE).unlink(missing_ok=True)
