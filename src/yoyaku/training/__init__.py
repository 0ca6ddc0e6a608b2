"""The recipes that make every shipped weight."""

from yoyaku.training.abstract import train

__all__ = ["train"]
