import shlex

from rocky_cli.commands import service


def test_the_unit_keeps_awkward_paths_and_arguments_as_they_are(monkeypatch):
    monkeypatch.setenv("ROCKY_CHECKOUT", "/my robot")
    monkeypatch.setenv("ROCKY_HOME", "/100% mine")
    monkeypatch.setenv("_ROS_WHEELS_BOOTSTRAP_COMPLETE", "1")
    unit = service.unit(['llm:="$a"', "record:=a\nExecStop=b"])
    lines = dict(line.split("=", 1) for line in unit.splitlines() if "=" in line)
    assert shlex.split(lines["ExecStart"])[:3] == ["/my robot/rocky", "robot", 'llm:="$$a"']
    assert "ROCKY_HOME=/100%% mine" in shlex.split(lines["Environment"])
    assert "ExecStop" not in lines
