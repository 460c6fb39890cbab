"""Turns away a system that is not Linux, before anything is imported that only Linux has."""

import sys

_ELSEWHERE = "on another Linux machine, and reach the robot through its app: see docs/robot.md"
_ADVICE = {
    "win32": f"run him in WSL 2 (`wsl --install`; untried) or {_ELSEWHERE}",
    "darwin": f"run him in an x86-64 Linux VM (untried) or {_ELSEWHERE}",
}


def require_linux() -> None:
    if not sys.platform.startswith("linux"):
        advice = _ADVICE.get(sys.platform, f"run him {_ELSEWHERE}")
        sys.exit(f"rocky: Rocky needs Linux; {advice}")
