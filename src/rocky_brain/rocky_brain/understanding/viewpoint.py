"""The memory as one person may hear it."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TypeVar

from rocky_brain.memory.facts import Fact
from rocky_brain.memory.people import GUEST, People
from rocky_brain.memory.text import same_person
from rocky_brain.memory.utterances import Utterance
from rocky_brain.speech.third_person import ThirdPerson
from rocky_brain.understanding.intent import IntentReader

Told = TypeVar("Told", Fact, Utterance)


class Viewpoint:
    """One for each turn, since an introduction changes whose facts are whose."""

    def __init__(self, people: People, intents: IntentReader, speaker: str) -> None:
        self._people, self._intents = people, intents
        self.person = people.owner_of(speaker)
        self.name = people.name_of(self.person)

    @property
    def called(self) -> str:
        """Who the model is told that they are. Empty for a teacher who never gave a name."""
        return GUEST if self.person == GUEST else self.name

    def owns(self, told: Fact | Utterance) -> bool:
        return same_person(told.person, self.person)

    def is_secret(self, told: Fact | Utterance) -> bool:
        return (isinstance(told, Fact) and told.private) or self._intents.is_private(told.text)

    def may_hear(self, told: Fact | Utterance) -> bool:
        """He cannot tell one guest from the next, so none gets a secret."""
        return (self.owns(told) and self.person != GUEST) or not self.is_secret(told)

    def worded(self, told: Told) -> Told:
        """Another person's "I like trains" becomes "Ben like trains"."""
        if self.owns(told):
            return told
        teller = self._people.name_of(told.person) or "Someone"
        return replace(told, text=ThirdPerson(teller, is_his_speech=False)(told.text))

    def others_in(self, text: str) -> dict[str, str]:
        """The text as each person whom it names would put it, by their `person`."""
        if not re.search(r"\b[A-Z]", text[1:]):
            return {}
        reworded = {}
        for each in self._people.all():
            named = rf"\b{re.escape(each.name)}(['’]s)?\b"
            own, count = re.subn(named, lambda found: "my" if found[1] else "I", text, flags=re.I)
            if count:
                reworded[self._people.owner_of(each.name)] = own
        return reworded
