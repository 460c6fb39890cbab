import json
import subprocess
import sys
from pathlib import Path

import pytest

SPEECH = sorted(Path("/usr/share/pocketsphinx/test/data/librivox").glob("*.wav"))[:3]


@pytest.fixture
def rocky(tmp_path, monkeypatch):
    monkeypatch.setenv("ROCKY_HOME", str(tmp_path / "home"))

    def run(*arguments, fails=False):
        command = [sys.executable, "-m", "rocky_cli", *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, text=True)
        assert bool(done.returncode) == fails, done.stderr
        return done.stderr if fails else done.stdout

    return run


@pytest.mark.skipif(not SPEECH, reason="needs Debian's pocketsphinx-testdata")
def test_a_member_is_added_from_recordings_and_forgotten_with_their_facts(rocky):
    rocky("people", "add", "Ann", *SPEECH)
    rocky("memory", "add", "--as", "ann", "I row")
    [ann] = json.loads(rocky("people", "list", "--json"))
    assert (ann["name"], ann["facts"], ann["voice_seconds"] > 10) == ("Ann", 1, True)
    rocky("people", "forget", "ANN")
    assert rocky("people", "list") + rocky("memory", "list") == ""


def test_a_bad_recording_is_named_and_adds_nobody(rocky):
    assert "is not a sound file" in rocky("people", "add", "Ann", __file__, fails=True)
    assert "knows nobody called 'Ann'" in rocky("people", "forget", "Ann", fails=True)
