"""The faithfulness guard: it links a generated sentence to its sources and checks it against them."""

from yoyaku.guard.guard import Guard
from yoyaku.guard.verdict import Fault, Verdict

__all__ = ["Fault", "Guard", "Verdict"]
