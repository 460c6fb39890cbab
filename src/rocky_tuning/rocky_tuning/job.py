"""Everything that decides a training run, as the file that trainer.py reads."""

from __future__ import annotations

import hashlib
import json
import random
from dataclasses import asdict, dataclass
from pathlib import Path

from rocky_brain.character.persona import Persona
from rocky_brain.llm import chatml
from rocky_common import paths
from rocky_models.tuned_card import Card
from rocky_tuning.training_data import TrainingData, epoch

TRAINER = Path(__file__).with_name("trainer.py")
_HELD_OUT = 50  # one example in this many is never trained on, to show overfitting in the plot


@dataclass(frozen=True)
class Recipe:
    epochs: int = 2
    rank: int = 16
    learning_rate: float = 5e-4
    batch: int = 16  # visits and job examples in a step
    seed: int = 1
    most_steps: int | None = None
    start_from: str = ""  # the adapter/ folder of an earlier run on the same base


def write_job(
    recipe: Recipe, weights: Path, persona: Persona, card: Card, data: TrainingData
) -> Path:
    """The run's folder. It is named for the job, so only the very same job resumes in it."""
    chance = random.Random(recipe.seed)
    shuffled = chance.sample(data, len(data))
    apart = len(shuffled) // _HELD_OUT
    epochs = (epoch(shuffled[apart:], persona, card, chance) for _ in range(recipe.epochs))
    steps = [
        list(map(chatml.spans, each[start : start + recipe.batch]))
        for each in epochs
        for start in range(0, len(each), recipe.batch)
    ][: recipe.most_steps]
    held_out = [chatml.spans(step) for step in epoch(shuffled[:apart], persona, card, chance)]
    job = {"version": 2, "weights": str(weights), "steps": steps, "held_out": held_out}
    text = json.dumps(job | asdict(recipe))
    digest = hashlib.sha256(text.encode()).hexdigest()[:10]
    folder = paths.cache() / "tuning" / f"{Path(card.base).name}-{digest}"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "job.json").write_text(text)
    return folder
