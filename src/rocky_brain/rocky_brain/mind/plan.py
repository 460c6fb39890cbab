"""Everything that is decided about a turn before the model writes. Deciding changes nothing."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from rocky_brain.character import reflection, reflexes, sleep_watch
from rocky_brain.learning import english, learner, pronouns, sentences
from rocky_brain.learning.sentences import Clause, Form
from rocky_brain.llm.language_model import Message, ToolCall
from rocky_brain.memory import text as wording
from rocky_brain.mind import prompt
from rocky_brain.mind.brain_services import BrainServices
from rocky_brain.mind.recall import Recall, Recollection
from rocky_brain.mind.visit import Visit
from rocky_brain.naivety.guard import Guard
from rocky_brain.naivety.vocabulary import Vocabulary
from rocky_brain.settings import ConversationSettings


@dataclass(frozen=True)
class Plan:
    clauses: list[Clause]
    calls: list[ToolCall]  # what the words ask of the tools, whatever the model makes of them
    recollection: Recollection
    message: Message  # the teacher's turn, as the model is shown it
    words: set[str]  # its stems
    guard: Guard | None
    triggered: bool = False  # its one call is the whole reply
    reflex: str = ""  # or this line is

    @property
    def needs_model(self) -> bool:
        has_a_line = self.calls_for("forget_fact") or self.calls_for("keep_watch")
        return not (self.triggered or self.reflex or has_a_line)

    @property
    def may_change_subject(self) -> bool:
        """The teacher is not quizzing him, leaving, or in trouble."""
        leaving = reflection.is_farewell(self.message.content)
        return not (self.recollection.quizzed or leaving or self.words & english.TROUBLES)

    @property
    def only_asks(self) -> bool:
        """Apart from small talk, the words are all questions."""
        forms = {each.form for each in self.clauses if not sentences.is_chatter(each.text)}
        return bool(self.recollection.question) and forms <= {Form.QUESTION} and not self.calls

    def calls_for(self, tool: str) -> bool:
        return any(call.name == tool for call in self.calls)


class Planner:
    def __init__(self, faculties: BrainServices, settings: ConversationSettings) -> None:
        self._search, self._tools = faculties.search, faculties.tools
        self._vocabulary = Vocabulary(faculties.persona)
        self._recall = Recall(self._search, self._vocabulary, settings.recalled_facts)
        self._guarded = settings.naivety_guard
        self._lines = faculties.persona.lines

    def plan(self, heard: str, visit: Visit) -> Plan:
        clauses = sentences.read(heard)
        message, words = prompt.from_teacher(heard), wording.stems(heard)
        if line := reflexes.reflex(heard, self._lines):
            return Plan(clauses, [], Recollection(), message, words, None, reflex=line)
        if call := self._tools.triggered_by(heard):
            return Plan(clauses, [call], Recollection(), message, words, None, triggered=True)
        calls = learner.lessons(heard, clauses, visit.last, self._search)
        if sleep_watch.is_bedtime(heard, clauses):
            calls.append(ToolCall("keep_watch", {}))
        # What is being corrected or forgotten must not be shown as the truth.
        revising = any(call.name in ("correct_fact", "forget_fact") for call in calls)
        topic = pronouns.topic(visit.last.taught or visit.last.recalled) or ""
        recalled = Recollection() if revising else self._recall(clauses, topic)
        if recalled.untaught and (calls or not self._guarded):  # "I keep bees. Do you like bees?"
            recalled = Recollection(question=recalled.question)
        untaught = recalled.untaught
        facts = [prompt.offered(fact) for fact in recalled.facts]
        message = prompt.from_teacher(heard, facts, untaught=untaught)
        words = wording.stems(" ".join([heard, *facts]))
        guard = Guard(
            self._vocabulary,
            visit.words | words,
            partial(self._was_taught, recalled),
            quizzed=recalled.quizzed,
            untaught=recalled.question if untaught else "",
        )
        return Plan(clauses, calls, recalled, message, words, guard if self._guarded else None)

    def subjects(self, heard: str) -> list[str]:
        """What an utterance was about. Numbers may be secrets, and say little."""
        return [word for word in self._vocabulary.foreign(heard, set()) if word.isalpha()][-3:]

    def _was_taught(self, recalled: Recollection, sentence: str, foreign: list[str]) -> bool:
        """In chat, any fact may supply a word. In an answer, one fact on the subject must."""
        needed = wording.stems(" ".join(foreign))
        if not recalled.quizzed:
            return all(map(self._search.has_word, wording.content_words(" ".join(foreign))))
        subject = wording.stems(recalled.question)
        hits = self._search.find(f"{recalled.question[-500:]} {sentence[-500:]}", 5)
        told = (wording.stems(hit.fact.text) for hit in hits)
        return any(needed <= stems and subject & stems for stems in told)
