"""Judges the chunks that the fake robot received: shape, rate, timing, continuity and limits."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import degrees, radians

import numpy as np

from rocky_common.errors import RockyError
from rocky_common.findings import Finding, Verdict, judged
from rocky_motion.kinematics.pose import ZERO, Pose
from rocky_motion.motion.limits import limits_of
from rocky_motion.motion.settings import MotionSettings
from rocky_motion.policy.chunk import Chunk
from rocky_motion.teaching.fitting import fit
from rocky_policy.policies.fake_robot import Received

MAX_RATE = 100.0  # Hz; motion ticks no faster
MAX_JUMP = Pose._make([0.005] * 3 + [radians(5)] * 6)  # between one chunk and the next

Arrivals = Sequence[tuple[float, Chunk]]


def judge(received: Received, now: float) -> Iterator[Finding]:
    """`now` is when the listening ended, on the robot's clock."""
    chunks, refusals = received.chunks[:], received.refusals[:]
    detail = f"{len(chunks)} of {len(chunks) + len(refusals)} chunks are well formed"
    yield judged("shape", detail, refusals[0] if refusals else None)
    if len(chunks) < 2:
        yield Finding(Verdict.FAIL, "rate", "fewer than two good chunks came")
        return
    rate = (len(chunks) - 1) / (chunks[-1][0] - chunks[0][0])
    wasted = f"over {MAX_RATE:g} a second, most are never played" if rate > MAX_RATE else None
    yield judged("rate", f"{rate:.1f} chunks a second", wasted)
    yield _timing(chunks, now)
    yield _continuity(chunks)
    yield _limits(chunks)


def _takeover(arrival: tuple[float, Chunk]) -> float:
    return max(arrival[0], arrival[1].times[0])


def _timing(chunks: Arrivals, now: float) -> Finding:
    delay = max(arrived - chunk.observed for arrived, chunk in chunks)
    relieved = [*map(_takeover, chunks[1:]), now]
    spare = min(chunk.times[-1] - at for (_, chunk), at in zip(chunks, relieved, strict=True))
    detail = f"answers within {1e3 * delay:.0f} ms, with at least {1e3 * spare:.0f} ms to spare"
    dry = "he runs out of poses; send longer chunks, or send them sooner"
    return judged("timing", detail, dry if spare < 0 else None)


def _continuity(chunks: Arrivals) -> Finding:
    jumps = []
    for (_, old), new in pairwise(chunks):
        at = _takeover(new)
        jumps.append(new[1].at(at).plus(old.at(at), -1))
    worst = Pose._make(np.abs(jumps).max(axis=0))
    detail = (
        f"chunks disagree by up to {degrees(max(worst[3:])):.1f}° and {1e3 * max(worst[:3]):.1f} mm"
    )
    smooth = worst.is_within(MAX_JUMP, ZERO)
    return judged("continuity", detail, None if smooth else "motion will blend, but he will waver")


def _limits(chunks: Arrivals) -> Finding:
    limits = limits_of(MotionSettings())
    for _, chunk in chunks[:: 1 + len(chunks) // 50]:
        try:
            notes = fit(chunk.times, chunk.poses, limits).notes
        except RockyError:
            notes = ["far too fast"]
        if notes:
            return Finding(Verdict.WARN, "limits", f"motion will limit a chunk that is {notes[0]}")
    return Finding(Verdict.OK, "limits", "within his reach and speed")
