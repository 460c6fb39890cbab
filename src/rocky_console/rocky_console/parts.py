"""Each node's health as the owner is told it: its own report, its silence, and its restarts."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from rocky_common.health import Report
from rocky_common.roll_call import MISSING_AFTER, ROUND
from rocky_common.supervision import Ending

#: The nodes that every graph has, under the names that the page gives them.
TITLES = {
    "audio_io": "Sound",
    "listener": "Hearing",
    "conversation": "Mind",
    "voice": "Voice",
    "motion": "Motion",
    "body": "Body",
    "camera": "Camera",
    "vision": "Sight",
    "console": "Console",
}
_NODE_NAMES = re.compile(rf"(?:the )?\b({'|'.join(TITLES)})\b(?: node)?")
_SLOWEST_START = 120.0  # s; after that, a node that has never reported counts as down
_UNPAIRED = "the robot is not paired with this PC: open Settings, and press “Say a code”"


def title(node: str) -> str:
    return TITLES.get(node, node.capitalize())


@dataclass(frozen=True)
class Incident:
    ending: str  # a supervision.Ending
    at: float  # s since the Unix epoch
    count: int  # since the owner last dismissed one


@dataclass
class _Part:
    report: Report | None = None
    silence: float = 0.0  # s, counted in rounds so that a console that was held up blames nobody
    heard_at: float = 0.0
    incident: Incident | None = None


class Parts:
    """Changed on the executor alone. Any thread may ask `life` and `is_down`."""

    def __init__(self, wall_clock: Callable[[], float]) -> None:
        #: The robot is to be reached through its app, which does not accept this PC.
        self.is_unpaired = False
        self._clock = wall_clock
        self._parts = {node: _Part(heard_at=wall_clock()) for node in TITLES}

    @property
    def nodes(self) -> list[str]:
        return list(self._parts)

    def hear(self, node: str, report: Report) -> None:
        part, before = self._parts.setdefault(node, _Part()), self.life(node)
        part.report, part.silence, part.heard_at = report, 0.0, self._clock()
        ending = report.values.get("restarted_after")
        if self.life(node) != before and ending in (Ending.CRASH, Ending.FREEZE):
            # The node's own clock may be another host's, and is used only if ours missed it.
            at = self._clock() if before else datetime.fromisoformat(self.life(node)).timestamp()
            part.incident = Incident(ending, at, part.incident.count + 1 if part.incident else 1)

    def take_round(self) -> None:
        for part in self._parts.values():
            part.silence += ROUND

    def dismiss_incidents(self) -> None:
        for part in self._parts.values():
            part.incident = None

    def life(self, node: str) -> str:
        """Differs after each restart. It is empty until the node has reported."""
        part = self._parts.get(node)
        return part.report.values.get("started", "") if part and part.report else ""

    def is_down(self, node: str) -> bool:
        part = self._parts.get(node, _Part())
        return part.silence >= (MISSING_AFTER if part.report else _SLOWEST_START)

    def view(self, node: str) -> dict[str, Any]:
        """`level` is ok, warn, error, starting, waiting (for another part) or down."""
        part = self._parts[node]
        report = part.report
        level, message = (report.level.name.lower(), report.message) if report else ("", "starting")
        values = report.values if report else {}
        if self.is_down(node):
            level = "down"
        elif self.is_unpaired and values.get("backend") == "reachy" and level != "ok":
            # The node sees only a silent device, and would send the owner to check its cable.
            level, message = "error", _UNPAIRED
        elif message == "starting":
            level = "starting"
        elif values.get("cause") == "another node":
            level, message = "waiting", _NODE_NAMES.sub(lambda name: TITLES[name[1]], message)
        return {
            "node": node,
            "title": title(node),
            "level": level,
            "message": message,
            "values": values,
            "down_since": part.heard_at if level == "down" else None,
            "incident": part.incident and vars(part.incident),
        }
