"""The conversation's tools, as the running graph has them, for tuning and its gate."""

from __future__ import annotations

import os
import tempfile
from pathlib import Path

import rclpy
from rclpy.signals import SignalHandlerOptions

from rocky_brain.character.persona import Persona
from rocky_brain.memory.store import Memory
from rocky_brain.mind.brain_services import BrainServices
from rocky_brain.tools.move_tools import MoveTools
from rocky_brain.tools.sight_tools import SightTools
from rocky_common import network
from rocky_common.node import RockyNode
from rocky_tuning.toolbox import Toolbox


def live_tools(persona: Persona) -> Toolbox:
    """Some tools are made with a node. This one is never spun, and its memory is empty."""
    os.environ.update(network.variables())
    quiet = ["--ros-args", "--disable-external-lib-logs"]
    rclpy.init(args=quiet, signal_handler_options=SignalHandlerOptions.NO)
    node = RockyNode(f"rocky_tuning_{os.getpid()}")
    try:
        with (
            tempfile.TemporaryDirectory(prefix="rocky-") as scratch,
            Memory(Path(scratch)) as memory,
        ):
            faculties = BrainServices(persona, memory, None)
            SightTools(node).add_to(faculties.tools)
            MoveTools(node, memory.moves).add_to(faculties.tools)
            return Toolbox(faculties.tools)
    finally:
        node.destroy_node()  # type: ignore[no-untyped-call]
        rclpy.shutdown()
