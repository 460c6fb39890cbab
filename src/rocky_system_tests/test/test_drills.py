"""The drills of `rocky bench drills`, judged on everything but their timing."""

import json
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

from rocky_bags.rules import broken_limits
from rocky_motion.kinematics.pose import REST
from rocky_motion.motion.limits import widest_limits
from rocky_system_tests.drills import SANDBOX

QUICK = ["kill conversation while thinking", "link traffic", "link cut in mid-speech"]
HEAVY = [
    ["kill audio_io", "kill listener", "kill voice", "kill ollama"],
    ["freeze audio_io while speaking", "freeze conversation", "freeze motion while speaking"],
    ["disk"],
    ["audio pulled"],
    [
        "link commands",
        "link face",
        "link 5% loss",
        "link cut 60 s",
        "link address lost",
        "link with",
    ],
    ["app interrupted", "app camera", "app cut 20 s", "app paired again"],
    ["robot's card"],
    ["soak", "--turns=60"],
]


@pytest.mark.timeout(900)  # each case is several drills, in real time
@pytest.mark.parametrize(
    "names",
    [QUICK, *(pytest.param(each, marks=pytest.mark.heavy) for each in HEAVY)],
    ids=lambda names: names[0],
)
def test_he_owns_up_and_recovers(rocky, recordings, names):
    if subprocess.run([*SANDBOX, "true"], capture_output=True, check=False).returncode:
        pytest.skip("this system allows no namespaces")
    kinds = {name.split()[0] for name in names}
    if kinds & {"link", "app"} and not Path("/dev/net/tun").exists():
        pytest.skip("this system has no TUN devices")
    if kinds & {"audio", "app", "robot's"} and not shutil.which("pulseaudio"):
        pytest.skip("needs apt install pulseaudio")
    drilled = rocky("bench", "drills", "--json", *names)
    verdicts = [json.loads(line) for line in drilled.stdout.splitlines()]
    chosen = rocky("bench", "drills", "--list", *names).stdout.splitlines()
    faults = {each["name"]: each["faults"] for each in verdicts}
    assert faults == {name: [] for name in chosen} != {}, drilled.stderr


@pytest.mark.parametrize(
    ("pose", "gap", "broken"),
    [
        (REST._replace(yaw=0.01), 0.02, []),
        (REST._replace(yaw=0.5), 0.02, ["head speed"]),
        (REST._replace(yaw=0.5), 0.4, ["head speed"]),
        (REST._replace(pitch=0.9), 5.0, ["reach"]),
    ],
)
def test_a_drill_would_notice_a_broken_limit(pose, gap, broken):
    assert broken_limits([REST, pose], np.array([gap]), widest_limits(), 0.02) == broken
