"""Answers the teacher. Everything here runs on one asyncio loop, away from the executor."""

from __future__ import annotations

import asyncio
import contextlib
import time
from collections.abc import AsyncGenerator, Callable
from dataclasses import dataclass, field

from rocky_brain.character import reflection
from rocky_brain.character.curiosity import Curiosity
from rocky_brain.character.reflection import Reflection
from rocky_brain.learning.learner import Context
from rocky_brain.llm.language_model import LanguageModel, Message, ModelError, ToolCall
from rocky_brain.memory import text as wording
from rocky_brain.memory.facts import Fact
from rocky_brain.mind import prompt
from rocky_brain.mind.brain_services import BrainServices
from rocky_brain.mind.history import History
from rocky_brain.mind.move_tags import PROMPTED, with_moves
from rocky_brain.mind.plan import Plan, Planner
from rocky_brain.mind.reply import Reply
from rocky_brain.mind.upkeep import Upkeep
from rocky_brain.mind.visit import Visit
from rocky_brain.settings import ConversationSettings
from rocky_brain.speech.piece import Piece, Tag
from rocky_brain.tools.registry import Result, Use
from rocky_brain.turns.turn import Outcome
from rocky_common.errors import RockyError
from rocky_common.health import Health
from rocky_common.live_turn import CueKind

_TOOL_ROUNDS = 3
_STORING = ("remember_fact", "correct_fact")


@dataclass(frozen=True)
class ReplyRequest:
    """One request for a reply. Until `committed` is set it is a draft, and must change nothing."""

    heard: str
    first_token: Callable[[], None] = lambda: None
    used_tool: Callable[[str], None] = lambda _: None
    committed: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass(frozen=True)
class TurnMemory:
    """See rocky_interfaces/TurnMemory."""

    turn_id: int
    recalled: tuple[Fact, ...]
    stored: tuple[Fact, ...]
    held_back: bool


@dataclass
class _Thought:
    """A turn, from the mind's side."""

    occasion: ReplyRequest
    visit: Visit
    plan: Plan
    reply: Reply
    use: Use
    retracts: str = ""  # the guess that the reply begins by taking back
    rounds: list[Message] = field(default_factory=list)  # the model's tool calls and their results
    exchange: list[Message] = field(default_factory=list)  # its place in the history


class Mind:
    def __init__(
        self,
        model: LanguageModel,
        faculties: BrainServices,
        settings: ConversationSettings,
        health: Health,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._model, self._settings, self._health, self._clock = model, settings, health, clock
        self._faculties = faculties
        self._persona, self._memory = faculties.persona, faculties.memory
        self._planner = Planner(faculties, settings)
        self._curiosity = Curiosity(self._memory, self._persona, settings.curiosity_every)
        self._thought: _Thought | None = None
        self.upkeep = Upkeep(self, model, health, clock, settings.visit_gap)
        self.on_turn: Callable[[TurnMemory], object] = lambda _: None
        self.end_visit()

    @property
    def visit(self) -> Visit:
        # Forgotten words may be anywhere in the visit, in any wording, so all of it goes.
        if self._memory.erasures() != self._erasures:
            self.end_visit()
        return self._visit

    def end_visit(self) -> None:
        self._erasures = self._memory.erasures()
        account = Reflection(self._memory, self._persona.lines.follow_up)
        self._visit = Visit(History(self._settings.history_tokens), account)
        # Without it he asks the name of an old friend, since nothing said would recall it.
        for hit in self._faculties.search.find("My name is", 3):
            if hit.fact.text.lower().startswith("my name is"):
                self._visit.history.add(prompt.introduction(self._persona, hit.fact.text))
                break

    def context(self) -> list[Message]:
        persona = with_moves(self._persona, self._memory, PROMPTED)
        opening = prompt.opening(persona, self._memory.facts.count())
        return opening + self.visit.history.messages

    async def reply(self, occasion: ReplyRequest) -> AsyncGenerator[Piece]:
        self.upkeep.give_way()
        self.upkeep.replies += 1
        try:
            thought = self._thought = self._begin(occasion)
            if thought.plan.needs_model:
                async with contextlib.aclosing(self._compose(thought)) as pieces:
                    async for piece in pieces:
                        yield piece
            await occasion.committed.wait()
            for piece in self._acknowledge(thought, await self._learn(thought)):
                yield piece
            self._enter(thought, " ".join(thought.reply.said))
            thought.visit.doubts = thought.reply.doubts[:1]
            self.upkeep.resume()
        finally:
            self.upkeep.replies -= 1

    def commit(self, occasion: ReplyRequest) -> None:
        self._faculties.watch.end()
        occasion.committed.set()

    async def conclude(self, outcome: Outcome) -> None:
        """A committed turn has ended. History keeps what was played, not what was written."""
        thought, self._thought = self._thought, None
        try:
            if thought and thought.occasion.heard == outcome.heard:
                await self._learn(thought)  # if he was cut off before he came to it
                self._enter(thought, outcome.spoken)
                self._take_stock(thought, outcome)
            elif outcome.spoken:
                self.visit.history.add([Message("assistant", outcome.spoken)])
            self.visit.history.fit()
        except RockyError as error:
            self._health.problem("learning", str(error))
        self.upkeep.anticipate("")

    def _begin(self, occasion: ReplyRequest) -> _Thought:
        visit = self.visit
        plan = self._planner.plan(occasion.heard, visit)
        free = plan.may_change_subject
        closing = self._curiosity.closing(visit.reflection.visit_id) if free else None
        first_words = self._settings.first_clause_words
        persona = with_moves(self._persona, self._memory)
        repeats = visit.repeats if self._settings.drop_repeats else None
        reply = Reply(persona, first_words, plan.recollection, plan.guard, closing, repeats)
        return _Thought(occasion, visit, plan, reply, Use(occasion.heard, occasion.used_tool))

    async def _compose(self, thought: _Thought) -> AsyncGenerator[Piece]:
        """The model's reply, through as many rounds of tools as it asks for."""
        reply, occasion = thought.reply, thought.occasion
        if guess := thought.visit.guess:
            thought.retracts, line = guess, self._persona.lines.retraction
            for piece in reply.say(line.replace("{guess}", guess.rstrip("."))):
                yield piece
        # A small model garbles what it is shown, so he says the answer and it goes on from there.
        if not await self._model.is_capable():
            for piece in reply.answer():
                yield piece
        begun = [Message("assistant", " ".join(reply.said))] if reply.answered else []
        for _ in range(_TOOL_ROUNDS):
            calls: list[ToolCall] = []
            messages = [*self.context(), thought.plan.message, *(thought.rounds or begun)]
            before, wrote = len(reply.said), False
            stream = self._model.stream(messages, prompt.REPLY_TOKENS)
            async with contextlib.aclosing(stream):
                async for item in stream:
                    if not reply.said:  # or else the turn's timings would not be the model's
                        occasion.first_token()
                    if isinstance(item, ToolCall):
                        calls.append(item)
                        continue
                    wrote = True
                    for piece in reply.feed(item):
                        yield piece
                    if reply.complete:
                        break
            if not (calls or wrote or reply.said):
                continue  # a call to a tool that does not exist, which Ollama drops: ask again
            if not calls:
                break
            # What was written before a call is spoken while it runs, and is not glued to the rest.
            for piece in reply.feed(" "):
                yield piece
            await occasion.committed.wait()
            said = " ".join(reply.said[before:])
            for piece in await self._run_for_model(thought, calls, said):
                yield piece
            if reply.complete:
                break
        for piece in reply.finish():
            yield piece
        if not reply.said:
            raise ModelError("the language model gave an empty reply")

    async def _run_for_model(
        self, thought: _Thought, calls: list[ToolCall], said: str
    ) -> list[Piece]:
        """Run its calls, and return what a final tool has to say."""
        await self._learn(thought)
        taught = bool(thought.plan.calls and thought.use.stored)
        results, final = [], None
        for call in calls:
            if final:
                results.append("not run")
            elif thought.plan.only_asks and call.name in _STORING:
                results.append("error: that was a question, and taught you nothing")
            elif taught and call.name in _STORING:
                # The teacher's own words are stored, and the model's would be a second copy.
                results.append("stored: " + "; ".join(fact.text for fact in thought.use.stored))
            else:
                result = await self._faculties.tools.call(call, thought.use)
                results.append(result.text)
                final = result.text if result.final else None
        thought.rounds += [Message("assistant", said, tuple(calls))]
        thought.rounds += [Message("tool", text) for text in results]
        if thought.plan.guard:
            thought.plan.guard.was_told(" ".join(results))
        return thought.reply.end_with(final) if final else []

    async def _learn(self, thought: _Thought) -> list[Result]:
        """Act on the teacher's words. The registry sees to it that no call runs twice."""
        return [await self._faculties.tools.call(call, thought.use) for call in thought.plan.calls]

    def _acknowledge(self, thought: _Thought, results: list[Result]) -> list[Piece]:
        """What he says and sounds about the tools' work, now that it is on disk."""
        lines, say = self._persona.lines, thought.reply.say
        if thought.plan.reflex:
            return say(thought.plan.reflex)
        if thought.plan.triggered:
            thought.plan.words.update(wording.stems(results[0].text))
            return say(results[0].text.removeprefix("error: "))
        broken = next((result.text for result in results if result.broken), "")
        if results:
            self._health.set("learning", broken)
        if broken:
            return say(lines.memory_failed)
        pieces = [Piece("", (Tag("remember", 0, CueKind.CHORD),))] if thought.use.stored else []
        if thought.plan.calls_for("forget_fact"):
            self.end_visit()  # even if no fact held the words, the visit may
            pieces += say(lines.forgotten if results[0].ran else lines.not_forgotten)
        if thought.plan.calls_for("keep_watch"):
            pieces += say(lines.keeping_watch)
        return pieces

    def _enter(self, thought: _Thought, spoken: str) -> None:
        """Put the turn in the history, or put right what is there."""
        is_new = not thought.exchange
        earlier = " ".join(each.content for each in thought.rounds if each.calls and each.content)
        last = spoken.removeprefix(earlier).strip() if spoken.startswith(earlier) else ""
        replies = [*thought.rounds, *([Message("assistant", last)] if last else [])]
        thought.exchange[:] = [thought.plan.message, *replies] if replies else []
        visit = thought.visit
        if is_new and replies:
            visit.history.add(thought.exchange)
        visit.words |= thought.plan.words
        visit.last_turn = self._clock()

    def _take_stock(self, thought: _Thought, outcome: Outcome) -> None:
        visit, reply, recalled = thought.visit, thought.reply, thought.plan.recollection
        stored = tuple(thought.use.stored)
        if visit is not self.visit:  # something was forgotten, perhaps one of these
            self.on_turn(TurnMemory(outcome.turn_id, (), (), reply.held_back))
            return
        self.on_turn(TurnMemory(outcome.turn_id, recalled.facts, stored, reply.held_back))
        subject = recalled.subject if recalled.untaught else ""
        answered = recalled.facts[0].text if recalled.sure else ""
        visit.last = Context(outcome.spoken, stored[-1].text if stored else "", answered, subject)
        if outcome.spoken and visit.guess == thought.retracts:
            visit.guess = ""
        visit.repeats.note(outcome.spoken)
        visit.parted = reflection.is_farewell(outcome.heard) or self._faculties.watch.watching
        visit.unreflected = True
        visit.subjects += self._planner.subjects(outcome.heard)
        visit.reflection.turn_ended(stored)
        asked = reply.asked[0] if reply.asked and reply.asked[1] in outcome.spoken else None
        self._curiosity.turn_ended(thought.plan.clauses, asked)
        for fact in stored:
            self._curiosity.learned(fact.text)
        if subject:
            self._curiosity.wonder_about(subject)
        if stored:
            next(self._faculties.search.catching_up(), None)  # in time for the next question
