"""The app's server and the PC's client, over real QUIC on loopback."""

import asyncio
import contextlib
import stat
import threading
from types import SimpleNamespace

import pytest

from rocky_app.pairing import CODE_LIFE, GUESSES, Pairing
from rocky_app.server import Server
from rocky_bridge import dialling, pairing
from rocky_common import paired_robot
from rocky_common.daemon_address import DaemonAddress
from rocky_common.errors import RockyError
from rocky_link import code_exchange, connection, messages

LISTEN = messages.Speak(1, None, 0, 0, listening=True)


@pytest.fixture(autouse=True)
def _home(tmp_path, monkeypatch):
    monkeypatch.setenv("ROCKY_HOME", str(tmp_path / "pc"))
    monkeypatch.setattr(connection, "SILENCE_LIMIT", 60.0)  # the machine may be busy
    monkeypatch.setattr(dialling, "_PATIENCE", 60.0)


@contextlib.contextmanager
def serving(folder):
    app = SimpleNamespace(received=[], codes=[], now=0.0, folder=folder)
    app.pairing = Pairing(folder, lambda: app.now)
    app.server = Server(app.pairing, app.received.append, app.codes.append)
    loop = asyncio.new_event_loop()
    listener = loop.run_until_complete(app.server.listen("127.0.0.1", 0))
    app.address = DaemonAddress(*listener._transport.get_extra_info("sockname"), through_app=True)
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    try:
        yield app
    finally:
        loop.call_soon_threadsafe(listener.close)
        loop.call_soon_threadsafe(loop.stop)
        thread.join()


@pytest.fixture
def app(tmp_path):
    with serving(tmp_path / "robot") as served:
        yield served


def pair(app):
    pairing.say_code(app.address)
    pairing.pair(app.address, app.codes[-1])
    return paired_robot.load()


def another_code(app):
    return f"{(int(app.codes[-1]) + 1) % 10**6:06}"


def test_the_spoken_code_pairs_and_both_ends_remember_it_privately(app):
    pairing.say_code(app.address)
    pairing.pair(app.address, f" {app.codes[0][:3]}-{app.codes[0][3:]}\n")
    with serving(app.folder) as restarted:
        pairing.check(restarted.address)
    for file in (paired_robot.file(), app.folder / "pairing.json"):
        assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert not (app.folder / "code.txt").exists()


def test_a_wrong_code_gets_nothing_and_the_right_one_still_works(app):
    pairing.say_code(app.address)
    with pytest.raises(RockyError, match="not the code"):
        pairing.pair(app.address, another_code(app))
    assert paired_robot.load() is None
    assert not app.pairing.is_paired
    assert pair(app)
    assert app.codes[0] == app.codes[1]


def test_after_repeated_guesses_not_even_the_right_code_works(app):
    pairing.say_code(app.address)
    for _ in range(GUESSES):
        with pytest.raises(RockyError, match="not the code"):
            pairing.pair(app.address, another_code(app))
    with pytest.raises(RockyError, match="too many"):
        pairing.pair(app.address, app.codes[0])
    app.now += 10 * CODE_LIFE
    with pytest.raises(RockyError, match="too many"):
        pairing.say_code(app.address)


def test_a_code_works_once_and_only_for_a_while(app):
    pair(app)
    with pytest.raises(RockyError, match="no code waiting"):
        pairing.pair(app.address, app.codes[0])
    pairing.say_code(app.address)
    app.now += CODE_LIFE
    with pytest.raises(RockyError, match="no code waiting"):
        pairing.pair(app.address, app.codes[1])


@pytest.mark.parametrize("typed", ["", "12345", "1234567", "12345x", "١٢٣٤٥٦"])
def test_what_is_not_a_code_is_refused_before_it_can_cost_a_guess(app, typed):
    with pytest.raises(RockyError, match="6 digits"):
        pairing.pair(app.address, typed)


@pytest.mark.parametrize("opening", [messages.Hello(b""), messages.Unpair(b"x" * 32), LISTEN])
def test_a_client_without_the_key_reaches_no_device_and_changes_nothing(app, opening):
    async def try_it():
        async with dialling.dial(app.address) as stranger:
            stranger.on_message = answers.append
            stranger.send(opening)
            stranger.send(LISTEN, messages.Look())
            await stranger.wait_closed()

    pair(app)
    answers = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("rocky_app.server._STRANGERS_TIME", 1.0)
        asyncio.run(try_it())
    assert app.received == []
    assert app.server.pc is None
    assert all(isinstance(each, messages.Refused) for each in answers)
    assert app.pairing.is_paired


def test_the_key_is_not_shown_to_another_robot_at_the_same_address(app, tmp_path):
    pair(app)
    with serving(tmp_path / "other") as other, pytest.raises(RockyError, match="not the robot"):
        pairing.check(other.address)


def test_the_right_code_fails_if_the_two_ends_see_different_certificates():
    pc = code_exchange.Exchange(code_exchange.PC, "123456", b"a relay's")
    robot = code_exchange.Exchange(code_exchange.ROBOT, "123456", b"the robot's")
    pc.finish(robot.opening)
    robot.finish(pc.opening)
    assert not robot.is_proof(code_exchange.PC, pc.proof(code_exchange.PC))


@pytest.mark.parametrize("how", ["on the PC", "on the robot", "by pairing another"])
def test_the_old_key_stops_working_once_unpaired(app, how):
    old = pair(app)
    if how == "on the PC":
        assert pairing.unpair()
        assert paired_robot.load() is None
    elif how == "on the robot":
        app.server.say_code()
        app.server.unpair_by_code(app.codes[-1])
    else:
        pair(app)
    paired_robot.save(old)
    with pytest.raises(RockyError, match="no longer paired"):
        pairing.check(app.address)


def test_an_app_of_another_version_is_named_as_the_cause(app, monkeypatch):
    monkeypatch.setattr(messages, "PROTOCOL", "rocky-link/0")
    with pytest.raises(RockyError, match="differ in version"):
        pairing.say_code(app.address)


def test_a_damaged_pairing_file_is_mended_by_pairing_again(app):
    pair(app)
    paired_robot.file().write_text("[")
    with pytest.raises(RockyError, match="rocky pair"):
        paired_robot.load()
    pair(app)
    (app.folder / "pairing.json").write_text("{}")
    assert not Pairing(app.folder).is_paired
