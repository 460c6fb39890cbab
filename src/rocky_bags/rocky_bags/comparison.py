"""How a replay differs from its recording, beyond what differs from one run to the next."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby, zip_longest

from rocky_bags.movement import Point, divergence
from rocky_bags.timeline import Exchange, Timeline, words_in

MISHEARD = 0.2  # the share of a transcript's words that may differ, rounded up
CUT_WITHIN = 8  # words by which an interruption may come sooner or later
#: In degrees. The head's leave room for the postures and the sway that depend on timing.
ANGLES = {"yaw": 15.0, "pitch": 15.0, "body_yaw": 10.0}
_NAMES = {"yaw": "head yaw", "pitch": "head pitch", "body_yaw": "body yaw"}


@dataclass(frozen=True)
class Difference:
    where: str
    recorded: str
    replayed: str
    #: It follows from the model's words, so that a live model is expected to make it.
    of_wording: bool = False

    def __str__(self) -> str:
        return f"{self.where}\n  - recorded: {self.recorded}\n  + replayed: {self.replayed}"


def compare(recorded: Timeline, replayed: Timeline, end: float) -> list[Difference]:
    pairs = enumerate(_paired(recorded.exchanges, replayed.exchanges), 1)
    turns = [each for number, pair in pairs for each in _compare_turn(number, *pair)]
    return [*turns, *_compare_motion(recorded, replayed, end)]


def _paired(
    recorded: Sequence[Exchange], replayed: Sequence[Exchange]
) -> Iterator[tuple[Exchange | None, Exchange | None]]:
    """Matched by what was heard, so that one missing turn is one difference."""
    if len(recorded) == len(replayed):
        yield from zip(recorded, replayed, strict=True)
        return
    old, new = ([tuple(words_in(each.heard)) for each in side] for side in (recorded, replayed))
    for _, i, i_end, j, j_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        yield from zip_longest(recorded[i:i_end], replayed[j:j_end])


def _compare_turn(number: int, old: Exchange | None, new: Exchange | None) -> Iterator[Difference]:
    if not (old and new):
        yield Difference(f"turn {number}: turn order", _summary(old), _summary(new))
        return

    def differs(what: str, field: str, *, of_wording: bool = True) -> Difference:
        where = f"turn {number}, ending at {old.time:.1f} s: {what}"
        was, now = (_shown(getattr(each, field)) for each in (old, new))
        return Difference(where, was, now, of_wording)

    heard, hearing = _without_repeats(old.heard), _without_repeats(new.heard)
    misheard = _changes(heard, hearing)
    if misheard > math.ceil(MISHEARD * (len(heard) - 1)):
        yield differs("transcript", "heard", of_wording=False)
    said, saying = words_in(old.spoken), words_in(new.spoken)
    cut = old.interrupted or new.interrupted
    shared = min(len(said), len(saying)) if cut else None
    cut_elsewhere = cut and abs(len(said) - len(saying)) > CUT_WITHIN
    if old.interrupted != new.interrupted and cut_elsewhere:
        yield differs("interrupted", "interrupted")
    # He may say a misheard word back, and may ask about it as well.
    if cut_elsewhere or _changes(said[:shared], saying[:shared]) > 2 * misheard:
        yield differs("spoken text", "spoken")
    if old.speaker != new.speaker:
        yield differs("speaker", "speaker", of_wording=False)
    if bool(old.error) != bool(new.error):
        yield differs("failure", "error", of_wording=False)
    if old.tools != new.tools:
        yield differs("tool calls", "tools", of_wording=False)
    facts = [words_in(" ".join(each.learned)) for each in (old, new) if each.learned is not None]
    if len(facts) == 2 and _changes(*facts) > misheard:
        yield differs("facts learned", "learned", of_wording=False)
    if old.emotes != new.emotes and not cut:
        yield differs("emotes", "emotes")


def _compare_motion(recorded: Timeline, replayed: Timeline, end: float) -> Iterator[Difference]:
    if recorded.poses and not replayed.poses:
        yield Difference("motion", "joint commands", "none")
    for axis, tolerance in ANGLES.items():
        if parted := divergence(_path(recorded, axis), _path(replayed, axis), tolerance, end):
            where = f"motion at {parted.time:.1f} s: {_NAMES[axis]}"
            angles = (f"{angle:+.0f}°" for angle in (parted.recorded, parted.replayed))
            yield Difference(where, next(angles), next(angles), of_wording=axis == "pitch")


def _path(timeline: Timeline, axis: str) -> list[Point]:
    angles = ((time, math.degrees(getattr(pose, axis))) for time, pose in timeline.poses)
    return [Point(time, angle) for time, angle in angles if abs(angle) <= 360]


def _without_repeats(heard: str) -> Sequence[str]:
    """The scripted recogniser says its whole line again after each pause that it notices."""
    sentences = re.split(r"(?<=[.?!]) ", heard)
    return words_in(" ".join(sentence for sentence, _ in groupby(sentences)))


def _changes(first: Sequence[str], second: Sequence[str]) -> int:
    """How many words were replaced, added or dropped."""
    edits = SequenceMatcher(None, first, second, autojunk=False).get_opcodes()
    return sum(max(b - a, d - c) for kind, a, b, c, d in edits if kind != "equal")


def _summary(turn: Exchange | None) -> str:
    return f"heard {turn.heard!r}, said {turn.spoken!r}" if turn else "no such turn"


def _shown(value: object) -> str:
    """As a literal, so that no control character in a bag reaches the terminal."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(repr, value)) or "none" if isinstance(value, tuple) else repr(value)
