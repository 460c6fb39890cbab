"""The robot's meshes. Their licence is not Rocky's, so they stay in the reachy-mini wheel."""

from __future__ import annotations

from pathlib import Path, PurePosixPath

from rocky_common import paths
from rocky_common.errors import RockyError


def mesh_file(url: str) -> Path:
    """The STL file on this machine for a mesh URL of /robot_description, or for its last part.

    Only the name counts, so a description from another host resolves too, and no URL can lead
    outside the folder of meshes.
    """
    name = PurePosixPath(url).name
    folder = paths.wheel_file("reachy_mini", "descriptions/reachy_mini/urdf/assets")
    if name not in {file.name for file in folder.glob("*.stl")}:
        raise RockyError(f"the robot has no mesh named {name[:80]!r}")
    return folder / name
