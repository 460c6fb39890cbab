"""Trains a small ACT with LeRobot's own trainer."""

from __future__ import annotations

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path

from rocky_common.errors import RockyError
from rocky_policy.datasets import environment
from rocky_policy.datasets.episodes import FPS

# A sixteenth of ACT's usual transformer, which a CPU can train in minutes.
_SMALL_ACT = {
    "type": "act",
    "chunk_size": 2 * FPS,
    "n_action_steps": 2 * FPS,
    "dim_model": 128,
    "n_heads": 4,
    "dim_feedforward": 256,
    "n_encoder_layers": 2,
    "use_vae": "false",
    "dropout": 0.0,
    "pretrained_backbone_weights": "null",  # they would be a download
    "optimizer_lr": 5e-4,
    "optimizer_lr_backbone": 1e-4,
    "push_to_hub": "false",
}


def train(dataset: Path, target: Path, steps: int, held_out: int, more: Sequence[str]) -> None:
    """On all but the last `held_out` episodes. `more` are the trainer's own options, which win."""
    try:
        total = int(json.loads((dataset / "meta" / "info.json").read_bytes())["total_episodes"])
    except (OSError, ValueError, LookupError, TypeError):
        raise RockyError(
            f"{dataset} is not a dataset: make one with `./rocky move export`"
        ) from None
    if not 0 <= held_out < total:
        raise RockyError(f"{held_out} of its {total} episodes cannot be held out")
    if target.exists():
        raise RockyError(f"{target} exists, and is left alone: name a new folder")
    options = {f"policy.{name}": value for name, value in _SMALL_ACT.items()} | {
        "dataset.repo_id": environment.REPO_ID,
        "dataset.root": dataset.absolute(),
        "dataset.episodes": list(range(total - held_out)),
        "output_dir": target.absolute(),
        "steps": steps,
        "num_workers": 0,
    }
    command = [*environment.python(), "-m", "lerobot.scripts.lerobot_train"]
    command += [f"--{name}={value}" for name, value in options.items()]
    if subprocess.run([*command, *more], env=environment.variables(), check=False).returncode:
        raise RockyError("LeRobot's trainer failed, for the reason above")
