"""Rocky's mind: the conversation node."""

from pathlib import Path

DATA = Path(__file__).with_name("data")
