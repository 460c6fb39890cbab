"""How well taught objects are told from each other and from the rest, and at which thresholds."""

from __future__ import annotations

import random
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rocky_common.errors import RockyError
from rocky_models import sight_models
from rocky_vision import pictures
from rocky_vision.objects.appearance import Dinov2Appearance
from rocky_vision.objects.matching import Match, Vectors, nearest
from rocky_vision.pictures import Picture
from rocky_vision.vision.settings import VisionSettings

_GLIMPSES = 4  # of each rendered object
_FEWEST_OBJECTS = 4
_SUFFIXES = (".jpg", ".jpeg", ".png")

#: An object's name, the pictures that teach it, and those that he is asked about.
Subject = tuple[str, Iterable[Picture], Iterable[Picture]]


@dataclass(frozen=True)
class Trial:
    truth: str  # empty for an object that he was not taught
    match: Match


def rendered(split: str) -> Iterator[Subject]:
    from rocky_benchmarks.sight_scenes import Desk, things

    objects, chance = things(split), random.Random(split)
    desk = Desk(objects)
    for name in objects:
        yield name, list(desk.lesson(name)), [desk.glimpse(name, chance) for _ in range(_GLIMPSES)]
    desk.scene.close()


def photographed(folder: Path) -> Iterator[Subject]:
    """A folder for each object. The first half of its pictures, by name, teach it."""
    objects = [each for each in sorted(folder.glob("[!._]*")) if each.is_dir()]
    if len(objects) < _FEWEST_OBJECTS:
        raise RockyError(f"{folder} needs a folder for each of at least {_FEWEST_OBJECTS} objects")
    for each in objects:
        files = [file for file in sorted(each.glob("[!.]*")) if file.suffix.lower() in _SUFFIXES]
        if len(files) < 2:
            raise RockyError(f"{each} needs at least two JPEG or PNG pictures")
        half = (len(files) + 1) // 2
        yield each.name, map(_read, files[:half]), map(_read, files[half:])


def measure(subjects: Iterable[Subject]) -> None:
    appearance = Dinov2Appearance(Path(sight_models.object_model()))
    lessons, glimpses, count, spent = {}, {}, 0, 0.0
    for name, lesson, asked in subjects:
        began = time.process_time()
        views, glimpses[name] = [*map(appearance, lesson)], [*map(appearance, asked)]
        count, spent = count + len(views) + len(glimpses[name]), spent + time.process_time() - began
        if found := [view for view in views if view is not None]:
            lessons[name] = np.array(found)
        else:
            raise RockyError(f"nothing stands out in the pictures of {name}")
    trials, now = list(_trials(lessons, glimpses)), VisionSettings()
    print(f"{len(lessons)} objects, {count} pictures, {spent / count * 1000:.0f} ms each")
    _report("the default thresholds", trials, now.least_similarity, now.least_margin)
    _report("the best for these pictures", trials, *best_thresholds(trials))


def best_thresholds(trials: Sequence[Trial]) -> tuple[float, float]:
    """A wrong name counts twice as much as a missed one. Of equals, the middle one is safest."""
    pairs = [
        (similarity / 100, margin / 100) for similarity in range(100) for margin in range(2, 11)
    ]
    costs = [
        sum((name != t.truth) * (1 + bool(name)) for t in trials for name in [t.match.name(*pair)])
        for pair in pairs
    ]
    least = min(costs)
    best = [pair for pair, cost in zip(pairs, costs, strict=True) if cost == least]
    return best[len(best) // 2]


def _trials(
    lessons: Mapping[str, Vectors], glimpses: Mapping[str, Sequence[Vectors | None]]
) -> Iterator[Trial]:
    """Every other object is taught, and he is asked about all; then the halves change places."""
    for half in (0, 1):
        taught = dict(list(lessons.items())[half::2])
        for name, views in glimpses.items():
            for view in views:
                match = Match() if view is None else nearest(view, taught)
                yield Trial(name if name in taught else "", match)


def _report(title: str, trials: Sequence[Trial], similarity: float, margin: float) -> None:
    print(f"{title}: least_similarity {similarity:.2f}, least_margin {margin:.2f}")
    for kind, was_taught in (("taught", True), ("untaught", False)):
        said = [
            (t.match.name(similarity, margin), t.truth)
            for t in trials
            if bool(t.truth) == was_taught
        ]
        right = sum(name == truth for name, truth in said)
        wrong = sum(name not in ("", truth) for name, truth in said)
        print(f"  {kind:8}  {right} of {len(said)} right, {wrong} wrongly named")


def _read(file: Path) -> Picture:
    try:
        with file.open("rb") as opened:
            return pictures.decode(opened.read(pictures.MAX_BYTES + 1))
    except (OSError, RockyError) as error:
        raise RockyError(f"{file}: {error}") from error
