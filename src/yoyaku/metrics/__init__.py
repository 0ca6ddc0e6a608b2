"""Metrics for Japanese text, one module a metric."""

from yoyaku.metrics.rouge import Score, rouge, rouge_signature

__all__ = ["Score", "rouge", "rouge_signature"]
