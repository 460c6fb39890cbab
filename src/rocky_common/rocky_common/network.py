"""The network settings of the graph, and of anything that talks to it."""

from __future__ import annotations

import contextlib
import ipaddress
import os
import socket
from dataclasses import dataclass
from pathlib import Path

from rocky_common import claims
from rocky_common.errors import RockyError

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Link:
    """The two IPv4 addresses of a graph that runs on two hosts."""

    own: str
    peer: str


def profile_file(name: str) -> Path:
    """One of the Fast DDS profiles."""
    return Path(__file__).with_name("data") / name


def variables() -> dict[str, str]:
    """The environment in which a program reaches this machine's graph, on one host or two."""
    return variables_on(_running_link())


def variables_on(link: Link | None) -> dict[str, str]:
    """Environment variables that keep DDS on loopback and `link`, and all telemetry off."""
    profile = str(profile_file("two_hosts.xml" if link else "loopback.xml"))
    addresses = {"ROCKY_OWN_ADDRESS": link.own, "ROCKY_PEER_ADDRESS": link.peer} if link else {}
    return {
        **addresses,
        "RMW_IMPLEMENTATION": "rmw_fastrtps_cpp",
        # The first name is Jazzy's, the second that of later releases.
        "FASTRTPS_DEFAULT_PROFILES_FILE": profile,
        "FASTDDS_DEFAULT_PROFILES_FILE": profile,
        # Any other range makes ROS add transports of its own.
        "ROS_AUTOMATIC_DISCOVERY_RANGE": "SYSTEM_DEFAULT",
        "ROS_LOCALHOST_ONLY": "",
        "DO_NOT_TRACK": "1",
        "HF_HUB_DISABLE_TELEMETRY": "1",
        "ORT_DISABLE_TELEMETRY": "1",
        # A proxy meant for downloads must not be sent what is said to Rocky.
        "no_proxy": no_proxy_with(LOOPBACK, "localhost"),
    }


def no_proxy_with(*hosts: str) -> str:
    """The value of `no_proxy` that exempts these hosts too. It hides any NO_PROXY."""
    exempt = os.environ.get("no_proxy") or os.environ.get("NO_PROXY") or ""
    if exempt == "*":
        return exempt
    return ",".join(dict.fromkeys(filter(None, [*exempt.split(","), *hosts])))


def join(peer: str) -> dict[str, str]:
    """The environment of a graph with this peer, or with none. `variables` follows it meanwhile."""
    link = link_to(peer) if peer else None
    if link:
        with contextlib.suppress(OSError):  # this process has announced it already
            claims.hold(f"{_link_prefix()}{link.own}/{link.peer}/{os.getpid()}")
    return variables_on(link)


def link_to(peer: str) -> Link:
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        try:
            address = ipaddress.IPv4Address(socket.gethostbyname(peer))
            if address.is_multicast or address.is_unspecified:
                raise RockyError(f"peer must be the address of one machine, not {peer}")
            probe.connect((str(address), 7400))  # sends nothing, and only chooses the route
        except (socket.gaierror, UnicodeError) as error:
            raise RockyError(f"peer {peer[:80]!r} is no IPv4 address or known name") from error
        except OSError as error:
            raise RockyError(f"there is no route to peer {peer}: {error.strerror}") from error
        return Link(probe.getsockname()[0], str(address))


def _link_prefix() -> str:
    return f"rocky-link/{claims.domain()}/"


def _running_link() -> Link | None:
    announced = claims.held(_link_prefix())
    return Link(*announced.split("/")[:2]) if announced else None


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])
