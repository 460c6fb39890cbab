"""Runs a plug-in on a thread of its own, so that one that blocks or exits costs only its turn."""

from __future__ import annotations

import asyncio
import concurrent.futures
import contextlib
import functools
import inspect
import threading
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rocky_common.errors import RockyError
from rocky_common.health import Health, Level
from rocky_skills.language.names import plain
from rocky_skills.request import Request
from rocky_skills.skills import Reader, Skill
from rocky_skills.turn import Turn

_LONGEST = 600  # characters that he says for a plug-in at one time
_READING = 5.0  # s that a plug-in may take over words that may not even be for it


def as_data(text: object) -> str:
    """What a plug-in gives him to say. No tag or markup in it is acted on."""
    words = plain("" if text is None else str(text)[: 4 * _LONGEST])
    return (
        words
        if len(words) <= _LONGEST
        else f"{words[:_LONGEST].rpartition(' ')[0]}. There is more."
    )


def isolated(skill: Skill, health: Health) -> Skill:
    def guarded(read: Reader) -> Reader:
        async def guarded_read(request: Request) -> Any:
            request = replace(request, model=_OnLoop(request.model))
            try:
                return await asyncio.wait_for(on_own_thread(lambda: read(request)), _READING)
            except Exception as error:  # noqa: BLE001 - the words are then not for it
                problem = f"the skill {skill.name} failed to read a request: {error!r}"
                health.problem(f"the skill {skill.name}", problem, Level.WARN)
                return None

        return guarded_read

    async def run(turn: Turn, /, **arguments: Any) -> str:
        guest = _GuestTurn(turn, guarded)
        try:
            return as_data(await on_own_thread(lambda: skill.run(guest, **arguments)))
        except RockyError as error:
            raise RockyError(as_data(error), error.code) from error

    return replace(skill, run=run, read=skill.read and guarded(skill.read), available=lambda: True)


async def on_own_thread(call: Callable[[], Any]) -> Any:
    """Its result, awaited if need be. Cancelling this cancels it, unless it is blocked."""
    outcome: concurrent.futures.Future[Any] = concurrent.futures.Future()

    async def main() -> None:
        loop, task = asyncio.get_running_loop(), asyncio.current_task()
        assert task is not None

        def cancel(_: object) -> None:
            if outcome.cancelled() and not loop.is_closed():
                loop.call_soon_threadsafe(task.cancel)

        outcome.add_done_callback(cancel)
        with contextlib.suppress(concurrent.futures.InvalidStateError):  # nobody waits any more
            try:
                result = call()
                outcome.set_result(await result if inspect.isawaitable(result) else result)
            except Exception as error:  # noqa: BLE001 - raised again for the caller
                outcome.set_exception(error)
            except BaseException as error:  # noqa: BLE001 - sys.exit() must not end the node
                outcome.set_exception(RuntimeError(f"it ended with {error!r}"))

    threading.Thread(target=asyncio.run, args=[main()], daemon=True).start()
    return await asyncio.wrap_future(outcome)


class _OnLoop:
    """Stands for an object whose coroutines must run on the loop on which this was made."""

    def __init__(self, target: Any) -> None:
        self._target, self._loop = target, asyncio.get_running_loop()

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._target, name)
        return functools.partial(self._call, found) if inspect.iscoroutinefunction(found) else found

    async def _call(self, function: Callable[..., Any], /, *arguments: Any, **named: Any) -> Any:
        running = asyncio.run_coroutine_threadsafe(function(*arguments, **named), self._loop)
        return await asyncio.wrap_future(running)


class _GuestTurn(_OnLoop):
    def __init__(self, turn: Turn, guarded: Callable[[Reader], Reader]) -> None:
        super().__init__(turn)
        self.model, self._guarded = _OnLoop(turn.model), guarded

    def say(self, line: str) -> None:
        self._loop.call_soon_threadsafe(self._target.say, as_data(line))

    def chord(self, name: str) -> None:
        self._loop.call_soon_threadsafe(self._target.chord, str(name))

    async def ask(self, line: str, understand: Reader | None = None, **options: Any) -> Any:
        options["again"] = as_data(options.get("again"))
        understand = understand and self._guarded(understand)
        return await self._call(self._target.ask, as_data(line), understand, **options)

    async def _call(self, function: Callable[..., Any], /, *arguments: Any, **named: Any) -> Any:
        if self._target.task.done():  # it was given up on, so it must not move him now
            raise asyncio.CancelledError
        return await super()._call(function, *arguments, **named)
