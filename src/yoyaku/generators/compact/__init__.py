"""Our own encoder-decoder: a small Transformer that can copy. PyTorch trains it, and ONNX Runtime runs it."""
