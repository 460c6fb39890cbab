"""Follows one person's speech to its end.

Recognition starts at every pause, in case it is the last. Its result is a draft until the silence
has lasted as long as those words call for; if the person goes on, it was only a partial result.
Time is the audio's own, so a recording gives the same turns however it is paced.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto

import numpy as np

from rocky_audio import pcm
from rocky_audio.listener import endings
from rocky_audio.listener.asides import is_aside
from rocky_audio.listener.endings import Ending
from rocky_audio.listener.recogniser import Transcript
from rocky_audio.listener.settings import ListenerSettings
from rocky_audio.listener.stretches import Stretch
from rocky_audio.pcm import Samples
from rocky_audio.speech_frame import PAUSE, SpeechFrame
from rocky_common.live_turn import Heard
from rocky_people.voice import Voice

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


_UNMEASURED = Voice()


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
    duration: float = 0.0
    voice: Voice = _UNMEASURED
    unsure: bool = False


@dataclass(frozen=True)
class _Draft:
    job: Job
    text: str  # empty for a noise
    took: float
    ending: Ending
    voice: Voice
    unsure: bool


@dataclass
class _Speech:
    """The utterance in progress."""

    audio: Samples = field(default_factory=lambda: pcm.silence(0))  # not yet settled as words
    settled: str = ""
    settled_voice: Voice = _UNMEASURED
    began: float = 0.0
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
        settings: ListenerSettings,
        clock: Callable[[], float],
    ) -> None:
        #: Rocky's latest reply, to tell his echo from a person.
        self.own_speech = ""
        self._start_job = start
        self._announce = announce
        self._settings = settings
        self._clock = clock
        self._frame = SpeechFrame(0, pcm.silence(0), 0.0)
        self._spoke_until = 0.0
        self._job: Job | None = None
        self._speech = _Speech()
        self._doubted: set[str] = set()  # the words of the last utterance, if he was unsure of them

    @property
    def in_progress(self) -> bool:
        return bool(self._speech.voiced)

    @property
    def settled(self) -> str:
        """The words of the utterance in progress that will not change."""
        return self._speech.settled

    def hear(self, frame: SpeechFrame) -> None:
        self._frame, speech = frame, self._speech
        if not frame.silence:
            if not speech.voiced:
                speech.over_rocky, speech.began = frame.over_rocky, self._clock()
            speech.voiced += min(len(frame.samples) / pcm.RATE, 0.032)  # not the pre-roll
            speech.sounds_finished, speech.acknowledged, speech.draft = None, False, None
            self._spoke_until = self._clock()
        if not speech.voiced:
            speech.audio = np.concatenate([speech.audio, frame.samples])[-round(_KEPT * pcm.RATE) :]
        elif frame.silence <= _KEPT:
            speech.audio = np.concatenate([speech.audio, frame.samples])
        self._advance()

    def add(self, stretch: Stretch, words: Transcript, voice: Voice, finished: float) -> None:
        """Speech that was recognised elsewhere. Its silence must follow through `wait`."""
        speech = self._speech
        if not speech.voiced:
            speech.over_rocky, speech.began = stretch.over_rocky, stretch.began
        speech.voiced += len(stretch.samples) / pcm.RATE
        speech.sounds_finished, speech.acknowledged = finished, False
        speech.settled = f"{speech.settled} {words.text}".strip()[-_MAX_CHARACTERS:]
        speech.settled_voice = speech.settled_voice.joined(voice)
        self._frame = SpeechFrame(stretch.burst, pcm.silence(0), PAUSE)
        job = Job(Task.ENDING, stretch.burst, stretch.samples, "", stretch.ended, stretch.cut_at)
        self._draft(job, replace(words, text=speech.settled), speech.settled_voice)

    def wait(self, until: float) -> None:
        """The person has added nothing up to that time."""
        if draft := self._speech.draft:
            self._frame = replace(self._frame, silence=max(PAUSE, until - draft.job.spoke_until))
            self._advance()

    def abandon(self) -> None:
        """Forget the utterance in progress, and the job that is running for it."""
        self._job, self._speech = None, _Speech()

    def sounded(self, job: Job, finished: float) -> None:
        if job is not self._job:
            return
        self._job = None
        if job.spoke_until == self._spoke_until:
            self._speech.sounds_finished = finished
        self._advance()

    def recognised(self, job: Job, transcript: Transcript, voice: Voice = _UNMEASURED) -> None:
        if job is not self._job:
            return
        self._job, speech = None, self._speech
        voice = speech.settled_voice.joined(voice)
        text = f"{job.before} {transcript.text}".strip()[-_MAX_CHARACTERS:]
        if job.settles:
            # The recogniser closes every piece as if it were a sentence.
            speech.settled = text.rstrip(".") if job.task is Task.PIECE else text
            speech.audio, speech.settled_voice = speech.audio[len(job.samples) :], voice
        if job.task is Task.ENDING and job.burst == self._frame.burst:
            self._draft(job, replace(transcript, text=text), voice)
        elif self._takes_a_turn(text, cut_short=True):
            # The last word may be a guess too, but reading a wrong one ahead delays nothing.
            self._announce(Utterance(job.burst, Heard.PARTIAL, text.rstrip(".,?!…-"), voice=voice))
        self._advance()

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

    def _draft(self, job: Job, words: Transcript, voice: Voice) -> None:
        speech, patience = self._speech, self._settings.patience
        text = words.text if self._takes_a_turn(words.text) else ""
        unsure = bool(text) and self._is_unsure(words)
        if text:
            ending = endings.judge(text, words.closure, speech.sounds_finished or 0.0, patience)
        else:  # unless Rocky is waiting to go on, see whether it was the start of something
            ending = Ending(0.0 if speech.over_rocky else endings.WAIT, plausible=False)
        speech.draft = _Draft(job, text, self._clock() - job.began, ending, voice, unsure)
        if text and self._frame.silence < ending.silence:
            self._announce(self._utterance(speech.draft, Heard.DRAFT))

    def _takes_a_turn(self, text: str, *, cut_short: bool = False) -> bool:
        aside = self._speech.over_rocky and is_aside(text, self.own_speech, cut_short=cut_short)
        return bool(endings.words_of(text)) and not aside

    def _is_unsure(self, words: Transcript) -> bool:
        """Much the same words twice running are believed, or he would ask some people for ever."""
        heard = set(endings.words_of(words.text))
        repeated = 2 * len(heard & self._doubted) > len(heard)
        return words.confidence < self._settings.ask_again_below and not repeated

    def _utterance(self, draft: _Draft, status: Heard) -> Utterance:
        job = draft.job
        age, waited = self._clock() - job.spoke_until, job.began - job.spoke_until
        times = age, waited, draft.took, job.spoke_until - self._speech.began
        voice = draft.voice if draft.text else _UNMEASURED
        return Utterance(job.burst, status, draft.text, *times, voice, draft.unsure)

    def _end(self, utterance: Utterance) -> None:
        self._speech = _Speech()
        if utterance.text:
            self._doubted = set(endings.words_of(utterance.text) if utterance.unsure else ())
        self._announce(utterance)


def _quietest_cut(samples: Samples) -> int:
    """Where to end a piece: the quietest 20 ms of its last two seconds, so as to split no word."""
    step = pcm.RATE // 50
    start = round((_LONGEST_PIECE - 2) * pcm.RATE)
    windows = samples[start : start + 2 * pcm.RATE].reshape(-1, step)
    return start + step * int(np.argmin((windows**2).sum(axis=1))) + step // 2
