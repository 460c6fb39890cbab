"""Follows one person's speech to its end.

Recognition starts at every pause, in case it is the last. Its result is a draft until the silence
has lasted as long as those words call for; if the person goes on, it was only a partial result.
Time is the audio's own, so a recording gives the same turns however it is paced.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

import numpy as np

from rocky_audio import pcm
from rocky_audio.listener import endings
from rocky_audio.listener.endings import Ending
from rocky_audio.listener.recogniser import Transcript
from rocky_audio.pcm import Samples
from rocky_audio.speech_frame import PAUSE, SpeechFrame
from rocky_common.live_turn import Heard

# Seconds of silence
_LISTEN_AT = 0.03
_ACKNOWLEDGE_AT = 0.19
_KEPT = 0.4  # of what there is before speech, and in a pause
# Seconds of speech
_CLICK = 0.06  # or less
_GLANCE_EVERY = 1.0
_SETTLE_AFTER = 6.0  # the words up to a pause after this are not recognised again
_LONGEST_PIECE = 13.0

_MAX_CHARACTERS = 4000  # beyond this, the beginning of an utterance is dropped


class Task(Enum):
    SOUND = auto()  # does it sound finished?
    ENDING = auto()  # the words up to a pause
    GLANCE = auto()  # the words so far, for the language model to read ahead
    PIECE = auto()  # the first part of speech that has gone on too long without a pause


@dataclass(frozen=True, eq=False)
class Job:
    task: Task
    burst: int
    samples: Samples
    before: str  # the settled words that lead up to it
    spoke_until: float  # on the injected clock
    began: float

    @property
    def settles(self) -> bool:
        long = len(self.samples) > _SETTLE_AFTER * pcm.RATE
        return self.task is Task.PIECE or (self.task is Task.ENDING and long)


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
    text: str  # empty for a noise
    took: float
    ending: Ending


@dataclass
class _Speech:
    """The utterance in progress."""

    audio: Samples = field(default_factory=lambda: pcm.silence(0))  # not yet settled as words
    settled: str = ""
    voiced: float = 0.0  # s
    recognised: float = 0.0  # how much of that had been said when recognition last began
    over_rocky: bool = False
    # Of the present pause:
    sounds_finished: float | None = None
    acknowledged: bool = False
    draft: _Draft | None = None


class Endpointer:
    """Runs one job at a time, which answers through `sounded`, `recognised` or `failed`."""

    def __init__(
        self,
        start: Callable[[Job], None],
        announce: Callable[[Utterance], None],
        patience: float,
        clock: Callable[[], float],
    ) -> None:
        #: Rocky's latest reply, to tell his echo from a person.
        self.own_speech = ""
        self._start_job = start
        self._announce = announce
        self._patience = patience
        self._clock = clock
        self._frame = SpeechFrame(0, pcm.silence(0), 0.0)
        self._spoke_until = 0.0
        self._job: Job | None = None
        self._speech = _Speech()

    def hear(self, frame: SpeechFrame) -> None:
        self._frame, speech = frame, self._speech
        if not frame.silence:
            speech.over_rocky = speech.over_rocky if speech.voiced else frame.over_rocky
            speech.voiced += min(len(frame.samples) / pcm.RATE, 0.032)  # not the pre-roll
            speech.sounds_finished, speech.acknowledged, speech.draft = None, False, None
            self._spoke_until = self._clock()
        if not speech.voiced:
            speech.audio = np.concatenate([speech.audio, frame.samples])[-round(_KEPT * pcm.RATE) :]
        elif frame.silence <= _KEPT:
            speech.audio = np.concatenate([speech.audio, frame.samples])
        self._advance()

    def sounded(self, job: Job, finished: float) -> None:
        self._job = None
        if job.spoke_until == self._spoke_until:
            self._speech.sounds_finished = finished
        self._advance()

    def recognised(self, job: Job, transcript: Transcript) -> None:
        self._job, speech = None, self._speech
        text = f"{job.before} {transcript.text}".strip()[-_MAX_CHARACTERS:]
        if job.settles:
            # The recogniser closes every piece as if it were a sentence.
            speech.settled = text.rstrip(".") if job.task is Task.PIECE else text
            speech.audio = speech.audio[len(job.samples) :]
        if job.task is Task.ENDING and job.burst == self._frame.burst:
            self._draft(job, text if self._is_for_rocky(text) else "", transcript.closure)
        elif self._is_for_rocky(text):
            # The last word may be a guess too, but reading a wrong one ahead delays nothing.
            self._announce(Utterance(job.burst, Heard.PARTIAL, text.rstrip(".,?!…-")))
        self._advance()

    def failed(self) -> None:
        self._job = None
        self._end(Utterance(self._frame.burst, Heard.FAILED))

    def _advance(self) -> None:
        speech, silence = self._speech, self._frame.silence
        if not speech.voiced:
            return
        if self._job:  # the words are slow to come, and the sound alone is enough for a chord
            self._acknowledge((speech.sounds_finished or 0.0) >= endings.SOUNDS_PLAUSIBLE)
        elif speech.draft:
            if silence >= speech.draft.ending.silence:
                status = Heard.FINAL if speech.draft.text else Heard.NOTHING
                self._end(self._utterance(speech.draft, status))
            else:
                self._acknowledge(speech.draft.ending.plausible)
        elif len(speech.audio) > (_LONGEST_PIECE + 1) * pcm.RATE:
            self._start(Task.PIECE, speech.audio[: _quietest_cut(speech.audio)])
        elif silence >= PAUSE and speech.voiced < _CLICK:
            self._end(Utterance(self._frame.burst, Heard.NOTHING))
        elif silence >= _LISTEN_AT and speech.sounds_finished is None:
            self._start(Task.SOUND, speech.audio)
        elif silence >= PAUSE:
            self._start(Task.ENDING, speech.audio)
        elif not silence and speech.voiced - speech.recognised > _GLANCE_EVERY:
            self._start(Task.GLANCE, speech.audio)

    def _start(self, task: Task, samples: Samples) -> None:
        speech = self._speech
        if task is not Task.SOUND:
            speech.recognised = speech.voiced
        burst, now = self._frame.burst, self._clock()
        self._job = Job(task, burst, samples, speech.settled, self._spoke_until, now)
        self._start_job(self._job)

    def _acknowledge(self, likely_finished: bool) -> None:
        speech = self._speech
        due = self._frame.silence >= _ACKNOWLEDGE_AT and not speech.acknowledged
        if likely_finished and due and not speech.over_rocky:
            speech.acknowledged = True
            self._announce(Utterance(self._frame.burst, Heard.ENDING))

    def _draft(self, job: Job, text: str, closure: float) -> None:
        speech = self._speech
        if text:
            ending = endings.judge(text, closure, speech.sounds_finished or 0.0, self._patience)
        else:  # unless Rocky is waiting to go on, see whether it was the start of something
            ending = Ending(0.0 if speech.over_rocky else endings.WAIT, plausible=False)
        speech.draft = _Draft(job, text, self._clock() - job.began, ending)
        if text and self._frame.silence < ending.silence:
            self._announce(self._utterance(speech.draft, Heard.DRAFT))

    def _is_for_rocky(self, text: str) -> bool:
        aside = endings.is_backchannel(text) or endings.is_echo(text, self.own_speech)
        return bool(endings.words_of(text)) and not (self._speech.over_rocky and aside)

    def _utterance(self, draft: _Draft, status: Heard) -> Utterance:
        job = draft.job
        age, waited = self._clock() - job.spoke_until, job.began - job.spoke_until
        return Utterance(job.burst, status, draft.text, age, waited, draft.took)

    def _end(self, utterance: Utterance) -> None:
        self._speech = _Speech()
        self._announce(utterance)


def _quietest_cut(samples: Samples) -> int:
    """Where to end a piece: the quietest 20 ms of its last two seconds, so as to split no word."""
    step = pcm.RATE // 50
    start = round((_LONGEST_PIECE - 2) * pcm.RATE)
    windows = samples[start : start + 2 * pcm.RATE].reshape(-1, step)
    return start + step * int(np.argmin((windows**2).sum(axis=1))) + step // 2
