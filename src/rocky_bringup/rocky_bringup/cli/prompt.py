"""Print the system prompt in use."""

import argparse

from rocky_brain.memory.store import Memory
from rocky_brain.mind.persona import load_persona


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no options."""


def run(options: argparse.Namespace) -> None:
    with Memory() as memory:
        print(load_persona().system_prompt(memory.facts.count()))
