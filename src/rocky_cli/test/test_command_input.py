"""What the commands do with input that is not short, clean UTF-8. No Rocky runs."""

import subprocess
import sys

import pytest

from rocky_cli import standard_input
from rocky_common.errors import RockyError

ROCKY = [sys.executable, "-m", "rocky_cli"]
LINES = ["Zoë’s café is open", "It costs £5 at -18 °C"]


@pytest.fixture
def lines_of(tmp_path, monkeypatch):
    def read(data):
        (tmp_path / "input").write_bytes(data)
        with (tmp_path / "input").open() as file:
            monkeypatch.setattr(sys, "stdin", file)
            return [line for batch in standard_input.read_lines() for _, line in batch]

    return read


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_lines_read_the_same_however_they_were_saved(lines_of, encoding, ending):
    assert lines_of((ending.join(LINES) + ending).encode(encoding)) == LINES


@pytest.mark.parametrize("text", ["é", "x²+y²", "½ €", "李明", "+ADw- a+b", "\x1b[31mred"])
def test_short_utf_8_is_never_taken_for_another_encoding(lines_of, text):
    assert lines_of(text.encode()) == [text]


def test_one_accent_at_the_end_of_a_long_file_is_read(lines_of):
    assert lines_of(b"a plain line\n" * 100_000 + b"caf\xe9")[-1] == "café"


def test_a_binary_file_is_refused(lines_of):
    with pytest.raises(RockyError, match="not text"):
        lines_of(b"PK\x03\x04" + bytes(range(256)))


def refusal(*arguments, **options):
    done = subprocess.run([*ROCKY, *arguments], capture_output=True, text=True, **options)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    return done.stderr


def test_endless_input_is_refused_with_the_limit():
    with subprocess.Popen(["yes"], stdout=subprocess.PIPE) as endless:
        assert "limit of 4,000" in refusal("ask", "-", stdin=endless.stdout)


@pytest.mark.parametrize("arguments", [[b"caf\xe9"], ["--as", b"Zo\xeb", "hello"]])
def test_an_argument_that_is_not_utf_8_never_reaches_the_graph(arguments):
    assert "not valid UTF-8" in refusal("ask", *arguments)


def test_an_m4a_is_refused_with_what_would_do(tmp_path):
    (memo := tmp_path / "memo.m4a").write_bytes(b"\0\0\0\x1cftypM4A " + bytes(100))
    said = refusal("ask", "--wav", memo)
    assert "WAV, FLAC, Ogg or MP3" in said
    assert f"ffmpeg -i {memo}" in said
