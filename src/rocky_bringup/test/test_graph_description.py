import pytest

from rocky_bringup import graph, parameter_files
from rocky_bringup.graph.description import Profile
from rocky_common.errors import RockyError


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
