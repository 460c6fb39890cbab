"""Writes datasets and runs checkpoints. It runs as a script, in LeRobot's own environment.

Standard input is a connection. Each request names a method of `Worker` and gives its arguments,
and each answer is an error or a result. Only plain values cross, since the two NumPys differ.
"""

# mypy: ignore-errors
# (LeRobot is not installed where the types are checked.)

import contextlib
import io
import signal
from multiprocessing.connection import Connection

import numpy as np
from PIL import Image

STATE, SPEEDS, ACTION = "observation.state", "observation.environment_state", "action"
PICTURE = "observation.images.head"


def _pixels(jpeg, height, width):
    return np.array(Image.open(io.BytesIO(jpeg)).convert("RGB").resize((width, height)))


class Worker:
    def create_dataset(self, repo_id, root, fps, motors, picture_size):
        from lerobot.datasets.lerobot_dataset import LeRobotDataset

        vector = {"dtype": "float32", "shape": (len(motors),), "names": motors}
        features = {key: dict(vector) for key in (STATE, SPEEDS, ACTION)}
        if picture_size:
            axes = ["height", "width", "channels"]
            features[PICTURE] = {"dtype": "image", "shape": (*picture_size, 3), "names": axes}
        self._picture_size = picture_size
        # Pictures, not video, which only a matching FFmpeg on the system could read back.
        self._dataset = LeRobotDataset.create(
            repo_id, fps, features, root, robot_type="reachy_mini", use_videos=False
        )

    def add_episode(self, frames):
        for frame in frames:
            vectors = {STATE: frame["joints"], SPEEDS: frame["speeds"], ACTION: frame["action"]}
            row = {key: np.float32(value) for key, value in vectors.items()}
            if self._picture_size:
                row[PICTURE] = _pixels(frame["picture"], *self._picture_size)
            self._dataset.add_frame(row | {"task": frame["task"]})
        self._dataset.save_episode()

    def finish_dataset(self):
        """Loads it again, and returns the episodes and frames that LeRobot finds."""
        self._dataset.finalize()
        loaded = type(self._dataset)(self._dataset.repo_id, self._dataset.root)
        return loaded.num_episodes, len(loaded)

    def load_policy(self, folder, motors):
        """Returns whether it needs pictures."""
        import torch
        from lerobot.configs.policies import PreTrainedConfig
        from lerobot.policies.factory import get_policy_class, make_pre_post_processors

        torch.set_num_threads(1)  # the graph needs the other cores
        config = self._config = PreTrainedConfig.from_pretrained(folder)
        features = config.input_features | config.output_features
        for key in features.keys() - config.image_features.keys():
            if key not in (STATE, SPEEDS, ACTION) or tuple(features[key].shape) != (motors,):
                raise ValueError(
                    f"it is for another robot: {key} has the shape {features[key].shape}"
                )
        if hasattr(config, "pretrained_backbone_weights"):
            config.pretrained_backbone_weights = None  # the checkpoint replaces them anyway
        self._policy = get_policy_class(config.type).from_pretrained(folder, config=config)
        here = {"device_processor": {"device": config.device}}
        self._before, self._after = make_pre_post_processors(
            config, folder, preprocessor_overrides=here
        )
        return bool(config.image_features)

    def predict(self, joints, speeds, picture, task):
        import torch

        batch = {STATE: torch.tensor([joints]), SPEEDS: torch.tensor([speeds])}
        for key, feature in self._config.image_features.items():
            pixels = torch.from_numpy(_pixels(picture, *feature.shape[1:]))
            batch[key] = pixels.permute(2, 0, 1)[None] / 255
        with torch.inference_mode():
            chunk = self._policy.predict_action_chunk(self._before(batch | {"task": task}))
            return self._after(chunk[0]).tolist()


def main():
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # its parent ends it
    link, worker = Connection(0), Worker()
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            method, arguments = link.recv()
            try:
                answer = "", getattr(worker, method)(**arguments)
            except Exception as error:  # noqa: BLE001 - the command reports it
                answer = " ".join(str(error).split())[:500] or type(error).__name__, None
            link.send(answer)


if __name__ == "__main__":
    main()
