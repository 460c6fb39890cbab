"""Sums the layers into one pose, and passes it through the limiter."""

from __future__ import annotations

import random
from collections.abc import Mapping
from math import cos, sin

from rocky_common.errors import RockyError, unknown
from rocky_common.live_turn import Phase
from rocky_motion.kinematics.easing import Eased, Ramp
from rocky_motion.kinematics.envelope import ANTENNAS_AWAKE, Envelope, clamp
from rocky_motion.kinematics.limiter import Limiter
from rocky_motion.kinematics.pose import REST, Pose
from rocky_motion.motion import presence
from rocky_motion.motion.attention import Attention
from rocky_motion.motion.emote_player import EmotePlayer, Ending, Playable
from rocky_motion.motion.limits import limits_of
from rocky_motion.motion.settings import MotionSettings
from rocky_motion.policy.buffer import ChunkBuffer
from rocky_motion.policy.chunk import Chunk
from rocky_motion.teaching.lesson import Lesson, Witness

PERIOD = 0.01  # s
MAX_ELAPSED = 0.05  # s; a longer stall pauses the performance instead of skipping part of it
STOPPED = "he is stopped; release him through /rocky/stop"
DRIVEN = "a policy is driving him"
IN_LESSON = "he is being taught a move"


class MotionMixer:
    """Not thread-safe. Events may arrive at any time, but ticks only after `wake_from`."""

    def __init__(
        self, settings: MotionSettings, emotes: Mapping[str, Playable], chance: random.Random
    ) -> None:
        self.attention = Attention(settings.face_fresh, settings.attention_span)
        self.player = EmotePlayer()
        self.emotes = emotes
        self.chunks = ChunkBuffer()
        self.lesson: Lesson | None = None
        self.awake = False
        self.stopped = False
        self._settings = settings
        self._envelope = Envelope()
        self._breathing = presence.Breathing()
        self._wobble = presence.Wobble()
        self._glances = presence.Glances(settings.glance_interval, chance)
        self._listening = presence.Posture(presence.LISTENING, settle=0.25)
        self._thinking = presence.Posture(presence.THINKING, settle=0.6)
        self._watching = presence.Posture(presence.WATCHING, settle=3.0)
        self._room = Eased(0.2, 1.0)  # for the small layers, which make way for an emote
        self._own = Eased(0.5, 1.0)  # for those that make way only for a taught move
        self._in_turn = self._speaking = False
        self._last_tick: float | None = None
        self.wake_from(REST)

    def wake_from(self, measured: Pose) -> None:
        start = self._envelope.admit(measured, awake=False)
        self.limiter = Limiter(self._envelope, limits_of(self._settings), PERIOD, start)
        self._ramp = Ramp(start)
        self.awake = False

    @property
    def watching(self) -> bool:
        return self._watching.held

    def follow_turn(self, phase: Phase, *, watching: bool) -> None:
        self._in_turn = phase is not Phase.LISTENING
        self._thinking.held = phase is Phase.THINKING
        self._watching.held = watching

    def follow_person(self, *, talking: bool) -> None:
        self._listening.held = talking

    def follow_playback(self, level: float, *, speaking: bool) -> None:
        self._speaking = speaking
        self._wobble.hear(level)

    def hear_voice(self, azimuth: float, *, from_head: bool) -> None:
        # While he alone is speaking, the voice that the microphones locate is his own.
        if self._listening.held or not self._speaking:
            self.attention.hear_voice(azimuth, from_head=from_head)

    def emote(self, name: str, on_end: Ending = lambda _: None) -> None:
        if name not in self.emotes:
            raise unknown("emote", name[:80], self.emotes)
        if self.occupation:
            raise RockyError(self.occupation)
        self.player.play(self.emotes[name], on_end)

    @property
    def occupation(self) -> str:
        """Why he can neither emote nor begin a lesson, if he cannot."""
        if self.stopped or self.lesson:
            return STOPPED if self.stopped else IN_LESSON
        return DRIVEN if self.chunks.is_playing else ""

    def follow_policy(self, chunk: Chunk, now: float) -> None:
        if not (self.stopped or self.lesson):
            self.chunks.add(chunk, now)
            self.player.end(DRIVEN)

    def begin_lesson(self, max_seconds: float, witness: Witness) -> Lesson:
        if self.occupation:
            raise RockyError(self.occupation)
        self.player.end(IN_LESSON)
        self.chunks.clear()
        self.lesson = Lesson(self.limiter.pose, max_seconds, witness)
        return self.lesson

    def stop(self, stopped: bool) -> None:
        if stopped:
            self.player.end(STOPPED)
            self.chunks.clear()
            if self.lesson:
                self.lesson.abandon(STOPPED)
        elif self.stopped:
            self._ramp = Ramp(self.limiter.pose)
        self.stopped = stopped

    def tick(self, now: float) -> Pose:
        since = 0.0 if self._last_tick is None else now - self._last_tick
        self._last_tick = now
        elapsed = clamp(since, 0.0, MAX_ELAPSED)
        goal = self.chunks.pose(now, self._compose(elapsed))
        if self.lesson:
            return self._learn(self.lesson, elapsed)
        if self.stopped:
            return self.limiter.step(None)
        pose = self.limiter.step(
            self._ramp.step(goal, PERIOD), awake=self._ramp.finished or self.awake
        )
        if not self.awake and self._ramp.finished:
            low, high = ANTENNAS_AWAKE
            self.awake = low < pose.right_antenna < high and low < pose.left_antenna < high
        return pose

    def _learn(self, lesson: Lesson, elapsed: float) -> Pose:
        goal = lesson.goal(elapsed, talking=self._in_turn or self._speaking, stopped=self.stopped)
        pose = self.limiter.step(None if self.stopped else goal, awake=False)
        if lesson.is_over:
            self.lesson, self._ramp, self.awake = None, Ramp(pose), False
        return pose

    def _compose(self, elapsed: float) -> Pose:
        watching = self._watching.weight(elapsed)
        own = self._own.follow(float(not self.player.is_whole), elapsed)
        room = self._room.follow(float(not self.player.is_playing), elapsed)
        busy = self._in_turn or self._speaking or self._listening.held or self.player.is_playing
        idle = not (busy or self._watching.held or self.attention.target)
        gaze = self.attention.pose(elapsed, self.limiter.pose.yaw, resting=self._watching.held)
        breath = self._breathing.fullness(elapsed, watching)
        pose = (
            REST.plus(gaze if own == 1 else gaze._replace(pitch=own * gaze.pitch))
            .plus(self._breathing.DEPTH, own * self._settings.breathing * breath)
            .plus(self._watching.offset, own * watching)
            .plus(self._glances.offset(elapsed, idle))
            .plus(self._listening.offset, room * self._listening.weight(elapsed))
            .plus(self._thinking.offset, room * self._thinking.weight(elapsed))
            .plus(self._wobble.offset(elapsed), room * self._settings.wobble)
            .plus(self.player.offset(elapsed))
        )
        # A layer's "forward" is the way that he is looking.
        c, s = cos(gaze.yaw), sin(gaze.yaw)
        return Pose(c * pose.x - s * pose.y, s * pose.x + c * pose.y, *pose[2:])
