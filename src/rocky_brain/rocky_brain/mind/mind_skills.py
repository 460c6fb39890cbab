"""Sets up the skills: what they may read of the mind, and those that only the mind can do."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import Any

from rocky_brain.learning.forgetting import Forgetting
from rocky_brain.mind.brain_services import BrainServices
from rocky_brain.mind.visit import Visits
from rocky_brain.skills.forget import forget_skill
from rocky_brain.understanding.intent import Intent
from rocky_brain.understanding.jobs import Jobs
from rocky_brain.understanding.viewpoint import Viewpoint
from rocky_common.health import Health
from rocky_skills import Request, Turn, skill
from rocky_skills.matcher import QUICK
from rocky_skills.ports import Surroundings
from rocky_skills.runner import Runner
from rocky_skills.store import Store

_ASKS_MEMORY = 0.6  # the classifier's probability


def skill_runner(
    services: BrainServices, jobs: Jobs, visits: Visits, health: Health, clock: Callable[[], float]
) -> Runner:
    memory, lines = services.memory, services.persona.lines

    def facts(about: str, most: int, speaker: str) -> list[str]:
        if about:
            found = [hit.fact for hit in services.search.find(about, 2 * most) if hit.near]
        else:
            found = memory.facts.newest(2 * most)
        view = Viewpoint(memory.people, services.intents, speaker)
        told = (fact.text for fact in found if view.owns(fact) and not view.is_secret(fact))
        return list(itertools.islice(told, most))

    @skill(
        "keep watch, because the person is going to sleep now",
        ["I'm going to bed."],
        topic="Company",
        repeatable=True,
        teaches=True,
        takes_floor=True,
    )
    def keep_watch(turn: Turn) -> str:
        services.watch.begin()
        return lines.keeping_watch

    async def unless_a_lesson(request: Request) -> dict[str, Any] | None:
        """In "I told you my code. Say it back", it is not his last reply that is wanted."""
        odds = services.intents.odds(request.words)
        return None if odds[Intent.PERSONAL_QUESTION] > _ASKS_MEMORY else {}

    @skill(
        "repeat what it has just said",
        ["Say that again."],
        topic=QUICK,
        read=unless_a_lesson,
        repeatable=True,
    )
    def say_again(turn: Turn) -> str:
        """From the history, which an erasure empties."""
        said = [each for each in visits.current.history.messages if each.role == "assistant"]
        return said[-1].content if said else "I have said nothing that I can repeat."

    store = Store(memory.database.path.parent, memory.database.clock, clock)
    surroundings = Surroundings(jobs, store, facts, memory.utterances.add, erasures=memory.erasures)
    runner = Runner(services.intents, surroundings, health)
    forgetting = Forgetting(memory, services.search, services.similarity, services.intents, jobs)
    runner.add(say_again, keep_watch, forget_skill(forgetting, jobs, lines, visits.clear_history))
    return runner
