"""Runs skills: on request, on an answer to their question, and in turns of his own.

`add`, `remove`, `start` and `due` are safe from any thread. The rest runs on the mind's event loop.
"""

from __future__ import annotations

import asyncio
import inspect
import traceback
from collections import deque
from collections.abc import Coroutine
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from rocky_common.errors import ErrorCode, RockyError
from rocky_common.health import Health, Level
from rocky_skills.arguments import values_in
from rocky_skills.matcher import Call, Matcher, Understanding
from rocky_skills.ports import Reply, Surroundings
from rocky_skills.request import Request
from rocky_skills.skills import Skill
from rocky_skills.store import Wake
from rocky_skills.turn import Question, Turn, UnansweredError

_RETRY_AFTER = 30.0  # s, for a wake-up that was cut off or could not be spoken
_GRACE = 15.0  # s for which a question outlives its time once an answer has been drafted
_ASKED_AGAIN_FOR = 45.0  # s
_ASK_AGAIN = Skill("ask_again", lambda _, line: line, "ask again", topic="", recorded=False)


@dataclass(frozen=True)
class Answer(Call):
    """To the skill that holds the floor."""

    value: Any = None


@dataclass(frozen=True)
class OwnTurn(Call):
    wake: Wake | None = None


class Runner:
    def __init__(
        self, understanding: Understanding, surroundings: Surroundings, health: Health
    ) -> None:
        self.surroundings, self.store = surroundings, surroundings.store
        self.matcher = Matcher(understanding)
        self._health = health
        self._floor: Turn | None = None
        self._asked_in_this_turn = False
        self._tasks: set[asyncio.Task[None]] = set()  # the loop itself holds them only weakly
        self._waiting: deque[OwnTurn] = deque(maxlen=20)
        self._tried: dict[int, float] = {}  # when each wake-up was last begun

    @property
    def skills(self) -> list[Skill]:
        return list(self.matcher.skills.values())

    @property
    def holds_floor(self) -> bool:
        """A skill awaits an answer."""
        return self._question is not None

    def add(self, *skills: Skill, built_in: bool = True) -> None:
        for skill in skills:
            if skill.name in self.matcher.skills:
                problem = f"there is already a skill named {skill.name}"
                raise RockyError(problem, ErrorCode.ALREADY_EXISTS)
            self.matcher.add(skill, fitted=built_in)

    def remove(self, name: str) -> None:
        self.matcher.remove(name)

    def start(self, skill: Skill, /, **arguments: Any) -> None:
        """Run a skill in a turn of his own, as soon as nobody is talking."""
        self._waiting.append(OwnTurn(skill, arguments))

    def due(self) -> OwnTurn | None:
        """The turn of his own to begin now, if there is one."""
        try:
            wakes = self.store.wakes()
            self._health.clear("reminders")
        except RockyError as error:
            wakes = []
            self._health.problem("reminders", str(error))
        now, up = self.store.clock(), self.store.uptime()
        self._tried = {key: at for key, at in self._tried.items() if up - at < _RETRY_AFTER}
        for wake in wakes:
            skill = self.matcher.skills.get(wake.skill)
            if skill and wake.due <= now and wake.id not in self._tried:
                self._tried[wake.id] = up
                return OwnTurn(skill, wake.arguments, wake=wake)
        if self._waiting:
            return self._waiting.popleft()
        if (question := self._question) and question.is_owed:
            question.is_owed, question.until = False, max(question.until, up + _ASKED_AGAIN_FOR)
            return OwnTurn(_ASK_AGAIN, {"line": question.again})
        return None

    def request(self, words: str, speaker: str, heard: str = "") -> Request:
        now = datetime.fromtimestamp(self.store.clock())
        return Request(words, speaker, now, self.surroundings.model, heard or words)

    async def call_for(self, words: str, speaker: str, heard: str = "") -> Call | None:
        """What these words ask for. Nothing is done, since the turn may be a draft."""
        if (asked := self._question) and asked.erasures != self.surroundings.erasures():
            self.release_floor()  # the skill may hold what was forgotten, as a quiz does
        request, question, floor = self.request(words, speaker, heard), self._question, self._floor
        if not (question and floor):
            return await self.matcher.call_for(request)
        question.until = max(question.until, self.store.uptime() + _GRACE)
        if not question.understand:
            other = await self.matcher.call_for(request, sure_only=True)
            return other if other and other.skill.topic else Answer(floor.skill, value=words)
        if (value := await question.understand(request)) is not None:
            return Answer(floor.skill, value=value)
        return await self.matcher.call_for(request)

    async def perform(self, call: Call, reply: Reply, heard: str = "", speaker: str = "") -> None:
        """Return once the skill has ended or awaits an answer. A fault costs only this turn."""
        turn = self._floor if isinstance(call, Answer) else Turn(call.skill, self.surroundings)
        if turn is None or (isinstance(call, Answer) and not turn.question):
            return  # the question lapsed while the answer was a draft
        turn.reply, turn.heard, turn.speaker = reply, heard, speaker
        turn.paused.clear()
        if isinstance(call, OwnTurn) and call.wake:
            turn.speaker = call.wake.person
            turn.late = timedelta(seconds=self.store.clock() - call.wake.due)
        if call.skill.takes_floor and not isinstance(call, Answer):
            self.release_floor()
        if call.skill.recorded:
            turn.record()
        if isinstance(call, Answer) and turn.question:
            self._floor = None
            turn.question.answer.set_result(call.value)
        else:
            turn.task = self._spawn(self._run(turn, call))
        try:
            await asyncio.shield(self._spawn(self._watch(turn)))
        except asyncio.CancelledError:
            if turn.voicing:
                turn.voicing.cancel()
            if not (call.skill.lasting or turn.question):
                turn.cancel()
            raise
        finally:
            turn.reply = None
        if call.then:
            await self.perform(call.then, reply, heard, speaker)

    def turn_ended(self, *, spoke: bool, hushed: bool = False) -> None:
        """A person's turn has ended. If he never `spoke`, they have not heard any question."""
        asked, self._asked_in_this_turn = self._asked_in_this_turn, False
        if (question := self._question) and not (asked and spoke):
            question.patience -= 1
            question.is_owed = bool(question.again) and spoke and not hushed
        if not self._question:
            self.release_floor()

    def taken_back(self) -> None:
        """The last turn was half a sentence, so a question about it no longer stands."""
        if self._asked_in_this_turn:
            self._asked_in_this_turn = False
            self.release_floor()

    def own_turn_ended(self, call: OwnTurn, *, told: bool) -> None:
        self._asked_in_this_turn = False
        if call.wake and told:
            self.store.told(call.wake)

    def release_floor(self) -> None:
        floor, self._floor = self._floor, None
        if floor:
            floor.give_up()

    @property
    def _question(self) -> Question | None:
        question = self._floor.question if self._floor else None
        is_open = question and question.patience >= 0 and self.store.uptime() < question.until
        return question if is_open else None

    async def _watch(self, turn: Turn) -> None:
        """Until the skill pauses, which may be after its turn was interrupted."""
        while not turn.paused.is_set():
            try:
                await asyncio.wait_for(turn.paused.wait(), turn.skill.seconds)
            except TimeoutError:
                if not turn.voicing:  # the language model has a time limit of its own
                    self._failed(turn, f"gave no answer in {turn.skill.seconds:g} s")
                    return turn.cancel()
        if turn.question and turn.reply is None and self._question:
            turn.give_up()  # it was interrupted, and another skill has taken the floor since
        elif turn.question:
            self.release_floor()
            self._floor, self._asked_in_this_turn = turn, turn.reply is not None
            turn.question.is_owed = bool(turn.question.again) and turn.reply is None
        try:
            turn.save()
        except (RockyError, TypeError, ValueError) as error:
            self._failed(turn, f"could not save its state: {error}")
        return None

    async def _run(self, turn: Turn, call: Call) -> None:
        skill, arguments = call.skill, dict(call.arguments)
        try:
            if not isinstance(call, OwnTurn):
                await self._ask_for_the_rest(turn, arguments)
            line = skill.run(turn, **arguments)
            line = await line if inspect.isawaitable(line) else line
            turn.say("" if line is None else str(line))
            self._health.clear(f"the skill {skill.name}")
        except UnansweredError:
            pass
        except RockyError as error:
            if error.code is ErrorCode.STORAGE_FAILED:
                self._health.problem(f"the skill {skill.name}", str(error))
                turn.say("[sad] I cannot write to my memory, so that is not done.")
            else:
                turn.say(str(error))
        except Exception as error:  # noqa: BLE001 - whatever it was, he goes on
            traceback.print_exc()
            self._failed(turn, f"failed with {type(error).__name__}: {str(error)[:200]}")
        finally:
            turn.paused.set()

    async def _ask_for_the_rest(self, turn: Turn, arguments: dict[str, Any]) -> None:
        for each in turn.skill.arguments:
            if each.required and each.name not in arguments:
                what = each.description or each.name.replace("_", " ")
                choices = f": {' or '.join(each.choices)}" if 0 < len(each.choices) < 5 else ""
                words = await turn.ask(f"I need to know one thing. {what.capitalize()}{choices}?")
                answer = replace(self.request(words, turn.speaker), does=turn.skill.does)
                arguments |= await values_in(answer, [each])
                if each.name not in arguments:
                    raise RockyError("I did not understand that, so I did nothing.")

    def _failed(self, turn: Turn, how: str) -> None:
        part = f"the skill {turn.skill.name}"
        self._health.problem(part, f"{part} {how}", Level.WARN)
        turn.say(f"[sad] My skill {turn.skill.name.replace('_', ' ')} did not work.")

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
