"""What a running Rocky holds for himself: his graph names and his home.

A claim is the name of an abstract socket, which accepts nothing. Unlike a file, it cannot outlive
its process and needs no disk. Unlike DDS discovery, it answers at once.
"""

from __future__ import annotations

import fcntl
import os
import re
import socket
import zlib
from collections.abc import Iterable
from pathlib import Path

from rocky_common import paths
from rocky_common.errors import RockyError

NAMESPACE_VARIABLE = "ROCKY_NAMESPACE"
_MAX_NAMESPACE = 60  # characters, so that a claim fits in a socket's name
_NAMESPACE = re.compile(r"/|(/[A-Za-z_][A-Za-z0-9_]*)+")


def domain() -> str:
    return os.environ.get("ROS_DOMAIN_ID", "").lstrip("0") or "0"


def checked_namespace(text: str) -> str:
    """A namespace in its absolute form, such as / or /left."""
    namespace = f"/{text.strip('/')}"
    if len(namespace) > _MAX_NAMESPACE or not _NAMESPACE.fullmatch(namespace):
        raise RockyError(
            f"a namespace is up to {_MAX_NAMESPACE} letters, digits and underscores, "
            f"with no digit first, not {text[:80]!r}"
        )
    return namespace


def claim_names(namespace: str, hosts: Iterable[str]) -> None:
    """Hold the names of these hosts' nodes until this process ends, and tell commands of them."""
    for host in hosts:
        try:
            hold(f"rocky-names/{domain()}/{host}{namespace}")
        except OSError:
            raise RockyError(
                f"another Rocky is running in the namespace {namespace} on ROS domain {domain()}: "
                "stop him, or give this one namespace:=NAME or another ROS_DOMAIN_ID"
            ) from None
    hold(f"{_home_prefix()}{os.getpid()}{namespace}")


def claim_home() -> None:
    """Hold ROCKY_HOME until this process ends. A lock on it is seen from containers too."""
    home = paths.home()
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder = os.open(home, os.O_RDONLY | os.O_DIRECTORY)
    except OSError as error:
        raise RockyError(f"ROCKY_HOME {home} cannot be used: {error.strerror}") from error
    try:
        fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(folder)
        raise RockyError(
            f"another Rocky is running with the home {home}: "
            "stop him, or give this one another ROCKY_HOME and namespace:=NAME"
        ) from None


def addressed_namespace() -> str:
    """Where commands look for Rocky: ROCKY_NAMESPACE, or where this home's Rocky runs, or /."""
    running = (held(_home_prefix()) or "").partition("/")[2]
    return checked_namespace(os.environ.get(NAMESPACE_VARIABLE) or running)


def hold(name: str) -> None:
    """Raises OSError if the name is held already."""
    with socket.socket(socket.AF_UNIX) as claim:
        claim.bind(f"\0{name}")
        claim.detach()  # which leaves it open until this process ends


def held(prefix: str) -> str | None:
    """The rest of a name that some process holds, if one begins with `prefix`."""
    sockets = Path("/proc/net/unix").read_text(errors="replace")
    found = re.search(rf" @{re.escape(prefix)}(\S+)", sockets)
    return found[1] if found else None


def _home_prefix() -> str:
    return f"rocky-home/{domain()}/{zlib.crc32(os.fsencode(paths.home().resolve())):08x}/"
