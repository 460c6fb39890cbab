"""The camera and vision nodes."""

from __future__ import annotations

from collections.abc import Callable

from rocky_bringup.graph import body
from rocky_bringup.graph.description import Argument, Arguments, Host, Node, Process
from rocky_common.errors import RockyError
from rocky_common.parameters import Value
from rocky_common.terminal import say
from rocky_models import sight_models
from rocky_vision.camera.settings import CameraSettings
from rocky_vision.vision.settings import VisionSettings

ARGUMENTS: tuple[Argument, ...] = (
    Argument(
        "camera",
        "topics",
        "where pictures come from; with topics or none, a simulated body brings its own",
        choices=("reachy", "webcam", "mujoco", "topics", "none"),
        hardware_default="none",
        stand_ins=("mujoco",),
    ),
    Argument(
        "vision_model",
        "",
        "an Ollama model that describes pictures, or none; by default the catalogue's",
    ),
)
SETTINGS: dict[str, type] = {"camera": CameraSettings, "vision": VisionSettings}


def processes(arguments: Arguments) -> list[Process]:
    backend = arguments["camera"]
    if backend in ("topics", "none") and arguments["body"] in ("mujoco", "gazebo"):
        backend = arguments["body"]
    camera = {"backend": backend, "robot_host": arguments["robot_host"]}
    # Without a camera the node only says so, and nothing need be downloaded.
    real = arguments["models"] == "real" and backend != "none" and Host.PC.is_here(arguments)
    vision = {**(_models(arguments) if real else {}), **body.clock(arguments)}
    return [
        Node("rocky_vision", "camera", camera, niceness=5, host=Host.ROBOT),
        Node("rocky_vision", "vision", vision, niceness=10),
    ]


def _models(arguments: Arguments) -> dict[str, Value]:
    def vision_model() -> str:
        named = arguments["vision_model"]
        if named == "none":
            return ""
        return sight_models.vision_model(named, arguments["engine"], arguments["ollama_url"])

    return {
        "face_model": sight_models.face_model(),
        **_if_possible("object_model", sight_models.object_model, "learn or name objects"),
        **_if_possible("vision_model", vision_model, "describe what he sees"),
    }


def _if_possible(parameter: str, get: Callable[[], str], ability: str) -> dict[str, Value]:
    """He can talk without these models, so one that cannot be had does not stop the graph."""
    try:
        return {parameter: get()}
    except RockyError as error:
        problem = f"he cannot {ability} until `./rocky setup` gets the model ({error})"
        say(problem)
        return {parameter: "", f"no_{parameter}": problem}
