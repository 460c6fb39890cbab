"""A turn, from the mind's side."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from rocky_brain.household.speakers import Speaker
from rocky_brain.llm.language_model import Message
from rocky_brain.memory import text as texts
from rocky_brain.memory.utterances import Utterance
from rocky_brain.mind.plan import Plan
from rocky_brain.mind.visit import Visit
from rocky_brain.safety.responder import Response
from rocky_brain.understanding.intent import Intent, Reading
from rocky_people.voice import Voice
from rocky_skills.language import numbers
from rocky_skills.matcher import Call

# A model that sees itself say a word three times does so in every reply.
_SAID_THRICE = re.compile(r"\b(\w+(?: \w+)?)(?:[,.!]? \1\b){2,}", re.IGNORECASE)


@dataclass
class ReplyRequest:
    """One request for a reply. Until `committed` is set it is a draft, and must change nothing."""

    heard: str
    speaker: str = ""  # as it came with the turn, until `Meetings` has said who it is
    first_token: Callable[[], None] = lambda: None
    #: Takes the tool's name, and whether it would do no harm to run it again.
    used_tool: Callable[[str, bool], None] = lambda *_: None
    committed: asyncio.Event = field(default_factory=asyncio.Event)
    voice: Voice | None = None  # None if it was typed
    identified: Callable[[str], None] = lambda _: None  # takes the speaker's name


@dataclass
class Thought:
    request: ReplyRequest
    speaker: Speaker
    reading: Reading
    is_stop: bool
    danger: Response | None
    message: Message  # the teacher's turn, as the model is shown it
    #: The visit in which it was answered. If an erasure ends that visit, the turn goes with it.
    visit: Visit | None = None
    call: Call | None = None  # of the skill that answers it
    plan: Plan | None = None
    held_back: bool = False
    utterance: Utterance | None = None  # the words, once they are on disk
    write_failed: bool = False
    #: A reply that was played whole enters the history as the model wrote it, before the linter.
    #: That is what its cache holds, and it would copy and overdo the tics.
    as_written: dict[Message, Message] = field(default_factory=dict)
    exchange: list[Message] = field(default_factory=list)  # its place in the history

    @property
    def sounds_like_a_lesson(self) -> bool:
        is_told = self.reading.intent in (Intent.STATEMENT, Intent.SECRET)
        return is_told and len(self.reading.point.split()) > 2

    def enter(self, visit: Visit, reply: Message) -> None:
        """Put the turn in the history, or put right what is there."""
        if self.call and self.call.skill.private:
            return
        if reply.content and not self.exchange:
            visit.history.add(self.exchange)
        written = _SAID_THRICE.sub(r"\1", self.as_written.get(reply, reply).content)
        self.exchange[:] = [self.message, Message("assistant", written)] if reply.content else []
        heard = self.message.content
        visit.words |= texts.stems(f"{heard} {numbers.in_digits(heard)}")
