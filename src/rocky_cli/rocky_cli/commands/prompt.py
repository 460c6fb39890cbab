"""Print the system prompt in use."""

import argparse

from rocky_brain.character.persona import load_persona
from rocky_brain.memory.store import Memory
from rocky_brain.mind import prompt
from rocky_brain.mind.move_tags import PROMPTED, with_moves
from rocky_models import promotion


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no options."""


def run(options: argparse.Namespace) -> None:
    with Memory() as memory:
        persona, facts = with_moves(load_persona(), memory, PROMPTED), memory.facts.count()
    promoted = promotion.read_record().latest
    card = promoted and promoted.card
    print(card.prompt(persona.stage(facts).name) if card else prompt.system_prompt(persona, facts))
