"""What he may draw on when he speaks first."""

from __future__ import annotations

import re
from datetime import date, timedelta

from rocky_brain.memory.people import GUEST
from rocky_brain.memory.store import Memory
from rocky_brain.understanding import dates
from rocky_brain.understanding.intent import Intent, IntentReader
from rocky_brain.understanding.viewpoint import Viewpoint
from rocky_skills.builtin.speaking_first import Plan

_STILL_TO_COME = re.compile(r"(?i)\b(?:is|are|am|have an?|will)\b")


class KnownHousehold:
    """A `rocky_skills.builtin.speaking_first.Household`."""

    def __init__(self, memory: Memory, intents: IntentReader) -> None:
        self._memory, self._intents = memory, intents

    def names(self) -> list[str]:
        return [each.name for each in self._memory.people.all()]

    def plans(self, speaker: str, days: int) -> list[Plan]:
        view, facts = Viewpoint(self._memory.people, self._intents, speaker), self._memory.facts
        if view.person == GUEST:  # one guest cannot be told from the next
            return []
        today, found = date.fromtimestamp(self._memory.database.clock()), []
        for day in (today - timedelta(ago) for ago in range(1, days + 1)):
            dated = re.compile(rf"(?i),? ?\bon {dates.written(day)}\b,?")
            for fact in facts.some(facts.ids_with(dates.written(day), view.person)):
                text, count = dated.subn("", fact.text)
                told = date.fromtimestamp(fact.said_at)
                is_plan = told < day or (told == day and _STILL_TO_COME.search(text))
                is_sad = self._intents.read(text).intent is Intent.BAD_NEWS
                if count and is_plan and not (is_sad or view.is_secret(fact)):
                    found.append(Plan(text.strip(" ."), day))
        return found

    def asked_about(self, speaker: str, plan: Plan) -> None:
        visit = self._memory.visits.last(speaker)
        if visit and dates.written(plan.day) in visit.follow_up:
            self._memory.visits.mark_greeted(visit.id)
