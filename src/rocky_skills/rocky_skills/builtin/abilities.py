"""Saying what he can do, and what he cannot."""

from __future__ import annotations

import random
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rocky_skills import Request, Skill, Turn, skill
from rocky_skills.arguments import mentions
from rocky_skills.language.names import plain
from rocky_skills.matcher import CANNOT

_MOST_OF_ONE_TOPIC = 6
_BEYOND_DOUBT = 0.7  # below this the language model answers, and is told what he cannot do


def listed(skills: Sequence[Skill]) -> dict[str, list[Skill]]:
    """Those that can be asked for now, by topic."""
    topics: dict[str, list[Skill]] = {}
    for each in skills:
        if each.topic and each.examples and each.available():
            topics.setdefault(each.topic, []).append(each)
    return topics


async def _plainly(request: Request) -> Mapping[str, Any] | None:
    return {} if request.likelihood >= _BEYOND_DOUBT else None


def ability_skills(skills: Callable[[], Sequence[Skill]], chance: random.Random) -> list[Skill]:
    @skill("list the things that it can do", ["What can you do?"], topic="Help", repeatable=True)
    def list_skills(turn: Turn) -> str:
        """One example of each topic, and others next time; or more of a topic that is named."""
        topics = listed(skills())
        del topics["Help"]
        asked = {
            x: topics[x] for x in topics if mentions(turn.heard, x.split()[0].replace("-", " "))
        }
        lines = []
        for name, among in (asked or topics).items():
            some = chance.sample(among, min(_MOST_OF_ONE_TOPIC if asked else 1, len(among)))
            examples = " Or ".join(f'"{plain(each.examples[0])}"' for each in some)
            lines.append(f"For {name.lower()}, say {examples}")
        return f"Many things! {' '.join(lines)} And you can teach me anything."

    @skill("do something else", name=CANNOT, topic="", read=_plainly, recorded=False, teaches=True)
    def cannot(turn: Turn) -> str:
        return chance.choice(
            (
                "Sorry, I cannot do that. This robot has no hands, legs, phone or internet.",
                'I cannot do that. I wish I could! Ask "what can you do", and I tell you.',
                "Sorry, I cannot do that from this table. You will need a human for it.",
            )
        )

    return [list_skills, cannot]
