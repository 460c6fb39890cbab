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
from rocky_skills.prompts import prompts

_MOST_OF_ONE_TOPIC = 6
_TOPICS_SHOWN = 3  # with an example, when none is named
_BEYOND_DOUBT = 0.85  # the classifier's probability from which the language model is not asked
_LIKELY, _BRIEF = 0.1, 14  # from which, and up to how many words, any wording is put to it
_AS_A_REQUEST = re.compile(r"(?i)\b(?:(?:can|could|will|would) you|please|you to|for (?:me|us))\b")
_IS_ERRAND = 0.7  # the language model's probability, where the classifier adds nothing
#: By what he lacks, which is the second word of the label in data/requests/cannot.yaml.
_REFUSALS = {
    "hands": (
        "If only! But I cannot: this body has no hands and no legs.",
        "Sorry, friend, I cannot. This robot is stuck on a table, with no hands.",
    ),
    "message": (
        "Sorry, friend, I cannot call or write to anyone. But I can set you a reminder.",
        "If only! But I cannot reach anyone outside this room.",
    ),
    "online": (
        "Sorry, friend, I cannot. I have no internet, and no lists or calendar but my reminders.",
        "I cannot, with no internet here. A human with a phone can.",
    ),
    "device": (
        "Sorry, friend, I cannot. I am not connected to that machine.",
        "If only! But I cannot work any machine except this one.",
    ),
}


def listed(skills: Sequence[Skill]) -> dict[str, list[Skill]]:
    """Those that can be asked for now, by topic."""
    topics: dict[str, list[Skill]] = {}
    for each in skills:
        if each.topic and each.examples and each.available():
            topics.setdefault(each.topic, []).append(each)
    return topics


async def _is_an_errand(request: Request) -> Mapping[str, Any] | None:
    """Left to the language model, an errand is often answered as if he had run it."""
    if request.likelihood < _BEYOND_DOUBT:
        is_likely = request.likelihood >= _LIKELY and len(request.words.split()) <= _BRIEF
        if not (is_likely or _AS_A_REQUEST.search(request.words)):
            return None
        odds = await request.model.choose(prompts()["errand"], f'Said: "{request.words}"')
        if odds["yes"] < _IS_ERRAND * (1 - request.likelihood):
            return None
    return Sure(lacks=request.variant)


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
    def cannot(turn: Turn, lacks: str) -> str:
        return chance.choice(_REFUSALS[lacks])

    return [list_skills, cannot]
