"""Compares words by their sound, since a recogniser spells a name in whatever way it knows best."""

from __future__ import annotations

import re
import threading
from functools import cache, lru_cache
from typing import Any

# eSpeak reads every name as English. These spellings from other languages give a second reading.
_FOREIGN = (
    (r"ia(?=[mb]h)", "ee"),  # Irish and Gaelic
    (r"adh(?![aeiou])", "igh"),
    (r"[mb]h", "v"),
    (r"e[yi](?=er)", "y"),  # German
    (r"aia|(?<=\b[^aeiou])ya\b", "aya"),
    (r"(?<![aeiou])i(?=[^aeiou][aio]\b)", "ee"),  # an open i, as in most languages
)
# Differences that accents and unstressed syllables make, which no listener can rely on.
_SAME = (
    (r"[\W\d_ˈˌː]", ""),  # stress, length and spaces
    (r"ɹ(?![aeiouæɑɐɔəɚɛɜɪʊʌᵻ])", ""),  # an r after a vowel
    (r"[ɚɐ]", "ə"),
    (r"[ɔɒ](?!ɪ)", "ɑ"),
    (r"ᵻ|(?<![aeɔ])ɪ$", "i"),
    (r"ɪj", "ɪ"),
    (r"ɾ", "t"),
    (r"(.)\1", r"\1"),
)
_NEAR = str.maketrans("æɑʌəɜɔɪɛeʊbdɡvz", "aaaaaaiiioptkfs")  # to the first of its kind
_lock = threading.Lock()  # eSpeak keeps its state in globals


def sounds_alike(one: str, other: str) -> bool:
    """True of Maya and Meyer, and of Niamh and Neve, but not of Dan and Don."""
    return not set(readings(one)).isdisjoint(readings(other))


def sounds_near(one: str, other: str) -> bool:
    """Also true if a vowel is a little off, or a consonant is voiced in only one of them."""
    near = {sound.translate(_NEAR) for sound in readings(one)}
    return any(sound.translate(_NEAR) in near for sound in readings(other))


@lru_cache(maxsize=10_000)
def readings(words: str) -> tuple[str, ...]:
    """The phonemes for which they may stand. Words in another script stand as they are written."""
    words = re.sub(r"\W+", " ", words.casefold())
    if not re.search("[a-z]", words):
        return (words,)
    return tuple(map(_phonemes, dict.fromkeys([words, _replaced(words, _FOREIGN)])))


def _phonemes(words: str) -> str:
    with _lock:
        sound = "".join(map("".join, _phonemiser().phonemize("en-us", words)))
    return _replaced(sound, _SAME)


def _replaced(text: str, rules: tuple[tuple[str, str], ...]) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text


@cache
def _phonemiser() -> Any:
    from piper.phonemize_espeak import EspeakPhonemizer  # slow to import

    return EspeakPhonemizer()
