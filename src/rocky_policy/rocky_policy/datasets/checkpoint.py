"""A LeRobot checkpoint, as a policy."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import numpy as np

from rocky_common.errors import RockyError
from rocky_motion.kinematics.description import MOTORS
from rocky_policy.datasets import environment
from rocky_policy.datasets.episodes import FPS, Episode, Frame
from rocky_policy.policies.driving import Plan
from rocky_policy.policies.observations import Observation


def model_folder(path: Path) -> Path:
    """From a training run's folder, one of its checkpoints, or the model's own folder."""
    for inner in ("", "pretrained_model", "checkpoints/last/pretrained_model"):
        if (path / inner / "config.json").is_file():
            return (path / inner).absolute()
    raise RockyError(f"{path} is not a LeRobot checkpoint: it holds no config.json")


class Checkpoint:
    """Loaded inside a `with`."""

    every = 0.5

    def __init__(self, path: Path, fps: float = FPS) -> None:
        self._folder, self._fps = model_folder(path), fps
        self.wants_pictures = False

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as stack:
            self._call = stack.enter_context(environment.worker())
            loading = {"folder": str(self._folder), "motors": len(MOTORS)}
            self.wants_pictures = self._call("load_policy", **loading)
            self._worker = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._worker.close()

    def plan(self, seen: Sequence[Observation]) -> Plan:
        recent = Episode.of(seen, seen[-1].instruction)
        return self._plan(recent.frame(recent.times[-1]))

    def errors(self, episode: Episode) -> tuple[float, float]:
        """How far its chunks are from what really came next, and how far holding still is.

        Both are in rad RMS, over every motor and every pose of a chunk from every frame.
        """
        if self.wants_pictures and not episode.has_pictures:
            raise RockyError("this policy needs pictures, and the episode has none")
        predicted, held = [], []
        for time, frame in episode.frames():
            plan = self._plan(frame)
            for ahead, row in zip(plan.ahead, plan.positions, strict=True):
                if time + ahead <= episode.times[-1]:
                    truth = episode.joints_at(time + ahead)
                    predicted.append(truth - row)
                    held.append(truth - frame.joints)
        return float(np.mean(np.square(predicted)) ** 0.5), float(np.mean(np.square(held)) ** 0.5)

    def _plan(self, frame: Frame) -> Plan:
        actions = self._call("predict", **vars(frame))
        return Plan(MOTORS, [(step + 1) / self._fps for step in range(len(actions))], actions)
