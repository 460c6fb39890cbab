"""Episodes to a LeRobot dataset, written by LeRobot itself."""

from __future__ import annotations

import io
import tempfile
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from rocky_common.errors import RockyError
from rocky_motion.kinematics.description import MOTORS
from rocky_policy.datasets import environment, episodes
from rocky_policy.datasets.episodes import FPS


def export(files: Sequence[Path], target: Path, width: int) -> tuple[int, int, bool]:
    """The episodes and frames that LeRobot loads from it, and whether it has pictures."""
    if target.exists():
        raise RockyError(f"{target} exists, and is left alone: name a new folder")
    size = _picture_size(files, width)
    # Written beside it first, so that a failure leaves no half of a dataset.
    with tempfile.TemporaryDirectory(dir=target.parent) as beside, environment.worker() as call:
        draft = Path(beside, "dataset")
        names = {"repo_id": environment.REPO_ID, "root": str(draft), "motors": list(MOTORS)}
        call("create_dataset", fps=FPS, picture_size=size, **names)
        for episode in map(episodes.load, files):
            # A hand leaves no commands. The action is where it took him next.
            frames = [
                vars(frame) | {"action": episode.joints_at(time + 1 / FPS).tolist()}
                for time, frame in episode.frames()
            ]
            call("add_episode", frames=frames)
        count, length = call("finish_dataset")
        draft.rename(target)
    return count, length, size is not None


def _picture_size(files: Sequence[Path], width: int) -> tuple[int, int] | None:
    firsts = {path: episodes.load(path).pictures[0] for path in files}
    blind = [path for path, picture in firsts.items() if not picture]
    if not width or len(blind) == len(files):
        return None
    if blind:
        raise RockyError(f"{blind[0]} has no pictures, unlike others: remove it, or add --width 0")
    across, down = Image.open(io.BytesIO(firsts[files[0]])).size
    return max(round(width * down / across), 1), width
