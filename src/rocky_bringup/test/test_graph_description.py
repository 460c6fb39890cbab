import ast
from pathlib import Path
from xml.etree import ElementTree

import pytest

from rocky_bringup import graph, parameter_files
from rocky_bringup.graph.description import Profile
from rocky_cli import reference
from rocky_common.errors import RockyError
from rocky_models.catalogue import Role
from rocky_models.choosing import TRY_AGAIN, choose

NODE_PACKAGES = {f"rocky_{name}" for name in "audio brain console motion vision".split()}
SOURCES = Path(__file__).parents[2]
PACKAGES = sorted(file.parent for file in SOURCES.glob("*/setup.py"))


@pytest.mark.parametrize(
    ("given", "hint"),
    [({"modles": "real"}, "did you mean 'models'"), ({"audio": "topic"}, "did you mean 'topics'")],
)
def test_a_mistyped_launch_argument_gets_the_nearest_right_one(given, hint):
    with pytest.raises(RockyError, match=hint):
        graph.resolve(Profile.SIM, given)


def test_ros2_launch_refuses_a_near_miss_but_not_the_arguments_of_an_including_file():
    graph.refuse_near_misses(["models", "namespace"])
    with pytest.raises(RockyError, match="did you mean 'models'"):
        graph.refuse_near_misses(["modles"])


@pytest.mark.parametrize(
    "given", [{"models": "scripted"}, {"voice": "scripted"}, {"body": "kinematic"}]
)
def test_the_hardware_launch_refuses_stand_ins(given):
    with pytest.raises(RockyError, match="stand-in"):
        graph.resolve(Profile.HARDWARE, given)


@pytest.mark.parametrize(
    ("node", "line", "cause"),
    [
        ("audio_io", "volumn: 1.0", "did you mean 'volume'"),
        ("audio", "volume: 1.0", "did you mean 'audio_io'"),
        ("audio_io", "volume: 11", "from 0 to 2"),
        ("audio_io", "volume: loud", "type float"),
        ("listener", "backend: scripted", "launch argument"),
    ],
)
def test_a_mistake_in_a_parameter_file_is_named(tmp_path, node, line, cause):
    (file := tmp_path / "mine.yaml").write_text(f"{node}:\n  ros__parameters:\n    {line}\n")
    with pytest.raises(RockyError, match=cause):
        parameter_files.merge([file], graph.SETTINGS)


def test_a_parameter_file_reaches_the_nodes_that_it_names(tmp_path):
    (file := tmp_path / "mine.yaml").write_text("/**:\n  ros__parameters:\n    volume: 1\n")
    arguments = graph.resolve(Profile.SIM, {"models": "scripted", "params_file": str(file)})
    nodes = {node.name: node.parameters for node in graph.describe(arguments).nodes}
    assert repr(nodes["audio_io"]["volume"]) == "1.0"
    assert "volume" not in nodes["voice"]


def test_the_shipped_parameter_file_lists_every_default():
    shipped = graph.defaults_file().read_text()
    assert shipped == parameter_files.defaults(graph.SETTINGS), "see its first lines"


def test_the_reference_page_matches_the_code():
    page = (SOURCES.parent / "docs" / "reference.md").read_text()
    assert page == reference.page(), "see its first lines"


def test_the_next_model_is_taken_and_kept_when_the_first_cannot_be_had(capsys, monkeypatch):
    role, present, tried = Role("model", gpu=("best", "next"), cpu=("best", "next")), {}, []

    def fetch(name):
        tried.append(name)
        if name == "best":
            raise RockyError("best cannot be downloaded")
        return present.setdefault(name, "/next")

    assert [choose(role, "", present.get, fetch) for _ in range(2)] == ["/next", "/next"]
    assert tried == ["best", "next"]
    assert "best cannot be downloaded; taking the next model" in capsys.readouterr().err
    monkeypatch.setenv(TRY_AGAIN, "1")
    choose(role, "", present.get, fetch)
    assert tried[-1] == "best"
    with pytest.raises(RockyError):
        choose(role, "best", present.get, fetch)


def imports_of(package):
    for file in (package / package.name).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.partition(".")[0]


@pytest.mark.parametrize("package", PACKAGES, ids=lambda package: package.name)
def test_a_package_declares_the_ros_packages_that_it_imports(package):
    manifest = ElementTree.parse(package / "package.xml")
    declared = {element.text for element in manifest.iter() if element.tag.endswith("depend")}
    endings, beginnings = ("_msgs", "_srvs", "_interfaces"), ("rocky_", "rcl", "launch", "ament_")
    used = {
        name
        for name in imports_of(package)
        if name.endswith(endings) or name.startswith(beginnings)
    }
    assert used - {package.name} <= declared


@pytest.mark.parametrize("package", PACKAGES, ids=lambda package: package.name)
def test_only_bringup_imports_the_domain_packages(package):
    ours = {name for name in imports_of(package) if name.startswith("rocky_")}
    shared = {package.name, "rocky_common", "rocky_interfaces"}
    assert package.name not in NODE_PACKAGES or ours <= shared
