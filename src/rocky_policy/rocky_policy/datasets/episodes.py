"""One showing of a task: what the joints and the camera reported. Stored as a NumPy .npz."""

from __future__ import annotations

import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rocky_common.errors import RockyError
from rocky_common.moves import MAX_SECONDS
from rocky_motion.kinematics.description import MOTORS
from rocky_policy.policies.observations import Observation

VERSION = 1
FPS = 20  # of a dataset, and so of what is trained on one
_SPEED_OVER = 0.1  # s
_LONGEST = 5 * MAX_SECONDS  # s


@dataclass(frozen=True)
class Frame:
    """One moment, as a policy is shown it in training and on the robot alike."""

    joints: list[float]  # rad
    speeds: list[float]  # rad/s
    picture: bytes
    task: str


@dataclass(frozen=True)
class Episode:
    task: str
    times: NDArray[np.float64]  # s from the first
    joints: NDArray[np.float64]  # a row for each time
    pictures: Sequence[bytes]  # JPEGs; an empty one for none
    shown: NDArray[np.int64]  # for each time, which picture was the newest

    @classmethod
    def of(cls, seen: Sequence[Observation], task: str) -> Episode:
        places: dict[bytes, int] = {}
        shown = np.array([places.setdefault(each.picture, len(places)) for each in seen])
        times = np.array([each.time for each in seen]) - seen[0].time
        return cls(task, times, np.array([each.joints for each in seen]), list(places), shown)

    @property
    def has_pictures(self) -> bool:
        return all(self.pictures)

    def joints_at(self, time: float) -> NDArray[np.float64]:
        return np.array([np.interp(time, self.times, motor) for motor in self.joints.T])

    def frame(self, time: float) -> Frame:
        joints = self.joints_at(time)
        speeds = (joints - self.joints_at(time - _SPEED_OVER)) / _SPEED_OVER
        picture = self.pictures[self.shown[np.searchsorted(self.times, time, "right") - 1]]
        return Frame(joints.tolist(), speeds.tolist(), picture, self.task)

    def frames(self) -> Iterator[tuple[float, Frame]]:
        return ((time, self.frame(time)) for time in np.arange(0, self.times[-1], 1 / FPS).tolist())

    def save(self, folder: Path) -> Path:
        """Under the next free number. It appears whole or not at all."""
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = next(p for n in count(1) if not (p := folder / f"episode_{n:04}.npz").exists())
        draft = path.with_suffix(".part")
        with draft.open("wb") as file:
            np.savez(
                file,
                version=VERSION,
                task=self.task,
                names=MOTORS,
                times=self.times,
                joints=self.joints,
                shown=self.shown,
                jpegs=np.frombuffer(b"".join(self.pictures), np.uint8),
                jpeg_ends=np.cumsum([len(each) for each in self.pictures]),
            )
        return draft.rename(path)


def load(path: Path) -> Episode:
    try:
        with np.load(path) as file:
            if file["version"] > VERSION:
                raise RockyError(f"{path} was written by a newer Rocky: update this one")
            pictures = [part.tobytes() for part in np.split(file["jpegs"], file["jpeg_ends"][:-1])]
            episode = Episode(
                str(file["task"]), file["times"], file["joints"], pictures, file["shown"]
            )
        whole = episode.joints.shape == (len(episode.shown), len(MOTORS))
        if not (whole and np.isfinite(episode.joints).all() and 0 < episode.times[-1] <= _LONGEST):
            raise ValueError
        episode.frame(episode.times[-1])
    except (ValueError, LookupError, TypeError, EOFError, zipfile.BadZipFile, zlib.error):
        raise RockyError(f"{path} is not an episode, or is damaged") from None
    return episode


def files_in(folder: Path) -> list[Path]:
    if files := sorted(folder.glob("[!.]*.npz")):
        return files
    raise RockyError(f"{folder} holds no episode: make some with `./rocky move record`")
