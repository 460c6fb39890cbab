"""Answers the teacher. Everything here runs on one asyncio loop, away from the executor.

A turn is answered by the first of these that fits: the stop words, the danger lines, a skill,
and the language model.
"""

from __future__ import annotations

import contextlib
import functools
from collections.abc import AsyncGenerator, Callable

from rocky_brain.learning.learner import Learner, Lesson
from rocky_brain.llm.language_model import LanguageModel, Message, ModelError
from rocky_brain.memory.people import GUEST
from rocky_brain.mind import prompt
from rocky_brain.mind.bookkeeping import Bookkeeping
from rocky_brain.mind.brain_services import BrainServices
from rocky_brain.mind.meetings import Meetings
from rocky_brain.mind.mind_skills import skill_runner
from rocky_brain.mind.move_tags import PROMPTED, with_moves
from rocky_brain.mind.plan import Plan, Planner
from rocky_brain.mind.reply import Reply, spoken_line
from rocky_brain.mind.skill_reply import SkillReply
from rocky_brain.mind.thought import ReplyRequest, Thought
from rocky_brain.mind.turn_memory import TurnMemories
from rocky_brain.mind.upkeep import Upkeep
from rocky_brain.mind.visit import Visit, Visits
from rocky_brain.settings import ConversationSettings
from rocky_brain.speech import clauses
from rocky_brain.speech.piece import Piece, Tag
from rocky_brain.turns.stop_words import is_stop
from rocky_brain.turns.turn import Outcome
from rocky_brain.understanding.intent import is_risky, reconsidered
from rocky_brain.understanding.jobs import Jobs
from rocky_common.errors import RockyError
from rocky_common.health import Health
from rocky_common.live_turn import CueKind
from rocky_skills.matcher import Call
from rocky_skills.runner import OwnTurn
from rocky_skills.store import uptime

_REMEMBER_CHORD = Piece("", (Tag("remember", 0, CueKind.CHORD),))
_NOTHING_DONE = "you have not done or set anything: do not say that you did, or will"


class Mind:
    def __init__(
        self,
        model: LanguageModel,
        services: BrainServices,
        settings: ConversationSettings,
        health: Health,
        clock: Callable[[], float] = uptime,
    ) -> None:
        self._model, self._services, self._settings = model, services, settings
        self._persona, self._memory, self._health = services.persona, services.memory, health
        self._clock = clock
        jobs = self._jobs = Jobs(model)
        self._meetings = Meetings(services, jobs, health)
        self._planner = Planner(services, settings)
        self._visits = Visits(services, settings, clock)
        self.skills = skill_runner(services, jobs, self._visits, health, clock)
        learner = Learner(
            self._memory,
            services.search,
            services.intents,
            services.similarity,
            services.entails,
            services.safety.detector,
            jobs,
            self._persona.uncalled,
        )
        learner.on_lesson, learner.on_edit = self._learned, self._visits.clear_history
        self.upkeep = Upkeep(self.context, model, learner, jobs, health, clock)
        self.turn_memories = TurnMemories()
        self._bookkeeping = Bookkeeping(
            services, self._visits, self._planner.curiosity, self.turn_memories
        )
        self._thought: Thought | None = None
        self._own_turn: tuple[OwnTurn, list[str]] | None = None  # and the words of it

    def context(self) -> list[Message]:
        """The prompt, up to the teacher's next words."""
        persona = with_moves(self._persona, self._memory, PROMPTED)
        opening = prompt.opening(persona, self._memory.facts.count())
        return opening + self._visits.current.history.messages

    def anticipate(self, words: str) -> None:
        """The person is still speaking, and has said this much."""
        self.upkeep.anticipate(self._persona.uncalled(words))

    async def reply(self, request: ReplyRequest) -> AsyncGenerator[Piece]:
        with self.upkeep.paused():
            thought = self._thought_for(request)
            if thought.danger:  # before anything that needs the model or the memory
                for piece in clauses.split(thought.danger.text, first_words=8):
                    yield piece
                return
            said, visit = [], self._visits.turn_to(request.speaker)
            thought.visit = visit
            async with contextlib.aclosing(self._answer(thought, visit)) as pieces:
                async for piece in pieces:
                    said.append(piece.text)
                    yield piece
            # The model reads this while the reply plays.
            thought.enter(visit, prompt.from_him(self._persona, " ".join(filter(None, said))))
            self._visits.make_room()

    async def speak_up(self, call: OwnTurn, request: ReplyRequest) -> AsyncGenerator[Piece]:
        """A turn of his own, which a skill has asked for."""
        words: list[str] = []
        self._own_turn = call, words
        with self.upkeep.paused():
            async with contextlib.aclosing(self._performed(call, request)) as pieces:
                async for piece in pieces:
                    words += piece.text.split()
                    yield piece

    def commit(self, request: ReplyRequest) -> None:
        """The turn is real: its words go to disk before he has said any of his own."""
        thought = self._thought_for(request)
        self._services.watch.end()
        self._services.safety.note(request.heard, thought.danger, request.speaker)
        if thought.danger:
            self.skills.release_floor()
        elif not thought.is_stop:
            try:
                thought.utterance = self._memory.utterances.add(
                    request.heard, request.speaker, self._visits.current.last_question
                )
                self._health.clear("learning")
            except RockyError as error:
                thought.write_failed = True
                self._health.problem("learning", str(error))
            self._meetings.commit(thought)
        request.committed.set()

    def take_back(self) -> None:
        """The last turn was half a sentence, which will come again whole."""
        if thought := self._thought:
            self._thought = None
            thought.exchange.clear()
            self.skills.taken_back()
            self._discard_words(thought)

    def conclude(self, outcome: Outcome) -> None:
        """A committed turn has ended."""
        thought, self._thought = self._thought, None
        own_turn, self._own_turn = self._own_turn, None
        self.upkeep.resume()
        try:
            if own_turn:
                self.skills.own_turn_ended(own_turn[0], told=_was_told(own_turn[1], outcome))
            elif outcome.heard:
                hushed = bool(thought and thought.is_stop)
                self.skills.turn_ended(spoke=bool(outcome.spoken), hushed=hushed)
            self._bookkeeping.turn_ended(thought, outcome)
            if thought and thought.request.committed.is_set():
                self._meetings.turn_ended(thought, interrupted=outcome.interrupted)
                # Only now, since a locked memory must not delay a danger line.
                if thought.danger and thought.danger.may_be_history(outcome.heard):
                    self._memory.utterances.add(outcome.heard, thought.request.speaker)
        except RockyError as error:
            self._health.problem("learning", str(error))

    def _thought_for(self, request: ReplyRequest) -> Thought:
        if not (self._thought and self._thought.request is request):
            heard = request.heard
            stop = is_stop(heard, self._persona.name)
            words = self._persona.unaddressed(heard)
            danger = None if stop else self._services.safety.assess(heard)
            speaker = self._meetings.identify(request, in_danger=bool(danger))
            message = prompt.from_teacher(self._persona.uncalled(heard), speaker=request.speaker)
            reading = self._services.intents.read(words)
            self._thought = Thought(request, speaker, reading, stop, danger, message)
        return self._thought

    async def _answer(self, thought: Thought, visit: Visit) -> AsyncGenerator[Piece]:
        request, lines = thought.request, self._persona.lines
        if not thought.is_stop:
            # In a quiz, "It's Emma" is an answer.
            if request.speaker == GUEST or not self.skills.holds_floor:
                await self._meetings.hear_introduction(thought, visit.last_question)
            self._visits.turn_to(request.speaker)  # who may have just turned out to be another
            words = self._persona.unaddressed(request.heard)
            thought.call = await self.skills.call_for(words, request.speaker, request.heard)
        if call := thought.call:
            await request.committed.wait()
            if not call.skill.teaches:
                self._discard_words(thought)
        if not thought.is_stop:
            answer = self._performed(call, request) if call else self._written(thought, visit)
            async with contextlib.aclosing(answer) as pieces:
                async for piece in pieces:
                    yield piece
        await request.committed.wait()
        line = lines.hushed if thought.is_stop else ""
        if thought.reading.intent.tells and thought.write_failed and not call:
            line = lines.memory_failed
        elif thought.utterance and thought.sounds_like_a_lesson and not call:
            yield _REMEMBER_CHORD
        if not (line or call):
            line = self._meetings.question(thought)
        for piece in spoken_line(self._persona, line):
            yield piece

    def _performed(self, call: Call, request: ReplyRequest) -> AsyncGenerator[Piece]:
        persona = with_moves(self._persona, self._memory)
        reply = SkillReply(persona, functools.partial(self._voiced, request), request.used_tool)
        words = self._persona.unaddressed(request.heard)
        return reply.during(self.skills.perform(call, reply, words, request.speaker))

    def _voiced(self, request: ReplyRequest, cue: str, most_words: int) -> AsyncGenerator[Piece]:
        said = self._persona.uncalled(request.heard)
        plan = Plan(prompt.from_teacher(said, "", request.speaker, cue), most_words)
        return self._streamed(request, plan, self._reply_to(plan))

    async def _written(self, thought: Thought, visit: Visit) -> AsyncGenerator[Piece]:
        request = thought.request
        reading = thought.reading = await reconsidered(thought.reading, request.heard, self._jobs)
        cue = _NOTHING_DONE if reading.may_request else ""
        plan = self._planner.plan(request.heard, request.speaker, reading, visit, cue)
        thought.plan, thought.message = plan, plan.message
        from_memory = reading.intent.asks_memory and plan.recalled  # such as an allergy
        if not from_memory and await is_risky(reading, request.heard, self._jobs):
            for piece in spoken_line(self._persona, self._persona.lines.careful):
                yield piece
            return
        reply = self._reply_to(plan)
        stream = self._streamed(request, plan, reply, greedy=reading.intent.asks_memory)
        async with contextlib.aclosing(stream):
            async for piece in stream:
                yield piece
        thought.held_back = reply.held_back
        if reply.as_written:
            said = prompt.from_him(self._persona, " ".join(reply.said))
            thought.as_written[said] = Message("assistant", reply.as_written)

    def _reply_to(self, plan: Plan) -> Reply:
        persona = with_moves(self._persona, self._memory)
        repeats = self._visits.current.repeats if self._settings.drop_repeats else None
        return Reply(persona, plan, self._settings.first_clause_words, repeats, self._clock)

    async def _streamed(
        self, request: ReplyRequest, plan: Plan, reply: Reply, *, greedy: bool = False
    ) -> AsyncGenerator[Piece]:
        messages = [*self.context(), plan.message]
        stream = self._model.stream(messages, prompt.REPLY_TOKENS, greedy=greedy)
        async with contextlib.aclosing(stream):
            async for text in stream:
                request.first_token()
                for piece in reply.feed(text):
                    yield piece
                if reply.complete:
                    break
        ending = reply.finish()
        if not (reply.said or any(piece.text for piece in ending)):
            raise ModelError("the language model gave an empty reply")
        for piece in ending:
            yield piece

    def _discard_words(self, thought: Thought) -> None:
        if utterance := thought.utterance:
            thought.utterance = None
            try:
                self._memory.utterances.settle(utterance.id)
            except RockyError as error:
                self._health.problem("learning", str(error))

    def _learned(self, lesson: Lesson) -> None:
        self._visits.reflect_on(lesson)
        self.turn_memories.learned(lesson)


def _was_told(words: list[str], outcome: Outcome) -> bool:
    """A reminder that was cut off before its point is told again."""
    is_whole = not (outcome.interrupted or outcome.error)
    return is_whole or len(outcome.spoken.split()) > 0.6 * len(words)
