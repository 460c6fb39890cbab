"""Answers the teacher. Everything here runs on one asyncio loop, away from the executor.

A turn is answered by the first of these that fits: the stop words, the danger lines, a request
that code carries out, and the language model.
"""

from __future__ import annotations

import asyncio
import contextlib
import time
from collections.abc import AsyncGenerator, Callable
from dataclasses import dataclass, field

from rocky_brain.learning.learner import Learner, Lesson
from rocky_brain.llm.language_model import LanguageModel, Message, ModelError
from rocky_brain.memory import text as texts
from rocky_brain.memory.utterances import Utterance
from rocky_brain.mind import prompt
from rocky_brain.mind.brain_services import BrainServices
from rocky_brain.mind.move_tags import PROMPTED, with_moves
from rocky_brain.mind.plan import Plan, Planner
from rocky_brain.mind.reply import Reply, spoken_line
from rocky_brain.mind.requests import KEEP_WATCH, Deed, Requests
from rocky_brain.mind.turn_memory import TurnMemories, TurnMemory
from rocky_brain.mind.upkeep import Upkeep
from rocky_brain.mind.visit import Visit, Visits
from rocky_brain.safety.responder import Response
from rocky_brain.settings import ConversationSettings
from rocky_brain.speech import clauses
from rocky_brain.speech.piece import Piece, Tag
from rocky_brain.turns.stop_words import is_stop
from rocky_brain.turns.turn import Outcome
from rocky_brain.understanding.intent import Intent, Reading, sentences
from rocky_brain.understanding.jobs import Jobs
from rocky_common.errors import RockyError
from rocky_common.health import Health
from rocky_common.live_turn import CueKind

_REMEMBER_CHORD = Piece("", (Tag("remember", 0, CueKind.CHORD),))


@dataclass(frozen=True)
class ReplyRequest:
    """One request for a reply. Until `committed` is set it is a draft, and must change nothing."""

    heard: str
    speaker: str = ""
    first_token: Callable[[], None] = lambda: None
    #: Takes the tool's name, and whether it would do no harm to run it again.
    used_tool: Callable[[str, bool], None] = lambda *_: None
    committed: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass
class _Thought:
    """A turn, from the mind's side."""

    request: ReplyRequest
    reading: Reading
    is_stop: bool
    danger: Response | None
    message: Message  # the teacher's turn, as the model is shown it
    deed: Deed | None = None
    plan: Plan | None = None
    held_back: bool = False
    utterance: Utterance | None = None  # the words, once they are on disk
    write_failed: bool = False
    exchange: list[Message] = field(default_factory=list)  # its place in the history


class Mind:
    def __init__(
        self,
        model: LanguageModel,
        services: BrainServices,
        settings: ConversationSettings,
        health: Health,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._model, self._services, self._settings = model, services, settings
        self._persona, self._memory, self._health = services.persona, services.memory, health
        self._clock = clock
        jobs = Jobs(model)
        self._planner = Planner(services, settings)
        self._requests = Requests(services, jobs)
        self._visits = Visits(services, self._planner.recall, settings, clock)
        learner = Learner(
            self._memory, services.search, services.intents, services.similarity, jobs
        )
        learner.on_lesson, learner.on_edit = self._learned, self._visits.clear_history
        self.upkeep = Upkeep(self.context, model, learner, jobs, health, clock)
        self.turn_memories = TurnMemories()
        self._thought: _Thought | None = None

    def context(self) -> list[Message]:
        """The prompt, up to the teacher's next words."""
        persona = with_moves(self._persona, self._memory, PROMPTED)
        opening = prompt.opening(persona, self._memory.facts.count())
        return opening + self._visits.current.history.messages

    async def reply(self, request: ReplyRequest) -> AsyncGenerator[Piece]:
        with self.upkeep.paused():
            thought = self._thought_for(request)
            if thought.danger:  # before anything that needs the model or the memory
                for piece in clauses.split(thought.danger.text, first_words=8):
                    yield piece
                return
            said = []
            async with contextlib.aclosing(self._answer(thought)) as pieces:
                async for piece in pieces:
                    said.append(piece.text)
                    yield piece
            # The model reads this while the reply plays.
            self._enter(thought, " ".join(filter(None, said)))

    def commit(self, request: ReplyRequest) -> None:
        """The turn is real: its words go to disk before he has said any of his own."""
        thought = self._thought_for(request)
        self._services.watch.end()
        self._services.safety.note(request.heard, thought.danger, request.speaker)
        if not (thought.is_stop or thought.danger):
            try:
                thought.utterance = self._memory.utterances.add(
                    request.heard, request.speaker, self._visits.current.last_question
                )
                self._health.clear("learning")
            except RockyError as error:
                thought.write_failed = True
                self._health.problem("learning", str(error))
        request.committed.set()

    def take_back(self) -> None:
        """The last turn was half a sentence, which will come again whole."""
        if thought := self._thought:
            self._thought = None
            thought.exchange.clear()
            with contextlib.suppress(RockyError):
                self._discard_words(thought)

    def conclude(self, outcome: Outcome) -> None:
        """A committed turn has ended. History keeps what was played, not what was written."""
        thought, self._thought = self._thought, None
        try:
            if thought and thought.request.heard == outcome.heard:
                self._enter(thought, outcome.spoken)
                self._take_stock(thought, outcome)
            elif outcome.spoken:
                self._visits.current.history.add([Message("assistant", outcome.spoken)])
            self._visits.turn_ended()
        except RockyError as error:
            self._health.problem("learning", str(error))
        self.upkeep.resume()

    def _thought_for(self, request: ReplyRequest) -> _Thought:
        if not (self._thought and self._thought.request is request):
            heard = request.heard
            stop = is_stop(heard, self._persona.name)
            words = self._persona.unaddressed(heard)
            danger = None if stop else self._services.safety.assess(heard)
            message = prompt.from_teacher(heard, speaker=request.speaker)
            reading = self._services.intents.read(words)
            self._thought = _Thought(request, reading, stop, danger, message)
        return self._thought

    async def _answer(self, thought: _Thought) -> AsyncGenerator[Piece]:
        request, visit, lines = thought.request, self._visits.current, self._persona.lines
        if not thought.is_stop:
            thought.deed = await self._requests.deed_for(request.heard, thought.reading, visit)
        if not (thought.is_stop or thought.deed):
            async with contextlib.aclosing(self._written(thought, visit)) as pieces:
                async for piece in pieces:
                    yield piece
        await request.committed.wait()
        visit.offered = []
        line = lines.hushed if thought.is_stop else ""
        if thought.deed:
            line = await self._carry_out(thought, thought.deed)
        elif thought.reading.intent.tells and thought.write_failed:
            line = lines.memory_failed
        elif thought.utterance and self._sounds_like_a_lesson(thought.reading):
            yield _REMEMBER_CHORD
        for piece in spoken_line(self._persona, line):
            yield piece

    async def _written(self, thought: _Thought, visit: Visit) -> AsyncGenerator[Piece]:
        request, settings = thought.request, self._settings
        plan = self._planner.plan(request.heard, request.speaker, thought.reading, visit)
        thought.plan, thought.message = plan, plan.message
        repeats = visit.repeats if settings.drop_repeats else None
        persona = with_moves(self._persona, self._memory)
        reply = Reply(persona, plan, settings.first_clause_words, repeats, self._clock)
        stream = self._model.stream([*self.context(), plan.message], prompt.REPLY_TOKENS)
        async with contextlib.aclosing(stream):
            async for text in stream:
                request.first_token()
                for piece in reply.feed(text):
                    yield piece
                if reply.complete:
                    break
        ending = reply.finish()
        thought.held_back = reply.held_back
        if not (reply.said or reply.held_back):
            raise ModelError("the language model gave an empty reply")
        for piece in ending:
            yield piece

    async def _carry_out(self, thought: _Thought, deed: Deed) -> str:
        if not deed.teaches:
            self._discard_words(thought)
        if deed.erases:  # the visit may hold the words even if no fact does
            self._visits.clear_history()
        if deed.tool:
            thought.request.used_tool(deed.tool, deed.tool == KEEP_WATCH)
        return await deed.run()

    def _discard_words(self, thought: _Thought) -> None:
        if utterance := thought.utterance:
            thought.utterance = None
            self._memory.utterances.settle(utterance.id)

    @staticmethod
    def _sounds_like_a_lesson(reading: Reading) -> bool:
        return (
            reading.intent in (Intent.STATEMENT, Intent.SECRET) and len(reading.point.split()) > 2
        )

    def _enter(self, thought: _Thought, spoken: str) -> None:
        """Put the turn in the history, or put right what is there."""
        if thought.deed and thought.deed.erases:
            return
        visit, is_new = self._visits.current, not thought.exchange
        thought.exchange[:] = [thought.message, Message("assistant", spoken)] if spoken else []
        if is_new and spoken:
            visit.history.add(thought.exchange)
        visit.words |= texts.stems(thought.message.content)

    def _take_stock(self, thought: _Thought, outcome: Outcome) -> None:
        visit, plan, reading = self._visits.current, thought.plan, thought.reading
        recalled = tuple(self._memory.facts.some(x.id for x in plan.recalled)) if plan else ()
        promoted = []
        if reading.intent is Intent.CONFIRMATION and visit.last_answer:
            known = self._memory.facts.some([visit.last_answer.id])
            promoted = [self._memory.facts.promote(fact.id) for fact in known]
        used = TurnMemory(outcome.turn_id, recalled, tuple(promoted), thought.held_back)
        self.turn_memories.turn_ended(used, thought.utterance)
        if not plan:
            visit.last_heard, visit.last_question, visit.last_answer = "", "", None
            return
        asked = [each for each in sentences(outcome.spoken) if each.endswith("?")]
        visit.last_heard, visit.last_question = outcome.heard, "".join(asked[-1:])
        answered = plan.recalled and reading.intent.asks_memory and not thought.held_back
        visit.last_answer = plan.recalled[0] if answered else None
        visit.repeats.note(outcome.spoken)
        self._planner.curiosity.turn_ended(reading.intent, plan.wonder, outcome.spoken)
        if plan.guard and plan.guard.untaught and thought.utterance:
            self._planner.curiosity.could_not_answer(reading.point, thought.utterance)

    def _learned(self, lesson: Lesson) -> None:
        self._visits.reflect_on(lesson)
        self.turn_memories.learned(lesson)
