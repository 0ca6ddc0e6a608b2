"""Abstracts: choose a paper's sentences, repair them and put them in order."""
