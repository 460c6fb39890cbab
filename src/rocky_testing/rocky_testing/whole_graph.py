"""Runs a test module against a whole graph, under launch_pytest where that is installed.

whole_graph(globals(), models="scripted")

def test_he_answers(client): ...
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from importlib.util import find_spec
from typing import Any

import pytest

from rocky_bringup import graph as wiring
from rocky_bringup.graph.description import Profile
from rocky_bringup.running_graph import isolated, running_graph
from rocky_client.client import Client
from rocky_common.parameters import Value
from rocky_models import catalogue

#: The real models that tests run. `rocky test` downloads them before it leaves the network.
SMALL_MODELS = {
    "llm": catalogue.SMOLLM2_135M,
    "stt": "openai/whisper-base.en",
    "piper_voice": "en_US-john-medium",
}


def whole_graph(
    module: dict[str, Any],
    parameters: Mapping[str, Mapping[str, Value]] | None = None,
    **arguments: str,
) -> None:
    """Give a test module's `globals()` one running graph, and a `client` fixture for each test."""

    def with_parameters(folders: pytest.TempPathFactory) -> dict[str, str]:
        file = folders.mktemp("graph") / "parameters.yaml"
        content = {node: {"ros__parameters": each} for node, each in (parameters or {}).items()}
        file.write_text(json.dumps(content))
        return {"params_file": str(file), "console_port": "0", **arguments}

    def graph(tmp_path_factory: pytest.TempPathFactory) -> Iterator[object]:
        with running_graph(None, **with_parameters(tmp_path_factory)) as running:
            yield running

    def launched(tmp_path_factory: pytest.TempPathFactory) -> Iterator[object]:
        from launch import LaunchDescription
        from rocky_bringup.launch_actions import to_actions

        with isolated():
            given = wiring.resolve(Profile.SIM, with_parameters(tmp_path_factory))
            yield LaunchDescription(to_actions(wiring.describe(given)))

    def client() -> Iterator[Client]:
        with Client() as connected:
            connected.wait_until_ready(wiring.SETTINGS)
            yield connected

    module["client"] = pytest.fixture(client)
    if find_spec("launch_pytest") is None:
        module["graph"] = pytest.fixture(graph, scope="module", autouse=True)
        return

    from launch_pytest import fixture
    from launch_pytest.fixture import get_event_loop_fixture, get_launch_service_fixture

    module["launched"] = fixture(launched, scope="module")
    module["launch_service"] = get_launch_service_fixture(scope="module")
    module["event_loop"] = get_event_loop_fixture(scope="module")
    module["pytestmark"] = pytest.mark.launch(fixture=module["launched"])
