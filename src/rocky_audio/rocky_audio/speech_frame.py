"""What audio_io tells the listener."""

from __future__ import annotations

from dataclasses import dataclass

from rocky_audio.pcm import Samples

PAUSE = 0.06  # s of silence that end a burst
ACTIVE_FOR = 0.4  # s of silence through which a person still counts as speaking
LONGEST_PAUSE = 2.2  # s of silence after which the gate shuts


@dataclass(frozen=True)
class SpeechFrame:
    """See rocky_interfaces/SpeechFrame."""

    burst: int
    samples: Samples
    silence: float
    over_rocky: bool = False
    last: bool = False
