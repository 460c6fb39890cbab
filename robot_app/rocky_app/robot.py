"""Joins the robot's devices to the paired PC."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import math
import queue
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from reachy_mini import reachy_mini as sdk
from reachy_mini.io.protocol import GotoTaskRequest

from rocky_app.body import GLIDE, Body
from rocky_app.pairing import Pairing
from rocky_app.playout import Playout
from rocky_app.server import Server
from rocky_link import PORT, LinkError, messages
from rocky_link.audio_stream import Sender
from rocky_link.camera import Camera
from rocky_link.direction import DirectionReader
from rocky_link.messages import Message
from rocky_link.motors import Motors
from rocky_link.sound_card import SoundCard

_WANTED_FOR = 1.0  # s after the PC last asked for sound or joint angles
_CAMERA_OPEN_FOR = 3.0  # s after it last asked for a picture
_MISSED_AFTER = 1.5  # s without a connection, on top of the time that it took to end
_FIRST_MISSED_AFTER = 10.0  # s
_LYING = -0.04  # m; the head is this low only on its shell
_NEARLY_LYING = -0.03  # m; from here it may sink without its motors
_log = logging.getLogger(__name__)


class Robot:
    def __init__(self, robot: Any, pairing: Pairing) -> None:
        """`robot` is a connected `ReachyMini`."""
        self._robot = robot
        self._playout, self._microphone = Playout(), Sender()
        self.server = Server(pairing, self._on_message, self._say_code)
        self._body = Body(Motors(robot), self._way_down, self._is_down, time.monotonic)
        self._looks: queue.SimpleQueue[Message] = queue.SimpleQueue()
        self._sound_until = self._listen_until = self._joints_until = 0.0
        self._missed_at = time.monotonic() + _FIRST_MISSED_AFTER
        self._leaving: object = None  # the connection on which the PC said goodbye
        self._direction: messages.Direction | None = None
        self._card_problem = ""
        self._stopping = threading.Event()

    async def run(self, stop: threading.Event) -> None:
        self._loop = asyncio.get_running_loop()
        self._timer = self._loop.call_soon(self._tick)
        with contextlib.closing(await self.server.listen("0.0.0.0", PORT)):
            work = (self._run_sound_card, self._run_camera, partial(self._guard_media, stop))
            threads = [self._loop.run_in_executor(None, each) for each in work]
            try:
                ended, _ = await asyncio.wait(threads, return_when=asyncio.FIRST_COMPLETED)
            finally:
                self._stopping.set()
                await asyncio.wait(threads)
            ended.pop().result()

    # On the event loop

    def _on_message(self, message: Message) -> None:
        until = time.monotonic() + _WANTED_FOR
        with contextlib.suppress(OSError):  # the age of the joints tells the PC of a lost daemon
            match message:
                case messages.Speak(listening=listening):
                    self._sound_until, self._listen_until = until, until if listening else 0.0
                    self._playout.accept(message)
                case messages.Drive():
                    self._joints_until = until
                    self._body.drive(message)
                case messages.Command():
                    self._body.command(message)
                case messages.Look():
                    self._looks.put(message)
                case messages.Goodbye():
                    self._leaving, self._missed_at = self.server.pc, math.inf

    def _tick(self, heard: bytes | None = None) -> None:
        """For each frame from the microphone, or by a timer if none comes."""
        self._timer.cancel()
        patience = messages.FRAME_SECONDS * (3 if heard else 1)
        self._timer = self._loop.call_later(patience, self._tick)
        now, pc = time.monotonic(), self.server.pc
        with contextlib.suppress(OSError):
            self._body.tick()
        if pc is None:
            if now > self._missed_at:
                self._missed_at = math.inf
                self._playout.say("cannot_reach" if self.server.pairing.is_paired else "not_paired")
            return
        if pc is not self._leaving:
            self._missed_at = now + _MISSED_AFTER
        reports: list[Message] = [self._body.joints()] if now < self._joints_until else []
        if now < self._sound_until:
            frame = self._microphone.frame(heard) if heard and now < self._listen_until else None
            played = (self._playout.stream, self._playout.played)
            problem = "" if frame else self._card_problem
            reports.append(messages.Heard(*played, frame, self._direction, problem))
        pc.send(*reports)

    def _send(self, message: Message) -> None:
        if pc := self.server.pc:
            pc.send(message)

    def _say_code(self, code: str) -> None:
        self._playout.say("code_is", *code, "again", *code, interrupting=True)

    def _way_down(self) -> list[Callable[[], object]]:
        """The vendor's own way to the sleep pose, but slowly, and without its sound."""

        def glide(head: Any, antennas: list[float]) -> Callable[[], object]:
            goal = {"head": head.ravel().tolist(), "antennas": antennas, "body_yaw": 0.0}
            move = GotoTaskRequest(**goal, duration=GLIDE, method="minjerk")
            return partial(self._robot.client.send_task_request, move)

        if self._robot.get_current_head_pose()[2, 3] < _LYING:
            return []
        return [
            glide(sdk.INIT_HEAD_POSE, sdk.INIT_ANTENNAS_JOINT_POSITIONS),
            glide(sdk.SLEEP_HEAD_POSE, sdk.SLEEP_ANTENNAS_JOINT_POSITIONS),
        ]

    def _is_down(self) -> bool:
        return bool(self._robot.get_current_head_pose()[2, 3] < _NEARLY_LYING)

    # Each on a thread of its own

    def _run_sound_card(self) -> None:
        def capture(frame: bytes) -> None:
            self._loop.call_soon_threadsafe(self._tick, frame)

        array = DirectionReader(self._robot.client.host, self._robot.client.port)
        while not self._stopping.is_set():
            try:
                with contextlib.closing(SoundCard(capture, self._playout.render)) as card:
                    while not self._stopping.wait(0.1):
                        listening = time.monotonic() < self._listen_until
                        card.supervise(listening=listening)
                        self._card_problem = ""
                        self._direction = array.read() if listening else None
            except LinkError as error:
                if (problem := str(error)[:200]) != self._card_problem:
                    _log.warning(problem)
                self._card_problem, self._direction = problem, None
                self._stopping.wait(1.0)

    def _run_camera(self) -> None:
        def asked(patience: float) -> bool:
            with contextlib.suppress(queue.Empty):
                return bool(self._looks.get(timeout=patience)) and not self._stopping.is_set()
            return False

        def answer(message: Message) -> None:
            self._loop.call_soon_threadsafe(self._send, message)

        while not self._stopping.is_set():
            if not asked(0.5):
                continue
            try:
                with contextlib.closing(Camera()) as camera:
                    answer(camera.read() or messages.NoPicture())
                    while asked(_CAMERA_OPEN_FOR):
                        answer(camera.read() or messages.NoPicture())
            except LinkError as error:
                answer(messages.Fault(str(error)))

    def _guard_media(self, stop: threading.Event) -> None:
        """Any client of the daemon can make it take the microphone and camera back."""
        while not (self._stopping.wait(1.0) or stop.is_set()):
            status = self._robot.client.get_status(wait=False)
            if status.camera_specs_name and not status.media_released:
                _log.warning("the daemon was streaming the microphone and camera; stopping that")
                self._robot.client.release_media()
