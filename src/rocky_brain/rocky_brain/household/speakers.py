"""Decides whose each turn is, and learns the voices of those who introduce themselves."""

from __future__ import annotations

import contextlib
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from rocky_brain.memory.people import GUEST, People, is_called
from rocky_brain.memory.text import words
from rocky_common.errors import RockyError
from rocky_people import identification
from rocky_people.voice import Voice

_GOES_ON = 120.0  # s within which whoever spoke last is the likeliest to speak
_ASK_AGAIN = 900.0  # s before a guest who gave no name is asked again
_WORTH_ASKING = 1.0  # s of speech; less tells him too little to call it a new voice
_UNNAMED_TURNS = 8  # that are held, in case their speaker gives a name


@dataclass(eq=False)
class Speaker:
    """Of one turn."""

    name: str  # a member's, GUEST, or empty for the teacher
    voice: Voice | None  # None if the turn was typed
    at: float
    was_named: bool = False  # the name came with the turn
    is_introducing: bool = False
    is_asked: bool = False  # his reply asks who they are
    corrects: str = ""  # the name that he misheard a turn ago
    utterance_id: int = 0  # once the words are on disk


class Speakers:
    """Only `introduce` and `turn_ended` change anything, so a draft may call the rest."""

    def __init__(self, people: People, clock: Callable[[], float], visit_gap: float) -> None:
        self._people, self._clock, self._visit_gap = people, clock, visit_gap
        self._members: list[str] = []
        self._voiceprints: dict[str, Voice] = {}
        self._spoke_last: Speaker | None = None
        self._typed_last: Speaker | None = None
        self._unnamed: deque[Speaker] = deque(maxlen=_UNNAMED_TURNS)
        self._just_met = ""  # a new member, who gave their name in the last turn
        self._asked: Speaker | None = None  # the guest whom he last asked for a name
        self.refresh()

    def refresh(self) -> None:
        """Read the household again, since another process may have changed it."""
        with contextlib.suppress(RockyError):  # the memory reports its own faults
            self._members, self._voiceprints = self._people.introduced(), self._people.voiceprints()

    def recognise(self, voice: Voice) -> str:
        """The member whose voice it is, or an empty name. It never waits for the memory."""
        last = self._spoke_last
        going_on = last.name if last and self._clock() - last.at < _GOES_ON else ""
        return identification.identify(voice, self._voiceprints, going_on)

    def of_turn(self, named: str, voice: Voice | None) -> Speaker:
        """`named` came with a typed turn. Without it, whoever last typed their name goes on."""
        now, typist = self._clock(), self._typed_last
        if named:
            return Speaker(named, voice, now, was_named=True)
        if voice and self._voiceprints:
            return Speaker(self.recognise(voice) or GUEST, voice, now)
        if typist and now - typist.at < self._visit_gap and typist.name in self._members:
            return Speaker(typist.name, voice, now)
        return Speaker("", voice, now)

    def has_asked(self) -> bool:
        """Whether his last reply asked who is speaking."""
        return self._asked is not None and self._asked is self._spoke_last

    def should_ask(self, speaker: Speaker) -> bool:
        asked_lately = self._asked and speaker.at - self._asked.at < _ASK_AGAIN
        is_new = speaker.name == GUEST and speaker.voice and speaker.voice.seconds >= _WORTH_ASKING
        return bool(is_new and not asked_lately)

    def hear_name(self, speaker: Speaker, name: str, said: str) -> None:
        """Take the speaker's word for who they are, unless their voice plainly says otherwise."""
        known = [each.name for each in self._people.all()]
        alike = [each for each in known if is_called(each, name)]
        name = alike[0] if len(alike) == 1 else name
        if voice := speaker.voice:
            sure_of = identification.surely(voice, self._voiceprints)
            denies = not {"no", "not"}.isdisjoint(words(said))
            if denies and speaker.name and speaker.name == self._just_met and name not in known:
                speaker.corrects = self._just_met
            elif sure_of not in ("", name) or identification.is_another(
                voice, self._voiceprints.get(name, Voice())
            ):
                return
        speaker.name, speaker.is_introducing = name, True

    def introduce(self, speaker: Speaker) -> None:
        """Store an introduction. What the same voice said just before becomes theirs too."""
        people, voice = self._people, speaker.voice or Voice()
        if speaker.corrects:
            people.rename(speaker.corrects, speaker.name)
        is_new = not people.named(speaker.name)
        name = speaker.name = people.introduce(speaker.name, may_be_teacher=True)
        whole = self._voiceprints.get(name, Voice()).joined(voice)
        theirs = [speaker, *(each for each in self._unnamed if self._was_theirs(each, whole))]
        people.claim(name, [each.utterance_id for each in theirs])
        for each in theirs:
            people.learn_voice(name, each.voice or Voice())
        self.refresh()
        self._unnamed.clear()
        self._just_met, self._asked = name if is_new else "", None

    def turn_ended(self, speaker: Speaker) -> None:
        if not speaker.is_introducing:
            self._just_met = ""
        if not speaker.voice:
            self._typed_last = self._typed_last if speaker.was_named else speaker
            return
        self._spoke_last, self._asked = speaker, speaker if speaker.is_asked else self._asked
        if speaker.name not in self._voiceprints:
            self._unnamed.append(speaker)
        elif not speaker.is_introducing and identification.may_learn_from(
            speaker.voice, speaker.name, self._voiceprints
        ):
            self._people.learn_voice(speaker.name, speaker.voice)

    def _was_theirs(self, earlier: Speaker, voice: Voice) -> bool:
        if not (earlier.voice and voice.seconds) or self._clock() - earlier.at > _GOES_ON:
            return False
        if earlier is self._asked is self._spoke_last:  # this is the answer
            return not identification.is_another(earlier.voice, voice)
        return identification.evidence(earlier.voice, voice) > identification.SAME
