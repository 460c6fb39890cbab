"""What skills need of the rest of Rocky."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from rocky_skills.prompts import Model
from rocky_skills.store import Store

Direction = tuple[float, float, float]  # forward, left and up, from the head


class Reply(Protocol):
    """His side of one turn of the conversation."""

    def say(self, line: str) -> None: ...

    def chord(self, name: str) -> None: ...

    async def voice(self, instruction: str, most_words: int) -> str: ...

    def used(self, name: str, repeatable: bool) -> None: ...


class Body(Protocol):
    """Each call returns once he has begun, with the seconds that it will take, or raises."""

    @property
    def moves(self) -> Sequence[str]:
        """The names of his emotes, dances and taught moves."""

    async def move(self, name: str) -> float: ...

    async def face(self, direction: Direction, hold: float) -> float: ...


@dataclass
class Surroundings:
    model: Model
    store: Store
    #: Takes a subject, which may be empty, the most to give, and who is to hear them.
    facts: Callable[[str, int, str], list[str]]
    #: Takes a sentence, and who said it.
    teach: Callable[[str, str], object]
    body: Body | None = None
    #: Grows whenever anything is forgotten.
    erasures: Callable[[], int] = lambda: 0
