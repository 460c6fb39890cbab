"""The vendor's meshes as the judge of a pose. It shares no geometry with kinematics/shell.py."""

import numpy as np
import pytest
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation

from rocky_common.meshes import mesh_file
from rocky_motion.kinematics import description

CELL = 0.004  # m
HEAD_HEIGHT = 0.177  # m


def placed(points, part):
    return Rotation.from_euler("xyz", part.angles).apply(points) + part.position


def surface(link, chance):
    """Three points to a square millimetre, on all of the link's meshes but the screws."""
    found = []
    for visual in description.visuals(description.urdf()):
        if visual.link == link and ("3dprint" in visual.url or "lens" in visual.url):
            face = np.dtype([("numbers", "<f4", (4, 3)), ("spare", "<u2")])
            faces = np.fromfile(mesh_file(visual.url), face, offset=84)["numbers"][:, 1:]
            sides = faces[:, 1:] - faces[:, :1]
            areas = np.linalg.norm(np.cross(sides[:, 0], sides[:, 1]), axis=1) / 2
            faces = np.repeat(faces, chance.poisson(3e6 * areas), axis=0)
            weights = chance.dirichlet([1, 1, 1], len(faces))
            found.append(placed(np.einsum("nc,ncx->nx", weights, faces), visual))
    return np.vstack(found)


class Meshes:
    def __init__(self):
        chance, joints = np.random.default_rng(0), description.joints()
        mount, waist = joints["head_frame"], joints["yaw_body"]
        head = surface(mount.parent, chance) - mount.position
        head = Rotation.from_euler("xyz", mount.angles).inv().apply(head)
        body = placed(surface(waist.child, chance), waist) - (0, 0, HEAD_HEIGHT)
        self._body = body[body[:, 2] > -0.075]  # the neck reaches no lower
        self._head = KDTree(head, balanced_tree=False)
        # Coarse copies find the few places that are worth a close look.
        self._coarse_head = KDTree(np.unique(np.round(head / CELL), axis=0) * CELL)
        cells, self._cell_of = np.unique(np.round(self._body / CELL), axis=0, return_inverse=True)
        self._cells = cells * CELL

    def gap(self, pose):
        """The least distance between the two surfaces, in metres, up to 2 mm."""
        waist = Rotation.from_euler("z", pose.body_yaw).as_matrix()
        neck = Rotation.from_euler("xyz", pose[3:6]).as_matrix()

        def distances(tree, points, limit):
            return tree.query((points @ waist.T - pose[:3]) @ neck, distance_upper_bound=limit)[0]

        near = np.isfinite(distances(self._coarse_head, self._cells, 0.002 + 3**0.5 * CELL))
        return distances(self._head, self._body[near[self._cell_of]], 0.002).min(initial=0.002)

    def touch(self, pose):
        """Points on surfaces that cross come closer than this."""
        return self.gap(pose) < 0.0005


@pytest.fixture(scope="session")
def meshes():
    return Meshes()
