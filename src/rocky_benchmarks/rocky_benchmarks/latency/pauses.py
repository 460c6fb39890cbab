"""Puts a pause between two words of a sentence."""

from __future__ import annotations

import itertools
import random

import numpy as np
from faster_whisper import WhisperModel

from rocky_audio import pcm
from rocky_benchmarks.latency.clips import Clip
from rocky_common.errors import RockyError

SHORTEST, LONGEST = 0.3, 1.0  # s
_FADE = np.linspace(1, 0, pcm.RATE // 100, dtype=np.float32)


def word_gaps(clip: Clip, whisper: WhisperModel) -> list[int]:
    """The quietest sample near the end of each word but the last, by Whisper's alignment."""
    segments, _ = whisper.transcribe(clip.samples, language="en", beam_size=1, word_timestamps=True)
    ends = [word.end for segment in segments for word in segment.words][:-1]
    loudness = np.convolve(np.abs(clip.samples), np.ones(pcm.RATE // 50), "same")
    first, last = clip.voiced
    starts = [round((end - 0.02) * pcm.RATE) for end in ends if first + 0.05 < end < last - 0.15]
    return [start + int(np.argmin(loudness[start:][: pcm.RATE // 8])) for start in starts]


def with_pause(clip: Clip, gap: int, seconds: float) -> Clip:
    before, after = clip.samples[:gap].copy(), clip.samples[gap:].copy()
    before[-len(_FADE) :] *= _FADE
    after[: len(_FADE)] *= _FADE[::-1]
    samples = np.concatenate([before, pcm.silence(seconds), after])
    return Clip(clip.text, samples)


def paused_clips(clips: list[Clip], model: str, count: int, seed: int) -> list[Clip]:
    """Each sentence in turn, paused at a random gap for a random time."""
    whisper = WhisperModel(model, compute_type="int8", cpu_threads=2)
    distinct = {clip.text: clip for clip in clips if len(clip.text.split()) >= 5}
    aligned = ((clip, word_gaps(clip, whisper)) for clip in distinct.values())
    sentences = list(itertools.islice(((clip, gaps) for clip, gaps in aligned if gaps), count))
    if not sentences:
        raise RockyError("no recording has the five words that a pause needs")
    chance = random.Random(seed)
    return [
        with_pause(clip, chance.choice(gaps), chance.uniform(SHORTEST, LONGEST))
        for clip, gaps in itertools.islice(itertools.cycle(sentences), count)
    ]
