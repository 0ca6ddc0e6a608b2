"""Models that write text: the bundled one, Hugging Face models and chat servers, behind one protocol."""
