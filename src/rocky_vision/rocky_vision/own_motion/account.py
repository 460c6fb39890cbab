"""What he says of a movement. No language model words it, so none can add to it."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from pydantic import with_config

from rocky_common import paths
from rocky_common.data_files import STRICT, read_yaml
from rocky_vision.own_motion.motion_log import LEAST_ANTENNAS, LEAST_HEAD, Movement
from rocky_vision.vision.lines import fill

_FOLLOWED = 0.5  # the part of the movement that the camera must have followed
_STILL = 0.15  # of the joints' angle, under which the picture did not move
_AGREES = 0.6, 1.6  # the camera's angle over the joints'. Near things and a guessed lens skew it.


@with_config(STRICT)
@dataclass(frozen=True)
class Ways:
    positive: str
    negative: str
    both: str


@with_config(STRICT)
@dataclass(frozen=True)
class MotionLines:
    roll: Ways
    pitch: Ways
    yaw: Ways
    still: str
    head: str
    antennas_too: str
    antennas_only: str
    agrees: str
    disagrees: str
    picture_still: str
    picture_unclear: str
    face_came: str
    face_went: str


@cache
def _lines() -> MotionLines:
    data = Path(__file__).parents[1] / "data"
    return read_yaml(paths.character_file("own_motion.yaml", data), MotionLines)


def account_of(movement: Movement | None) -> str:
    lines = _lines()
    if not movement:
        return lines.still
    if movement.head_range < LEAST_HEAD:
        return lines.antennas_only
    axis = int(np.ptp(movement.felt, axis=0).argmax())
    path, size = movement.felt[:, axis], movement.head_range
    ways = (lines.roll, lines.pitch, lines.yaw)[axis]
    way = (
        ways.both if abs(path[-1]) < size / 2 else ways.positive if path[-1] > 0 else ways.negative
    )
    said = [fill(lines.head, way=way, degrees=_degrees(size))]
    said += [lines.antennas_too] * (movement.antenna_range >= LEAST_ANTENNAS)

    felt, seen = (each[:, axis] for each in movement.compared)
    followed, ratio = np.ptp(felt) / size, np.ptp(seen) / max(np.ptp(felt), 1e-9)
    if followed < _FOLLOWED:
        return " ".join([*said, lines.picture_unclear])
    if ratio < _STILL:
        return " ".join([*said, lines.picture_still])
    is_same_way = np.dot(felt - felt.mean(), seen - seen.mean()) > 0
    agrees = is_same_way and _AGREES[0] < ratio < _AGREES[1]
    said.append(fill(lines.agrees if agrees else lines.disagrees, degrees=_degrees(np.ptp(seen))))
    before, after = movement.steps[0].faces[0], movement.steps[-1].faces[1]
    said += [lines.face_came if after else lines.face_went] * (before != after)
    return " ".join(said)


def _degrees(angle: float) -> str:
    return str(max(5, 5 * round(math.degrees(angle) / 5)))
