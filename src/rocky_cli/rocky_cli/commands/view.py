"""Watch the running Rocky in Rerun: the robot, what he attends to, his camera, and plots."""

from __future__ import annotations

import argparse
import contextlib
import math
import signal
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from rocky_cli.viewer.window import window
from rocky_client.client import Client
from rocky_common import extras, network
from rocky_common.names import NEWEST, body, camera
from rocky_common.polling import Polled

FRAME_TIME = 1 / 25  # s


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--save", type=Path, metavar="FILE.rrd", help="record, with no window")
    parser.add_argument("--seconds", type=float, default=math.inf, help="stop after this long")


def run(options: argparse.Namespace) -> None:
    extras.install("view")
    import rerun as rr

    from rocky_cli.viewer import scene

    with Client() as client, contextlib.ExitStack() as stack:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        descriptions, fixed = client.collect(body.ROBOT_DESCRIPTION), client.collect(body.TF_STATIC)
        client.wait(lambda: descriptions and fixed, "the robot's description")
        rr.init("rocky")
        closed: Callable[[], object] = bool
        if options.save:
            options.save.touch()  # for a plain error, if it cannot be written
            rr.save(options.save, default_blueprint=scene.blueprint())
        else:
            port = network.free_port()
            viewer = stack.enter_context(window(port))
            closed = lambda: viewer.poll() is not None  # noqa: E731
            rr.connect_grpc(
                f"rerun+http://{network.LOOPBACK}:{port}/proxy", default_blueprint=scene.blueprint()
            )
        stack.callback(rr.disconnect)
        scene.show_description(descriptions[0])
        for message in fixed:
            scene.show_frames(message, static=True)

        shown = (
            (body.TF, scene.show_frames),
            (body.MARKERS, scene.show_markers),
            (camera.IMAGE, scene.show_picture),
            (body.JOINT_COMMANDS, partial(scene.plot, series="commanded")),
            (body.BODY_STATE, partial(scene.plot, series="measured")),
        )
        streams = [(Polled(client.node, replace(t, reader_qos=NEWEST)), show) for t, show in shown]
        end = time.monotonic() + options.seconds
        with contextlib.suppress(KeyboardInterrupt):
            while time.monotonic() < end and not closed():
                for stream, show in streams:
                    if taken := stream.take():
                        show(taken[0])
                time.sleep(FRAME_TIME)
