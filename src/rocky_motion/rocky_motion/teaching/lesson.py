"""A lesson by hand: lower the head, let go, count in, record, and take hold again."""

from __future__ import annotations

from enum import Enum
from typing import Protocol

from rocky_common.errors import ErrorCode, RockyError
from rocky_motion.body.driver import Mode
from rocky_motion.kinematics.easing import Ramp
from rocky_motion.kinematics.pose import LOWERED, Pose
from rocky_motion.teaching.take import Take

BEATS = ("listening", "listening", "listening", "understand")  # chords, a second apart; then go
COUNT_IN = len(BEATS) - 1.0  # s
_SETTLE = 0.4  # s for the motors to catch up with the lowering
_PATIENCE = 8.0  # s for the body to do as it is asked
_LONGEST_SPEECH = 20.0  # s for which he finishes talking before he lets go

NOTHING_MOVED = (
    "nothing moved: move him after the fourth, longer chord. If you did, his encoders missed it: "
    "check the motors' power and cables"
)
_NOT_FOLLOWING = "his body is not following: are the motors off, or is the robot out of reach?"
_STIFF = "his motors did not let go: is something under his head, or another program driving him?"
_SEIZED = "his motors came back on: is another program driving him, or was the link lost?"
_SILENT = "his body stopped reporting its joints"


class Stage(Enum):
    LOWERING = "lowering"
    LETTING_GO = "letting_go"
    COUNTING = "counting"
    RECORDING = "recording"
    TAKING_HOLD = "taking_hold"


class LessonEvents(Protocol):
    def entered(self, stage: Stage) -> None: ...

    def chord(self, name: str) -> None: ...

    def ended(self, take: Take, error: RockyError | None) -> None: ...


class Lesson:
    def __init__(self, start: Pose, max_seconds: float, events: LessonEvents) -> None:
        self.is_over = False
        self._events = events
        self._ramp = Ramp(start)
        self._take = Take(max_seconds)
        self._measured, self._mode = start, Mode.HOLDING
        self._unheard_for = self._lowered_for = 0.0
        self._beats = 0
        self._error: RockyError | None = None
        self._enter(Stage.LOWERING)

    @property
    def limp(self) -> bool:
        return self._stage not in (Stage.LOWERING, Stage.TAKING_HOLD)

    def measure(self, time: float, pose: Pose, mode: Mode) -> None:
        self._measured, self._mode, self._unheard_for = pose, mode, 0.0
        if self._stage is Stage.RECORDING and mode is Mode.GUIDED:
            self._take.add(time, pose)

    def abandon(self, reason: str, code: ErrorCode = ErrorCode.UNAVAILABLE) -> None:
        """Take hold again. Without a `reason`, the take is good."""
        if self._stage is not Stage.TAKING_HOLD:
            self._error = RockyError(reason, code) if reason else None
            self._enter(Stage.TAKING_HOLD)

    def goal(self, elapsed: float, *, talking: bool, stopped: bool) -> Pose:
        """While he is limp the commands follow the hand, so that they resume from where he is."""
        self._time += elapsed
        self._unheard_for += elapsed
        if self._unheard_for > _PATIENCE:
            self.abandon(_SILENT)
        match self._stage:
            case Stage.LOWERING:
                self._lower(elapsed, talking)
                return self._ramp.step(LOWERED, elapsed)
            case Stage.LETTING_GO:
                if self._mode is Mode.GUIDED:
                    self._enter(Stage.COUNTING)
                elif self._time > _PATIENCE:
                    self.abandon(_STIFF)
                return LOWERED
            case Stage.TAKING_HOLD:
                if stopped or self._mode is Mode.FOLLOWING or self._time > _PATIENCE:
                    self.is_over = True
                    self._events.ended(self._take, self._error)
            case _ if self._mode is not Mode.GUIDED:
                self.abandon(_SEIZED)
            case Stage.COUNTING if self._time >= self._beats:
                self._events.chord(BEATS[self._beats])
                self._beats += 1
                if self._beats == len(BEATS):
                    self._enter(Stage.RECORDING)
            case Stage.RECORDING if self._take.is_over:
                self.abandon("" if self._take.moved else NOTHING_MOVED, ErrorCode.NO_MOVEMENT)
        return self._measured

    def _lower(self, elapsed: float, talking: bool) -> None:
        self._lowered_for += elapsed * self._ramp.finished
        if self._lowered_for < _SETTLE or (talking and self._time < _LONGEST_SPEECH):
            return
        if self._mode is Mode.FOLLOWING and self._measured.is_lowered:
            self._enter(Stage.LETTING_GO)
        elif self._lowered_for > _PATIENCE:
            self.abandon(_STIFF if self._mode is Mode.FOLLOWING else _NOT_FOLLOWING)

    def _enter(self, stage: Stage) -> None:
        self._stage, self._time = stage, 0.0
        self._events.entered(stage)
