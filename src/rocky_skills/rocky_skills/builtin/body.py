"""Turning his head, emotes, taught moves and dances."""

from __future__ import annotations

import random
import re
from collections.abc import Mapping
from typing import Any

from rocky_common.moves import DANCE_PREFIX
from rocky_skills import Request, Skill, Sure, Turn, skill
from rocky_skills.arguments import mentions
from rocky_skills.language import numbers
from rocky_skills.matcher import QUICK
from rocky_skills.ports import Body, Direction

DIRECTIONS: dict[str, Direction] = {
    "left": (1.0, 1.7, 0.0),
    "right": (1.0, -1.7, 0.0),
    "up": (1.0, 0.0, 0.5),
    "down": (1.0, 0.0, -0.5),
    "behind": (-1.0, 0.2, 0.0),
    "ahead": (1.0, 0.0, 0.0),
}
# "Right" is a side only where it does not open the sentence or stress another word.
_SIDE = re.compile(
    r"(?i)\b(left|behind|(?<=\w )(?<!all )right(?! (?:now|away|at|up|down|here|there|behind)))\b"
)
_ALSO_WORDS = ("yes", "no")  # emotes whose names are mostly said for other reasons
_SAYING = {"yes": "Yes yes.", "no": "No no.", "wiggle": "Wiggle wiggle!"}


def side_in(words: str) -> str:
    """A sentence's vector hardly tells left from right, so the word is looked for."""
    sides = _SIDE.findall(words) or [side for side in ("up", "down") if mentions(words, side)]
    return str(sides[-1]).lower() if sides else ""


async def _direction(request: Request) -> Mapping[str, Any]:
    side = side_in(request.words)
    is_idiom = side in ("up", "down") and request.variant == "ahead"  # "straighten up"
    return {"direction": side if side and not is_idiom else request.variant}


@skill(
    "turn or tilt its head",
    ["Look left.", "Turn around.", "Face the front."],
    topic=QUICK,
    read=_direction,
    repeatable=True,
)
async def turn_head(turn: Turn, direction: str) -> str:
    await turn.face(DIRECTIONS[direction])
    return f"I look {direction}."


def body_skills(body: Body, chance: random.Random) -> list[Skill]:
    def known_in(words: str) -> str | None:
        """The longest name of a move that is among the words."""
        words = f"{words} {numbers.in_digits(words)}"  # "move one" is move_1
        named = (x for x in body.moves if mentions(words, x.removeprefix(DANCE_PREFIX)))
        return max((x for x in named if x not in _ALSO_WORDS), key=len, default=None)

    async def which_move(request: Request) -> Mapping[str, Any] | None:
        if name := known_in(request.words):
            start = name.removeprefix(DANCE_PREFIX)[:3]
            order = rf"(?i)^(?:\w+ you |please |now )?(?:do|play|show me)(?: the| your| a)? {start}"
            return Sure(name=name) if re.search(order, request.words) else {"name": name}
        return {"name": request.variant} if request.variant or request.is_sure else None

    @skill(
        "make a gesture, show a feeling or do a move",
        ["Wiggle your antennas.", "Nod your head.", "Look happy.", "Do the wave."],
        topic=QUICK,
        read=which_move,
        recorded=False,
    )
    async def do_move(turn: Turn, name: str) -> str:
        if name not in body.moves:
            return 'I do not know that move. Say "learn this move", and teach me.'
        await turn.move(name)
        turn.record()
        return _SAYING.get(name, "Watch.")

    async def which_dance(request: Request) -> Mapping[str, Any]:
        return {"name": known_in(request.words)}

    @skill("dance", ["Do a dance.", "Dance the chicken peck."], topic=QUICK, read=which_dance)
    async def dance(turn: Turn, name: str | None) -> str:
        dances = [each for each in body.moves if each.startswith(DANCE_PREFIX)]
        name = name or chance.choice(dances or ["happy"])
        await turn.move(name)
        return f"This is {name.removeprefix(DANCE_PREFIX).replace('_', ' ')}. Watch!"

    return [turn_head, do_move, dance]
