"""His volume, his pace, following a face, and going to sleep. Each belongs to another node."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, Protocol

from rocky_skills import Request, Skill, Turn, skill
from rocky_skills.language import numbers
from rocky_skills.matcher import QUICK

# The gains of levels 1 to 10. He never makes himself silent, since he could not say so.
_VOLUMES = (0.1, 0.17, 0.27, 0.4, 0.58, 0.8, 1.0, 1.25, 1.55, 2.0)
_USUAL_VOLUME = 6
_VOLUME_STEP = 2
_SPEEDS = (0.6, 0.7, 0.85, 1.0, 1.15, 1.3, 1.5)


class Controls(Protocol):
    async def get(self, setting: str) -> Any: ...

    async def set(self, setting: str, value: float | bool) -> None:
        """It takes effect at once, and lasts through a restart."""

    async def stand_by(self) -> None: ...


async def _change(request: Request) -> Mapping[str, Any]:
    return {"change": request.variant}


async def _volume_change(request: Request) -> Mapping[str, Any]:
    if found := re.search(r"(?i)\b(?:to|at|volume|level) (\d+)", numbers.in_digits(request.words)):
        level = int(found[1][:4])
        is_percent = level > len(_VOLUMES) + 1 or re.search("%|per ?cent", request.words)
        return {"change": "level", "level": round(level / 10) if is_percent else level}
    return {"change": request.variant}


def _nearest(steps: tuple[float, ...], value: float) -> int:
    return min(range(len(steps)), key=lambda step: abs(steps[step] - value))


def control_skills(controls: Controls) -> list[Skill]:
    @skill(
        "change its volume",
        ["Be louder.", "Not so loud.", "Set your volume to five."],
        topic=QUICK,
        read=_volume_change,
    )
    async def volume(turn: Turn, change: str, level: int = _USUAL_VOLUME) -> str:
        was, top = _nearest(_VOLUMES, await controls.get("volume")) + 1, len(_VOLUMES)
        changed = {"louder": was + _VOLUME_STEP, "quieter": was - _VOLUME_STEP, "loudest": top}
        level = min(max(changed.get(change, level), 1), top)
        if level == was and change in changed:
            return f"This is as {'loud' if level == top else 'quiet'} as I can be."
        await controls.set("volume", _VOLUMES[level - 1])
        return f"My volume is now {level} of {top}."

    @skill(
        "change how fast it talks",
        ["Talk slower.", "Speak faster."],
        topic=QUICK,
        read=_change,
    )
    async def speaking_speed(turn: Turn, change: str) -> str:
        was = _nearest(_SPEEDS, await controls.get("speed"))
        step = {"slower": was - 1, "faster": was + 1}.get(change, _SPEEDS.index(1.0))
        if not 0 <= step < len(_SPEEDS):
            return f"I cannot talk any {change}."
        await controls.set("speed", _SPEEDS[step])
        return f"Now I talk {change if change != 'usual' else 'at my usual speed'}."

    @skill(
        "start or stop following a face",
        ["Follow my face.", "Stop looking at me."],
        topic=QUICK,
        read=_change,
    )
    async def follow_face(turn: Turn, change: str) -> str:
        await controls.set("follow_people", change == "on")
        return "I follow you when I see or hear you." if change == "on" else "I stop following you."

    @skill("go to sleep itself", ["Go to sleep."], topic=QUICK, takes_floor=True)
    async def go_to_sleep(turn: Turn) -> str:
        await controls.stand_by()
        return "[sleepy] I sleep now. Say my name to wake me."

    return [volume, speaking_speed, follow_face, go_to_sleep]
