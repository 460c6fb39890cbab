"""What the owner is told of each node."""

from dataclasses import replace

from rocky_common.health import Health, Level
from rocky_console.parts import TITLES, Parts

FIRST, SECOND = "2027-01-04T10:00:00.000+00:00", "2027-01-04T11:18:00.000+00:00"


def report(started=FIRST, after="", **problem):
    health = Health(lambda *_: None)
    health.ready()
    health.note(started=started, restarted_after=after)
    if problem:
        health.problem("it", level=Level.WARN, **problem)
    return health.report()


def test_every_part_has_a_row_and_one_that_falls_silent_is_down():
    parts = Parts(lambda: 100.0)
    parts.hear("voice", report())
    for _ in range(10):
        parts.take_round()
        parts.hear("body", report())
    levels = {node: parts.view(node)["level"] for node in parts.nodes}
    assert levels == dict.fromkeys(TITLES, "starting") | {"voice": "down", "body": "ok"}
    for _ in range(240):
        parts.take_round()
    assert parts.view("camera")["level"] == "down"


def test_a_crash_is_kept_with_this_hosts_time_until_it_is_dismissed():
    parts = Parts(lambda: 100.0)
    for each in (report(), report(SECOND, "crash"), report(SECOND, "crash")):
        parts.hear("voice", each)
    assert parts.view("voice")["incident"] == {"ending": "crash", "at": 100.0, "count": 1}
    parts.dismiss_incidents()
    parts.hear("voice", report(SECOND, "crash"))
    parts.hear("voice", report(FIRST, "stop"))  # as for a change of character
    assert parts.view("voice")["incident"] is None


def test_a_crash_from_before_the_console_started_has_the_nodes_own_time():
    parts = Parts(lambda: 100.0)
    parts.hear("console", report("1970-01-01T00:00:42.000+00:00", "crash"))
    assert parts.view("console")["incident"]["at"] == 42


def test_a_part_that_only_misses_another_is_not_marked():
    parts = Parts(lambda: 100.0)
    parts.hear("audio_io", report(message="no word from conversation", elsewhere=True))
    parts.hear("body", report(message="the motors are off"))
    sound = parts.view("audio_io")
    assert (sound["level"], sound["message"]) == ("waiting", "no word from Mind")
    assert parts.view("body")["level"] == "warn"


def test_an_unpaired_robot_is_not_taken_for_an_unplugged_microphone():
    parts, silent = Parts(lambda: 100.0), report(message="check that it is plugged in")
    parts.hear("audio_io", replace(silent, values={"backend": "reachy"}))
    parts.hear("camera", replace(silent, values={"backend": "webcam"}))
    parts.is_unpaired = True
    assert parts.view("audio_io")["message"].startswith("the robot is not paired")
    assert parts.view("camera")["message"] == silent.message
    parts.is_unpaired = False
    assert parts.view("audio_io")["message"] == silent.message
