"""Taught moves are tags, like the emotes that the persona lists."""

from __future__ import annotations

from dataclasses import replace

from rocky_brain.character.persona import Persona
from rocky_brain.memory.moves import MAX_MOVES
from rocky_brain.memory.store import Memory

PROMPTED = 8  # the newest moves that the prompt names; an imported library would swamp it


def with_moves(persona: Persona, memory: Memory, newest: int = MAX_MOVES) -> Persona:
    names = [move.name for move in memory.moves.all() if move.name not in persona.tags]
    return replace(persona, tags=(*persona.tags, *names[-newest:])) if names else persona
