"""The cameras that the camera node reads itself. Each is open from construction until `close`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from rocky_vision.optics import Lens
    from rocky_vision.pictures import Picture


@dataclass(frozen=True)
class Capture:
    picture: Picture
    lens: Lens
    time: float  # s since the Unix epoch at which the light arrived


class Source(Protocol):
    frame_id: str

    def read(self) -> Capture | None:
        """The newest picture, if there is one yet."""

    def close(self) -> None: ...
