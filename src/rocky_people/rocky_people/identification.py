"""Whose voice it is, if it is anybody's that he knows.

Thresholds are in units of `evidence`. They were chosen by cross-validation, on the speakers to whom
the voice space is fitted.
"""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from rocky_people.voice import Voice
from rocky_people.voice_space import voice_space

#: From here two voices are taken for one person's.
SAME = 2.2
_MARGIN = 1.0  # by which the likeliest member must lead the next
_SURE = 6.0
_ANOTHER = -2.0
# Whoever spoke last is favoured: a little always, and more when there is little speech to go by.
_GOING_ON, _GOING_ON_UNHEARD = 1.0, 2.0
_LITTLE_SPEECH = 2.0  # s
_THIN_VOICEPRINT = 6.0  # s, below which it learns from every sentence that it is matched with
# The variance of a voice along each axis: what lasts for a sitting, and what one second adds.
_OF_A_SITTING, _OF_A_SECOND = 0.35, 1.5
_CALIBRATION = 0.24  # the axes are less independent than the model takes them to be


def evidence(one: Voice, other: Voice) -> float:
    """The log odds that two voices are one person's. It is near 0 for very little speech."""
    if not (_is_usable(one) and _is_usable(other)):
        return 0.0
    spread = voice_space().spread
    first, second = np.array(one.vector), np.array(other.vector)
    noise, other_noise = (_OF_A_SITTING + _OF_A_SECOND / each.seconds for each in (one, other))
    gain = spread / (spread + noise)
    if_same, if_not = gain * noise + other_noise, spread + other_noise
    odds = np.log(if_not / if_same) + second**2 / if_not - (second - gain * first) ** 2 / if_same
    return _CALIBRATION * float(odds.sum()) / 2


def identify(voice: Voice, voiceprints: Mapping[str, Voice], going_on: str = "") -> str:
    """A name, or none for a stranger or in doubt. `going_on` is whoever spoke a moment ago."""
    odds = {name: evidence(voice, each) for name, each in voiceprints.items() if _is_usable(each)}
    if going_on in odds:
        unheard = max(0.0, 1 - min(voice.seconds, voiceprints[going_on].seconds) / _LITTLE_SPEECH)
        odds[going_on] += _GOING_ON + _GOING_ON_UNHEARD * unheard
    return _leader(odds, SAME)


def surely(voice: Voice, voiceprints: Mapping[str, Voice]) -> str:
    """The member whose voice it is beyond fair doubt, if there is one."""
    return _leader({name: evidence(voice, each) for name, each in voiceprints.items()}, _SURE)


def is_another(voice: Voice, voiceprint: Voice) -> bool:
    """Beyond fair doubt."""
    return evidence(voice, voiceprint) < _ANOTHER


def may_learn_from(voice: Voice, name: str, voiceprints: Mapping[str, Voice]) -> bool:
    """Whether speech that was taken for this member's is safe to add to their voiceprint."""
    is_thin = voiceprints[name].seconds < _THIN_VOICEPRINT
    return (identify if is_thin else surely)(voice, voiceprints) == name


def _leader(odds: Mapping[str, float], least: float) -> str:
    best, second, *_ = [*sorted(odds.values(), reverse=True), -np.inf, -np.inf]
    return max(odds, key=odds.__getitem__) if best > max(least, second + _MARGIN) else ""


def _is_usable(voice: Voice) -> bool:
    space = voice_space()
    is_ours = (voice.encoder, len(voice.vector)) == (space.encoder, len(space.spread))
    return is_ours and voice.seconds > 0
