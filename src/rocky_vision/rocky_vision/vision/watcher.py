"""The loop that reads pictures while the camera is on, and reports on them."""

from __future__ import annotations

import contextlib
import threading
import time
from functools import cached_property
from typing import TYPE_CHECKING

from rocky_common.errors import RockyError
from rocky_common.health import Level
from rocky_common.node import RockyNode
from rocky_vision.view import View
from rocky_vision.vision.camera_reader import CameraReader
from rocky_vision.vision.settings import VisionSettings

if TYPE_CHECKING:
    from rocky_vision.own_motion.motion_log import MotionLog
    from rocky_vision.vision.face_tracker import FaceTracker

_POLL = 0.01  # s between looks for a picture that is due
_DARK_POLL = 0.1
_WARN_FOR = 10.0  # s, so that one bad picture among good ones is noticed, and logged only once


class Watcher:
    def __init__(self, node: RockyNode, settings: VisionSettings) -> None:
        self._node = node
        self._settings = settings
        self.enabled = threading.Event()
        #: The only picture that is kept, and only while pictures arrive.
        self.newest: View | None = None
        self._warn_until = 0.0

    @cached_property
    def tracker(self) -> FaceTracker:
        """Made at the first picture unless it is asked for earlier, since OpenCV loads slowly."""
        from rocky_vision.vision.face_tracker import FaceTracker

        return FaceTracker(self._node, self._settings.face_model)

    @cached_property
    def motion(self) -> MotionLog:
        from rocky_vision.own_motion.motion_log import MotionLog

        return MotionLog()

    def run(self) -> None:
        while True:
            self._node.health.note(pictures="off")
            self._node.health.clear("the picture stream")
            self.enabled.wait()
            with contextlib.closing(
                CameraReader(self._node, self._settings.field_of_view)
            ) as reader:
                self._node.health.note(pictures="none")
                while self.enabled.is_set():
                    began = time.monotonic()
                    time.sleep(max(0.0, began + self._step(reader) - time.monotonic()))
            self._drop_picture()

    def warn(self, problem: str) -> None:
        self._warn_until = time.monotonic() + _WARN_FOR
        self._node.health.problem("the picture stream", problem, Level.WARN)

    def _drop_picture(self) -> None:
        if self.newest:
            self.newest = None
            self.motion.forget_picture()

    def _step(self, reader: CameraReader) -> float:
        """Deal with a picture if there is one. Returns the time from this step to the next."""
        period = 1 / self._settings.face_rate
        try:
            view = reader.take()
        except RockyError as error:
            self.warn(str(error))
            return period
        if time.monotonic() > self._warn_until:
            self._node.health.clear("the picture stream")
        if view:
            self.newest = view = self.tracker.see(view)
            self.motion.add(view)
            mount = "fixed" if view.fixed else "head"
            self._node.health.note(pictures="arriving", mount=mount, faces=len(view.faces))
            return period - _POLL / 2  # early rather than late, so as not to drift from the camera
        if not reader.is_dark:
            return _POLL
        if self.newest:
            # A browser's camera is lent and taken back at will, and a webcam's node reports for it.
            if not self.newest.fixed:
                self.warn("pictures have stopped arriving")
            self._drop_picture()
            self._node.health.note(pictures="none", faces=0)
        return _DARK_POLL
