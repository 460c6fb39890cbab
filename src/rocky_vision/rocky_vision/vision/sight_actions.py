"""Looking, learning an object and naming one. Each is a coroutine that may be cancelled."""

from __future__ import annotations

import asyncio
import math
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol

import numpy as np

from rocky_common.errors import ErrorCode, RockyError
from rocky_vision.looking.impressions import Impression, agreed
from rocky_vision.objects.matching import Match, Vectors, nearest
from rocky_vision.optics import Array, angles, heading
from rocky_vision.pictures import Picture
from rocky_vision.view import Box, View
from rocky_vision.vision.lines import Lines, fill
from rocky_vision.vision.settings import VisionSettings

# Degrees to the left and up. The head leans about, while the person turns the thing.
_LESSON = ((0, 0), (6, 0), (0, 4), (-6, 0), (0, -4))
_FEWEST_VIEWS = 3
_SECOND_LOOK = 8, 0
_CLOSER = 8  # the second look loses this part of each edge, so that even a fixed camera's differs

Progress = Callable[[int], object]
Describe = Callable[[Picture, str], Awaitable[Impression]]


class Certainty(IntEnum):
    """The constants of the Look action."""

    UNSURE = 0
    AGREED = 1
    TAUGHT = 2


class NoPictureError(RockyError):
    code = ErrorCode.NO_PICTURE


class CameraOffError(RockyError):
    code = ErrorCode.CAMERA_OFF


class Head(Protocol):
    async def view(self, towards: Array | None = None) -> View:
        """A picture taken from now on, once the head has turned there if it is asked to."""

    def release(self) -> None:
        """He may look at faces and voices again."""


class Appearance(Protocol):
    name: str  # vectors compare only with those made under the same name

    def __call__(self, picture: Picture, faces: Sequence[Box]) -> Vectors | None:
        """How the thing in the middle of the picture looks, if there is one."""


class ObjectStore(Protocol):
    async def objects(self, model: str, length: int) -> Mapping[str, Vectors]: ...

    async def teach(self, name: str, model: str, views: Vectors) -> None: ...


@dataclass(frozen=True)
class Seen:
    answer: str
    certainty: Certainty
    name: str
    guesses: tuple[str, ...] = ()


@dataclass(frozen=True)
class Named:
    answer: str
    name: str = ""
    similarity: float = 0.0
    margin: float = 0.0


@dataclass(frozen=True)
class Learned:
    answer: str
    views: int = 0
    error: RockyError | None = None


@dataclass
class SightActions:
    head: Head
    appearance: Appearance | None
    store: ObjectStore
    describe: Describe
    lines: Lines
    settings: VisionSettings

    async def look(self, question: str, towards: Array | None, progress: Progress) -> Seen:
        first = await self.head.view(towards)
        taught = (await self._name(first)).name if self.appearance else ""
        known = [fill(self.lines.named, name=taught)] if taught else []
        if taught and not question:
            return Seen(known[0], Certainty.TAUGHT, taught)
        second = (await self.head.view(_beside(first, *_SECOND_LOOK))).picture
        self.head.release()  # the model is slow, and meanwhile he attends to the person

        rows, columns = (side // _CLOSER for side in second.shape[:2])
        one = await self.describe(first.picture, question)
        progress(1)
        other = await self.describe(second[rows:-rows, columns:-columns], question)
        progress(2)
        both = agreed(one, other, question)
        sure = Certainty.AGREED if both.answer else Certainty.UNSURE
        answer = " ".join([*known, *self._report(one, other, both)])
        guesses = one.answer, other.answer
        return Seen(answer, Certainty.TAUGHT if taught else sure, taught or both.answer, guesses)

    async def name(self) -> Named:
        return await self._name(await self.head.view())

    async def learn(self, name: str, progress: Progress) -> Learned:
        appearance, first = self._appearance(), await self.head.view()
        views = []
        for left, up in _LESSON:
            view = await self.head.view(_beside(first, left, up))
            if (
                vector := await asyncio.to_thread(appearance, view.picture, view.faces)
            ) is not None:
                views.append(vector)
                progress(len(views))
        if len(views) < _FEWEST_VIEWS:
            error = RockyError("no object stands out from its background", ErrorCode.NO_OBJECT)
            return Learned(self.lines.nothing, error=error)
        await self.store.teach(name, appearance.name, np.array(views))
        return Learned(fill(self.lines.learned, name=name), len(views))

    def failure_line(self, error: RockyError) -> str:
        lines = {CameraOffError: self.lines.camera_off, NoPictureError: self.lines.no_picture}
        return lines.get(type(error), self.lines.cannot_look)

    async def _name(self, view: View) -> Named:
        appearance = self._appearance()
        if (vector := await asyncio.to_thread(appearance, view.picture, view.faces)) is None:
            return Named(self.lines.nothing)
        match = nearest(vector, await self.store.objects(appearance.name, len(vector)))
        name = match.name(self.settings.least_similarity, self.settings.least_margin)
        line = self.lines.named if name else self._doubt(match)
        answer = fill(line, name=match.best, other=match.second)
        return Named(answer, name, match.similarity, match.margin)

    def _doubt(self, match: Match) -> str:
        torn = match.second and match.similarity >= self.settings.least_similarity
        return self.lines.torn if torn else self.lines.unknown

    def _report(self, one: Impression, other: Impression, both: Impression) -> list[str]:
        features = " and ".join(filter(None, (both.colour, both.shape)))
        said = [fill(self.lines.features, features=features)] if features else []
        if both.answer:
            return [*said, fill(self.lines.agreed, answer=both.answer)]
        if one.answer and other.answer and one.answer != other.answer:
            return [*said, fill(self.lines.disagreed, answer=one.answer, other=other.answer)]
        return [*said, self.lines.unsure]

    def _appearance(self) -> Appearance:
        if self.appearance is None:
            raise RockyError(self.settings.no_object_model, ErrorCode.UNAVAILABLE)
        return self.appearance


def _beside(view: View, left: float, up: float) -> Array:
    yaw, elevation = angles(view.head.forward)
    return heading(yaw + math.radians(left), elevation + math.radians(up))
