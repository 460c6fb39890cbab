import subprocess
import sys
from types import SimpleNamespace

import pytest

from rocky_env import installed, interpreter, layout, prerequisites, steps, workspace


@pytest.fixture(autouse=True)
def _scratch_root(tmp_path, monkeypatch):
    monkeypatch.setattr(layout, "ROOT", tmp_path)


def test_a_step_runs_again_only_when_its_inputs_change():
    runs = []
    for inputs in (b"one", b"one", b"two"):
        steps.once("step", inputs, lambda inputs=inputs: runs.append(inputs))
    assert runs == [b"one", b"two"]


def test_an_interrupted_step_is_not_taken_for_done():
    def interrupt():
        raise KeyboardInterrupt

    runs = []
    steps.once("step", b"old", lambda: None)
    with pytest.raises(KeyboardInterrupt):
        steps.once("step", b"new", interrupt)
    steps.once("step", b"old", lambda: runs.append("again"))
    assert runs == ["again"]


def test_a_missing_compiler_gets_one_line_with_the_fix(monkeypatch):
    monkeypatch.setenv("CXX", "no-such-compiler")
    with pytest.raises(steps.SetupError, match=r"^a C\+\+ compiler is missing: .*install g\+\+$"):
        prerequisites.check()


def test_a_sourced_ros_is_told_from_the_one_that_set_up_made(tmp_path, monkeypatch):
    for prefix, sourced in ((tmp_path / "jazzy", True), (tmp_path / ".rocky" / "venv", False)):
        index = prefix / "share/ament_index/resource_index/packages"
        index.mkdir(parents=True)
        (index / "rclpy").touch()
        monkeypatch.setenv("AMENT_PREFIX_PATH", str(prefix))
        assert layout.sourced_ros_has("rclpy") is sourced


def test_an_upgrade_replaces_the_installed_sources_and_keeps_what_was_built(tmp_path):
    bundled, copy = tmp_path / "site packages", tmp_path / "cache"
    (bundled / "src").mkdir(parents=True)
    for name in ("rocky", "src/old.py"):
        (bundled / name).touch()
    installed.refresh(bundled, copy)
    (copy / ".rocky").mkdir()

    (bundled / "src/old.py").rename(bundled / "src/new.py")
    stamp = copy / "installed_at"
    stamp.write_text("the time of an earlier install")
    installed.refresh(bundled, copy)
    assert [file.name for file in (copy / "src").iterdir()] == ["new.py"]
    assert (copy / ".rocky").exists()


def test_what_colcon_test_leaves_in_a_package_causes_no_rebuild(tmp_path):
    before = workspace._fingerprint(tmp_path)
    (tmp_path / ".hypothesis").mkdir()
    (tmp_path / ".hypothesis" / "constants").touch()
    assert workspace._fingerprint(tmp_path) == before
    (tmp_path / "package.xml").touch()
    assert workspace._fingerprint(tmp_path) != before


@pytest.mark.parametrize(("system", "advice"), [("win32", "WSL 2"), ("darwin", "Linux VM")])
def test_another_system_is_told_what_works_before_anything_fails(system, advice):
    pretend = f"import runpy, sys; sys.platform = {system!r}; sys.modules['fcntl'] = None"
    command = f"{pretend}; runpy.run_path({str(layout.CHECKOUT / 'rocky')!r})"
    done = subprocess.run([sys.executable, "-IS", "-c", command], capture_output=True, text=True)
    assert done.returncode == 1
    assert advice in done.stderr
    assert done.stderr.count("\n") == 1


@pytest.mark.parametrize("version", [(3, 10, 12), (3, 14, 0)])
def test_a_python_that_does_not_fit_is_replaced_unless_a_sourced_ros_needs_it(monkeypatch, version):
    monkeypatch.setattr(interpreter, "sys", SimpleNamespace(version_info=version))
    monkeypatch.setattr(interpreter, "_fetch", lambda folder: folder)
    monkeypatch.setattr(layout, "USES_WHEELS", True)
    assert interpreter.find() == layout.ROOT / "python"
    monkeypatch.setattr(layout, "USES_WHEELS", False)
    with pytest.raises(steps.SetupError, match="none is sourced"):
        interpreter.find()
