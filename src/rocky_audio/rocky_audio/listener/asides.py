"""Words that are heard while he speaks, and are no reason to stop."""

from __future__ import annotations

import re

from rocky_audio.listener.endings import words_of

# A closed list, because his voice is paused until this is decided.
_MURMUR = r"m+h+m+|h+m+|m+|mhm|u+h+|huh|uhhuh|u+m+|a+h+a?|o+h+|(?:ha)+h?|wow|whoa"
_AGREEMENT = (
    "yeah|yea|yep|yup|yes|ok|okay|alright|all right|sure|exactly|absolutely|definitely|indeed"
    "|totally|of course|i see|i know|i agree|i understand|i get it|got it|gotcha|go on|keep going"
    "|fair enough|you're right|(?:that )?makes sense|good point"
)
_PRAISE = (
    "(?:(?:that's|that is|sounds|how) )?(?:(?:very|so|really) )?"
    "(?:right|true|good|great|nice|cool|fine|interesting|amazing|excellent|lovely|funny)"
)
_BACKCHANNEL = re.compile(f"(?:{_MURMUR}|{_AGREEMENT}|{_PRAISE}) ")


def is_backchannel(text: str) -> bool:
    """Murmurs of agreement, however many. "Right?" is a question, and a lone "yes" an answer."""
    words = words_of(text.replace("-", " "))
    rest = _BACKCHANNEL.sub("", "".join(f"{word} " for word in words))
    return not rest and "?" not in text and words != ["yes"]


def is_echo(text: str, own_speech: str) -> bool:
    """Words that Rocky has just said himself, leaking past the echo canceller."""
    heard = words_of(text)
    return len(heard) > 1 and f" {' '.join(heard)} " in f" {' '.join(words_of(own_speech))} "


def is_aside(text: str, own_speech: str, *, cut_short: bool = False) -> bool:
    """Speech that is `cut_short` may end in the middle of a murmur, as "Yeah, right, I" does."""
    shorter = text.rpartition(" ")[0] if cut_short else ""
    return (
        is_backchannel(text)
        or is_echo(text, own_speech)
        or bool(shorter and is_backchannel(shorter))
    )
