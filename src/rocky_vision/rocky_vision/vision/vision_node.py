"""The vision node. One thread watches for faces, and another runs one goal at a time."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import numpy as np

from rocky_common.errors import ErrorCode, RockyError
from rocky_common.goals import Goal, serve_goals
from rocky_common.health import Level
from rocky_common.live_turn import CueKind
from rocky_common.names import sight, turn
from rocky_common.node import RockyNode, run
from rocky_vision.vision.settings import SCRIPTED, VisionSettings
from rocky_vision.vision.watcher import Watcher

if TYPE_CHECKING:
    from rocky_vision.vision.sight_actions import SightActions

MAX_QUESTION = 500  # characters
MAX_NAME = 100

Perform = Callable[["SightActions", Goal], Awaitable[Any]]


class VisionNode(RockyNode):
    def __init__(self) -> None:
        super().__init__("vision")
        self._settings = settings = self.declare(VisionSettings, self._change)
        self._watcher = Watcher(self, settings)
        self._loop = asyncio.new_event_loop()
        self._one_at_a_time = asyncio.Lock()
        self._stop_goal: Callable[[RockyError], None] = lambda _: None

        self.health.connected(False)  # until he knows whether the camera is on
        self.subscribe(sight.CAMERA_STATE, self._on_camera_state)
        self.subscribe(turn.CUES, self._on_cue)
        serve_goals(self, sight.LOOK, partial(self._begin, self._look))
        serve_goals(self, sight.LEARN_OBJECT, partial(self._begin, self._learn))
        serve_goals(self, sight.NAME_OBJECT, partial(self._begin, lambda it, _: it.name()))
        self.serve(sight.DESCRIBE_MOTION, self._describe_motion)

        self.health.note(
            face_detector="YuNet" if settings.face_model else "Haar cascade",
            vision_model=settings.vision_model,
        )
        self.health.set("naming objects", settings.no_object_model, Level.WARN)
        self.health.set("looking", settings.no_vision_model, Level.WARN)
        self.start_thread(self._watch)

    def _watch(self) -> None:
        if self._settings.object_model not in ("", SCRIPTED):
            _ = self._watcher.tracker, self._actions
        self.start_thread(self._loop.run_forever)
        self.health.ready()
        self._watcher.run()

    @cached_property
    def _actions(self) -> SightActions:
        """Made at the first goal unless there are models to warm, since these load slowly."""
        from rocky_vision.looking.vision_model import VisionModel
        from rocky_vision.objects.appearance import open_appearance
        from rocky_vision.vision import neighbours
        from rocky_vision.vision.lines import read_lines
        from rocky_vision.vision.sight_actions import SightActions

        settings, lines = self._settings, read_lines()
        return SightActions(
            neighbours.RequestedHead(self, self._watcher),
            open_appearance(settings.object_model),
            neighbours.StoredObjects(self),
            VisionModel(settings, neighbours.ConversationsOllama(self)),
            lines,
            settings,
        )

    def _change(self, settings: VisionSettings) -> None:
        self._settings = settings

    def _on_camera_state(self, state: Any) -> None:
        if state.enabled:
            self._watcher.enabled.set()
        else:
            self._watcher.enabled.clear()
            self._stop_goal(RockyError("the camera was switched off", ErrorCode.CAMERA_OFF))
        if not self.health.is_ready:
            self.health.connected(True)

    def _describe_motion(self, _: Any) -> Any:
        response = sight.DESCRIBE_MOTION.type.Response
        if not self._watcher.newest:
            return response(success=False, message="no pictures arrive from the camera")
        from rocky_vision.own_motion.account import account_of

        try:
            account = account_of(self._watcher.motion.latest(time.monotonic()))
        except RockyError as error:
            return response(success=False, message=str(error))
        return response(success=True, message=account)

    def _on_cue(self, cue: Any) -> None:
        if cue.kind == CueKind.HALT:
            self._stop_goal(RockyError("he was told to stop", ErrorCode.STOPPED))

    def _begin(self, perform: Perform, goal: Goal) -> None:
        self._stop_goal(RockyError("another goal took its place", ErrorCode.PREEMPTED))
        running = asyncio.run_coroutine_threadsafe(self._run(perform, goal), self._loop)
        reason: RockyError | None = None

        def stop(why: RockyError | None = None) -> None:
            nonlocal reason
            reason = reason or why
            running.cancel()

        def finish() -> None:
            goal.finish(**({"error": reason} if running.cancelled() else running.result()))

        self._stop_goal, goal.on_cancel = stop, stop
        running.add_done_callback(lambda _: self.call_soon(finish))

    async def _run(self, perform: Perform, goal: Goal) -> dict[str, Any]:
        async with self._one_at_a_time:
            try:
                actions = self._actions
            except RockyError as error:
                return {"error": error}
            actions.settings = self._settings
            try:
                return dict(vars(await perform(actions, goal)))
            except RockyError as error:
                self.log.warning(str(error))  # in a conversation, only `answer` is heard
                return {"error": error, "answer": actions.failure_line(error)}
            finally:
                actions.head.release()

    async def _look(self, actions: SightActions, goal: Goal) -> Any:
        question, asked = goal.request.question.strip(), goal.request.direction
        towards = np.array([asked.x, asked.y, asked.z])
        if len(question) > MAX_QUESTION:
            raise _invalid(f"a question may have at most {MAX_QUESTION} characters")
        if not np.isfinite(towards).all():
            raise _invalid("the direction must hold finite numbers")
        return await actions.look(question, towards if towards.any() else None, _progress(goal))

    async def _learn(self, actions: SightActions, goal: Goal) -> Any:
        name = " ".join(goal.request.name.split())
        if not 0 < len(name) <= MAX_NAME:
            raise _invalid(f"an object's name must have from 1 to {MAX_NAME} characters")
        return await actions.learn(name, _progress(goal))


def _invalid(problem: str) -> RockyError:
    return RockyError(problem, ErrorCode.INVALID_REQUEST)


def _progress(goal: Goal) -> Callable[[int], None]:
    return lambda views: goal.feedback(views=views)


def main() -> None:
    run(VisionNode)
