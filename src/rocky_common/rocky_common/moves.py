"""What memory and motion agree a taught move to be. See rocky_interfaces/Move."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Sequence

from rocky_common.errors import RockyError

RATE = 50  # poses a second
AXES = 9  # numbers in a pose
MAX_SECONDS = 120
DANCE_PREFIX = "dance_"  # of the emotes that come from Pollen's dance library
NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")  # of any emote; it must also do as a tag in a reply


def emote_name(words: str) -> str:
    """The name for what a person typed or said: "Big wave" is big_wave."""
    plain = re.sub(r"['’\u0300-\u036f]", "", unicodedata.normalize("NFKD", words[:200]))
    name = re.sub(r"[\s_-]+", "_", plain.strip().casefold())
    if not NAME.fullmatch(name):
        raise RockyError("name a move with up to 40 of a-z, 0-9 and spaces, a letter first")
    return name


def seconds(numbers: int) -> float:
    """How long a move of so many numbers lasts."""
    return (numbers // AXES - 1) / RATE


def check_poses(numbers: Sequence[float]) -> None:
    if len(numbers) % AXES or len(numbers) < 2 * AXES:
        raise RockyError(f"a move needs two or more poses of {AXES} numbers each")
    if (length := seconds(len(numbers))) > MAX_SECONDS:
        raise RockyError(f"the move lasts {length:.0f} s; the limit is {MAX_SECONDS} s")
    if not all(abs(number) <= math.tau for number in numbers):
        raise RockyError("a move's poses must be finite, and in metres and radians")
