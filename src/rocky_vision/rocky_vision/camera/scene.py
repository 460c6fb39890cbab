"""A MuJoCo scene, as the head camera would see it."""

from __future__ import annotations

import math
import os
from pathlib import Path
from typing import Any

import numpy as np

from rocky_common.errors import RockyError
from rocky_vision.optics import OPTICAL_IN_HEAD, HeadPose, Lens
from rocky_vision.pictures import Picture

DESK = Path(__file__).parents[1] / "data" / "desk.xml"
WIDTH, HEIGHT = 640, 360
_FOVY = 80.0  # degrees, as in the vendor's model
_FOCAL = 0.5 / math.tan(math.radians(_FOVY / 2))
LENS = Lens(_FOCAL * HEIGHT / WIDTH, _FOCAL)


def import_mujoco() -> Any:
    os.environ.setdefault("MUJOCO_GL", "egl")  # needs no display, and no GPU where Mesa is there
    try:
        import mujoco
    except (ImportError, AttributeError) as error:  # the latter is PyOpenGL's, without a library
        raise RockyError(
            f"MuJoCo cannot draw ({error}): it needs the mujoco package and `apt install libegl1`"
        ) from error
    return mujoco


def read_scene(file: Path = DESK) -> Any:
    """An MJCF file whose origin is base_link, as a `mujoco.MjSpec` that can be added to."""
    try:
        return import_mujoco().MjSpec.from_file(str(file))
    except ValueError as error:
        raise RockyError(f"{file}: {' '.join(str(error).split())}") from error


class Scene:
    """Use it from one thread. The robot is left out: its camera cannot see it."""

    def __init__(self, spec: Any) -> None:
        mujoco = import_mujoco()
        spec.worldbody.add_camera(name="rocky_eye", fovy=_FOVY)
        spec.visual.global_.offwidth, spec.visual.global_.offheight = WIDTH, HEIGHT
        try:
            self.model = spec.compile()
            self._renderer = mujoco.Renderer(self.model, HEIGHT, WIDTH)
        except Exception as error:  # MuJoCo, EGL and PyOpenGL each raise their own
            raise RockyError(f"MuJoCo cannot draw: {' '.join(str(error).split())}") from error
        self.data = mujoco.MjData(self.model)

    def render(self, head: HeadPose) -> Picture:
        import_mujoco().mj_forward(self.model, self.data)
        eye = self.data.camera("rocky_eye")
        eye.xpos = head.camera_position
        # MuJoCo's cameras look along -z, with y up.
        eye.xmat = (head.rotation @ OPTICAL_IN_HEAD @ np.diag([1, -1, -1])).ravel()
        self._renderer.update_scene(self.data, "rocky_eye")
        return np.asarray(self._renderer.render())

    def close(self) -> None:
        self._renderer.close()
