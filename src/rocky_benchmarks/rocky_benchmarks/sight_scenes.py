"""Rendered pictures for the sight benchmark and tests: a portrait, and objects on one desk."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from scipy.spatial.transform import Rotation

from rocky_common import paths
from rocky_common.data_files import read_yaml
from rocky_vision import pictures
from rocky_vision.camera.scene import Scene, import_mujoco, read_scene
from rocky_vision.optics import Array, HeadPose
from rocky_vision.pictures import Picture

Parts = Sequence[Sequence[str]]

_AWAY = (0.0, 0.0, -10.0)
_COLOURS = {
    "black": (0.08, 0.08, 0.09),
    "blue": (0.12, 0.25, 0.8),
    "brown": (0.42, 0.25, 0.12),
    "cyan": (0.3, 0.75, 0.8),
    "green": (0.2, 0.6, 0.2),
    "grey": (0.55, 0.56, 0.58),
    "orange": (0.95, 0.5, 0.1),
    "pink": (0.95, 0.6, 0.68),
    "purple": (0.45, 0.18, 0.6),
    "red": (0.8, 0.1, 0.1),
    "white": (0.95, 0.95, 0.93),
    "yellow": (0.95, 0.82, 0.1),
}


def portrait() -> Picture:
    """NASA's photograph of Eileen Collins (public domain), cut so that her face is its middle."""
    with Image.open(paths.wheel_file("skimage", "data/astronaut.png")) as photograph:
        return np.asarray(photograph.convert("RGB").crop((114, 6, 334, 226)))


def things(split: str) -> dict[str, list[list[str]]]:
    file = Path(__file__).parent / "data" / "things.yaml"
    return read_yaml(file, dict[str, dict[str, list[list[str]]]])[split]


class PortraitScene:
    """The room, with a life-size portrait in it."""

    def __init__(self, folder: Path) -> None:
        Image.fromarray(portrait()).save(folder / "portrait.png")
        mujoco, spec = import_mujoco(), read_scene()
        flat, file = mujoco.mjtTexture.mjTEXTURE_2D, str(folder / "portrait.png")
        spec.add_texture(name="portrait", type=flat, file=file)
        paper = spec.add_material(name="portrait", emission=0.5)
        paper.textures[mujoco.mjtTextureRole.mjTEXROLE_RGB] = "portrait"
        board = spec.worldbody.add_body(name="portrait", mocap=True, pos=_AWAY)
        board.add_geom(type=mujoco.mjtGeom.mjGEOM_PLANE, size=[0.17, 0.17, 1], material="portrait")
        self.scene = Scene(spec)
        # The desk and its things would hide a face that is below or beside him.
        self.scene.model.geom("desk").rgba[3] = 0
        for name in ("books", "plant"):
            self.scene.model.body(name).pos = _AWAY

    def place(self, direction: Array | None, distance: float = 0.8) -> Array:
        """Stand the portrait that way from the camera, facing it. Returns where the face is."""
        place = np.array(_AWAY)
        if direction is not None:
            place = HeadPose().camera_position + direction * distance
            facing, _ = Rotation.align_vectors(
                [-direction, [0, 0, 1]], [[0, 0, 1], [0, 1, 0]], weights=[math.inf, 1]
            )
            self.scene.data.mocap_quat[0] = facing.as_quat(scalar_first=True)
        self.scene.data.mocap_pos[0] = place
        return place


class Desk:
    """The desk with its books and plant, on which one of `objects` at a time is shown."""

    def __init__(self, objects: Mapping[str, Parts]) -> None:
        spec = read_scene()
        for name, parts in objects.items():
            body = spec.worldbody.add_body(name=f"shown {name}", mocap=True, pos=_AWAY)
            for part in parts:
                _add_part(body, *part)
        self.scene = Scene(spec)
        self._names = list(objects)

    def lesson(self, name: str) -> Iterator[Picture]:
        """As when he is taught: one place and one light, and the thing turned bit by bit."""
        self._light((0.5, 0.3, -1), (0.5, 0.5, 0.5))
        for turn in (-90, -45, 0, 45, 90):
            yield self._show(name, (0.27, 0), turn, (turn / 15, 27))

    def glimpse(self, name: str | None, chance: random.Random) -> Picture:
        """From any side, at another place, and in a light of another strength, hue and angle."""
        between = chance.uniform
        strength, warmth = between(0.25, 0.8), between(-0.2, 0.2)
        colour = (strength * (1 + warmth), strength, strength * (1 - warmth))
        self._light((between(-0.2, 1), between(-1, 1), -1), colour)
        place = between(0.23, 0.34), between(-0.04, 0.04)
        return self._show(name, place, between(0, 360), (between(-8, 8), between(18, 32)))

    def _light(self, direction: Sequence[float], colour: Sequence[float]) -> None:
        lamp = self.scene.model.light("lamp")
        lamp.dir, lamp.diffuse = np.divide(direction, np.linalg.norm(direction)), colour

    def _show(
        self, name: str | None, place: Sequence[float], turn: float, head: Sequence[float]
    ) -> Picture:
        data = self.scene.data
        data.mocap_pos[:] = _AWAY
        if name:
            index = self._names.index(name)
            data.mocap_pos[index] = *place, 0
            data.mocap_quat[index] = Rotation.from_euler("z", turn, True).as_quat(scalar_first=True)
        picture = self.scene.render(HeadPose(Rotation.from_euler("ZY", head, True).as_matrix()))
        return pictures.decode(pictures.encode(picture))


def _add_part(
    body: Any, shape: str, size: str, place: str, colour: str, axis: str = "0 0 1"
) -> None:
    mujoco = import_mujoco()
    sizes, position, along = (np.array(text.split(), float) for text in (size, place, axis))
    turn, _ = Rotation.align_vectors([along], [[0, 0, 1]])
    body.add_geom(
        type=getattr(mujoco.mjtGeom, f"mjGEOM_{shape.upper()}"),
        size=np.pad(sizes, (0, 3 - len(sizes))) / 1000,
        pos=position / 1000,
        quat=turn.as_quat(scalar_first=True),
        rgba=[*_COLOURS[colour], 1],
    )
