"""The recipes that make every shipped weight."""

from yoyaku.training.abstract import train
from yoyaku.training.generator import train_generator
from yoyaku.training.generator.settings import load_settings

__all__ = ["load_settings", "train", "train_generator"]
