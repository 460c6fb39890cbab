"""The tools with which he learns moves and plays them."""

from __future__ import annotations

import asyncio
import contextlib
import itertools
import math
import re
import time
from typing import Any

from rocky_brain.memory.moves import Moves
from rocky_brain.tools import move_requests
from rocky_brain.tools.registry import Registry, Tool
from rocky_common.awaiting import ActionCaller
from rocky_common.errors import ErrorCode, RockyError
from rocky_common.live_turn import CueKind
from rocky_common.moves import emote_name
from rocky_common.names import body, turn
from rocky_common.node import RockyNode

_LONGEST_LESSON = 150.0  # s
_TAKEN = "I know a move called {} already, and I keep it. What other name can we use?"
_AWAITS_NAME_FOR = 60.0  # s after he has asked what a move is called


class MoveTools:
    def __init__(self, node: RockyNode, moves: Moves) -> None:
        self._node, self._moves = node, moves
        self._record = ActionCaller(node, body.RECORD_MOVE)
        self._say = ActionCaller(node, turn.SAY)
        self._cues = node.publisher(turn.CUES)
        self._known: list[str] = []
        self._lesson: asyncio.Task[None] | None = None
        self._nameless, self._asked_at = "", -math.inf
        node.subscribe(body.EMOTE_NAMES, self._on_names)

    def add_to(self, registry: Registry) -> None:
        registry.add(
            Tool("learn_move", self._learn, _learning_asked),
            Tool("name_move", self._name, self._named),
            Tool("do_move", self._do, self._asked_for),
        )

    def _on_names(self, message: Any) -> None:
        self._known = message.names

    async def _learn(self, name: str) -> str:
        """The lesson outlives the turn, so that a word or a creak meanwhile does not end it."""
        if self._lesson and not self._lesson.done():
            return "I am learning one already."
        name = name and emote_name(name)
        if self._is_taken(name):
            return _TAKEN.format(_spoken(name))
        self._lesson = asyncio.create_task(self._attend(name))
        return "I go limp. After four chords, move me. Then hold me still."

    async def _attend(self, name: str) -> None:
        try:
            take = await self._take()
            if take.error_code == ErrorCode.STOPPED:
                return  # he has answered the stop, and a report would cut that off
            if take.error:
                raise RockyError(take.error)
            stored = self._moves.save(name or self._spare_name(), take.poses).name
        except RockyError as error:
            report = f"I learned no move: {_as_his_own(str(error))}"
        else:
            report = f"I have learned {_spoken(stored)}." if name else "I have learned it."
            report += "".join(f" Part was {_why(note)}, so I changed it." for note in take.notes)
            if not name:
                self._nameless, self._asked_at = stored, time.monotonic()
                report += " What is it called, question?"
        with contextlib.suppress(RockyError):
            await self._say(text=report)

    async def _take(self) -> Any:
        try:
            return await asyncio.wait_for(self._record(), _LONGEST_LESSON)
        except TimeoutError:
            raise RockyError("the lesson never ended: did motion restart?") from None

    def _is_taken(self, name: str) -> bool:
        return any(move.name == name for move in self._moves.all())

    def _spare_name(self) -> str:
        used = {move.name for move in self._moves.all()}
        return next(name for n in itertools.count(1) if (name := f"move_{n}") not in used)

    async def _name(self, name: str) -> str:
        if self._is_taken(emote_name(name)):
            self._asked_at = time.monotonic()
            return _TAKEN.format(_spoken(name))
        name = self._moves.rename(self._nameless, name).name
        self._nameless = ""
        return f"{_spoken(name).capitalize()}. Good name."

    async def _do(self, name: str) -> str:
        if (name := emote_name(name)) not in self._known:
            return f"I do not know {_spoken(name)}. Will you teach me?"
        self._cues.publish(
            turn.CUES.type(header=self._node.header(), kind=CueKind.EMOTE, name=name)
        )
        return "Watch."

    def _named(self, heard: str) -> dict[str, str] | None:
        asked = self._nameless and time.monotonic() - self._asked_at < _AWAITS_NAME_FOR
        return _named(move_requests.name_given(heard) if asked else None)

    def _asked_for(self, heard: str) -> dict[str, str] | None:
        return _named(move_requests.move_to_do(heard, self._known))


def _learning_asked(heard: str) -> dict[str, str] | None:
    return _named(move_requests.move_to_learn(heard))


def _named(name: str | None) -> dict[str, str] | None:
    return None if name is None else {"name": name}


def _spoken(name: str) -> str:
    return name.replace("_", " ")


def _as_his_own(cause: str) -> str:
    """Motion speaks of him, for the owner's eyes."""
    own = {"he is": "I am", "he holds": "I hold", "his": "my", "him": "me"}
    return re.sub(rf"\b({'|'.join(own)})\b", lambda found: own[found[0]], cause)


def _why(note: str) -> str:
    """A note begins with its cause, and goes on with times and sizes that are no use aloud."""
    return note.partition(" at ")[0]
