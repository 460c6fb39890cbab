"""The household's part in a turn: it names the speaker, hears an introduction, or asks for one."""

from __future__ import annotations

import contextlib

from rocky_brain.household.speakers import Speaker
from rocky_brain.llm.language_model import ModelError
from rocky_brain.memory.database import StorageError
from rocky_brain.memory.people import GUEST, is_called
from rocky_brain.mind import prompt
from rocky_brain.mind.brain_services import BrainServices
from rocky_brain.mind.thought import ReplyRequest, Thought
from rocky_brain.understanding.jobs import Jobs
from rocky_common.errors import RockyError
from rocky_common.health import Health


class Meetings:
    def __init__(self, services: BrainServices, jobs: Jobs, health: Health) -> None:
        self._services, self._speakers = services, services.speakers
        self._jobs, self._health = jobs, health

    def identify(self, request: ReplyRequest, *, in_danger: bool) -> Speaker:
        if not in_danger:  # a locked memory must not delay that answer
            self._speakers.refresh()
        speaker = self._speakers.of_turn(request.speaker, request.voice)
        _attribute(request, speaker)
        return speaker

    async def hear_introduction(self, thought: Thought, last_question: str) -> None:
        """If the words are one, the rest of the turn has a new speaker."""
        request, speaker, persona = thought.request, thought.speaker, self._services.persona
        if speaker.was_named:
            return
        words = persona.unaddressed(request.heard)
        asked = self._speakers.has_asked() or "your name" in last_question
        with contextlib.suppress(ModelError, StorageError):  # a skill may still answer
            name = await self._services.introductions.name_in(self._jobs, words, asked=asked)
            if name and not is_called(persona.name, name):
                self._speakers.hear_name(speaker, name, words)
        if speaker.is_introducing:
            _attribute(request, speaker)
            thought.message = prompt.from_teacher(
                persona.uncalled(request.heard), speaker=speaker.name
            )
            if request.committed.is_set():
                self.commit(thought)

    def commit(self, thought: Thought) -> None:
        """A typed turn is committed before it is understood, so this may be called twice."""
        speaker = thought.speaker
        speaker.utterance_id = thought.utterance.id if thought.utterance else 0
        if speaker.is_introducing:
            try:
                self._speakers.introduce(speaker)
            except RockyError as error:
                thought.write_failed = True
                self._health.problem("learning", str(error))

    def question(self, thought: Thought) -> str:
        """What he adds to his reply to a voice that he does not know."""
        thought.speaker.is_asked = self._speakers.should_ask(thought.speaker)
        return self._services.persona.lines.who_is_this if thought.speaker.is_asked else ""

    def turn_ended(self, thought: Thought, *, interrupted: bool) -> None:
        thought.speaker.is_asked &= not interrupted
        self._speakers.turn_ended(thought.speaker)


def _attribute(request: ReplyRequest, speaker: Speaker) -> None:
    request.speaker = speaker.name
    request.identified("" if speaker.name == GUEST else speaker.name)
