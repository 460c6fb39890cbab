"""The robot that this PC is paired with, and its key."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path

from rocky_common import paths
from rocky_common.daemon_address import DaemonAddress
from rocky_common.errors import ErrorCode, RockyError
from rocky_common.whole_files import write_whole

_VERSION = 1


@dataclass(frozen=True)
class PairedRobot:
    address: DaemonAddress
    fingerprint: bytes  # of its certificate
    token: bytes  # which the app takes as proof that this is its PC


def file() -> Path:
    return paths.home() / "robot.json"


def load() -> PairedRobot | None:
    try:
        saved = json.loads(file().read_bytes())
        if saved["version"] != _VERSION:
            raise ValueError(f"its version is not {_VERSION}")
        keys = (bytes.fromhex(saved[name]) for name in ("fingerprint", "token"))
        return PairedRobot(DaemonAddress.parse(saved["address"]).app, *keys)
    except FileNotFoundError:
        return None
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RockyError) as error:
        raise RockyError(f"{file()} cannot be read ({error}): run `./rocky pair`") from error


def save(robot: PairedRobot | None) -> None:
    """None erases it."""
    try:
        if robot is None:
            file().unlink(missing_ok=True)
            return
        keys = {"fingerprint": robot.fingerprint.hex(), "token": robot.token.hex()}
        saved = {"version": _VERSION, "address": str(robot.address), **keys}
        paths.home().mkdir(mode=0o700, parents=True, exist_ok=True)
        write_whole(file(), json.dumps(saved).encode(), private=True)
    except OSError as error:
        problem = f"{file()} cannot be written: {error.strerror}"
        raise RockyError(problem, ErrorCode.STORAGE_FAILED) from error
