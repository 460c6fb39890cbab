"""What the fake robot makes of bad policies, and the episode files."""

import numpy as np
import pytest
from builtin_interfaces.msg import Time

from rocky_common.errors import RockyError
from rocky_common.findings import Verdict
from rocky_motion.kinematics.pose import REST, in_degrees
from rocky_motion.policy.chunk import Chunk
from rocky_policy.datasets import episodes
from rocky_policy.policies import conduct
from rocky_policy.policies.fake_robot import Received
from rocky_policy.policies.observations import Observation


def faults(*, every=0.2, delay=0.05, length=1.0, yaw=lambda number: 0, silent_for=0.0):
    chunks = []
    for number in range(10):
        at, pose = number * every, REST.plus(in_degrees(yaw=yaw(number)))
        chunks.append((at + delay, Chunk(at, [at, at + length], [pose, pose])))
    findings = conduct.judge(Received(chunks), chunks[-1][0] + silent_for)
    return [each.subject for each in findings if each.verdict is not Verdict.OK]


def test_each_kind_of_bad_policy_fails_its_own_check():
    assert faults() == []
    assert faults(every=0.001) == ["rate"]
    assert faults(delay=0.9) == faults(length=0.1) == faults(silent_for=2) == ["timing"]
    assert faults(yaw=lambda number: 20 * (number % 2)) == ["continuity"]
    assert faults(yaw=lambda number: 90) == ["limits"]


@pytest.fixture
def episode():
    seen = [
        Observation(Time(sec=7, nanosec=n * 20_000_000), (n / 50,) * 9, b"jpeg %d" % (n // 10), "")
        for n in range(50)
    ]
    return episodes.Episode.of(seen, "wave, José")


def test_an_episode_is_read_back_as_it_was_seen_and_never_overwritten(episode, tmp_path):
    first, second = episode.save(tmp_path), episode.save(tmp_path)
    assert episodes.files_in(tmp_path) == [first, second]
    frame = episodes.load(second).frame(0.5)
    assert (frame.picture, frame.task) == (b"jpeg 2", "wave, José")
    assert frame.joints + frame.speeds == pytest.approx([0.5] * 9 + [1.0] * 9)


def test_a_damaged_or_foreign_episode_is_refused(episode, tmp_path):
    path = episode.save(tmp_path)
    np.savez(tmp_path / "other.npz", version=1)
    for content in (b"", b"text", path.read_bytes()[:900], (tmp_path / "other.npz").read_bytes()):
        path.write_bytes(content)
        with pytest.raises(RockyError, match="not an episode"):
            episodes.load(path)
