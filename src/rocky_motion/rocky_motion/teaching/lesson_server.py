"""Serves /rocky/record_move inside the motion node."""

from __future__ import annotations

import threading
from typing import Any

from builtin_interfaces.msg import Time

from rocky_common.errors import ErrorCode, RockyError
from rocky_common.goals import Goal, serve_goals
from rocky_common.live_turn import CueKind
from rocky_common.moves import MAX_SECONDS
from rocky_common.names import body, turn
from rocky_common.node import RockyNode
from rocky_common.stamps import read_seconds, write_stamp
from rocky_motion.body.driver import Mode
from rocky_motion.kinematics.limiter import Limits
from rocky_motion.messages import read_pose
from rocky_motion.motion.motion_mixer import MotionMixer
from rocky_motion.teaching.fitting import fit
from rocky_motion.teaching.lesson import Lesson, Stage
from rocky_motion.teaching.take import Take


class LessonServer:
    def __init__(
        self, node: RockyNode, mixer: MotionMixer, lock: threading.Lock, limits: Limits
    ) -> None:
        self.node, self.lock, self.limits = node, lock, limits
        self.cues = node.publisher(turn.CUES)
        self._mixer = mixer
        serve_goals(node, body.RECORD_MOVE, self._begin)

    def _begin(self, goal: Goal) -> None:
        seconds, served = goal.request.max_seconds, _LessonGoal(self, goal)
        try:
            if not 1 <= seconds <= MAX_SECONDS:
                problem = f"a take may last from 1 to {MAX_SECONDS} s, not {seconds:g}"
                raise RockyError(problem, ErrorCode.INVALID_REQUEST)
            if not self.node.health.is_ready:
                raise RockyError(
                    "he is not awake yet: is his body connected?", ErrorCode.UNAVAILABLE
                )
            with self.lock:
                lesson = self._mixer.begin_lesson(seconds, served)
        except RockyError as error:
            goal.finish(error)
        else:
            served.attend(lesson)


class _LessonGoal:
    """One goal. The lesson calls it from the tick, so it passes its work to the executor."""

    def __init__(self, server: LessonServer, goal: Goal) -> None:
        self._server, self._node, self._goal = server, server.node, goal

    def attend(self, lesson: Lesson) -> None:
        def measure(state: Any) -> None:
            with self._server.lock:
                lesson.measure(read_seconds(state.header.stamp), read_pose(state), Mode(state.mode))

        def cancel() -> None:
            with self._server.lock:
                lesson.abandon("cancelled", ErrorCode.CANCELLED)

        self._states = self._node.subscribe(body.BODY_STATE, measure)
        self._goal.on_cancel = cancel

    def entered(self, stage: Stage) -> None:
        self._node.call_soon(lambda: self._goal.feedback(stage=stage.value))
        self._node.call_soon(self._show, stage.value)

    def chord(self, name: str) -> None:
        cue = turn.CUES.type(header=self._node.header(), kind=CueKind.CHORD, name=name)
        self._node.call_soon(self._server.cues.publish, cue)

    def ended(self, take: Take, error: RockyError | None) -> None:
        self._node.call_soon(self._finish, take, error)

    def _show(self, stage: str) -> None:
        self._node.health.note(lesson=stage)
        self._node.publish_health()

    def _finish(self, take: Take, error: RockyError | None) -> None:
        self._show("")
        self._node.destroy_subscription(self._states)
        try:
            if error:
                raise error
            times, poses = take.trimmed()
            fitted = fit(times, poses, self._server.limits)
        except RockyError as refusal:
            self._goal.finish(refusal)
            return
        began, ended = Time(), Time()
        write_stamp(began, round(times[0] * 1e9))
        write_stamp(ended, round(times[-1] * 1e9))
        self._goal.finish(poses=fitted.numbers, notes=fitted.notes, began=began, ended=ended)
