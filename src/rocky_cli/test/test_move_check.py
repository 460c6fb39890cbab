import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[3] / "examples" / "nodding_policy.py"


def test_a_policy_that_stamps_by_its_own_clock_is_caught(tmp_path):
    own = EXAMPLE.read_text().replace("states[-1].header.stamp", "node.get_clock().now().to_msg()")
    (tmp_path / "policy.py").write_text(own)
    check = [sys.executable, "-m", "rocky_cli", "move", "check", "--seconds=1"]
    policy = [sys.executable, tmp_path / "policy.py"]
    done = subprocess.run([*check, *policy], capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert "copy the stamp of the joint state" in done.stdout
