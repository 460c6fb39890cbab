"""The doctor's judgements, and the command itself."""

import subprocess
import sys
from math import radians
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from rocky_audio import pcm
from rocky_bringup.running_graph import isolated
from rocky_cli.doctor import hearing, movement, system
from rocky_client.command_timing import Timing
from rocky_common import network
from rocky_common.daemon_address import DaemonAddress
from rocky_common.findings import Finding, Verdict
from rocky_motion.kinematics.description import MOTORS
from rocky_policy.tracking import tracking

RECORDING = Path("/usr/share/pocketsphinx/test/data/cards/005.wav")
needs_speech = pytest.mark.skipif(not RECORDING.exists(), reason="needs pocketsphinx-testdata")
OUR_APP = {"name": "rocky_app"}
HISS = np.random.default_rng(0).normal(0, 1e-3, 3 * pcm.RATE).astype(np.float32)


def test_without_a_robot_the_report_says_what_to_do():
    command = [sys.executable, "-m", "rocky_cli", "doctor"]
    with isolated():
        nobody = f"robot_host:={network.LOOPBACK}:{network.free_port()}"
        done = subprocess.run([*command, nobody], capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert "reachy-mini 1.16" in done.stdout
    assert "FAIL daemon" in done.stdout
    assert done.stderr.endswith("these checks failed: daemon\n")


@pytest.mark.parametrize(
    ("page", "answer", "verdict", "advice"),
    [
        ("current-app-status", {"state": "done"}, Verdict.OK, "running"),
        ("current-app-status", {"state": "running"}, Verdict.FAIL, "stop it"),
        ("current-app-status", {"state": "running", "info": OUR_APP}, Verdict.FAIL, "rocky pair"),
        ("startup-app", {"startup_app": "radio"}, Verdict.WARN, "antenna"),
        ("status", {"media_released": True}, Verdict.WARN, "sound and camera"),
    ],
)
def test_another_program_on_the_robot_is_noticed(monkeypatch, page, answer, verdict, advice):
    pages = {"status": {"state": "running", "version": system._version("reachy-mini")}}
    pages[page] = pages.get(page, {}) | answer
    monkeypatch.setattr(system, "_fetch", lambda url: pages.get(url.rpartition("/")[2], {}))
    finding = system.daemon(DaemonAddress(network.LOOPBACK, 8000))
    assert finding.verdict is verdict
    assert advice in finding.detail


def test_the_report_does_not_name_the_owner():
    assert str(Finding(Verdict.OK, "voice", str(Path.home() / "my.onnx"))).endswith(" ~/my.onnx")


def test_a_stuck_or_reversed_motor_fails_and_a_late_one_passes():
    def message(time, **fields):
        stamp = SimpleNamespace(sec=int(time), nanosec=time % 1 * 1e9)
        return SimpleNamespace(header=SimpleNamespace(stamp=stamp), **fields)

    def sway(time):
        return 0.3 * np.sin(max(time, 0))

    times = np.arange(0, 8, 0.02)
    commands = [
        message(t, body_yaw=sway(t), stewart=[sway(t)] * 6, antennas=[sway(t)] * 2) for t in times
    ]
    states = [
        message(t, name=MOTORS, position=[0.0, -sway(t), *[sway(t - 0.2)] * 7]) for t in times
    ]
    found = tracking(commands, states)
    verdicts = [movement.judge_motor(*each).verdict for each in found.items()]
    assert verdicts == [Verdict.FAIL] * 2 + [Verdict.OK] * 7
    assert found["left_antenna"].lag == pytest.approx(0.2)


def test_timing_counts_a_late_tick_as_jitter():
    timing = Timing.of([0, 10_000_000, 24_000_000, 30_000_000])
    assert (timing.rate, timing.jitter_max) == pytest.approx((100, 0.004))


@pytest.mark.parametrize(
    ("degrees", "verdict"),
    [
        ([80, 70, -90], Verdict.OK),
        ([-70], Verdict.FAIL),
        ([5], Verdict.WARN),
        ([], Verdict.SKIPPED),
    ],
)
def test_a_voice_at_his_left_must_read_positive(degrees, verdict):
    assert hearing.judge_direction([radians(each) for each in degrees]).verdict is verdict


@needs_speech
def test_the_microphone_is_judged_by_the_speech_in_it():
    speech = pcm.read_file(RECORDING)
    assert hearing.judge_microphone(HISS, speech).verdict is Verdict.OK
    assert "nobody" in hearing.judge_microphone(HISS, HISS).detail
    assert "only zeros" in hearing.judge_microphone(0 * HISS, 0 * HISS).detail


@needs_speech
def test_the_echo_test_passes_only_if_he_spoke_and_was_not_heard():
    speech = pcm.read_file(RECORDING)
    assert hearing.judge_echo(speech, HISS).verdict is Verdict.OK
    assert hearing.judge_echo(speech, 0.2 * speech).verdict is Verdict.WARN
    assert hearing.judge_echo(0 * speech, HISS).verdict is Verdict.FAIL
