"""The description of a graph on two hosts. test_drills.py runs one."""

import contextlib
import re
import socket
import subprocess
import sys
from xml.etree import ElementTree

import psutil
import pytest

from rocky_bringup import graph
from rocky_bringup.graph import body
from rocky_bringup.graph.description import Profile
from rocky_bringup.running_graph import isolated, running_graph
from rocky_common import network
from rocky_common.errors import RockyError

PEER = {"peer": network.LOOPBACK}


def names(profile=Profile.SIM, **given):
    described = graph.describe(graph.resolve(profile, given))
    return {each.name for each in (*described.nodes, *described.programs)} - {"rocky"}


def test_each_process_runs_on_exactly_one_host():
    robot, pc = (names(models="scripted", host=host, **PEER) for host in ("robot", "pc"))
    assert robot == {"audio_io", "motion", "body", "camera"}
    assert pc == names(models="scripted") - robot


def test_the_robot_downloads_no_model(tmp_path, monkeypatch):
    monkeypatch.setenv("ROCKY_CACHE", str(tmp_path))
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("it went to the network"))
    assert len(names(Profile.HARDWARE, host="robot", camera="reachy", **PEER)) == 4
    assert list(tmp_path.iterdir()) == []


def test_the_robot_is_ready_without_the_pc_and_loads_no_model_library_but_the_vads():
    with running_graph(host="robot", **PEER) as robot:
        starter = psutil.Process(robot.process.pid)
        mapped = {}
        for process in (starter, *starter.children()):
            with contextlib.suppress(psutil.Error):  # the one that said that he is ready ends
                mapped[process] = " ".join(each.path for each in process.memory_maps())
    assert not re.search("ctranslate2|torch|/piper/|tokenizers|cv2", " ".join(mapped.values()))
    assert sum("onnxruntime" in files for files in mapped.values()) == 1


def test_the_pc_needs_no_robot_sdk():
    assert body.optional_packages(graph.resolve(Profile.HARDWARE, {"host": "pc", **PEER})) == []


@pytest.mark.parametrize(
    ("given", "cause"), [({"host": "robot"}, "needs peer:="), (PEER, "needs host:=")]
)
def test_two_hosts_are_never_chosen_by_half(given, cause):
    with pytest.raises(RockyError, match=cause):
        graph.resolve(Profile.SIM, given)


@pytest.mark.parametrize(
    ("peer", "cause"),
    [
        ("0.0.0.0", "one machine"),
        ("239.255.0.1", "one machine"),
        ("x" * 100, "no IPv4 address"),
    ],
)
def test_a_peer_that_is_no_single_machine_is_refused(peer, cause):
    with pytest.raises(RockyError, match=cause):
        network.link_to(peer)


def test_clients_follow_the_link_of_a_graph_on_their_domain_while_it_runs(monkeypatch):
    join = "from rocky_common import network; network.join('127.0.0.2'); input('joined\\n')"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with isolated():
        with subprocess.Popen([sys.executable, "-c", join], **pipes) as running:
            running.stdout.readline()
            during = network.variables()
            with monkeypatch.context() as elsewhere:
                elsewhere.setenv("ROS_DOMAIN_ID", "1")
                assert network.variables() == network.variables_on(None)
            running.communicate(b"\n")
        assert during["ROCKY_PEER_ADDRESS"] == "127.0.0.2"
        assert network.variables() == network.variables_on(None)


@pytest.mark.parametrize("part", ["data_writer", "discovery_config"])
def test_the_two_profiles_agree_on_all_but_addresses(part):
    def values(name):
        found = ElementTree.parse(network.profile_file(name)).find(f".//{{*}}{part}")
        return [(each.tag, (each.text or "").strip()) for each in found.iter()]

    assert values("two_hosts.xml") == values("loopback.xml")
