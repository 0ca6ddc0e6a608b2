"""Train a generator, ours or a Hugging Face model, with the Transformers trainer."""
