"""The motion node: the only publisher of joint commands."""

from __future__ import annotations

import gc
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

from std_srvs.srv import SetBool

from rocky_common import paths
from rocky_common.chance import seeded
from rocky_common.errors import ErrorCode, RockyError, error_fields
from rocky_common.goals import Goal, serve_goals
from rocky_common.health import Level
from rocky_common.live_turn import CueKind, LiveTurn, Phase
from rocky_common.names import Topic, attention, body, memory, sound, turn
from rocky_common.node import RockyNode, run
from rocky_common.request_copies import RequestCopies
from rocky_common.stamps import read_seconds, write_stamp
from rocky_interfaces.msg import Attention, EmoteNames, Gaze, JointCommand, OwnerRequest
from rocky_motion.loop_clock import LoopClock
from rocky_motion.messages import read_pose, write_pose
from rocky_motion.motion import emotes, markers, stop_latch
from rocky_motion.motion.attention import bearing
from rocky_motion.motion.dances import read_dances
from rocky_motion.motion.emote_player import Playable
from rocky_motion.motion.limits import limits_of
from rocky_motion.motion.motion_mixer import PERIOD, MotionMixer
from rocky_motion.motion.settings import MotionSettings
from rocky_motion.motion.tick_figures import TickFigures
from rocky_motion.policy.chunk import ChunkReader
from rocky_motion.teaching.lesson_server import LessonServer
from rocky_motion.teaching.move import Move

REPORT_EVERY = 10  # ticks between markers, and between an emote's progress reports
FACES_SHOWN = 1.0  # s
TURN_TAKES = 1.0  # s, roughly
COMPLAINT_LASTS = 10.0  # s for which a bad chunk stands in the diagnostics


class MotionNode(RockyNode):
    def __init__(self) -> None:
        super().__init__("motion")
        settings = self.declare(MotionSettings, self._change_settings)
        files, problems = emotes.read_emotes(emotes.SHIPPED, paths.home() / "character" / "emotes")
        known: dict[str, Playable] = {**read_dances(), **files}
        self.health.set("emotes", "; ".join(problems), Level.WARN)
        self._from_files = known
        self._names = self.publisher(body.EMOTE_NAMES)
        self._names.publish(EmoteNames(names=sorted(known)))

        self._mixer = MotionMixer(settings, known, seeded(settings.seed))
        self._lock = threading.Lock()  # between the executor and the tick
        simulated = self.get_parameter("use_sim_time").value
        self._loop = LoopClock(self.get_clock() if simulated else None)
        self._chunks = ChunkReader()
        self._complaint = self.create_timer(COMPLAINT_LASTS, self._clear_policy_warning)
        self._complaint.cancel()
        self._halted_policies: set[bytes] = set()
        self._turn = LiveTurn()
        self._copies = RequestCopies(self)
        self._goal: Goal | None = None
        self._faces: tuple[list[Any], float] = ([], 0.0)
        self._commands = self.publisher(body.JOINT_COMMANDS)
        self._markers = self.publisher(body.MARKERS)

        self._set_stopped(stop_latch.is_set())
        self._follow(turn.TURN_STATE, self._on_turn_state)
        self._follow(turn.CUES, self._on_cue)
        self._follow(sound.VOICE_ACTIVITY, self._on_voice_activity)
        self._follow(sound.PLAYBACK, self._on_playback)
        self._follow(sound.SOUND_DIRECTION, self._on_sound_direction)
        self._follow(attention.ATTENTION, self._on_attention)
        self._follow(body.GAZE, self._on_gaze)
        self.subscribe(body.FACES, self._on_faces)
        self.subscribe(body.CHUNKS, self._on_chunk)
        self.subscribe(memory.MOVES, self._on_moves)
        LessonServer(self, self._mixer, self._lock, limits_of(settings))
        self.create_timer(1.0, self._notice_lost_conversation)
        self.serve(body.STOP, self._on_stop)
        self.serve(body.START_MOVE, self._on_start_move)
        serve_goals(self, body.EMOTE, self._on_emote)
        self._first_measurement = self.subscribe(body.BODY_STATE, self._wake_up)

    def _change_settings(self, settings: MotionSettings) -> None:
        self._mixer.follows_people = settings.follow_people

    def _follow(self, topic: Topic, handle: Callable[[Any], None]) -> None:
        def locked(message: Any) -> None:
            with self._lock:
                handle(message)

        self.subscribe(topic, locked)

    def _wake_up(self, state: Any) -> None:
        self.destroy_subscription(self._first_measurement)
        self._mixer.wake_from(read_pose(state))
        if state.stopped:  # the body remembers even a stop that could not be saved
            self._set_stopped(True)
        # Neither a callback that holds the interpreter nor a full collection may delay a tick.
        sys.setswitchinterval(0.0002)
        gc.freeze()
        ticking = self.start_thread(self._tick_until_stopped)
        self.resources.callback(ticking.join, 1.0)

    def _tick_until_stopped(self) -> None:
        clock, mixer, figures = self._loop, self._mixer, TickFigures()
        command = JointCommand(header=self.header(body.BASE_FRAME))
        for count, due in enumerate(clock.ticks(PERIOD)):
            if self.stopping.is_set():
                return
            late, began = clock.now() - due, time.perf_counter()
            with self._lock:
                write_pose(command, mixer.tick(due))
                command.stewart[:] = mixer.limiter.stewart
                command.stopped = mixer.stopped
                command.limp = bool(mixer.lesson and mixer.lesson.limp)
                command.chunk = mixer.chunks.count if mixer.chunks.is_playing else 0
            write_stamp(command.header.stamp, clock.stamp(due))
            self._commands.publish(command)
            if summary := figures.add(due, late, time.perf_counter() - began):
                self.health.note(**summary)
            if not self.health.is_ready and (mixer.awake or mixer.stopped):
                self.call_soon(self.health.ready)
            if count % REPORT_EVERY == 0 and (self._goal or self._markers.get_subscription_count()):
                self.call_soon(self._report)

    def _report(self) -> None:
        with self._lock:
            pose, progress = self._mixer.limiter.pose, self._mixer.player.progress
            target, voice = self._mixer.attention.target, self._mixer.attention.voice
        if self._goal:
            self._goal.feedback(progress=progress)
        if self._markers.get_subscription_count():
            faces, seen = self._faces
            faces = faces if time.monotonic() - seen < FACES_SHOWN else []
            header = self.header(body.BASE_FRAME)
            self._markers.publish(markers.draw(header, pose, target, voice, faces))

    def _on_turn_state(self, state: Any) -> None:
        self._turn.follow(state.turn_id)
        self._mixer.follow_turn(Phase(state.phase), watching=state.watching)

    def _notice_lost_conversation(self) -> None:
        """The PC may go away in the middle of a turn, which would then never end."""
        if not self.count_publishers(turn.TURN_STATE.name):
            with self._lock:
                self._mixer.follow_turn(Phase.LISTENING, watching=self._mixer.watching)

    def _on_cue(self, cue: Any) -> None:
        if cue.kind == CueKind.HALT:
            self._mixer.halt()
            self._halted_policies = self._policies()
        wanted = cue.kind == CueKind.EMOTE and not self._turn.is_dead(cue.turn_id)
        if wanted and not self._mixer.occupation:
            try:
                self._mixer.emote(cue.name)
            except RockyError as error:
                self.log.warning(str(error))

    def _on_voice_activity(self, activity: Any) -> None:
        self._mixer.follow_person(talking=activity.active)

    def _on_attention(self, now: Any) -> None:
        waiting, standby = now.state == Attention.WAITING, now.state == Attention.STANDBY
        self._mixer.follow_attention(waiting=waiting, standby=standby, overhearing=now.overhearing)

    def _on_playback(self, playback: Any) -> None:
        self._mixer.follow_playback(playback.level, speaking=playback.speaking)

    def _on_sound_direction(self, direction: Any) -> None:
        frame = self.local_frame(direction.header.frame_id) or body.BASE_FRAME
        if frame not in (body.BASE_FRAME, body.HEAD_FRAME):
            problem = f"a sound direction must be in base_link or head, not {frame[:80]!r}"
            self.health.problem("sound direction", problem, Level.WARN)
        elif direction.speech:
            self.health.clear("sound direction")
            self._mixer.hear_voice(direction.azimuth, from_head=frame == body.HEAD_FRAME)

    def _on_gaze(self, gaze: Any) -> None:
        towards = bearing(gaze.direction.x, gaze.direction.y, gaze.direction.z)
        if gaze.source == Gaze.REQUEST and read_seconds(gaze.hold) <= 0:
            self._mixer.attention.release()
        elif towards and gaze.source == Gaze.REQUEST:
            self._mixer.look_towards(*towards, read_seconds(gaze.hold))
        elif towards:
            self._mixer.attention.see_face(*towards, read_seconds(gaze.age))

    def _on_faces(self, message: Any) -> None:
        self._faces = message.faces, time.monotonic()

    def _policies(self) -> set[bytes]:
        publishers = self.get_publishers_info_by_topic(body.CHUNKS.name)
        return {bytes(each.endpoint_gid) for each in publishers}

    def _on_chunk(self, message: Any) -> None:
        now = self._loop.now()
        if self._mixer.policy_halted and self._halted_policies.isdisjoint(self._policies()):
            self._mixer.policy_halted = False  # this is another policy, or a new run of it
        try:
            chunk = self._chunks.read(message, now, self._loop.stamp(now) / 1e9)
            with self._lock:
                self._mixer.follow_policy(chunk, now)
        except RockyError as error:
            if self._complaint.is_canceled():  # a policy makes its mistake many times a second
                self.health.problem("the policy", f"a chunk was dropped: {error}", Level.WARN)
                self._complaint.reset()

    def _clear_policy_warning(self) -> None:
        self._complaint.cancel()
        self.health.clear("the policy")

    def _on_moves(self, message: Any) -> None:
        known = self._from_files | {move.name: Move(move.poses) for move in message.moves}
        self._mixer.emotes = known
        self._names.publish(EmoteNames(names=sorted(known)))

    def _on_stop(self, request: Any) -> Any:
        self._set_stopped(request.data)
        self.health.set("saving the stop", stop_latch.save(request.data), Level.WARN)
        return SetBool.Response(success=True, message="stopped" if request.data else "released")

    def _set_stopped(self, stopped: bool) -> None:
        with self._lock:
            self._mixer.stop(stopped)
        self.health.note(stopped=str(stopped).lower())
        self.publish_health()

    def _on_start_move(self, request: Any) -> Any:
        response, mixer = body.START_MOVE.type.Response, self._mixer
        towards = bearing(request.direction.x, request.direction.y, request.direction.z)
        try:
            with self._lock:
                if not (mixer.awake or mixer.occupation):
                    raise RockyError("he is not awake yet", ErrorCode.UNAVAILABLE)
                if request.emote:
                    mixer.emote(request.emote)
                    return response(seconds=mixer.emotes[request.emote].duration)
                if not (towards and request.hold > 0):
                    problem = "give an emote, or a direction and a time to hold it"
                    raise RockyError(problem, ErrorCode.INVALID_REQUEST)
                if mixer.occupation:
                    raise mixer.occupation
                mixer.look_towards(*towards, request.hold)
                return response(seconds=TURN_TAKES)
        except RockyError as error:
            return response(**error_fields(response, error))

    def _on_emote(self, goal: Goal) -> None:
        self._copies.note(OwnerRequest.EMOTE, goal.request.name)
        playing = True

        def ended(reason: RockyError | None) -> None:
            nonlocal playing
            playing = False
            self.call_soon(finish, reason)

        def finish(reason: RockyError | None) -> None:
            self._goal = None if self._goal is goal else self._goal
            goal.finish(reason)

        def cancel() -> None:
            with self._lock:
                if playing:
                    self._mixer.player.end(RockyError("cancelled", ErrorCode.CANCELLED))

        try:
            with self._lock:
                self._mixer.emote(goal.request.name, ended)
        except RockyError as error:
            goal.finish(error)
        else:
            self._goal, goal.on_cancel = goal, cancel


def main() -> None:
    run(MotionNode)
