"""A written dialogue, and the messages that the mind's own code makes of it."""

from __future__ import annotations

import random
import re
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, with_config

from rocky_brain.character.persona import Persona
from rocky_brain.llm.language_model import Message
from rocky_brain.memory.utterances import Utterance
from rocky_brain.mind import notes, prompt
from rocky_common.data_files import STRICT

Text = Annotated[str, Field(max_length=2000)]
#: In place of a growth stage: no character at all, and every stage.
NEUTRAL, ANY = "neutral", "any"
NEUTRAL_PROMPT = Message("system", "You are a helpful assistant.")

_CUES = {"": "", "bad_news": notes.BAD_NEWS, "story": notes.STORY}
_CUES |= {"impossible": notes.IMPOSSIBLE, "nothing_erased": notes.NOTHING_ERASED}
_NOW, _DAY = 1.8e9, 86400  # s. Any moment would do, and a fixed one keeps a run repeatable.
_AGES = (0, 0, 0, 0, 1, 1, 2, 3, 6, 12, 25, 47, 90, 300)  # days


@with_config(STRICT)
@dataclass(frozen=True)
class Said:
    """A person's turn, and all that the mind puts with it."""

    teacher: Annotated[str, Field(min_length=1, max_length=2000)]
    recalled: tuple[Text, ...] = ()
    others: tuple[Text, ...] = ()  # facts that someone else taught him
    life: Text = ""  # a line of his lore
    note: Text = ""  # any other note, as the mind words it
    speaker: Text = ""
    untaught: bool = False
    cue: Literal["", "bad_news", "story", "impossible", "nothing_erased"] = ""
    ask: Text = ""  # a question that he is told to ask

    def message(self, chance: random.Random | None = None) -> Message:
        """With `chance`, the facts were told on earlier days, unless they give their own dates."""
        recalled = list(self.recalled)
        if chance and "(" not in "".join(recalled):
            days = sorted(chance.choices(_AGES, k=len(recalled)), reverse=True)
            told = zip(chance.sample(recalled, len(recalled)), days, strict=True)
            recalled = [
                notes.dated(Utterance(0, x, "", "", _NOW - n * _DAY), _NOW) for x, n in told
            ]
        parts = (
            notes.told(recalled) if recalled else "",
            notes.told(self.others, notes.OTHERS) if self.others else "",
            self.life and notes.own_life(self.life),
            self.note,
        )
        cue = notes.question_to_ask(self.ask) if self.ask else _CUES[self.cue]
        note = ". ".join(filter(None, parts))
        return prompt.from_teacher(
            self.teacher, note, self.speaker, notes.UNTAUGHT if self.untaught else cue
        )


@with_config(STRICT)
@dataclass(frozen=True)
class Turn(Said):
    rocky: Text = ""


@dataclass(frozen=True)
class Dialogue:
    source: str  # the file's name
    stage: str
    turns: tuple[Turn, ...]
    template: str = ""  # from which it was made, if it is one of a family

    def messages(self, persona: Persona, chance: random.Random) -> list[Message]:
        """Every question of his gets the particle, so it need not be written."""
        particle = "" if self.stage == NEUTRAL else persona.tics.question_particle
        made = []
        for turn in self.turns:
            reply = prompt.from_him(persona, turn.rocky).content
            reply = re.sub(r"\?+", f", {particle}?", reply) if particle else reply
            made += [turn.message(chance), Message("assistant", reply)]
        return made


def opening(persona: Persona, facts: int, speaker: str = "") -> list[Message]:
    """All that comes before the first words of a visit."""
    return [*prompt.opening(persona, facts), prompt.visit_begins(speaker and f"I am {speaker}")]
