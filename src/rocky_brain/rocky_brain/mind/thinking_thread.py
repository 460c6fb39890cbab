"""Runs the mind on an event loop of its own, where cancelling a task closes the model's stream."""

from __future__ import annotations

import asyncio
import contextlib
import functools
import traceback
from collections.abc import AsyncGenerator, Callable
from typing import Any, Protocol

from rocky_brain.mind.mind import Mind
from rocky_brain.mind.thought import ReplyRequest
from rocky_brain.speech.piece import Piece
from rocky_brain.turns.turn import Outcome
from rocky_common.errors import RockyError
from rocky_people.voice import Voice
from rocky_skills.runner import OwnTurn


class ReplyEvents(Protocol):
    def identified(self, turn_id: int, name: str) -> None: ...

    def first_token(self, turn_id: int) -> None: ...

    def used_tool(self, turn_id: int, name: str, repeatable: bool) -> None: ...

    def wrote(self, turn_id: int, piece: Piece) -> None: ...

    def finished_writing(self, turn_id: int, error: str = "") -> None: ...


class ThinkingThread:
    """A `Thinker`. Its events go back to the executor through `call_soon`."""

    events: ReplyEvents

    def __init__(self, mind: Mind, call_soon: Callable[..., None]) -> None:
        self.loop = asyncio.new_event_loop()
        self._mind = mind
        self._call_soon = call_soon
        self._request: ReplyRequest | None = None
        self._task: asyncio.Task[None] | None = None

    def run(self) -> None:
        self.loop.run_until_complete(self._mind.upkeep.run())

    def anticipate(self, words: str) -> None:
        self._post(self._mind.anticipate, words)

    def give_way(self) -> None:
        self._post(self._mind.upkeep.give_way)

    def forget_cache(self) -> None:
        self._post(self._mind.upkeep.forget_cache)

    def begin(self, turn_id: int, heard: str, speaker: str, voice: Voice | None = None) -> None:
        self._request = self._request_for(turn_id, heard, speaker)
        self._request.voice = voice
        self._post(self._start, turn_id, self._mind.reply(self._request))

    def speak_up(self, turn_id: int, call: OwnTurn) -> None:
        self._post(self._start, turn_id, self._mind.speak_up(call, self._request_for(turn_id)))

    def commit(self) -> None:
        if self._request:
            self._post(self._mind.commit, self._request)

    def cancel(self) -> None:
        self._request = None
        self._post(lambda: self._task and self._task.cancel())

    def conclude(self, outcome: Outcome) -> None:
        self._post(self._mind.conclude, outcome)

    def take_back(self) -> None:
        self._post(self._mind.take_back)

    def _post(self, function: Callable[..., object], *arguments: Any) -> None:
        self.loop.call_soon_threadsafe(function, *arguments)

    def _request_for(self, turn_id: int, heard: str = "", speaker: str = "") -> ReplyRequest:
        return ReplyRequest(
            heard,
            speaker,
            functools.cache(lambda: self._call_soon(self.events.first_token, turn_id)),
            functools.partial(self._call_soon, self.events.used_tool, turn_id),
            identified=functools.partial(self._call_soon, self.events.identified, turn_id),
        )

    def _start(self, turn_id: int, reply: AsyncGenerator[Piece]) -> None:
        self._task = self.loop.create_task(self._reply(turn_id, reply))

    async def _reply(self, turn_id: int, reply: AsyncGenerator[Piece]) -> None:
        cause = ""
        try:
            async with contextlib.aclosing(reply) as pieces:
                async for piece in pieces:
                    self._call_soon(self.events.wrote, turn_id, piece)
        except RockyError as error:
            cause = str(error)
        except Exception as error:  # noqa: BLE001 - a fault costs one turn, not the visit
            traceback.print_exc()
            cause = f"the reply failed with {type(error).__name__}"
        self._call_soon(self.events.finished_writing, turn_id, cause)
