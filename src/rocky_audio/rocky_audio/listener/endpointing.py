"""Follows one person's speech to its end.

Recognition starts at every pause, in case it is the last. Its result is a draft until the silence
has lasted as long as those words call for; if the person goes on, it was only a partial result.
Time is the audio's own, so a recording gives the same turns however it is paced.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from rocky_audio import pcm
from rocky_audio.listener import endings
from rocky_audio.pcm import Samples
from rocky_audio.speech_frame import PAUSE, SpeechFrame
from rocky_common.live_turn import Heard

_LEAD = 0.4  # s of silence kept before speech, and in a pause
_NOD = 0.22  # s of silence after which speech that sounds finished is acknowledged
_SHORTEST = 0.06  # s of voiced sound; anything less is a click
_SETTLE_AFTER = 6.0  # s of audio after which the words up to a pause are not recognised again
_LONGEST_PIECE = 13.0  # s of speech without a pause that are recognised at once
MAX_CHARACTERS = 4000  # of one utterance; beyond this, its beginning is dropped


@dataclass(frozen=True)
class Job:
    burst: int
    samples: Samples
    before: str  # the settled words that lead up to it
    at_pause: bool
    spoke_until: float  # on the injected clock
    began: float


@dataclass(frozen=True)
class Utterance:
    """See rocky_interfaces/Utterance."""

    burst: int
    status: Heard
    text: str = ""
    age: float = 0.0
    end_of_speech: float = 0.0
    transcript: float = 0.0


@dataclass(frozen=True)
class _Draft:
    job: Job
    text: str
    took: float
    silence_needed: float


@dataclass
class _Speech:
    """The utterance in progress."""

    audio: Samples = field(default_factory=lambda: pcm.silence(0))  # not yet settled as words
    settled: str = ""
    voiced: float = 0.0  # s
    over_rocky: bool = False
    draft: _Draft | None = None


class Endpointer:
    """Runs one `recognise` job at a time, which answers through `recognised` or `failed`."""

    def __init__(
        self,
        recognise: Callable[[Job], None],
        announce: Callable[[Utterance], None],
        patience: float,
        clock: Callable[[], float],
    ) -> None:
        #: What Rocky has been saying, to tell his echo from a person.
        self.own_speech = ""
        self._recognise = recognise
        self._announce = announce
        self._patience = patience
        self._clock = clock
        self._frame = SpeechFrame(0, pcm.silence(0), 0.0)
        self._spoke_until = 0.0
        self._job: Job | None = None
        self._sounds_finished = False
        self._speech = _Speech()

    def hear(self, frame: SpeechFrame) -> None:
        self._frame = frame
        if not frame.silence:
            self._speech.over_rocky = (
                self._speech.over_rocky if self._speech.voiced else frame.over_rocky
            )
            self._speech.voiced += min(len(frame.samples) / pcm.RATE, 0.032)  # not the pre-roll
            self._spoke_until = self._clock()
            self._speech.draft = None
        if not self._speech.voiced:
            self._speech.audio = np.concatenate([self._speech.audio, frame.samples])[
                -round(_LEAD * pcm.RATE) :
            ]
        elif frame.silence <= _LEAD:
            self._speech.audio = np.concatenate([self._speech.audio, frame.samples])
        self._advance()

    def sounded(self, finished: float) -> None:
        """The sound of the running job's ending is known, ahead of its words."""
        self._sounds_finished = finished >= endings.SURE and not self._speech.over_rocky
        self._advance()

    def recognised(self, job: Job, words: str, sounds_finished: float) -> None:
        self._job = None
        text = f"{job.before} {words}".strip()[-MAX_CHARACTERS:]
        if not job.at_pause or len(job.samples) > _SETTLE_AFTER * pcm.RATE:
            # The recogniser closes every piece as if it were a sentence.
            self._speech.settled = (
                text if job.at_pause and sounds_finished >= endings.SURE else text.rstrip(".")
            )
            self._speech.audio = self._speech.audio[len(job.samples) :]
        if not self._is_current(job):
            if not self._is_not_for_rocky(text):
                self._announce(Utterance(job.burst, Heard.PARTIAL, text.rstrip(".,?!…")))
        elif self._is_not_for_rocky(text):
            self._end(Utterance(job.burst, Heard.NOTHING))
        else:
            needed = endings.silence_needed(text, sounds_finished, self._patience)
            self._speech.draft = _Draft(job, text, self._clock() - job.began, needed)
            if self._frame.silence < needed:
                self._announce(self._utterance(self._speech.draft, Heard.DRAFT))
        self._advance()

    def failed(self) -> None:
        self._job = None
        self._end(Utterance(self._frame.burst, Heard.FAILED))

    def _advance(self) -> None:
        if not self._speech.voiced:
            return
        if self._job:
            if (
                self._sounds_finished
                and self._is_current(self._job)
                and self._frame.silence >= _NOD
            ):
                self._sounds_finished = False
                self._announce(Utterance(self._job.burst, Heard.ENDING))
        elif self._speech.draft:
            if self._frame.silence >= self._speech.draft.silence_needed:
                self._end(self._utterance(self._speech.draft, Heard.FINAL))
        elif len(self._speech.audio) > (_LONGEST_PIECE + 1) * pcm.RATE:
            self._start(self._speech.audio[: _quietest_cut(self._speech.audio)], at_pause=False)
        elif self._frame.silence >= PAUSE and self._speech.voiced < _SHORTEST:
            self._end(Utterance(self._frame.burst, Heard.NOTHING))
        elif self._frame.silence >= PAUSE:
            self._start(self._speech.audio, at_pause=True)

    def _start(self, samples: Samples, *, at_pause: bool) -> None:
        self._job = Job(
            self._frame.burst,
            samples,
            self._speech.settled,
            at_pause,
            self._spoke_until,
            self._clock(),
        )
        self._sounds_finished = False
        self._recognise(self._job)

    def _is_current(self, job: Job) -> bool:
        return job.at_pause and job.burst == self._frame.burst

    def _is_not_for_rocky(self, text: str) -> bool:
        if not endings.words_of(text):
            return True
        return self._speech.over_rocky and (
            endings.is_backchannel(text) or endings.is_echo(text, self.own_speech)
        )

    def _utterance(self, draft: _Draft, status: Heard) -> Utterance:
        job = draft.job
        age = self._clock() - job.spoke_until
        return Utterance(
            job.burst, status, draft.text, age, job.began - job.spoke_until, draft.took
        )

    def _end(self, utterance: Utterance) -> None:
        self._speech = _Speech()
        self._announce(utterance)


def _quietest_cut(samples: Samples) -> int:
    """Where to end a piece: the quietest 20 ms of its last two seconds, so as to split no word."""
    step = pcm.RATE // 50
    start = round((_LONGEST_PIECE - 2) * pcm.RATE)
    windows = samples[start : start + 2 * pcm.RATE].reshape(-1, step)
    return start + step * int(np.argmin((windows**2).sum(axis=1))) + step // 2
