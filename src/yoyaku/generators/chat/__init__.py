"""A generator behind any OpenAI-compatible chat endpoint."""

from yoyaku.generators.chat.generator import ChatGenerator

__all__ = ["ChatGenerator"]
