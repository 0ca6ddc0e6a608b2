import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def test_the_command_reference_is_current():
    made = subprocess.run([sys.executable, DOCS / "make_commands.py"], capture_output=True, check=True, text=True)
    assert made.stdout == (DOCS / "commands.md").read_text("utf-8")
