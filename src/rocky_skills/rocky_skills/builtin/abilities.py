"""Saying what he can do, and what he cannot."""

from __future__ import annotations

import random
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rocky_skills import Request, Skill, Sure, Turn, skill
from rocky_skills.arguments import mentions
from rocky_skills.language.names import plain
from rocky_skills.matcher import CANNOT

_MOST_OF_ONE_TOPIC = 6
_TOPICS_SHOWN = 3  # with an example, when none is named
_BEYOND_DOUBT = 0.7  # the classifier's probability from which the language model is not asked
_LIKELY = 0.35  # and from which it is
_BRIEF = 14  # words
_ERRAND = (
    "Is the person telling the robot to do a job, rather than chatting or asking about something?"
)


def listed(skills: Sequence[Skill]) -> dict[str, list[Skill]]:
    """Those that can be asked for now, by topic."""
    topics: dict[str, list[Skill]] = {}
    for each in skills:
        if each.topic and each.examples and each.available():
            topics.setdefault(each.topic, []).append(each)
    return topics


async def _is_an_errand(request: Request) -> Mapping[str, Any] | None:
    """Left to the language model, an errand is often answered as if he had run it."""
    if request.likelihood >= _BEYOND_DOUBT:
        return {}
    # The model takes much chat for an errand, so it is asked only about a short, likely one.
    is_brief = len(request.words.split()) <= _BRIEF and not re.search(r"[.!?] \w", request.words)
    if not is_brief or request.likelihood < _LIKELY or request.verdict is False:
        return None
    return Sure() if await request.judge(_ERRAND) else None


def _examples(skills: Sequence[Skill]) -> str:
    return "Say " + " Or ".join(f'"{plain(each.examples[0])}"' for each in skills)


def ability_skills(skills: Callable[[], Sequence[Skill]], chance: random.Random) -> list[Skill]:
    @skill("list the things that it can do", ["What can you do?"], topic="Help", repeatable=True)
    def list_skills(turn: Turn) -> str:
        """The topics and a few examples, or more examples of a topic that is named."""
        topics = listed(skills())
        del topics["Help"]
        for name, among in topics.items():
            if mentions(turn.heard, name.split()[0].replace("-", " ")):
                return _examples(chance.sample(among, min(_MOST_OF_ONE_TOPIC, len(among))))
        some = chance.sample([*topics.values()], min(_TOPICS_SHOWN, len(topics)))
        examples = _examples([among[0] for among in some])
        names = ", ".join(topics).lower()
        return f'Many things! {names}. {examples} For more, ask "what can you do with time".'

    @skill(
        "do something else", name=CANNOT, topic="", read=_is_an_errand, recorded=False, teaches=True
    )
    def cannot(turn: Turn) -> str:
        return chance.choice(
            (
                "Sorry, I cannot do that. This robot has no hands, legs, phone or internet.",
                'I cannot do that. I wish I could! Ask "what can you do", and I tell you.',
                "Sorry, I cannot do that from this table. You will need a human for it.",
            )
        )

    return [list_skills, cannot]
