"""What the vendor's daemon starts. Its checker fixes this file's name and the class's."""

from __future__ import annotations

import contextlib
import importlib
import logging
import threading
from importlib.util import find_spec

import platformdirs
from reachy_mini import ReachyMini, ReachyMiniApp

from rocky_link import APP_NAME


class RockyApp(ReachyMiniApp):  # type: ignore[misc]
    # The daemon reads this line as text. The usual port, 8042, is that of Rocky's console.
    custom_app_url: str | None = "http://0.0.0.0:8043"
    # The daemon then lets go of the microphone and camera, which it streams to anyone who asks.
    request_media_backend: str | None = "no_media"

    def run(self, reachy_mini: ReachyMini, stop_event: threading.Event) -> None:
        # The daemon imports this module to list its apps, and should not pay for the rest.
        from rocky_app import settings_page
        from rocky_app.pairing import Pairing
        from rocky_app.robot import Robot

        robot = Robot(reachy_mini, Pairing(platformdirs.user_config_path(APP_NAME)))
        settings_page.add_routes(self.settings_app, robot.server)
        # uvloop comes with the SDK wherever it exists, and takes less CPU than asyncio's own loop.
        loops = importlib.import_module("uvloop" if find_spec("uvloop") else "asyncio")
        loops.run(robot.run(stop_event))


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    logging.getLogger(APP_NAME).setLevel(logging.INFO)
    with contextlib.suppress(KeyboardInterrupt):  # which is how the daemon stops an app
        RockyApp().wrapped_run()
