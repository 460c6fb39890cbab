"""One Rocky for each home and each set of names, and where commands look for him."""

import subprocess
import sys

import pytest

from rocky_common import claims, downloads, extras
from rocky_common.errors import RockyError

HOLDER = (
    "from rocky_common import claims; claims.claim_home();"
    "claims.claim_names('/left', ['pc']); input('held\\n')"
)


@pytest.fixture
def holder(tmp_path, monkeypatch):
    monkeypatch.setenv("ROCKY_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("ROS_DOMAIN_ID", "7")
    monkeypatch.delenv(claims.NAMESPACE_VARIABLE, raising=False)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HOLDER], **pipes) as process:
        assert process.stdout.readline() == b"held\n"
        yield process
        process.kill()


def test_a_home_is_refused_by_any_path_until_its_holder_dies(holder, tmp_path, monkeypatch):
    (tmp_path / "link").symlink_to(tmp_path / "home")
    monkeypatch.setenv("ROCKY_HOME", str(tmp_path / "link"))
    assert claims.addressed_namespace() == "/left"
    with pytest.raises(RockyError, match="another ROCKY_HOME"):
        claims.claim_home()
    holder.kill()
    holder.wait()
    assert claims.addressed_namespace() == "/"
    claims.claim_home()


def test_names_are_refused_only_for_the_same_domain_namespace_and_host(holder, monkeypatch):
    monkeypatch.setenv("ROS_DOMAIN_ID", "07")
    with pytest.raises(RockyError, match="namespace /left on ROS domain 7"):
        claims.claim_names("/left", ["pc"])
    claims.claim_names("/left", ["robot"])
    claims.claim_names("/right", ["pc"])
    monkeypatch.setenv("ROS_DOMAIN_ID", "8")
    claims.claim_names("/left", ["pc"])


def test_commands_follow_the_home_unless_a_namespace_is_named(holder, tmp_path, monkeypatch):
    assert claims.addressed_namespace() == "/left"
    monkeypatch.setenv("ROCKY_HOME", str(tmp_path / "other"))
    assert claims.addressed_namespace() == "/"
    monkeypatch.setenv(claims.NAMESPACE_VARIABLE, "a/b/")
    assert claims.addressed_namespace() == "/a/b"


@pytest.mark.parametrize("text", ["2nd", "my robot", "a//b", "a-b", "é", "x" * 61, "a\n", "~"])
def test_what_ros_would_not_take_as_a_namespace_is_refused(text):
    with pytest.raises(RockyError, match="a namespace is"):
        claims.checked_namespace(text)


def test_a_plain_workspace_is_told_how_to_get_optional_packages(monkeypatch):
    monkeypatch.delenv("ROCKY_CHECKOUT", raising=False)
    with pytest.raises(RockyError, match=r"pip install .*tuning\.txt"):
        extras.install("tuning")
    with pytest.raises(RockyError, match="rocky exec"):
        extras.python("lerobot")


def test_nothing_is_installed_while_downloads_are_forbidden():
    with downloads.forbidden(), pytest.raises(RockyError, match="rocky setup"):
        downloads.check("the voice")
    downloads.check("the voice")
