"""The recorded clip by which he says that a turn has failed."""

from __future__ import annotations

from collections.abc import Callable

from rocky_brain.turns.ports import Graph
from rocky_common.live_turn import NO_TURN, CueKind

_BEGINS_WITHIN = 0.5  # s after its cue, normally
_OF_USE_FOR = 60.0  # s after its cue


class FailureClips:
    """A clip that was cued while audio_io was dead is cued again once it is back."""

    def __init__(self, graph: Graph, clock: Callable[[], float]) -> None:
        self._graph, self._clock = graph, clock
        self._unplayed = ""
        self._cued_at = 0.0

    def cue(self, clip: str) -> None:
        self._graph.publish_cue(NO_TURN, CueKind.CHORD, "error")
        self._graph.publish_cue(NO_TURN, CueKind.CLIP, clip)
        self._unplayed, self._cued_at = clip, self._clock()

    def speaker_reported(self, *, speaking: bool) -> None:
        if speaking:
            self.drop()
        elif self._unplayed and _BEGINS_WITHIN < self._clock() - self._cued_at < _OF_USE_FOR:
            self._graph.publish_cue(NO_TURN, CueKind.CLIP, self._unplayed)
            self.drop()

    def drop(self) -> None:
        """It has been played, or the talk has moved on."""
        self._unplayed = ""
