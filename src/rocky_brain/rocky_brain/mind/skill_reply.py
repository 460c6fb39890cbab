"""Turns what a running skill says into the pieces of a reply."""

from __future__ import annotations

import asyncio
import contextlib
from collections.abc import AsyncGenerator, Callable, Coroutine
from typing import Any

from rocky_brain.character.persona import SHIPPED_NAME, Persona
from rocky_brain.mind.reply import spoken_line
from rocky_brain.speech.piece import Piece, Tag
from rocky_brain.speech.third_person import ThirdPerson
from rocky_common.live_turn import CueKind


class SkillReply:
    """A `rocky_skills.ports.Reply`. `write` takes an instruction and the most words."""

    def __init__(
        self,
        persona: Persona,
        write: Callable[[str, int], AsyncGenerator[Piece]],
        used: Callable[[str, bool], None],
    ) -> None:
        self._persona, self._write, self._used = persona, write, used
        self._pieces: asyncio.Queue[Piece | None] = asyncio.Queue()

    def say(self, line: str) -> None:
        line = line.replace(SHIPPED_NAME, self._persona.name)
        if self._persona.tics.third_person:
            line = ThirdPerson(self._persona.name)(line)
        for piece in spoken_line(self._persona, line):
            self._pieces.put_nowait(piece)

    def chord(self, name: str) -> None:
        self._pieces.put_nowait(Piece("", (Tag(name, 0, CueKind.CHORD),)))

    def used(self, name: str, repeatable: bool) -> None:
        self._used(name, repeatable)

    async def voice(self, instruction: str, most_words: int) -> str:
        said = []
        async with contextlib.aclosing(self._write(instruction, most_words)) as pieces:
            async for piece in pieces:
                said.append(piece.text)
                self._pieces.put_nowait(piece)
        return " ".join(filter(None, said))

    async def during(self, performing: Coroutine[Any, Any, None]) -> AsyncGenerator[Piece]:
        """Each piece as it is said. Closing this interrupts the skill."""
        task = asyncio.create_task(performing)
        task.add_done_callback(lambda _: self._pieces.put_nowait(None))
        try:
            while piece := await self._pieces.get():
                yield piece
            await task
        finally:
            task.cancel()
