"""Pollen's dance library, as emotes. The limiter keeps them within his reach like any other."""

from __future__ import annotations

import importlib
import importlib.util
import math
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar

from rocky_common.moves import DANCE_PREFIX
from rocky_motion.kinematics.easing import smoothstep
from rocky_motion.kinematics.pose import ZERO, Pose

_LIBRARY = "reachy_mini_dances_library"
_BEATS_A_SECOND = 90 / 60  # the library's own 114 is quicker than his default limits allow
_LEAST_BEATS = 8  # a shorter dance is repeated
_FADE = 0.6  # s, in and out


@dataclass(frozen=True)
class Dance:
    step: Callable[[float], Any]  # from a time in beats to the library's MoveOffsets
    duration: float
    whole: ClassVar[bool] = False

    def at(self, time: float) -> Pose:
        offsets = self.step(time * _BEATS_A_SECOND)
        right, left = offsets.antennas_offset
        numbers = (*offsets.position_offset, *offsets.orientation_offset, 0.0, -right, left)
        weight = smoothstep(min(time, self.duration - time) / _FADE)
        return ZERO.plus(Pose._make(map(float, numbers)), weight)


def read_dances() -> dict[str, Dance]:
    """None, if the library is not installed."""
    if not (spec := importlib.util.find_spec(_LIBRARY)):
        return {}
    # Its __init__ imports the vendor's whole SDK, which the dances themselves do not need.
    sys.modules.setdefault(_LIBRARY, importlib.util.module_from_spec(spec))
    moves = importlib.import_module(f"{_LIBRARY}.collection.dance").AVAILABLE_MOVES
    dances = {}
    for name, (step, parameters, about) in moves.items():
        once = about["default_duration_beats"]
        seconds = once * math.ceil(_LEAST_BEATS / once) / _BEATS_A_SECOND
        dances[DANCE_PREFIX + name] = Dance(partial(step, **parameters), seconds)
    return dances
