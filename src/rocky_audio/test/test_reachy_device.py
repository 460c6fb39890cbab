"""The robot's sound card, through a private PulseAudio whose speaker is wired to its microphone."""

import json
import math
import os
import shutil
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib.util import find_spec

import numpy as np
import pytest

from rocky_audio.audio_io.backends import open_device
from rocky_audio.audio_io.devices import FRAME
from rocky_audio.audio_io.settings import AudioSettings
from rocky_audio.pcm import RATE
from rocky_common.errors import RockyError

pytestmark = pytest.mark.skipif(
    not (find_spec("gi") and shutil.which("pulseaudio")),
    reason="needs PulseAudio, and the robot's SDK: `./rocky setup body:=mujoco`",
)


def robot(host="127.0.0.1"):
    return open_device(AudioSettings(backend="reachy", robot_host=host))


@pytest.fixture(scope="module")
def pulse(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pulse")
    socket = folder / "socket"
    command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]
    command += ["-L", f"module-native-protocol-unix auth-anonymous=1 socket={socket}"]
    private = os.environ | {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
    with subprocess.Popen(command, env=private) as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("PULSE_SERVER", f"unix:{socket}")
        try:
            while not socket.exists():
                time.sleep(0.02)
            yield
        finally:
            server.terminate()


@pytest.fixture
def sound_card(pulse):
    named = "device.description='Reachy Mini Audio' device.string"
    for module in (
        ["module-null-sink", "sink_name=robot", f'sink_properties="{named}=robot"'],
        [
            "module-remap-source",
            "master=robot.monitor",
            "source_name=ear",
            f'source_properties="{named}=ear"',
        ],
    ):
        subprocess.run(["pactl", "load-module", *module], check=True)
    yield
    subprocess.run(["pactl", "unload-module", "module-null-sink"], check=True)


def test_without_the_robots_card_it_refuses_to_use_another(pulse):
    with pytest.raises(RockyError, match="Reachy Mini Audio"):
        robot().run(print, lambda: np.zeros(FRAME), threading.Event())


def test_what_is_played_is_recorded_after_pauses_of_any_length(sound_card):
    pitches, pauses = (400, 700, 1000, 1300), (1.0, 0.1, 0.44, 0.7)
    half_second = np.arange(RATE // 2) / RATE
    tune = [
        part
        for pitch, pause in zip(pitches, pauses, strict=True)
        for part in (np.zeros(round(pause * RATE)), 0.2 * np.sin(math.tau * pitch * half_second))
    ]
    frames = np.concatenate([*tune, np.zeros(RATE // 2)]).astype(np.float32).reshape(-1, FRAME)
    heard, stopping, played = [], threading.Event(), [0]

    def seconds_of(pitch):
        sound = np.concatenate(heard)
        spectra = np.abs(np.fft.rfft(sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME)))
        return np.sum(spectra[:, pitch * FRAME // RATE] > 3) * FRAME / RATE

    def render():
        # The tune repeats, since a loaded machine may drop part of it.
        played[0] += bool(heard)
        if played[0] % len(frames) == len(frames) - 1 and min(map(seconds_of, pitches)) > 0.4:
            stopping.set()
        return frames[played[0] % len(frames)]

    robot().run(heard.append, render, stopping)
    assert all(chunk.dtype == np.float32 and chunk.ndim == 1 for chunk in heard)
    assert seconds_of(2500) < 0.3


@pytest.mark.parametrize(
    ("answer", "degrees"),
    [
        ({"angle": 0.0, "speech_detected": True}, 90),
        ({"angle": math.pi, "speech_detected": True}, -90),
        (None, None),
        ({"detail": "Backend not running"}, None),
    ],
)
def test_the_daemons_direction_becomes_left_positive_or_no_reading(answer, degrees):
    class Daemon(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps(answer).encode())

    with HTTPServer(("127.0.0.1", 0), Daemon) as server:
        device = robot(f"127.0.0.1:{server.server_port}")
        device._array._daemon.timeout = 30  # the machine may be busy
        threading.Thread(target=server.handle_request).start()
        found = device.direction()
    assert (found and round(math.degrees(found.azimuth))) == degrees
    assert device.direction() is None  # and now nothing answers
