"""Telling what his body has just done. The vision node words it, hedges included."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence

from rocky_skills import Turn, skill
from rocky_skills.builtin.sight import TOPIC, Sight
from rocky_skills.ports import Body, Direction
from rocky_skills.runner import Runner

_SETTLES_IN = 0.5  # s after a move, by when its last picture has arrived


class WatchedBody:
    """A `Body` that tells what it saw the first time that it plays each taught move."""

    def __init__(self, body: Body, eyes: Sight, runner: Runner) -> None:
        self._body, self._eyes, self._runner = body, eyes, runner
        self._told: set[str] = set()
        self.what_happened = skill(
            "say what it just did, or what just happened to it",
            ["What just happened?", "Did your head really move?"],
            name="what_happened",
            topic=TOPIC,
            repeatable=True,
        )(self._account)

    @property
    def moves(self) -> Sequence[str]:
        return self._body.moves

    async def move(self, name: str) -> float:
        seconds = await self._body.move(name)
        if self._eyes.is_seeing() and name in self._eyes.taught_moves - self._told:
            self._told.add(name)
            later = seconds + _SETTLES_IN
            asyncio.get_running_loop().call_later(later, self._runner.start, self.what_happened)
        return seconds

    async def face(self, direction: Direction, hold: float) -> float:
        return await self._body.face(direction, hold)

    async def _account(self, turn: Turn) -> str:
        account = await self._eyes.describe_motion()
        if not account.success:
            return "I cannot say. I watch my movements only while my instrument shows pictures."
        return str(account.message)
