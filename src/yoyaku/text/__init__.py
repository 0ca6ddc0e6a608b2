"""Japanese text: normalizing, sentences and words."""
