import pytest
import torch
import transformers

import yoyaku
from yoyaku import ModelError, Request
from yoyaku.generators.huggingface.model import Seq2Seq
from yoyaku.readers.corpus import from_record

pytestmark = pytest.mark.download

T5 = "google-t5/t5-small"
SMALL_T5 = {"d_model": 32, "d_kv": 16, "d_ff": 32, "num_layers": 1, "num_heads": 2, "decoder_start_token_id": 0}
SMALL_BART = {"d_model": 32, "pad_token_id": 0, "eos_token_id": 1, "decoder_start_token_id": 0, "bos_token_id": 0}
SMALL_BART |= {
    f"{side}_{size}": 2 for side in ("encoder", "decoder") for size in ("layers", "attention_heads", "ffn_dim")
}
CONFIGS = {
    "mt5": lambda: transformers.MT5Config(vocab_size=32100, **SMALL_T5),
    "mbart": lambda: transformers.MBartConfig(vocab_size=32100, forced_eos_token_id=None, **SMALL_BART),
}


@pytest.fixture(params=CONFIGS)
def folder(request, tmp_path):
    """An untrained model of another architecture, with T5's tokenizer."""
    torch.manual_seed(0)
    transformers.AutoModelForSeq2SeqLM.from_config(CONFIGS[request.param]()).save_pretrained(tmp_path / "base")
    transformers.AutoTokenizer.from_pretrained(T5).save_pretrained(tmp_path / "base")
    return tmp_path / "base"


def logits(pair, marks):
    ids = torch.tensor([[10, 11, 12, 1]])
    marked = {"marks": torch.tensor([marks])} if pair.importance else {}
    return pair.model.eval()(input_ids=ids, labels=ids, **marked).logits


def test_a_model_that_cannot_read_japanese_says_so():
    with pytest.raises(ModelError, match="cannot read Japanese"):
        yoyaku.load_generator(T5)


def test_a_pretrained_t5_is_taught_japanese_characters_and_summarizes_under_the_guard(tmp_path, corpus):
    papers = [from_record(record) for record in corpus[:3]]
    yoyaku.train_generator(papers, tmp_path, yoyaku.load_settings(base=T5, epochs=1, output_tokens=30))
    assert not [file for file in tmp_path.iterdir() if file.suffix not in (".json", ".md", ".safetensors", ".model")]
    pair = Seq2Seq(str(tmp_path), 2)
    assert pair.importance.vectors.abs().sum() > 0
    assert pair.tokenizer.decode(pair.encode("詳しく観察して記録に残した。")) == "詳しく観察して記録に残した。"
    summary = yoyaku.summarize(papers[0], method="whole", generator=yoyaku.load_generator(tmp_path, device="cpu"))
    assert all(sentence.text == sentence.sources[0].text for sentence in summary.sentences)
    assert summary.generation.rejected


def test_the_embeddings_start_idle_differ_by_model_and_survive_saving(folder, tmp_path):
    plain, first, second = (Seq2Seq(str(folder), embeddings) for embeddings in (0, 1, 2))
    assert torch.equal(logits(plain, None), logits(second, [1, 1, 0, 0]))
    vector = torch.randn(32)
    with torch.no_grad():
        first.importance.vectors[1] = second.importance.vectors[1] = vector
    assert torch.equal(logits(plain, None), logits(first, [0, 0, 0, 0]))
    assert not torch.equal(logits(plain, None), logits(first, [1, 0, 0, 0]))
    assert not torch.equal(logits(plain, None), logits(second, [0, 0, 0, 0]))
    second.save(tmp_path / "saved")
    assert torch.equal(logits(second, [1, 0, 1, 0]), logits(Seq2Seq(str(tmp_path / "saved"), 2), [1, 0, 1, 0]))


def test_other_architectures_train_and_refuse_what_does_not_fit(folder, tmp_path, corpus):
    settings = yoyaku.load_settings(base=str(folder), epochs=1, input_tokens=80, output_tokens=30)
    yoyaku.train_generator([from_record(record) for record in corpus[:3]], tmp_path / "tuned", settings)
    assert Seq2Seq(str(tmp_path / "tuned"), 2).importance.vectors.abs().sum() > 0
    with pytest.raises(yoyaku.TooLongError):
        yoyaku.load_generator(tmp_path / "tuned").generate(Request("section", ("観察した。" * 20,)))


def test_pickled_weights_are_not_loaded(folder):
    (folder / "model.safetensors").unlink()
    torch.save({}, folder / "pytorch_model.bin")
    with pytest.raises(ModelError, match="safetensors"):
        yoyaku.load_generator(folder)


def test_a_model_that_yoyaku_did_not_train_runs_from_its_own_folder(folder, paper):
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    tokenizer.add_tokens(list("本研究では、新しい方法を提案する。"))
    model = transformers.AutoModelForSeq2SeqLM.from_pretrained(folder)
    model.resize_token_embeddings(len(tokenizer), mean_resizing=False)
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    generator = yoyaku.load_generator(folder, context=200)
    summary = yoyaku.summarize(paper, method="rewrite", generator=generator)
    assert (generator.window, generator.marking) == (199, None)
    assert summary.generation.rejected
    assert "31%" in summary.text
