"""Sums the layers into one pose, and passes it through the limiter."""

from __future__ import annotations

import random
from collections.abc import Mapping
from math import cos, inf, sin

from rocky_common.errors import ErrorCode, RockyError, unknown
from rocky_common.live_turn import Phase
from rocky_motion.kinematics.easing import Eased, Ramp
from rocky_motion.kinematics.envelope import ANTENNAS_AWAKE, Envelope, clamp
from rocky_motion.kinematics.limiter import Limiter
from rocky_motion.kinematics.pose import ALMOST_ASLEEP, ASLEEP, REST, Pose
from rocky_motion.motion import presence
from rocky_motion.motion.attention import Attention
from rocky_motion.motion.emote_player import EmotePlayer, Ending, Playable
from rocky_motion.motion.limits import limits_of
from rocky_motion.motion.settings import MotionSettings
from rocky_motion.policy.buffer import ChunkBuffer
from rocky_motion.policy.chunk import Chunk
from rocky_motion.teaching.lesson import Lesson, LessonEvents

PERIOD = 0.01  # s
MAX_ELAPSED = 0.05  # s; a longer stall pauses the layers instead of skipping part of it
STOPPED = "he is stopped; press Release in the console"
DRIVEN = "a policy is driving him"
IN_LESSON = "he is being taught a move"
HALTED = "he was told to stop"
POLICY_HALTED = f"{HALTED}; start the policy again, or press Stop and then Release in the console"
STILL_FOR = 5.0  # s after a halt, unless he is asked to move sooner
POLICY_ENDS_AFTER = 3.0  # s from its last pose; a later chunk belongs to a new run
_NEAR = Pose._make([0.01] * 3 + [0.1] * 4 + [inf] * 2)  # m and rad, wherever the antennas are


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
        #: The policy that was running at the last halt may still be sending chunks.
        self.policy_halted = False
        self.follows_people = settings.follow_people
        self.watching = False
        self._waiting = self._standby = self._overhearing = self._talking = False
        self._policy_ends = -inf
        self._still_for = 0.0  # s
        self._settings = settings
        self._envelope = Envelope()
        self._breathing = presence.Breathing()
        self._wobble = presence.Wobble()
        self._glances = presence.Glances(settings.glance_interval, chance)
        self._listening = presence.Posture(presence.LISTENING, settle=0.25)
        self._thinking = presence.Posture(presence.THINKING, settle=0.6)
        self._watching = presence.Posture(presence.WATCHING, settle=3.0)
        self._at_ease = presence.Posture(presence.AT_EASE, settle=1.5)
        self._drooping = presence.Posture(presence.DROOPING, settle=2.0)
        self._room = Eased(0.2, 1.0)  # for the small layers, which make way for an emote
        self._own = Eased(0.5, 1.0)  # for those that make way only for a taught move
        self._in_turn = self._speaking = False
        self._last_tick: float | None = None
        self.wake_from(REST)

    def wake_from(self, measured: Pose) -> None:
        if measured.is_within(_NEAR, ASLEEP):
            measured = Pose(*ALMOST_ASLEEP[:7], *measured[7:])
        start = self._envelope.admit(measured, awake=False)
        self.limiter = Limiter(self._envelope, limits_of(self._settings), PERIOD, start)
        self._ramp = Ramp(start)
        self.awake = False

    def follow_turn(self, phase: Phase, *, watching: bool) -> None:
        self._in_turn, self.watching = phase is not Phase.LISTENING, watching
        self._thinking.held = phase is Phase.THINKING
        self._hold_postures()

    def follow_attention(self, *, waiting: bool, standby: bool, overhearing: bool) -> None:
        self._waiting, self._standby, self._overhearing = waiting, standby, overhearing
        self._hold_postures()

    def follow_person(self, *, talking: bool) -> None:
        self._talking = talking
        self._hold_postures()

    def _hold_postures(self) -> None:
        self._drooping.held = self._standby and not self._in_turn
        self._at_ease.held = self._waiting and not self._in_turn
        self._watching.held = self.watching or self._drooping.held
        is_for_him = not (self._waiting or self._standby or self._overhearing)
        self._listening.held = self._talking and is_for_him

    def follow_playback(self, level: float, *, speaking: bool) -> None:
        self._speaking = speaking
        self._wobble.hear(level)

    def hear_voice(self, azimuth: float, *, from_head: bool) -> None:
        # While he alone is speaking, the voice that the microphones locate is his own.
        if (self._talking or not self._speaking) and not self._overhearing:
            self.attention.hear_voice(azimuth, from_head=from_head)

    def look_towards(self, yaw: float, pitch: float, hold: float) -> None:
        self._move_again()
        self.attention.request(yaw, pitch, hold)

    def emote(self, name: str, on_end: Ending = lambda _: None) -> None:
        if name not in self.emotes:
            raise unknown("emote", name[:80], self.emotes)
        if self.occupation:
            raise self.occupation
        self._move_again()
        self.player.play(self.emotes[name], on_end)

    @property
    def occupation(self) -> RockyError | None:
        """Why he can neither emote nor begin a lesson, if he cannot."""
        if self.stopped:
            return RockyError(STOPPED, ErrorCode.STOPPED)
        if self.lesson or self.chunks.is_playing:
            return RockyError(IN_LESSON if self.lesson else DRIVEN, ErrorCode.BUSY)
        return None

    def follow_policy(self, chunk: Chunk, now: float) -> None:
        self.policy_halted &= now < self._policy_ends
        self._policy_ends = max(self._policy_ends, max(now, chunk.times[-1]) + POLICY_ENDS_AFTER)
        if self.policy_halted:
            raise RockyError(POLICY_HALTED, ErrorCode.STOPPED)
        if not (self.stopped or self.lesson):
            self.chunks.add(chunk, now)
            self._move_again()
            self.player.end(RockyError(DRIVEN, ErrorCode.PREEMPTED))

    def begin_lesson(self, max_seconds: float, events: LessonEvents) -> Lesson:
        if self.occupation:
            raise self.occupation
        self._move_again()
        self.player.end(RockyError(IN_LESSON, ErrorCode.PREEMPTED))
        self.chunks.clear()
        self.lesson = Lesson(self.limiter.pose, max_seconds, events)
        return self.lesson

    def halt(self) -> None:
        """A person said "stop". He keeps still for a moment, or until the next request."""
        self._end_activity(HALTED)
        self.attention.release()
        self.policy_halted, self._still_for = True, STILL_FOR

    def stop(self, stopped: bool) -> None:
        """The emergency stop, which holds him until it is released."""
        if stopped:
            self._end_activity(STOPPED)
        else:
            self.policy_halted = False
            if self.stopped:
                self._ramp = Ramp(self.limiter.pose)
        self.stopped = stopped

    def _end_activity(self, reason: str) -> None:
        self.player.end(RockyError(reason, ErrorCode.STOPPED))
        self.chunks.clear()
        if self.lesson:
            self.lesson.abandon(reason, ErrorCode.STOPPED)

    def _move_again(self) -> None:
        if self._still_for:
            self._still_for, self._ramp = 0.0, Ramp(self.limiter.pose)

    def tick(self, now: float) -> Pose:
        since = 0.0 if self._last_tick is None else now - self._last_tick
        self._last_tick = now
        elapsed = clamp(since, 0.0, MAX_ELAPSED)
        goal = self.chunks.pose(now, self._compose(elapsed))
        if self.lesson:
            return self._learn(self.lesson, elapsed)
        if self._still_for > elapsed:
            self._still_for -= elapsed
            return self.limiter.step(None)
        self._move_again()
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
        pose = self.limiter.step(None if self.stopped or self._still_for else goal, awake=False)
        if lesson.is_over:
            self.lesson, self._ramp, self.awake = None, Ramp(pose), False
        return pose

    def _compose(self, elapsed: float) -> Pose:
        watching = self._watching.weight(elapsed)
        own = self._own.follow(float(not self.player.is_whole), elapsed)
        room = self._room.follow(float(not self.player.is_playing), elapsed)
        busy = self._in_turn or self._speaking or self._listening.held or self.player.is_playing
        idle = not (busy or self._watching.held or self.attention.target)
        resting = self._watching.held or not self.follows_people
        gaze = self.attention.pose(elapsed, self.limiter.pose.yaw, resting=resting)
        breath = self._breathing.fullness(elapsed, watching)
        pose = (
            REST.plus(gaze if own == 1 else gaze._replace(pitch=own * gaze.pitch))
            .plus(self._breathing.DEPTH, own * self._settings.breathing * breath)
            .plus(self._watching.offset, own * watching)
            .plus(self._at_ease.offset, room * self._at_ease.weight(elapsed))
            .plus(self._drooping.offset, room * self._drooping.weight(elapsed))
            .plus(self._glances.offset(elapsed, idle))
            .plus(self._listening.offset, room * self._listening.weight(elapsed))
            .plus(self._thinking.offset, room * self._thinking.weight(elapsed))
            .plus(self._wobble.offset(elapsed), room * self._settings.wobble)
            .plus(self.player.offset(elapsed))
        )
        # A layer's "forward" is the way that he is looking.
        c, s = cos(gaze.yaw), sin(gaze.yaw)
        return Pose(c * pose.x - s * pose.y, s * pose.x + c * pose.y, *pose[2:])
