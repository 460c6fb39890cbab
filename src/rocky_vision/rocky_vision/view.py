"""A picture, with all that is needed to say where its pixels look."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from rocky_vision.optics import HeadPose, Lens
from rocky_vision.pictures import Picture


class Box(NamedTuple):
    """In pixels."""

    left: int
    top: int
    width: int
    height: int

    def grown(self, margin: float) -> tuple[slice, slice]:
        """Its rows and columns, with `margin` of its size added on every side."""
        across, down = round(self.width * margin), round(self.height * margin)
        return (
            slice(max(0, self.top - down), self.top + self.height + down),
            slice(max(0, self.left - across), self.left + self.width + across),
        )


@dataclass(frozen=True)
class View:
    picture: Picture
    lens: Lens
    head: HeadPose  # when it was taken
    taken: float  # s, on this computer's monotonic clock
    fixed: bool = False  # its publisher says that the camera does not turn with the head
    faces: tuple[Box, ...] = ()
    antennas: tuple[float, ...] = (0.0, 0.0)  # rad, as last measured
