"""What a turn that has ended leaves behind: in the visit, in the memory and on the console."""

from __future__ import annotations

from rocky_brain.character.curiosity import Curiosity
from rocky_brain.mind import prompt
from rocky_brain.mind.brain_services import BrainServices
from rocky_brain.mind.thought import Thought
from rocky_brain.mind.turn_memory import TurnMemories, TurnMemory
from rocky_brain.mind.visit import Visit, Visits
from rocky_brain.turns.turn import Outcome
from rocky_brain.understanding.intent import Intent, sentences


class Bookkeeping:
    def __init__(
        self,
        services: BrainServices,
        visits: Visits,
        curiosity: Curiosity,
        turn_memories: TurnMemories,
    ) -> None:
        self._persona, self._facts, self._visits = services.persona, services.memory.facts, visits
        self._curiosity, self._turn_memories = curiosity, turn_memories

    def turn_ended(self, thought: Thought | None, outcome: Outcome) -> None:
        """History keeps what was played, not what was written."""
        reply = prompt.from_him(self._persona, outcome.spoken)
        if thought and thought.request.heard == outcome.heard:
            visit = thought.visit or self._visits.current
            thought.enter(visit, reply)
            self._confirm_and_publish(thought, visit, outcome.turn_id)
            self._keep_the_thread(thought, visit, outcome)
        elif outcome.spoken:  # words that he was given to say
            self._visits.current.history.add([reply])
        self._visits.turn_ended()

    def _confirm_and_publish(self, thought: Thought, visit: Visit, turn_id: int) -> None:
        """Agreeing with his answer promotes the fact from which he answered."""
        shown = thought.plan.recalled if thought.plan else ()
        recalled = tuple(self._facts.some(fact.id for fact in shown))
        promoted = []
        if thought.plan and thought.reading.intent is Intent.CONFIRMATION and visit.last_answer:
            promoted = [self._facts.promote(x.id) for x in self._facts.some([visit.last_answer.id])]
        used = TurnMemory(turn_id, recalled, tuple(promoted), thought.held_back)
        self._turn_memories.turn_ended(used, thought.utterance)

    def _keep_the_thread(self, thought: Thought, visit: Visit, outcome: Outcome) -> None:
        """Note what the next turn may refer to."""
        plan, reading = thought.plan, thought.reading
        visit.repeats.note(outcome.spoken)
        visit.has_just_acted = thought.call is not None
        if not plan or visit is not self._visits.current:
            visit.last_heard, visit.last_question, visit.last_answer = "", "", None
            return
        visit.person = plan.person
        if plan.is_private:
            visit.confided.add(plan.person)
        asked = [each for each in sentences(outcome.spoken) if each.endswith("?")]
        visit.last_heard, visit.last_question = outcome.heard, "".join(asked[-1:])
        if asked and plan.guard and plan.guard.untaught:  # "Will you tell me?" hands it back
            visit.last_question = plan.guard.untaught
        answered = outcome.spoken and reading.intent.asks_memory and not thought.held_back
        visit.last_answer = plan.recalled[0] if answered and plan.recalled else None
        self._curiosity.turn_ended(reading.intent, plan.wonder, outcome.spoken)
        if plan.guard and plan.guard.untaught and thought.utterance:
            self._curiosity.could_not_answer(reading.point, thought.utterance)
