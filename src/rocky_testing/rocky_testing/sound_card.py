"""A sound card that is not there: a private PulseAudio with a null sink on each side."""

from __future__ import annotations

import shutil
import subprocess
import time
from pathlib import Path

from rocky_common.errors import RockyError

_PACKAGES = "libportaudio2 libasound2-plugins pulseaudio pulseaudio-utils"


class SoundCard:
    """The card plays into the sink `speaker`, and hears what is played into the sink `room`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._server: subprocess.Popen[bytes] | None = None
        settings = folder / "asound.conf"
        settings.write_text("pcm.!default { type pulse }\nctl.!default { type pulse }")
        #: With these, a program finds no other card.
        self.variables = {
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_SINK": "speaker",
            "PULSE_SOURCE": "room.monitor",
            "ALSA_CONFIG_PATH": str(settings),
        }

    def plug_in(self) -> None:
        modules = [
            f"module-native-protocol-unix auth-anonymous=1 socket={self._folder}/socket",
            "module-null-sink sink_name=speaker norewinds=1",
            "module-null-sink sink_name=room norewinds=1",
        ]
        options = ["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]
        private = ["-u", "PULSE_SERVER", f"HOME={self._folder}", f"XDG_RUNTIME_DIR={self._folder}"]
        if not shutil.which("pulseaudio"):
            raise RockyError(f"the virtual sound card is missing: sudo apt install {_PACKAGES}")
        self._server = subprocess.Popen(
            [
                *("setpriv", "--pdeathsig", "TERM", "env", *private),
                *("pulseaudio", *options, *(f"--load={each}" for each in modules)),
            ],
            stderr=subprocess.DEVNULL,
        )
        ask = ["pactl", f"--server={self.variables['PULSE_SERVER']}", "get-sink-mute", "room"]
        while subprocess.run(ask, capture_output=True).returncode:
            if self._server.poll() is not None:
                raise RockyError("PulseAudio did not start")
            time.sleep(0.05)

    def pull_out(self) -> None:
        if self._server:
            self._server.kill()
            self._server.wait()
