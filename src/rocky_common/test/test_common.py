from dataclasses import dataclass

import pytest
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from pydantic import with_config

from rocky_common.data_files import MAX_BYTES, STRICT, read_yaml
from rocky_common.deadline import Deadline
from rocky_common.errors import RockyError
from rocky_common.health import Health, Level, Report, read_reports
from rocky_common.live_turn import CueKind, Heard, LiveTurn, Phase
from rocky_common.whole_files import write_whole
from rocky_interfaces import msg


@pytest.mark.parametrize(
    ("enum", "message"), [(Phase, msg.TurnState), (Heard, msg.Utterance), (CueKind, msg.Cue)]
)
def test_each_enum_matches_its_message(enum, message):
    constants = {
        name: getattr(message, name)
        for name in dir(type(message))
        if name.isupper() and name[0] != "_"
    }
    assert {member.name: member.value for member in enum} == constants


def test_a_turn_is_dead_once_another_or_none_has_followed_it():
    turn = LiveTurn()
    for turn_id in (1, 1, 2, 0):
        turn.follow(turn_id)
    assert [turn.is_dead(turn_id) for turn_id in (0, 1, 2, 3)] == [False, True, True, False]


def test_a_problem_is_announced_once_and_stands_until_it_is_cleared():
    announced = []
    health = Health(lambda level, message: announced.append(message))
    health.ready()
    health.problem("the model", "it stalled")
    health.problem("the model", "it stalled")
    assert (health.report().level, health.report().message) == (Level.ERROR, "it stalled")
    health.clear("the model")
    assert health.report().level is Level.OK
    assert announced == ["ready", "it stalled", "the model works again"]


def test_only_the_reports_of_his_own_nodes_are_read():
    own = DiagnosticStatus(name="rocky: body", level=DiagnosticStatus.STALE, message="late")
    own.values = [KeyValue(key="ready", value="true")]
    message = DiagnosticArray(status=[DiagnosticStatus(name="lidar"), own])
    assert read_reports(message) == {"body": Report(Level.ERROR, "late", {"ready": "true"})}


def test_a_deadline_is_missed_only_during_work():
    now = [0.0]
    deadline = Deadline(1.0, lambda: now[0])
    with deadline.running():
        now[0] = 2.0
        assert deadline.missed
    assert not deadline.missed


@with_config(STRICT)
@dataclass
class Shape:
    words: list[str]
    count: int = 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_data_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    file = tmp_path / "file.yaml"
    file.write_text("words: [no, José, 007]\ncount: 3\n", encoding=encoding, newline="\r\n")
    assert read_yaml(file, Shape) == Shape(["no", "José", "007"], 3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("words:\n\t- a\n", r"line 2: .*'\\t'"),
        ("word: []\n", "did you mean 'words'"),
        ("words: [a]\nwords: [b]\n", "line 2: 'words' appears twice"),
        ("[" * 2000, "nested too deeply"),
        ("words: []\ncount: many\n", "count: .*integer"),
        ("#" * (MAX_BYTES + 1), "limit"),
    ],
    ids=["syntax", "unknown key", "repeated key", "depth", "type", "size"],
)
def test_a_bad_data_file_gets_one_line_with_the_cause(tmp_path, text, cause):
    (tmp_path / "file.yaml").write_text(text)
    with pytest.raises(RockyError, match=rf"^[^\n]*file\.yaml: [^\n]*{cause}[^\n]*$"):
        read_yaml(tmp_path / "file.yaml", Shape)


def test_a_write_that_fails_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def disk_full(descriptor):
        raise OSError("No space left on device")

    file = tmp_path / "new folder" / "file"
    write_whole(file, b"old")
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(OSError, match="No space"):
        write_whole(file, b"new")
    assert [each.read_bytes() for each in file.parent.iterdir()] == [b"old"]


def test_a_private_file_is_private_even_in_place_of_one_that_was_not(tmp_path):
    (tmp_path / "file").touch(0o644)
    write_whole(tmp_path / "file", b"secret", private=True)
    assert (tmp_path / "file").stat().st_mode & 0o777 == 0o600
