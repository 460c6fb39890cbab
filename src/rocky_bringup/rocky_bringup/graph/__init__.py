"""The one wiring: which processes run, with which parameters.

Each part lists its launch `ARGUMENTS` and its nodes' `SETTINGS`, and has a `processes(arguments)`
that first finds whatever those processes need, and downloads it if that is allowed.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Mapping
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from ament_index_python.packages import get_package_share_path

from rocky_bringup import parameter_files
from rocky_bringup.graph import body, console, link, mind, policy, recording, sight, speech
from rocky_bringup.graph.description import Argument, Arguments, Graph, Host, Node, Profile, Program
from rocky_bringup.graph.saved import SavedSettings
from rocky_common import claims, extras, network
from rocky_common.errors import RockyError, unknown

_PARTS = (body, link, speech, mind, sight, console, policy, recording)
_NOT_ON_THE_ROBOT = (mind, console)  # so not even asked there, and nothing is downloaded

ARGUMENTS: tuple[Argument, ...] = (
    *(argument for part in _PARTS for argument in part.ARGUMENTS),
    Argument(
        "models",
        "real",
        "scripted replaces recognition, the language model and synthesis with stand-ins",
        choices=("real", "scripted"),
        stand_ins=("scripted",),
    ),
    Argument(
        "host",
        "all",
        "which nodes run here: robot is audio_io, motion, body and camera, and pc is the rest",
        choices=("all", *(host.value for host in Host)),
    ),
    Argument("peer", "", "with host:=robot or pc, the other machine's IPv4 address or name"),
    Argument(
        "namespace",
        "",
        "goes before every node, topic and frame, so that he can share a ROS domain with others",
    ),
    Argument("params_file", "", "a YAML file of parameters, applied over config/rocky.yaml"),
)
SETTINGS: dict[str, type] = {node: kind for part in _PARTS for node, kind in part.SETTINGS.items()}

_VARIABLES = {
    # Each model sets its own thread count. NumPy's idle BLAS threads would only spin.
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONUNBUFFERED": "1",
    "RCUTILS_CONSOLE_OUTPUT_FORMAT": "{severity}: {message}",
}


def resolve(profile: Profile, given: Mapping[str, str]) -> Arguments:
    """Check launch arguments, and fill in the defaults."""
    declared = {argument.name: argument for argument in ARGUMENTS}
    for name, value in given.items():
        if name not in declared:
            raise unknown("launch argument", name, declared)
        if declared[name].choices and value not in declared[name].choices:
            raise unknown(name, value, declared[name].choices)
        if profile is Profile.HARDWARE and value in declared[name].stand_ins:
            raise RockyError(f"{name}:={value} is a stand-in, which the hardware launch refuses")
    arguments = {
        name: given.get(name, each.default_for(profile)) for name, each in declared.items()
    }
    namespace = arguments["namespace"] or os.environ.get(claims.NAMESPACE_VARIABLE, "")
    arguments["namespace"] = claims.checked_namespace(namespace)
    if arguments["host"] != "all" and not arguments["peer"]:
        raise RockyError(f"host:={arguments['host']} needs peer:=ADDRESS, of the other machine")
    if arguments["host"] == "all" and arguments["peer"]:
        raise RockyError("peer:= needs host:=robot or host:=pc, to say which machine this is")
    arguments["robot_host"] = link.robot_host(arguments)
    return arguments


def refuse_near_misses(names: Iterable[str]) -> None:
    """`ros2 launch` accepts any name in silence. One unlike ours may be an including file's."""
    declared = [argument.name for argument in ARGUMENTS]
    for name in names:
        if name not in declared and get_close_matches(name, declared, cutoff=0.8):
            raise unknown("launch argument", name, declared)


def claim(arguments: Arguments) -> None:
    """Refuse to be a second Rocky with the same home or the same names."""
    if Host.PC.is_here(arguments):  # the memory is there
        claims.claim_home()
    hosts = [host.value for host in Host if host.is_here(arguments)]
    claims.claim_names(arguments["namespace"], hosts)


def prepare(arguments: Arguments) -> Graph:
    """The graph, with the optional packages that it needs installed."""
    for name in body.optional_packages(arguments):
        extras.install(name)
    return describe(arguments)


def defaults_file() -> Path:
    return Path(get_package_share_path("rocky_bringup"), "config", "rocky.yaml")


def describe(arguments: Arguments) -> Graph:
    """The graph for these arguments, with every model that it needs found."""
    saved = SavedSettings(SETTINGS)
    given = [Path(arguments["params_file"]).expanduser()] if arguments["params_file"] else []
    layers = (  # each beats the one before, and launch arguments beat them all
        parameter_files.merge([defaults_file()], SETTINGS),
        saved.parameters,
        parameter_files.merge(given, SETTINGS),
    )

    def configured(node: Node) -> Node:
        sources = (*(layer.get(node.name, {}) for layer in layers), node.parameters)
        return replace(node, parameters={k: v for each in sources for k, v in each.items()})

    processes = [
        each
        for part in _PARTS
        if Host.PC.is_here(arguments) or part not in _NOT_ON_THE_ROBOT
        for each in saved.processes(part.processes, arguments)
        if each.host.is_here(arguments)
    ]
    own = [configured(each) for each in processes if isinstance(each, Node)]
    nodes = saved.tell_console(recording.prepared(own, arguments))
    watch = (sys.executable, "-m", "rocky_bringup.readiness", *(node.name for node in nodes))
    programs = (
        *(each for each in processes if isinstance(each, Program)),
        Program("rocky", watch, restart=False),
    )
    namespace = arguments["namespace"]
    variables = network.variables_on(None) | _VARIABLES | {claims.NAMESPACE_VARIABLE: namespace}
    return Graph(nodes, programs, variables, arguments["peer"], namespace)
