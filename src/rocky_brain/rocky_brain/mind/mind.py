"""Answers the teacher. Everything here runs on one asyncio loop, away from the executor.

A turn is answered by the first of these that fits: the stop words, the danger lines, a request
that code carries out, and the language model.
"""

from __future__ import annotations

import contextlib
import time
from collections.abc import AsyncGenerator, Callable

from rocky_brain.learning.learner import Learner, Lesson
from rocky_brain.llm.language_model import LanguageModel, Message, ModelError
from rocky_brain.memory.database import StorageError
from rocky_brain.mind import prompt
from rocky_brain.mind.bookkeeping import Bookkeeping
from rocky_brain.mind.brain_services import BrainServices
from rocky_brain.mind.move_tags import PROMPTED, with_moves
from rocky_brain.mind.plan import Planner
from rocky_brain.mind.reply import Reply, spoken_line
from rocky_brain.mind.requests import KEEP_WATCH, Deed, Requests
from rocky_brain.mind.thought import ReplyRequest, Thought
from rocky_brain.mind.turn_memory import TurnMemories
from rocky_brain.mind.upkeep import Upkeep
from rocky_brain.mind.visit import Visit, Visits
from rocky_brain.settings import ConversationSettings
from rocky_brain.speech import clauses
from rocky_brain.speech.piece import Piece, Tag
from rocky_brain.turns.stop_words import is_stop
from rocky_brain.turns.turn import Outcome
from rocky_brain.understanding import sums
from rocky_brain.understanding.intent import Intent
from rocky_brain.understanding.jobs import Jobs
from rocky_common.errors import RockyError
from rocky_common.health import Health
from rocky_common.live_turn import CueKind

_REMEMBER_CHORD = Piece("", (Tag("remember", 0, CueKind.CHORD),))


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
        jobs = self._jobs = Jobs(model)
        self._planner = Planner(services, settings)
        self._requests = Requests(services, jobs)
        self._visits = Visits(services, self._planner.recall, settings, clock)
        learner = Learner(
            self._memory, services.search, services.intents, services.similarity, jobs
        )
        learner.on_lesson, learner.on_edit = self._learned, self._visits.clear_history
        self.upkeep = Upkeep(self.context, model, learner, jobs, health, clock)
        self.turn_memories = TurnMemories()
        self._bookkeeping = Bookkeeping(
            services, self._visits, self._planner.curiosity, self.turn_memories
        )
        self._thought: Thought | None = None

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
            said, visit = [], self._visits.current
            thought.visit = visit
            async with contextlib.aclosing(self._answer(thought, visit)) as pieces:
                async for piece in pieces:
                    said.append(piece.text)
                    yield piece
            # The model reads this while the reply plays.
            thought.enter(visit, prompt.from_him(self._persona, " ".join(filter(None, said))))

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
        """A committed turn has ended."""
        thought, self._thought = self._thought, None
        self.upkeep.resume()
        try:
            self._bookkeeping.turn_ended(thought, outcome)
        except RockyError as error:
            self._health.problem("learning", str(error))

    def _thought_for(self, request: ReplyRequest) -> Thought:
        if not (self._thought and self._thought.request is request):
            heard = request.heard
            stop = is_stop(heard, self._persona.name)
            words = self._persona.unaddressed(heard)
            danger = None if stop else self._services.safety.assess(heard)
            message = prompt.from_teacher(heard, speaker=request.speaker)
            reading = self._services.intents.read(words)
            self._thought = Thought(request, reading, stop, danger, message)
        return self._thought

    async def _answer(self, thought: Thought, visit: Visit) -> AsyncGenerator[Piece]:
        request, lines = thought.request, self._persona.lines
        if not thought.is_stop:
            thought.deed = await self._requests.deed_for(
                request.heard, request.speaker, thought.reading, visit.offered
            )
        if not (thought.is_stop or thought.deed):
            async with contextlib.aclosing(self._written(thought, visit)) as pieces:
                async for piece in pieces:
                    yield piece
        await request.committed.wait()
        line = lines.hushed if thought.is_stop else ""
        if thought.deed:
            line = await self._carry_out(thought, thought.deed)
        elif thought.reading.intent.tells and thought.write_failed:
            line = lines.memory_failed
        elif thought.utterance and thought.sounds_like_a_lesson:
            yield _REMEMBER_CHORD
        for piece in spoken_line(self._persona, line):
            yield piece

    async def _written(self, thought: Thought, visit: Visit) -> AsyncGenerator[Piece]:
        request, settings = thought.request, self._settings
        is_sum = thought.reading.intent is Intent.SUM
        result = await sums.worked_out(self._jobs, request.heard) if is_sum else ""
        plan = self._planner.plan(request.heard, request.speaker, thought.reading, visit, result)
        thought.plan, thought.message = plan, plan.message
        repeats = visit.repeats if settings.drop_repeats else None
        persona = with_moves(self._persona, self._memory)
        reply = Reply(persona, plan, settings.first_clause_words, repeats, self._clock)
        messages, is_exact = [*self.context(), plan.message], thought.reading.intent.asks_memory
        stream = self._model.stream(messages, prompt.REPLY_TOKENS, greedy=is_exact or is_sum)
        async with contextlib.aclosing(stream):
            async for text in stream:
                request.first_token()
                for piece in reply.feed(text):
                    yield piece
                if reply.complete:
                    break
        ending = reply.finish()
        thought.held_back = reply.held_back
        if reply.as_written:
            said = prompt.from_him(self._persona, " ".join(reply.said))
            thought.as_written[said] = Message("assistant", reply.as_written)
        if not (reply.said or reply.held_back):
            raise ModelError("the language model gave an empty reply")
        for piece in ending:
            yield piece

    async def _carry_out(self, thought: Thought, deed: Deed) -> str:
        try:
            if not deed.teaches:
                self._discard_words(thought)
            if deed.erases:  # the visit may hold the words even if no fact does
                self._visits.clear_history()
            if deed.tool:
                thought.request.used_tool(deed.tool, deed.tool == KEEP_WATCH)
            return await deed.run()
        except StorageError as error:
            self._health.problem("learning", str(error))
            return self._persona.lines.memory_failed

    def _discard_words(self, thought: Thought) -> None:
        if utterance := thought.utterance:
            thought.utterance = None
            self._memory.utterances.settle(utterance.id)

    def _learned(self, lesson: Lesson) -> None:
        self._visits.reflect_on(lesson)
        self.turn_memories.learned(lesson)
